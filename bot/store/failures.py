"""The jobs whose last attempt failed."""

import time
from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.scope import Scope
from bot.store.tables import failures


class JobState(StrEnum):
    RETRYING = "retrying"
    REFUSED = "refused"
    GAVE_UP = "gave-up"


@dataclass(frozen=True)
class Failures:
    database: Database

    async def add(self, key: str, job: dict[str, Any], state: JobState, reason: str) -> None:
        """Records a failed attempt, replacing the last. `key` is the same for all of a job's attempts."""
        whose = {column: job.get(column) for column in ("installation", "repository", "number")}
        await self.database.write(
            failures.delete().filter_by(id=key),
            failures.insert().values(
                id=key, job=job, state=state, reason=reason, failed_at=time.time(), **whose
            ),
        )

    async def reason_of(self, key: str) -> str | None:
        rows = await self.database.read(sa.select(failures.c.reason).filter_by(id=key))
        return rows[0].reason if rows else None

    async def remove(self, key: str) -> None:
        await self.database.write(failures.delete().filter_by(id=key))

    async def dismiss(self, scope: Scope, key: str) -> None:
        await self.database.write(
            failures.delete().filter_by(id=key).where(scope.covers(failures.c.repository))
        )

    async def remove_settled(self, repository: int, number: int) -> None:
        """The issue has been triaged since, so the jobs that were given up on it no longer matter."""
        about = failures.delete().filter_by(repository=repository, number=number)
        await self.database.write(about.where(failures.c.state != JobState.RETRYING))

    async def of_issue(self, repository: int, number: int) -> Sequence[Any]:
        return await self.database.read(failures.select().filter_by(repository=repository, number=number))

    async def reopen(self, scope: Scope, key: str) -> Any:
        """Marks a failed job as retrying and returns its last attempt, or None if it is no longer listed."""
        listed = failures.update().filter_by(id=key).where(scope.covers(failures.c.repository))
        statement = listed.values(state=JobState.RETRYING).returning(failures.c.job)
        return await self.database.transact(lambda connection: connection.scalar(statement))

    async def newest(self, scope: Scope, offset: int, limit: int) -> Sequence[Any]:
        """Returns a page of failures, newest first. Each row also has `total`, the count over all pages."""
        return await self.database.read(
            sa.select(failures, sa.func.count().over().label("total"))
            .where(scope.covers(failures.c.repository))
            .order_by(failures.c.failed_at.desc())
            .offset(offset)
            .limit(limit)
        )
