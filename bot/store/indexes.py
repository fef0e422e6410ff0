"""Keeps search indexes in memory, and in step with the `posts` table, whichever process changed it."""

import asyncio
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass
from weakref import WeakValueDictionary

import sqlalchemy as sa
from cachetools import LRUCache

from bot.history import terms
from bot.history.index import Index
from bot.history.terms import IndexedIssue
from bot.store.database import Database
from bot.store.tables import index_revisions, posts

MOST_BYTES = 150 * 2**20  # of all the indexes together, though one that is larger by itself is still kept
IDLE_SECONDS = 2  # long enough for a burst
ROWS_A_QUERY = 2000  # on SQLite, every other query waits for one of these


@dataclass
class _Cached:
    index: Index
    revision: int = 0
    used_at: float = 0


class IndexCache:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._cached = LRUCache[int, _Cached](MOST_BYTES, lambda it: min(it.index.nbytes + 1, MOST_BYTES))
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @asynccontextmanager
    async def current(self, repository: int) -> AsyncIterator[Index]:
        """Brings the repository's index up to date, and lends it to one caller at a time."""
        async with self._locks.setdefault(repository, asyncio.Lock()):
            # An index that is left half updated by a fault is not put back.
            cached = await self._update(repository, self._cached.pop(repository, _Cached(Index())))
            cached.used_at = time.monotonic()
            self._cached[repository] = cached
            yield cached.index

    def trim(self) -> None:
        """Drops the idle indexes, except the largest, which would take longest to load again."""
        by_size = sorted(self._cached.items(), key=lambda item: len(item[1].index))
        for repository, cached in by_size[:-1]:
            if time.monotonic() - cached.used_at > IDLE_SECONDS:
                del self._cached[repository]

    async def _update(self, repository: int, cached: _Cached) -> _Cached:
        own = (posts.c.repository == repository) & (posts.c.version == terms.VERSION)
        revision = sa.select(index_revisions.c.revision).filter_by(repository=repository).scalar_subquery()
        ((count, latest),) = await self._database.read(sa.select(sa.func.count(), revision).where(own))
        changed = await self._read(own, cached.revision)
        await asyncio.to_thread(cached.index.update, changed)
        if len(cached.index) != count:  # a deleted row leaves no revision behind
            numbers = await self._database.read(sa.select(posts.c.number).where(own))
            await asyncio.to_thread(cached.index.keep_only, {number for (number,) in numbers})
        return _Cached(cached.index, latest or 0)

    async def _read(self, own: sa.ColumnElement[bool], after: int) -> Sequence[IndexedIssue]:
        """The posts that have changed after a revision."""
        found: list[IndexedIssue] = []
        place = sa.tuple_(posts.c.revision, posts.c.number)
        query = sa.select(posts.c.number, posts.c.created_at, posts.c.profile, posts.c.revision).where(own)
        query = query.order_by(posts.c.revision, posts.c.number).limit(ROWS_A_QUERY)
        rows = await self._database.read(query.where(posts.c.revision > after))
        while True:
            found += [IndexedIssue(*row[:3]) for row in rows]
            if len(rows) < ROWS_A_QUERY:
                return found
            rows = await self._database.read(query.where(place > (rows[-1].revision, rows[-1].number)))


def next_revision(connection: sa.Connection, installation: int, repository: int) -> int:
    """This locks the repository's row until the transaction ends, so revisions are committed in order."""
    raised = index_revisions.update().filter_by(repository=repository)
    raised = raised.values(revision=index_revisions.c.revision + 1, installation=installation)
    if revision := connection.scalar(raised.returning(index_revisions.c.revision)):
        return int(revision)
    # Counting from the time keeps revisions rising if the repository is removed and added again.
    first = time.time_ns() // 1000
    row = {"repository": repository, "installation": installation, "revision": first}
    connection.execute(index_revisions.insert(), row)
    return first
