"""What people made of each signature's hits: their thumbs, `/triage wrong`, and the labels that they removed.

An issue has a row for each signature that has led its reply. What people do counts for the latest.
It also has a row for each of its topics, which counts whether people removed that topic's label.
"""

import time
from collections.abc import Collection, Sequence
from typing import Any

import sqlalchemy as sa

from bot.decide.plan import Plan
from bot.github.issue import Address, Issue, Thumbs
from bot.reply.label import Label
from bot.reply.section import CATEGORY, CAUSE, Role
from bot.sources import feedback_rows
from bot.store.database import Queries
from bot.store.scope import Scope
from bot.store.tables import feedback, key_of, with_repository_name

TOPIC = "topic:"  # starts the name of a topic's row
BY_MODEL = "model:"  # starts the name of a row for the replies that a model chose
SHORTEST_WAIT, LONGEST_WAIT = 60, 24 * 3600  # between two polls of a comment
POLL_SECONDS = 14 * 24 * 3600  # after the decision

_NO_FEEDBACK = {"thumbs_up": 0, "thumbs_down": 0, "is_wrong": False, "is_label_removed": False}
_IS_TOPIC = feedback.c.signature.startswith(TOPIC)
_IS_LIVE = ~feedback.c.is_shadow
_IS_DISPUTED = _IS_LIVE & ((feedback.c.thumbs_down > 0) | feedback.c.is_wrong | feedback.c.is_label_removed)


class Feedback(Queries):
    async def has_label(self, address: Address) -> bool:
        """Whether the bot gave this issue a category's or a topic's label."""
        own = feedback.select().filter_by(**key_of(address))
        return bool(await self.database.read(own.where(feedback.c.label.is_not(None))))

    async def of_issue(self, repository: int, number: int) -> Sequence[Any]:
        """Returns the issue's rows that people have disputed or liked, newest first."""
        own = feedback.select().filter_by(repository=repository, number=number)
        query = own.where(_IS_DISPUTED | (feedback.c.thumbs_up > 0))
        return await self.database.read(query.order_by(feedback.c.decided_at.desc(), feedback.c.signature))

    async def note(
        self, address: Address, thumbs: Thumbs | None, removed_labels: Collection[str] | None = None
    ) -> None:
        """Stores the comment's thumbs and the labels that people removed. None leaves that part as it is."""

        def note(connection: sa.Connection) -> None:
            if removed_labels is not None:
                # An earlier signature isn't blamed for a new removal, but a label that is back clears it.
                is_off = feedback.c.label.in_(list(removed_labels))
                counts = sa.case((is_off & (_IS_TOPIC | feedback.c.is_label_removed), True), else_=False)
                connection.execute(_update_all(address).values(is_label_removed=counts))
            if not (rows := _rows(connection, address)):
                return
            *earlier, latest = rows
            if thumbs:  # one comment has had them all, so the earlier signatures keep their share
                up = max(0, thumbs.up - sum(row.thumbs_up for row in earlier))
                down = max(0, thumbs.down - sum(row.thumbs_down for row in earlier))
                connection.execute(_update(latest).values(thumbs_up=up, thumbs_down=down))
            if removed_labels is not None:
                connection.execute(_update(latest).values(is_label_removed=latest.label in removed_labels))

        await self.database.transact(note)

    async def due(self, most_each: int) -> Sequence[Any]:
        """Each installation's newest rows that are due a poll, with the repository's `name`."""
        newest_first = -feedback.c.decided_at
        place = sa.func.row_number().over(partition_by=feedback.c.installation, order_by=newest_first)
        placed = with_repository_name(feedback).add_columns(place.label("place"))
        due = placed.where(feedback.c.poll_at <= time.time()).subquery()
        return await self.database.read(sa.select(due).where(due.c.place <= most_each))

    async def claim(self, row: Any) -> bool:
        """Postpones a due row's next poll by half its age. Of the processes that try, one gets True."""
        age = time.time() - row.decided_at
        later = time.time() + min(max(age / 2, SHORTEST_WAIT), LONGEST_WAIT) if age < POLL_SECONDS else None
        statement = _update(row).where(feedback.c.poll_at == row.poll_at).values(poll_at=later)
        return bool(await self.database.write(statement))

    async def stop_polling(self, row: Any) -> None:
        await self.database.write(_update(row).values(poll_at=None))

    async def scores(self, scope: Scope, offset: int, limit: int) -> Sequence[Any]:
        """Each repository's signatures, worst first. Shadow hits can't be disputed, so they count apart."""
        hits, disputed = sa.func.count().filter(_IS_LIVE), sa.func.count().filter(_IS_DISPUTED)
        scores = (
            sa.select(
                feedback.c.repository,
                feedback.c.signature,
                hits.label("hits"),
                sa.func.count().filter(feedback.c.is_shadow).label("shadow_hits"),
                disputed.label("disputed"),
                sa.func.sum(feedback.c.thumbs_up).label("thumbs_up"),
                sa.func.sum(feedback.c.thumbs_down).label("thumbs_down"),
                sa.func.count().filter(_IS_LIVE, feedback.c.is_wrong).label("wrong"),
                sa.func.count().filter(_IS_LIVE, feedback.c.is_label_removed).label("labels_removed"),
            )
            .where(scope.covers(feedback.c.repository))
            .group_by(feedback.c.repository, feedback.c.signature)
            .subquery()
        )
        score = scores.c
        worst_first = with_repository_name(scores).order_by(
            # Two more undisputed hits each keep 1 of 1 from ranking above 5 of 10.
            (score.disputed / (score.hits + 2)).desc(),
            (score.thumbs_down + score.wrong + score.labels_removed).desc(),
            (score.hits + score.shadow_hits).desc(),
            score.repository,
            score.signature,
        )
        return await self.database.read(worst_first.offset(offset).limit(limit))

    async def disputed_issues(self, repository: int, signature: str, limit: int) -> list[int]:
        """Returns the numbers of the newest issues where people disputed this signature."""
        query = sa.select(feedback.c.number).filter_by(repository=repository, signature=signature)
        newest = query.where(_IS_DISPUTED).order_by(feedback.c.number.desc()).limit(limit)
        return [row.number for row in await self.database.read(newest)]


def note_decision(
    connection: sa.Connection, installation: int, issue: Issue, plan: Plan, comment: int | None
) -> None:
    rows, marker, now = _rows(connection, issue.address), plan.marker, time.time()
    if not marker:
        return
    about, topics = key_of(issue.address), _update_all(issue.address).where(_IS_TOPIC)

    def insert(signature: str, label: Label | None, **polling: object) -> None:
        name = label.name.lower() if label else None
        hit = {"signature": signature, "label": None if name in issue.labels.removed_by_people else name}
        decided = {"installation": installation, "is_shadow": bool(plan.shadow), "decided_at": now}
        connection.execute(feedback.insert(), about | hit | decided | _NO_FEEDBACK | polling)

    if marker.is_withdrawn:  # with no reply to blame, the maintainer meant the topics
        blamed = _update(rows[-1]) if rows else topics
        connection.execute(blamed.values(is_wrong=True))
    if marker.topics:
        counted = set(connection.scalars(sa.select(feedback.c.signature).filter_by(**about)))
        for name, label in marker.topics.items():
            if TOPIC + name not in counted:
                insert(TOPIC + name, label)
        if not plan.shadow:
            live = feedback.c.signature.in_([TOPIC + name for name in marker.topics])
            connection.execute(topics.where(live).values(is_shadow=False))
    if (signature := _leader(plan)) is None:
        return
    polling = {"comment": comment, "poll_at": now + SHORTEST_WAIT if comment else None}
    if rows:
        connection.execute(_update(rows[-1]).values(poll_at=None))
    if known := next((row for row in rows if row.signature == signature), None):
        is_shadow = known.is_shadow and bool(plan.shadow)
        connection.execute(_update(known).values(decided_at=now, is_shadow=is_shadow, **polling))
    else:
        insert(signature, next(iter(marker.section_labels), None), **polling)


def _leader(plan: Plan) -> str | None:
    """Returns the name of the row that feedback on the reply counts for, or None if there is no reply."""
    # The project's own answers are never the rules' choice, so they need no second row for the model's.
    lead, picked = plan.lead, [it for it in plan.proposed if it.picked and not it.is_projects_answer]
    if plan.category and any(it.name == CATEGORY and not it.withheld for it in picked):
        return BY_MODEL + plan.category
    if not lead:
        return plan.signature
    name = plan.signature if lead.name == CAUSE or lead.role is Role.REQUEST else None
    prefix = BY_MODEL if any(section.source == lead.source for section in picked) else ""
    row = feedback_rows().get(lead.source)
    return prefix + (name or (row.name if row else lead.source))


def _rows(connection: sa.Connection, address: Address) -> Sequence[Any]:
    query = feedback.select().filter_by(**key_of(address)).where(~_IS_TOPIC)
    return connection.execute(query.order_by(feedback.c.decided_at)).all()


def _update_all(address: Address) -> sa.Update:
    return feedback.update().filter_by(**key_of(address))


def _update(row: Any) -> sa.Update:
    return feedback.update().filter_by(repository=row.repository, number=row.number, signature=row.signature)
