"""Each decision about an issue, for the Activity page and the issue's own."""

import time
from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa

from bot.decide.plan import Plan
from bot.decide.reason import Reason
from bot.github.issue import Address, Issue
from bot.reply.marker import digest
from bot.reply.outcome import Outcome
from bot.report.passage import around
from bot.sources import without_quote
from bot.store import feedback
from bot.store.database import Queries
from bot.store.retention import DAY
from bot.store.scope import Scope
from bot.store.tables import decisions, key_of, with_repository_name
from bot.thread import Thread

MOST_OF_AN_ISSUE = 50
# What an issue can count as, from the most that was said to the least. Nobody saw a decision in shadow mode.
TALLIED = (*Outcome, "shadow")
_LONGEST_LINE, _MOST_LINES = 400, 10
_SHOWN_OF_A_SECTION = "name", "subject", "withheld", "text"
_WITHOUT_TEXT = "similar", "related", "unlinked", "topics", "losers", "compared"  # of the details


class Tally(NamedTuple):
    repository: int
    day: int  # since the epoch, in UTC
    outcome: str  # one of `TALLIED`
    issues: int


class Decisions(Queries):
    async def add(self, installation: int, issue: Issue, plan: Plan, comment: int | None) -> bool:
        """Stores the plan and counts its hit, unless it repeats the issue's last. Returns whether it did."""
        about = key_of(issue.address)
        fields, details = _columns(plan), _details(plan, issue)
        last = sa.select(sa.func.max(decisions.c.id)).filter_by(**about).correlate(None).scalar_subquery()
        compared = dict(fields)
        # A comment such as "Any news?" changes nothing, so the last decision still explains the reply.
        is_idle = plan.reason is Reason.DECIDED_BEFORE and not plan.writes
        if is_idle or plan.reason is Reason.COMMENT_FOUND:  # an interrupted job may have given another reason
            del compared["reason"]
        repeat = sa.select(*decisions.c["id", "details"]).where(decisions.c.id == last).filter_by(**compared)

        def add(connection: sa.Connection) -> bool:
            if same := connection.execute(repeat).first():
                is_explained = is_idle and "read" in (same.details or ())  # an edit drops what was read
                if plan.analysis and not is_explained:  # the same decision may now rest on other lines
                    connection.execute(decisions.update().filter_by(id=same.id).values(details=details))
                return False
            row = {"installation": installation, "decided_at": time.time(), "title": issue.thread.title}
            absent = [it.name for it in plan.labels if it.name.lower() not in issue.labels.present]
            shown = {"details": details, "unapplied": () if plan.shadow else absent}
            connection.execute(decisions.insert(), about | row | fields | shown)
            feedback.note_decision(connection, installation, issue, plan, comment)
            return True

        return await self.database.transact(add)

    async def drop_old_text(self, issue: Issue) -> None:
        """After an edit, no decision keeps the old title, or anything that may quote the old text."""

        def change(row: Any) -> dict[str, object]:
            details = row.details or {}
            if "read" in details and details["read"] == _read(issue.thread, details["read"][0]):
                return {}
            kept = {name: details[name] for name in _WITHOUT_TEXT if name in details} | {"is_edited": True}
            return {"title": issue.thread.title, "shadow_comment": None, "details": kept}

        await self._change(issue.address, change)

    async def note_fate(self, address: Address, fate: str) -> None:
        """Notes that the comment which the decisions show has been deleted, hidden or edited."""

        def change(row: Any) -> dict[str, object]:
            return {"details": row.details | {"fate": fate}} if "comment" in (row.details or ()) else {}

        await self._change(address, change)

    async def note_labels(self, address: Address, added: Collection[str]) -> None:
        """Marks these labels as applied, in each of the issue's decisions that was waiting for them."""

        def change(row: Any) -> dict[str, object]:
            rest = [name for name in row.unapplied if name not in added]
            return {"unapplied": rest} if set(added) & set(row.unapplied) else {}

        await self._change(address, change)

    async def _change(self, address: Address, change: Callable[[Any], dict[str, object]]) -> None:
        """Gives each of the issue's decisions the new values that `change` returns for its row."""

        def write(connection: sa.Connection) -> None:
            own = decisions.select().filter_by(**key_of(address))
            for row in connection.execute(own).all():
                if values := change(row):
                    connection.execute(decisions.update().filter_by(id=row.id).values(values))

        await self.database.transact(write)

    async def of_issue(self, repository: int, number: int) -> Sequence[Any]:
        """Returns its decisions, newest first."""
        own = decisions.select().filter_by(repository=repository, number=number)
        return await self.database.read(own.order_by(decisions.c.id.desc()).limit(MOST_OF_AN_ISSUE))

    async def has_any_before(self, repository: int, moment: float) -> bool:
        """Whether the bot had already decided an issue of this repository, and so was installed by then."""
        earlier = sa.select(decisions.c.id).filter_by(repository=repository).limit(1)
        return bool(await self.database.read(earlier.where(decisions.c.decided_at < moment)))

    async def newest(self, scope: Scope, outcome: Outcome | None, offset: int, limit: int) -> Sequence[Any]:
        """Rows of `decisions`, each with its repository's `name`."""
        ids = sa.select(decisions.c.id).where(scope.covers(decisions.c.repository))
        ids = ids.filter_by(outcome=outcome) if outcome else ids
        page = ids.order_by(decisions.c.id.desc()).offset(offset).limit(limit).correlate(None)
        rows = with_repository_name(decisions).where(decisions.c.id.in_(page))
        return await self.database.read(rows.order_by(decisions.c.id.desc()))

    async def tallies(self, scope: Scope, first_day: int) -> list[Tally]:
        """Counts each issue once, on the day of its first decision, under its most useful outcome."""
        live = sa.case({outcome.value: at for at, outcome in enumerate(Outcome)}, value=decisions.c.outcome)
        rank = sa.case((decisions.c.is_shadow, TALLIED.index("shadow")), else_=live)
        first = sa.cast(sa.func.min(decisions.c.decided_at), sa.BigInteger)
        issues = (
            sa.select(decisions.c.repository, (first // DAY).label("day"), sa.func.min(rank).label("rank"))
            .where(decisions.c.decided_at >= first_day * DAY)
            .where(scope.covers(decisions.c.repository))
            .group_by(decisions.c.repository, decisions.c.number)
            .subquery()
        )
        rows = await self.database.read(sa.select(issues, sa.func.count()).group_by(*issues.c))
        return [Tally(repository, day, TALLIED[rank], count) for repository, day, rank, count in rows]


def _columns(plan: Plan) -> dict[str, object]:
    return {
        "reason": plan.explanation,
        "outcome": plan.outcome,
        "category": plan.category,
        "signature": plan.signature,
        "labels": plan.label_names,
        "asks": plan.asks,
        "is_shadow": bool(plan.shadow),
        "shadow_comment": plan.shadow and plan.shadow.comment,
    }


def _read(thread: Thread, follow_ups: int) -> list[object]:
    """Identifies the reporter's text up to that many comments, so that adding one is not an edit."""
    return [follow_ups, digest(thread.title, thread.body, *thread.follow_ups[:follow_ups])]


def _details(plan: Plan, issue: Issue) -> dict[str, object]:
    """What the issue's page shows of a decision. Empty values are left out."""
    # A comment that the bot may not edit can still quote what the reporter has taken out.
    is_frozen = plan.reason in (Reason.SKIPPED, Reason.LABELS_ONLY)
    comment = "" if plan.shadow or is_frozen else plan.comment or ""
    details: dict[str, object] = {
        "read": _read(issue.thread, len(issue.thread.follow_ups)),
        # A comment that was there already may still quote an answer that has been deleted.
        "comment": without_quote(comment) if issue.own_comment else comment,
        "similar": plan.similar,
        "related": plan.related,
        "unlinked": list(plan.unlinked.items()),
        "topics": plan.topics,
        "compared": plan.compared,
        "model_failure": plan.model_failure,
        "withheld": [{key: getattr(it, key) for key in _SHOWN_OF_A_SECTION} for it in plan.withheld],
    }
    if found := plan.analysis:
        topics = (line for lines in found.topics.values() for line in lines[:1])
        lines = list(dict.fromkeys((*found.evidence, *topics)))[:_MOST_LINES]
        details |= {
            "is_analysed": True,
            "error": found.error and found.error.text[:_LONGEST_LINE],
            "versions": list(found.versions.items())[:50],
            "lines": [(line, around(text, found.matched, _LONGEST_LINE)) for line, text in lines],
            "grounds": [(line, text[:_LONGEST_LINE]) for line, text in plan.grounds[:_MOST_LINES]],
            "losers": [(name, str(why)) for name, why in found.losers.items()][:_MOST_LINES],
        }
    return {name: value for name, value in details.items() if value}
