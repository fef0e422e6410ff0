"""Deletes the rows that are too old, or whose subject is gone. docs/interface.md states the times."""

import time
from collections.abc import Sequence, Set

import sqlalchemy as sa

from bot.store import tables
from bot.store.database import Database
from bot.store.tables import cache_versions, decisions, failures, feedback, histories, issues, model_usage

Ids = Sequence[int]

DAY = 24 * 3600
KEEP_DAYS = 90
KEEP_FAILURES_DAYS = 7

_OF_INSTALLATIONS = {table for table in tables.metadata.tables.values() if "installation" in table.c}
_ADDED_BY_REPLIES = {issues, decisions, feedback, cache_versions, histories, model_usage}


async def forget(
    database: Database, installation: int, repositories: Ids | None = None, number: int | None = None
) -> None:
    """Delete an installation's rows: all of them, or those of some repositories, or of one issue."""
    await database.write(*_deletions(_OF_INSTALLATIONS, installation, repositories, number))


async def sweep(database: Database, installation: int, repositories: Ids | None, number: int | None) -> None:
    """Repeats `forget` for the tables that background jobs fill. It keeps a re-added repository."""
    is_back = sa.exists().where(histories.c.repository == tables.repositories.c.repository)
    deletions = _deletions(_OF_INSTALLATIONS - _ADDED_BY_REPLIES, installation, repositories, number)
    await database.write(*(it.where(~is_back) if it.table is tables.repositories else it for it in deletions))


async def prune(database: Database) -> None:
    for time_of, days in [
        (decisions.c.decided_at, KEEP_DAYS),
        (feedback.c.decided_at, KEEP_DAYS),
        (tables.unexplained.c.read_at, KEEP_DAYS),
        (model_usage.c.day, KEEP_DAYS),
        (failures.c.failed_at, KEEP_FAILURES_DAYS),
    ]:
        await database.write(time_of.table.delete().where(time_of < time.time() - days * DAY))


def _deletions(
    among: Set[sa.Table], installation: int, repositories: Ids | None, number: int | None
) -> list[sa.Delete]:
    numbers = None if number is None else [number]
    scope = {"installation": [installation], "repository": repositories, "number": numbers}
    narrowed = {column: values for column, values in scope.items() if values is not None}
    return [
        table.delete().where(*(table.c[column].in_(values) for column, values in narrowed.items()))
        for table in sorted(among, key=str)  # in one order, so that no two transactions deadlock
        if all(column in table.c for column in narrowed)  # the other tables' rows are about more than this
    ]
