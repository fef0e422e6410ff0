"""What the handlers share within one process."""

from dataclasses import dataclass
from typing import Self

from bot.server.handlers.rule_files import RuleFileCache
from bot.server.model import LimitedModel
from bot.store.database import Database
from bot.store.history import StoredHistory
from bot.store.indexes import IndexCache
from bot.triage.workers import Workers


@dataclass(frozen=True)
class Resources:
    database: Database
    indexes: IndexCache
    rule_files: RuleFileCache
    workers: Workers
    model: LimitedModel | None

    @classmethod
    def of(cls, database: Database, workers: Workers, model: LimitedModel | None = None) -> Self:
        return cls(database, IndexCache(database), RuleFileCache(database, workers), workers, model)

    def history(self, installation: int, repository: int) -> StoredHistory:
        return StoredHistory(self.database, self.indexes, installation, repository)
