"""What the handlers share within one process."""

from bot.server.handlers.rule_files import RuleFileCache
from bot.server.model import LimitedModel
from bot.store.database import Database
from bot.store.history import StoredHistory
from bot.store.indexes import IndexCache
from bot.triage.workers import Workers


class Resources:
    def __init__(self, database: Database, workers: Workers, model: LimitedModel | None = None) -> None:
        self.database, self.workers, self.model = database, workers, model
        self.indexes = IndexCache(database)
        self.rule_files = RuleFileCache(database, workers)

    def history(self, installation: int, repository: int) -> StoredHistory:
        return StoredHistory(self.database, self.indexes, installation, repository)
