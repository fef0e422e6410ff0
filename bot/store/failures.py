"""The jobs whose last attempt failed."""

import time
from collections.abc import Sequence
from enum import StrEnum
from typing import Any

import sqlalchemy as sa

from bot.store.database import Queries
from bot.store.scope import Scope
from bot.store.tables import failures


class JobState(StrEnum):
    RETRYING = "retrying"
    REFUSED = "refused"
    GAVE_UP = "gave-up"


class Failures(Queries):
    async def add(self, key: str, job: dict[str, Any], state: JobState, reason: str) -> None:
        """Records a failed attempt, replacing the last. `key` is the same for all of a job's attempts."""
        whose = {column: job.get(column) for column in ("installation", "repository", "number")}
        attempt = {"job": job, "state": state, "reason": reason, "failed_at": time.time(), **whose}
        await self.database.upsert(failures, {"id": key, **attempt}, attempt)

    async def reason_of(self, key: str) -> str:
        return await self.database.scalar(sa.select(failures.c.reason).filter_by(id=key)) or ""

    async def remove(self, key: str) -> None:
        await self.database.write(failures.delete().filter_by(id=key))

    async def dismiss(self, scope: Scope, key: str) -> None:
        listed = failures.delete().filter_by(id=key)
        await self.database.write(listed.where(scope.covers(failures.c.repository)))

    async def remove_settled(self, repository: int, number: int) -> None:
        """The issue has been triaged since, so the jobs that were given up on it no longer matter."""
        about = failures.delete().filter_by(repository=repository, number=number)
        await self.database.write(about.where(failures.c.state != JobState.RETRYING))

    async def of_issue(self, repository: int, number: int) -> Sequence[Any]:
        return await self.database.read(failures.select().filter_by(repository=repository, number=number))

    async def reopen(self, scope: Scope, key: str) -> Any:
        """Marks a failed job as retrying and returns its last attempt, or None if it is no longer listed."""
        listed = failures.update().filter_by(id=key).where(scope.covers(failures.c.repository))
        return await self.database.scalar(listed.values(state=JobState.RETRYING).returning(failures.c.job))

    async def newest(self, scope: Scope, offset: int, limit: int) -> Sequence[Any]:
        """Returns a page of failures, newest first. Each row also has `total`, the count over all pages."""
        total = sa.func.count().over().label("total")
        query = sa.select(failures, total).where(scope.covers(failures.c.repository))
        newest_first = query.order_by(failures.c.failed_at.desc())
        return await self.database.read(newest_first.offset(offset).limit(limit))
