"""The sessions that have been signed out. Live ones aren't stored, so signing in works on a full disk."""

import hashlib
import time

from bot.store.database import Queries
from bot.store.tables import sign_outs


class SignOuts(Queries):
    async def add(self, session: str, seconds: int) -> None:
        """Remembers a session for as long as its cookie could last, and forgets those that have expired."""
        await self.database.write(
            sign_outs.delete().where(sign_outs.c.expires_at < time.time()),
            sign_outs.insert().values(session=_digest(session), expires_at=time.time() + seconds),
        )

    async def has(self, session: str) -> bool:
        return bool(await self.database.read(sign_outs.select().filter_by(session=_digest(session))))


def _digest(session: str) -> str:
    return hashlib.sha256(session.encode()).hexdigest()
