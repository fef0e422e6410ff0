"""Which server processes are alive. dbos can move a dead one's jobs, but doesn't notice that it died."""

import time
from dataclasses import dataclass

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.tables import processes

BEAT_SECONDS = 2
DEAD_SECONDS = 12  # longer than a request to GitHub may take, so that a dead process's last one is over


@dataclass(frozen=True)
class Heartbeat:
    database: Database
    process: str

    async def beat(self) -> None:
        now = time.time()
        await self.database.write(
            processes.delete().where(
                (processes.c.id == self.process) | (processes.c.seen_at < now - DEAD_SECONDS)
            ),
            processes.insert().values(id=self.process, seen_at=now),
        )

    async def stop(self) -> None:
        """Let the others take this process's jobs at once."""
        await self.database.write(processes.delete().where(processes.c.id == self.process))

    async def living(self) -> set[str]:
        recent = sa.select(processes.c.id).where(processes.c.seen_at >= time.time() - DEAD_SECONDS)
        return {self.process} | {row.id for row in await self.database.read(recent)}
