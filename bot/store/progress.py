"""Records how far each repository's past issues have been read into history."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa

from bot.github.repository import Repository
from bot.history.base import VERSION
from bot.report import fingerprint
from bot.store.database import Database
from bot.store.tables import histories, sightings, with_repository_name
from bot.triage.backfill import Progress


@dataclass(frozen=True)
class StoredProgress:
    database: Database
    installation: int

    async def has_begun(self, repository: int) -> bool:
        """Whether reading has begun for the current version of the index."""
        query = self._rows().where(histories.c.repository == repository, ~_is_outdated())
        return bool(await self.database.read(query))

    async def begin(self, repository: int) -> None:
        """Marks a repository that the App has been given, to be read from the first page."""
        await self.database.write(
            _old_sightings(sightings.c.repository == repository),
            histories.delete().filter_by(repository=repository),
            histories.insert().values(repository=repository, installation=self.installation, **_start()),
        )

    async def restart_outdated(self) -> None:
        """Starts again on the repositories that an earlier release read, or that GitHub refused."""
        outdated = histories.update().filter_by(installation=self.installation).where(_is_outdated())
        is_own = sightings.c.installation == self.installation
        await self.database.write(_old_sightings(is_own), outdated.values(_start()))

    async def restart(self, chosen: Sequence[int]) -> bool:
        """Starts again on these repositories, and returns whether the installation has any of them."""
        own = histories.update().filter_by(installation=self.installation)
        return bool(await self.database.write(own.where(histories.c.repository.in_(chosen)).values(_start())))

    async def reread_issues(self, repository: int, rules: str) -> None:
        """Starts on the issues again, unless they were last read by rules with this same digest."""
        own = histories.update().filter_by(repository=repository)
        restart = own.values(rules=rules, next_page=1, issues_cursor=Progress().issues, issues_read=0)
        await self.database.write(restart.where(histories.c.rules.is_distinct_from(rules)))

    async def forget_rules(self, repository: int) -> None:
        await self.database.write(histories.update().filter_by(repository=repository).values(rules=None))

    async def next_page(self) -> tuple[Repository, int, Progress] | None:
        """Returns the page to read next. All repositories' newest issues come before any older ones."""
        unread = self._rows().where(histories.c.version == VERSION, histories.c.next_page.is_not(None))
        first = unread.order_by(histories.c.next_page, histories.c.repository).limit(1)
        for row in await self.database.read(first):
            progress = Progress(row.issues_cursor, row.comments_cursor, row.issues_read)
            return Repository(row.repository, row.name), row.next_page, progress
        return None

    async def advance(self, repository: int, page: int, progress: Progress) -> None:
        """Records that `page` has been read, unless the repository was begun again meanwhile."""
        read = histories.update().filter_by(repository=repository, next_page=page)
        await self.database.write(read.values(_columns(progress, page + 1)))

    async def set_aside(self, repository: int) -> None:
        """Marks the repository as outdated, so that it is tried again when the installation is next read."""
        await self.database.write(histories.update().filter_by(repository=repository).values(version=0))

    def _rows(self) -> sa.Select[Any]:
        return with_repository_name(histories).where(histories.c.installation == self.installation)


async def installations_to_read(database: Database) -> list[int]:
    query = sa.select(histories.c.installation).where(_is_outdated()).distinct()
    return [installation for (installation,) in await database.read(query)]


def _is_outdated() -> sa.ColumnElement[bool]:
    return histories.c.version < VERSION  # a later release may be running beside this one


def _old_sightings(whose: sa.ColumnElement[bool]) -> sa.Delete:
    return sightings.delete().where(whose, sightings.c.version < fingerprint.VERSION)


def _start() -> dict[str, object]:
    return {"version": VERSION} | _columns(Progress(), 1)


def _columns(progress: Progress, next_page: int) -> dict[str, object]:
    return {
        "next_page": None if progress.is_done else next_page,
        "issues_cursor": progress.issues,
        "comments_cursor": progress.comments,
        "issues_read": progress.issues_read,
    }
