"""History in the database. A row of `posts` holds hashes, dates and the title, and none of the body."""

import time
from collections.abc import Collection, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import partial
from typing import Any

import sqlalchemy as sa

from bot.history import terms
from bot.history.base import History
from bot.history.entry import Entry
from bot.history.index import Index
from bot.history.links import Mark
from bot.history.terms import IndexedIssue
from bot.history.unexplained import Unexplained
from bot.reply.marker import digest
from bot.report.fingerprint import Fingerprint
from bot.store.database import Database
from bot.store.indexes import IndexCache, next_revision
from bot.store.tables import answers, posts, same_issue, sightings, unexplained
from bot.thread import State

MOST_RELATED = 500  # issues, once a repository's past has been read


@dataclass(frozen=True)
class StoredHistory(History):
    database: Database
    indexes: IndexCache
    installation: int
    repository: int

    async def add(self, entries: Sequence[Entry]) -> None:
        def add(connection: sa.Connection) -> None:
            revision = next_revision(connection, self.installation, self.repository)
            new = self._not_outdated(connection, entries)
            rows = {
                posts: [self._row(it) | _post(it) | {"revision": revision} for it in new],
                sightings: [self._row(it) | _sighting(it.fingerprint) for it in new if it.fingerprint],
                unexplained: [self._row(it) | _unexplained(it.unexplained) for it in new if it.unexplained],
            }
            for table, own in rows.items():
                self._replace(table, [entry.number for entry in new], own, connection)

        if entries:
            await self.database.transact(add)

    async def mark_answers(self, marked: Mapping[int, Mark | None]) -> None:
        marks = ((number, mark) for number, mark in marked.items() if mark)
        rows = [self._about(number) | {"comment": it.comment_id, "digest": it.digest} for number, it in marks]
        if marked:
            await self.database.transact(partial(self._replace, answers, [*marked], rows))

    async def with_error_in_comments(self, numbers: Collection[int]) -> set[int]:
        query = sa.select(posts.c.number).filter_by(repository=self.repository, has_error_in_comments=True)
        return {number for (number,) in await self.database.read(query.where(posts.c.number.in_(numbers)))}

    async def drop_error(self, number: int, before: float) -> None:
        """Drops the text of the issue's unexplained error, if it was read before that time."""
        row = unexplained.delete().filter_by(repository=self.repository, number=number)
        await self.database.write(row.where(unexplained.c.read_at < before))

    async def relate_errors(self, number: int | None = None) -> None:
        """Notes which earlier issue is close to this one with an unexplained error, or to the newest such."""
        query = (
            sa.select(posts.c.number, posts.c.created_at, posts.c.profile)
            .filter_by(repository=self.repository, version=terms.VERSION)
            .join(unexplained, same_issue(unexplained, posts))
            .where(posts.c.number == number if number else sa.true())
            .order_by(posts.c.number.desc())
            .limit(MOST_RELATED)
        )
        for post in map(IndexedIssue._make, await self.database.read(query)):
            async with self._current_index() as index:
                ranked = index.rank(post)
            relative = next((candidate.number for candidate in ranked if candidate.is_close), None)
            row = unexplained.update().filter_by(repository=self.repository, number=post.number)
            outdated = row.where(unexplained.c.relative.is_distinct_from(relative))
            await self.database.write(outdated.values(relative=relative))

    async def marked_answers(self) -> Mapping[int, Mark]:
        rows = await self.database.read(answers.select().filter_by(repository=self.repository))
        return {row.number: Mark(row.comment, row.digest) for row in rows}

    def _current_index(self) -> AbstractAsyncContextManager[Index]:
        return self.indexes.current(self.repository)

    async def _first_with_fingerprint(self, key: str) -> Entry | None:
        order = sightings.c.created_at, sightings.c.number
        query = sa.select(*order).filter_by(repository=self.repository, key=key).order_by(*order)
        rows = await self.database.read(query.limit(1))
        return next((Entry(datetime.fromtimestamp(at, UTC), number) for at, number in rows), None)

    async def _states_and_profiles(
        self, numbers: list[int], now: datetime
    ) -> Mapping[int, tuple[State, bytes]]:
        query = posts.select().filter_by(repository=self.repository).where(posts.c.number.in_(numbers))
        # After an upgrade, an issue has no current profile until its repository has been read again.
        return dict.fromkeys(numbers, (State.UNKNOWN, b"")) | {
            row.number: (State(row.state), row.profile if row.version == terms.VERSION else b"")
            for row in await self.database.read(query)
        }

    def _not_outdated(self, connection: sa.Connection, entries: Sequence[Entry]) -> list[Entry]:
        """A page of past issues may have been read just before an edit that the other lane has stored."""
        by_number = {entry.number: entry for entry in entries}
        query = sa.select(posts.c.number, posts.c.updated_at).filter_by(repository=self.repository)
        stored = dict(connection.execute(query.where(posts.c.number.in_(by_number))).all())
        return [entry for entry in by_number.values() if _updated_at(entry) >= stored.get(entry.number, 0)]

    def _replace(
        self, table: sa.Table, numbers: list[int], rows: list[dict[str, Any]], connection: sa.Connection
    ) -> None:
        own = table.delete().filter_by(repository=self.repository)
        connection.execute(own.where(table.c.number.in_(numbers)))
        if rows:
            connection.execute(table.insert(), rows)

    def _about(self, number: int) -> dict[str, object]:
        return {"repository": self.repository, "installation": self.installation, "number": number}

    def _row(self, entry: Entry) -> dict[str, object]:
        return self._about(entry.number) | {"created_at": entry.created_at.timestamp()}


def _updated_at(entry: Entry) -> float:
    return (entry.status.updated_at or entry.created_at).timestamp()


def _post(entry: Entry) -> dict[str, object]:
    return {
        "updated_at": _updated_at(entry),
        "state": entry.status.state,
        "version": terms.VERSION,
        "profile": entry.profile,
        "title": entry.title,
        "has_error_in_comments": entry.has_error_in_comments,
    }


def _sighting(fingerprint: Fingerprint) -> dict[str, object]:
    return {"key": fingerprint.key, "version": fingerprint.version}


def _unexplained(error: Unexplained) -> dict[str, object]:
    title, shape, example, switched_off = error
    return {
        "read_at": time.time(),
        "title": title,
        "key": digest(*shape.parts, shape.frame),
        "error": str(shape),
        "frame": shape.frame,
        "example_title": example and example.title,
        "example_body": example and example.body,
        "switched_off": switched_off,
    }
