"""What the handlers share within one process."""

from typing import NamedTuple, Self

from bot.server.handlers.rule_files import RuleFileCache
from bot.server.model import LimitedModel
from bot.store.database import Database
from bot.store.indexes import IndexCache
from bot.triage.workers import Workers


class Resources(NamedTuple):
    database: Database
    indexes: IndexCache
    rule_files: RuleFileCache
    workers: Workers
    model: LimitedModel | None

    @classmethod
    def of(cls, database: Database, workers: Workers, model: LimitedModel | None = None) -> Self:
        return cls(database, IndexCache(database), RuleFileCache(database, workers), workers, model)
