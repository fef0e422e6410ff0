"""Tracks which server processes are alive. dbos can recover a dead process's jobs, but can't detect one."""

import asyncio
import time
from dataclasses import dataclass, field

import sqlalchemy as sa

from bot.store.database import Database
from bot.store.tables import processes

BEAT_SECONDS = 2
# This exceeds the time-out of a request to GitHub, so a dead process's last request has ended by then.
DEAD_SECONDS = 12


@dataclass
class Heartbeat:
    database: Database
    process: str
    _beating: asyncio.Task[None] | None = field(default=None, init=False)

    async def beat(self) -> None:
        """Records that this process is alive. Callers share one write, since any health check calls this."""
        if not self._beating or self._beating.done():
            self._beating = asyncio.create_task(self._write())
        await asyncio.shield(self._beating)

    async def _write(self) -> None:
        now = time.time()
        is_old = (processes.c.id == self.process) | (processes.c.seen_at < now - DEAD_SECONDS)
        beat = processes.insert().values(id=self.process, seen_at=now)
        await self.database.write(processes.delete().where(is_old), beat)

    async def stop(self) -> None:
        """Deletes this process's heartbeat, so that other processes can take over its jobs at once."""
        await self.database.write(processes.delete().where(processes.c.id == self.process))

    async def living(self) -> set[str]:
        recent = sa.select(processes.c.id).where(processes.c.seen_at >= time.time() - DEAD_SECONDS)
        return {self.process} | {row.id for row in await self.database.read(recent)}
