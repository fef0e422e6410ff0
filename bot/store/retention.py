"""Deleting what is no longer ours to keep. docs/operations.md states these times."""

import time
from collections.abc import Sequence

from bot.store import tables
from bot.store.database import Database

KEEP_DAYS = 90
KEEP_FAILURES_DAYS = 7

_OF_INSTALLATIONS = [table for table in tables.metadata.tables.values() if "installation" in table.c]


async def forget(
    database: Database,
    installation: int,
    repositories: Sequence[int] | None = None,
    number: int | None = None,
) -> None:
    """Delete an installation's rows: all of them, or those of some repositories, or of one issue."""
    scope = {"repository": repositories, "number": None if number is None else [number]}
    narrowed = {column: values for column, values in scope.items() if values is not None}
    statements = [
        table.delete().where(
            table.c.installation == installation,
            *(table.c[column].in_(values) for column, values in narrowed.items()),
        )
        for table in _OF_INSTALLATIONS
        if all(column in table.c for column in narrowed)  # the other tables' rows are about more than this
    ]
    await database.write(*statements)


async def prune(database: Database) -> None:
    for time_of, days in [
        (tables.decisions.c.decided_at, KEEP_DAYS),
        (tables.feedback.c.decided_at, KEEP_DAYS),
        (tables.unexplained.c.read_at, KEEP_DAYS),
        (tables.failures.c.failed_at, KEEP_FAILURES_DAYS),
    ]:
        await database.write(time_of.table.delete().where(time_of < time.time() - days * 24 * 3600))
