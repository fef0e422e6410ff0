"""The repositories that the App is on, and what their rule files last said."""

import time
import uuid
from collections.abc import Sequence
from typing import Any

import sqlalchemy as sa

from bot.github.folder import ROOT
from bot.github.repository import Repository
from bot.history.base import VERSION
from bot.store.database import Queries
from bot.store.scope import Scope
from bot.store.tables import cache_versions, histories, pauses, repositories


class Repositories(Queries):
    async def add(self, installation: int, repository: Repository, **state: object) -> None:
        """Stores it, with any other columns that are given. The rest of a known one's row stays.

        That includes its name, since the caller's may date from before a rename.
        """
        changes = {"installation": installation, **state}
        new = {"repository": repository.id, "name": repository.name, "problems": ()}
        await self.database.upsert(repositories, new | changes, changes)

    async def cache_version(self, installation: int) -> str:
        query = sa.select(cache_versions.c.edition).filter_by(installation=installation)
        return await self.database.scalar(query) or ""

    async def expire_rule_files(self, installation: int) -> None:
        """Changes the cache's version, which expires the files that any process has cached.

        It covers a whole installation, since a push to the owner's `.github` can change all of its rules.
        """
        edition = {"edition": uuid.uuid4().hex}
        await self.database.upsert(cache_versions, {"installation": installation, **edition}, edition)

    async def has_other_name(self, repository: Repository) -> bool:
        query = repositories.select().filter_by(repository=repository.id)
        return bool(await self.database.read(query.where(repositories.c.name != repository.name)))

    async def rename(self, repository: Repository) -> None:
        own = repositories.update().filter_by(repository=repository.id)
        await self.database.write(own.values(name=repository.name))

    async def faq(self, repository: int) -> list[str]:
        """Returns the paths that config.yaml named in `faq` when it was last read."""
        files = await self.database.scalar(sa.select(repositories.c.files).filter_by(repository=repository))
        return [path.removeprefix(ROOT) for path in files or () if path.startswith(ROOT)]

    async def set_privacy(self, repository: Repository, *, is_private: bool) -> None:
        own = repositories.update().filter_by(repository=repository.id)
        changed = own.where(repositories.c.is_private.is_distinct_from(is_private))
        await self.database.write(changed.values(is_private=is_private))

    async def of(self, installation: int) -> list[Repository]:
        rows = await self.database.read(repositories.select().filter_by(installation=installation))
        return [Repository(row.repository, row.name) for row in rows]

    async def within(self, scope: Scope) -> Sequence[Any]:
        """Each row also says how far the past has been read, and until when its installation's jobs wait."""
        is_paused = (pauses.c.installation == repositories.c.installation) & (pauses.c.ends_at > time.time())
        waits_until = sa.select(sa.func.max(pauses.c.ends_at)).where(is_paused)
        return await self.database.read(
            sa.select(
                repositories,
                waits_until.scalar_subquery().label("waits_until"),
                histories.c.issues_read,
                (histories.c.version == 0).label("is_history_refused"),
                ((histories.c.version >= VERSION) & histories.c.next_page.is_(None)).label("is_history_read"),
            )
            .outerjoin(histories, histories.c.repository == repositories.c.repository)
            .where(scope.covers(repositories.c.repository))
            .order_by(sa.func.lower(repositories.c.name))
        )
