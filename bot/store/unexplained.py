"""The errors that recur in a repository, and that no signature explains. `StoredHistory.add` stores them."""

import math
import time
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from bot.store.database import Queries
from bot.store.retention import DAY
from bot.store.scope import Scope
from bot.store.tables import repositories, unexplained
from bot.thread import Thread

MOST_LISTED = 10  # of one error's issues, and of its wordings
RECENT_DAYS, USUAL_DAYS = 14, 84  # an error's recent rate is set against its rate in the time before

Shape = tuple[int, str]  # a repository, and the key of an error's shape


class Recurring(NamedTuple):
    """A recurring error. Different wordings count as one error if their issues are close."""

    repository: int
    keys: tuple[str, ...]  # the commonest first
    total: int
    recent: int
    usual: float  # how many issues were to be expected in `RECENT_DAYS`
    first_at: float
    switched_off: str | None  # a signature that would explain some of its issues, if it were on
    issues: Sequence[Any] = ()  # the newest rows of `unexplained`
    samples: Sequence[Any] = ()  # a row of each wording, with an example if any has one

    @property
    def is_rising(self) -> bool:
        return self.recent >= max(2, 2 * self.usual)

    @property
    def examples(self) -> tuple[Thread, ...]:
        return tuple(Thread(it.example_title, it.example_body) for it in self.samples if it.example_body)


class UnexplainedErrors(Queries):
    async def recurring(self, scope: Scope, offset: int, limit: int) -> list[Recurring]:
        """Returns the rising errors, then the commonest lately, and last those whose signature is off."""

        def read(connection: sa.Connection) -> list[Recurring]:
            ranked = sorted(_groups(connection, scope), key=_rank)
            return [_with_issues(connection, error) for error in ranked[offset : offset + limit]]

        found = await self.database.transact(read)
        return [error for error in found if error.samples]  # on PostgreSQL, they can go between two queries


def _groups(connection: sa.Connection, scope: Scope) -> Iterable[Recurring]:
    new, old = unexplained.c, unexplained.alias().c
    is_visible = scope.covers(new.repository) & new.repository.in_(sa.select(repositories.c.repository))
    links = sa.select(new.repository, new.key, old.key).where(
        is_visible, old.repository == new.repository, old.number == new.relative, old.key != new.key
    )
    leaders = _leaders(((it, first), (it, second)) for it, first, second in connection.execute(links))
    recent_from = time.time() - RECENT_DAYS * DAY
    is_before = new.created_at.between(recent_from - USUAL_DAYS * DAY, recent_from)
    counts = sa.select(
        new.repository,
        new.key,
        sa.func.count().label("total"),
        sa.func.count().filter(new.created_at >= recent_from).label("recent"),
        sa.func.count().filter(is_before).label("before"),
        sa.func.min(new.created_at).label("first_at"),
        sa.func.max(new.switched_off).label("switched_off"),
    )
    may_recur = (sa.func.count() > 1) | new.key.in_({key for _, key in leaders})
    counts = counts.where(is_visible).group_by(new.repository, new.key).having(may_recur)
    groups = defaultdict(list)
    for row in connection.execute(counts.order_by(sa.desc("total"), new.key)):
        groups[leaders.get((row.repository, row.key), (row.repository, row.key))].append(row)
    for (repository, _), rows in groups.items():
        total, recent = sum(row.total for row in rows), sum(row.recent for row in rows)
        usual = sum(row.before for row in rows) * RECENT_DAYS / USUAL_DAYS
        keys, first_at = tuple(row.key for row in rows), min(row.first_at for row in rows)
        switched_off = next((row.switched_off for row in rows if row.switched_off), None)
        if total > 1:
            yield Recurring(repository, keys, total, recent, usual, first_at, switched_off)


def _leaders(links: Iterable[tuple[Shape, Shape]]) -> dict[Shape, Shape]:
    """Maps the shapes that are linked, directly or not, to the same one of them."""
    groups: dict[Shape, set[Shape]] = {}
    for first, second in links:
        joined = groups.get(first, {first}) | groups.get(second, {second})
        groups |= dict.fromkeys(joined, joined)
    return {shape: min(group) for shape, group in groups.items()}


def _rank(error: Recurring) -> tuple[bool, float, int, int, int, str]:
    # A count's spread is about the root of what is usual, so 4 where 0 are usual outranks 20 where 10 are.
    surprise = (error.recent - error.usual) / math.sqrt(error.usual + 1) if error.is_rising else 0
    return bool(error.switched_off), -surprise, -error.recent, -error.total, error.repository, error.keys[0]


def _with_issues(connection: sa.Connection, error: Recurring) -> Recurring:
    own, column = unexplained.select().filter_by(repository=error.repository), unexplained.c
    newest = own.where(column.key.in_(error.keys)).order_by(column.number.desc()).limit(MOST_LISTED)
    best = own.order_by(column.example_body.is_(None), column.number.desc()).limit(1)
    samples = [row for key in error.keys[:MOST_LISTED] for row in connection.execute(best.filter_by(key=key))]
    return error._replace(issues=connection.execute(newest).all(), samples=samples)
