"""Finds issues by their number or their title, among those that the bot has indexed or decided."""

import re
from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from bot.store.database import Queries
from bot.store.scope import Scope
from bot.store.tables import decisions, issues, posts, repositories, same_issue

MOST_WORDS = 12


class SearchTerms(NamedTuple):
    """An issue whose title holds all these words, and that has this number if one is given."""

    words: Sequence[str] = ()
    number: int | None = None

    def describes(self, table: sa.Table) -> sa.ColumnElement[bool]:
        # SQLite's LIKE ignores the case of ASCII letters only.
        title = sa.type_coerce(table.c.title, sa.Text)
        holds = [title.regexp_match(_pattern(word)) for word in self.words[:MOST_WORDS]]
        return sa.and_(table.c.number == self.number if self.number else sa.true(), *holds)


class Search(Queries):
    async def find(self, scope: Scope, wanted: Sequence[SearchTerms], limit: int) -> Sequence[Any]:
        """Returns the issues that fit any of `wanted`: those with a wanted number, and then the newest."""

        def matching(table: sa.Table) -> sa.Select[Any]:
            is_wanted = sa.or_(sa.false(), *(each.describes(table) for each in wanted))
            found = sa.select(table.c.repository, table.c.number, table.c.title)
            return found.where(scope.covers(table.c.repository), is_wanted)

        # After an upgrade, an issue may have decisions, and no post yet.
        found = sa.union_all(matching(posts), matching(decisions)).subquery()
        has_number = found.c.number.in_([each.number for each in wanted if each.number])
        return await self.database.read(
            sa.select(repositories.c.name, found.c.number, sa.func.max(found.c.title).label("title"))
            .join(repositories, repositories.c.repository == found.c.repository)
            .group_by(repositories.c.name, found.c.number)
            .order_by(has_number.desc(), found.c.number.desc(), repositories.c.name)
            .limit(limit)
        )

    async def posts(self, repository: int, numbers: Collection[int]) -> dict[int, Any]:
        """Returns the indexed ones among these issues, each with `is_followed` and `is_shadowed`."""
        query = (
            sa.select(
                *posts.c["number", "title", "created_at", "state"],
                issues.c.number.is_not(None).label("is_followed"),
                (issues.c.rehearsal.is_not(None) & issues.c.comment.is_(None)).label("is_shadowed"),
            )
            .outerjoin(issues, same_issue(issues, posts))
            .where(posts.c.repository == repository, posts.c.number.in_(numbers))
        )
        return {row.number: row for row in await self.database.read(query)}


def _pattern(word: str) -> str:
    """A regular expression that Python and PostgreSQL read alike. 5090 is not found in 50900."""
    return rf"(?i)(?<!\d){word}(?!\d)" if word.isdecimal() else f"(?i){re.escape(word)}"
