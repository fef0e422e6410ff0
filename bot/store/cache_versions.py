"""Cache invalidation across processes. A push changes the cache's version, which expires the cached files.

A version covers a whole installation, since one push to the owner's `.github` repository can change the
rules of all its repositories.
"""

import uuid

import sqlalchemy as sa
from sqlalchemy.dialects import postgresql, sqlite

from bot.store.database import Database
from bot.store.tables import cache_versions


async def cache_version(database: Database, installation: int) -> str:
    rows = await database.read(
        sa.select(cache_versions.c.edition).where(cache_versions.c.installation == installation)
    )
    return str(rows[0].edition) if rows else ""


async def expire_rule_files(database: Database, installation: int) -> None:
    """Changes the version in one statement, so that two webhooks that arrive together don't conflict."""
    insert = (postgresql.insert if database.is_shared else sqlite.insert)(cache_versions)
    edition = {"edition": uuid.uuid4().hex}
    row = insert.values(installation=installation, **edition)
    await database.write(row.on_conflict_do_update(index_elements=["installation"], set_=edition))
