"""A marked answer is quoted on other issues, so its text has to be removed from their rows too."""

from dataclasses import replace
from functools import partial
from typing import Any

import sqlalchemy as sa

from bot.github.issue import Address
from bot.sources import before_quote, without_quote
from bot.store.database import Database
from bot.store.records import StoredRecords
from bot.store.tables import decisions, issues


async def drop_quotes(database: Database, repository: int, number: int) -> None:
    """Removes what was quoted from this issue from decisions, and from what shadow mode would have posted."""
    unquoted = partial(without_quote, number=number)

    def quoting(*columns: sa.Column[Any]) -> sa.Select[Any]:
        holds = (sa.type_coerce(column, sa.Text).contains(before_quote(number)) for column in columns)
        return columns[0].table.select().filter_by(repository=repository).where(sa.or_(*holds))

    for row in await database.read(quoting(decisions.c.details, decisions.c.shadow_comment)):
        if row.shadow_comment:
            change = {"shadow_comment": unquoted(row.shadow_comment)}
        else:
            change = {"details": row.details | {"comment": unquoted(row.details.get("comment", ""))}}
        await database.write(decisions.update().filter_by(id=row.id).values(change))

    for row in await database.read(quoting(issues.c.rehearsal)):
        records = StoredRecords(database, row.installation, Address(repository, "", row.number))
        if (record := await records.load()) and (shadow := record.shadow) and shadow.comment:
            marker = shadow.marker.after(unquoted, shadow.comment)
            shadow = replace(shadow, marker=marker, comment=unquoted(shadow.comment))
            await records.save(replace(record, shadow=shadow))
