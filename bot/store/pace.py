"""Rate-limits each installation's writes. The state is in the database, shared by processes and restarts."""

import time
from dataclasses import dataclass

import sqlalchemy as sa

from bot.github.client import RateLimited
from bot.store.database import Database
from bot.store.tables import pauses, writes

MINUTE = 60
HOUR = 3600


@dataclass(frozen=True)
class Pace:
    database: Database
    per_minute: int
    per_hour: int

    async def wait(self, installation: int) -> float:
        """Returns the seconds until the installation may write."""
        return await self.database.transact(lambda connection: self._wait(connection, installation))

    async def spend(self, installation: int) -> None:
        """Counts a write that is about to be sent, or raises `RateLimited` if it is too soon."""

        def spend(connection: sa.Connection) -> None:
            if wait := self._wait(connection, installation):
                raise RateLimited("writes are being paced", wait=wait)
            connection.execute(writes.insert().values(installation=installation, sent_at=time.time()))

        await self.database.transact(spend)

    async def pause(self, installation: int, seconds: float) -> None:
        pause = pauses.insert().values(installation=installation, ends_at=time.time() + seconds)
        await self.database.write(pause)

    async def prune(self) -> None:
        await self.database.write(
            writes.delete().where(writes.c.sent_at < time.time() - HOUR),
            pauses.delete().where(pauses.c.ends_at < time.time()),
        )

    def _wait(self, connection: sa.Connection, installation: int) -> float:
        def window_opens(seconds: int, limit: int) -> sa.ScalarSelect[float]:
            """Selects the time at which the `limit`th most recent write leaves the window."""
            is_within = (writes.c.installation == installation) & (writes.c.sent_at > now - seconds)
            leaving = sa.select(writes.c.sent_at + seconds).where(is_within).order_by(writes.c.sent_at.desc())
            return leaving.offset(limit - 1).limit(1).scalar_subquery()

        now = time.time()
        windows_open = window_opens(MINUTE, self.per_minute), window_opens(HOUR, self.per_hour)
        pause_ends = sa.select(sa.func.max(pauses.c.ends_at)).where(pauses.c.installation == installation)
        moments = connection.execute(sa.select(*windows_open, pause_ends.scalar_subquery())).one()
        return max(0.0, *((moment or now) - now for moment in moments))
