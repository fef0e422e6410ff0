"""The repositories that the App is on, and what their rule files last said."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from bot.github.repository import Repository
from bot.store.database import Database
from bot.store.tables import repositories


@dataclass(frozen=True)
class Repositories:
    database: Database

    async def add(self, installation: int, repository: Repository, **state: object) -> None:
        """Store it, and any `mode` and `problems` given. The rest of a known one's row stays."""
        row = {"installation": installation, "name": repository.name, **state}

        def add(connection: sa.Connection) -> None:
            known = repositories.update().filter_by(repository=repository.id).values(row)
            if not connection.execute(known).rowcount:
                connection.execute(repositories.insert(), {"repository": repository.id, "problems": ()} | row)

        await self.database.transact(add)

    async def of(self, installation: int) -> list[Repository]:
        rows = await self.database.read(repositories.select().filter_by(installation=installation))
        return [Repository(row.repository, row.name) for row in rows]

    async def all(self) -> Sequence[Any]:
        return await self.database.read(repositories.select().order_by(sa.func.lower(repositories.c.name)))
