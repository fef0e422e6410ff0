"""What the server keeps about the model: the result of its exam, and what each repository has asked of it."""

import time
from typing import NamedTuple

import sqlalchemy as sa

from bot.model.examined import ExamResult
from bot.store.database import Queries
from bot.store.retention import DAY
from bot.store.scope import Scope
from bot.store.tables import model_exams, model_usage


class StoredResults(Queries):
    async def load(self, model: str) -> ExamResult | None:
        newest = model_exams.select().filter_by(model=model).order_by(model_exams.c.taken_at.desc())
        return next((ExamResult(**row._mapping) for row in await self.database.read(newest)), None)

    async def save(self, result: ExamResult) -> None:
        replaced = model_exams.delete().filter_by(model=result.model)
        await self.database.write(replaced, model_exams.insert().values(result.model_dump()))


class Usage(NamedTuple):
    requests: int
    tokens: int
    failures: int  # issues that went without the model, whether or not a request was sent


class ModelUsage(Queries):
    async def requests_today(self, installation: int) -> int:
        today = sa.select(sa.func.sum(model_usage.c.requests)).filter_by(day=_today())
        return int(await self.database.scalar(today.filter_by(installation=installation)) or 0)

    async def is_spent(self, scope: Scope, limit: int) -> bool:
        """Whether the installation of any of these repositories has used up today's requests."""
        today = sa.select(model_usage.c.installation).filter_by(day=_today())
        theirs = today.where(scope.covers(model_usage.c.repository)).correlate(None)
        totals = today.where(model_usage.c.installation.in_(theirs)).group_by(model_usage.c.installation)
        return bool(await self.database.read(totals.having(sa.func.sum(model_usage.c.requests) >= limit)))

    async def add(self, installation: int, repository: int, usage: Usage, failure: str = "") -> None:
        row = {"installation": installation, "repository": repository, "day": _today()}
        last = {"last_failure": failure} if failure else {}
        sums = {name: model_usage.c[name] + value for name, value in usage._asdict().items()}
        await self.database.upsert(model_usage, row | usage._asdict() | last, sums | last)

    async def since(self, scope: Scope, days: int) -> tuple[Usage, str | None]:
        """Returns the totals of so many days, and the reason for a failure on the last day that had one."""
        recent = scope.covers(model_usage.c.repository) & (model_usage.c.day > _today() - days * DAY)
        totals = (sa.func.coalesce(sa.func.sum(model_usage.c[name]), 0) for name in Usage._fields)
        failure = sa.select(model_usage.c.last_failure).where(recent, model_usage.c.last_failure.is_not(None))
        latest = failure.order_by(model_usage.c.day.desc()).limit(1).correlate(None).scalar_subquery()
        ((*counts, reason),) = await self.database.read(sa.select(*totals, latest).where(recent))
        return Usage(*map(int, counts)), reason


def _today() -> int:
    """The day's first second, in UTC."""
    return int(time.time()) // DAY * DAY
