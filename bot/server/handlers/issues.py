"""Runs the loop for an issue, with the database as its record store and its history."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.decide.plan import Plan
from bot.decide.reason import Reason
from bot.github.client import Client
from bot.github.issue import Issue
from bot.reply.label import Label
from bot.server import metrics
from bot.server.handlers.resources import Resources
from bot.server.jobs.types import TriageIssue
from bot.store.decisions import Decisions
from bot.store.failures import Failures
from bot.store.feedback import Feedback
from bot.store.quotes import drop_quotes
from bot.store.records import StoredRecords
from bot.store.repositories import Repositories
from bot.triage.gathering import logging_faults
from bot.triage.loop import Triage
from bot.triage.record import Record


async def triage_issue(job: TriageIssue, client: Client, resources: Resources) -> Plan:
    database, installation, rule_files = resources.database, job.installation, resources.rule_files
    history = resources.history(installation, job.repository)
    records = ServerRecords(database, installation, job.address, job=job)
    read_rules = partial(rule_files.current, client, installation, job.home, is_public=not job.is_private)
    ask_model = partial(resources.model.ask, installation, job.repository) if resources.model else None
    # What needs no reading goes first, so that it is gone even if the issue can't be read.
    if job.is_answer_edit:
        await drop_quotes(database, job.repository, job.number)
    if job.is_edit:
        await history.drop_error(job.number, before=job.received_at)
    plan = await Triage(client, records, history, resources.workers, read_rules, ask_model).run(job)
    if ask_model and job.opened:  # Activity tells a private repository that it has to opt in
        await Repositories(database).set_privacy(job.home, is_private=job.is_private)
    if plan.writes or job.command:
        await Failures(database).remove_settled(job.repository, job.number)
    with logging_faults("history failed"):
        await history.relate_errors(job.number)
    return plan


@dataclass(kw_only=True)
class ServerRecords(StoredRecords):
    """The server's `RecordStore`, which also feeds the pages and the metrics."""

    job: TriageIssue
    _is_shadowed: bool = False

    async def save(self, record: Record) -> None:
        shadow = record.shadow
        if self.job.is_edit and shadow and not self._is_shadowed:
            # No new comment has taken this one's place, and it may quote what was edited out.
            record = replace(record, shadow=replace(shadow, comment=None))
        await super().save(record)

    async def record_decision(self, issue: Issue, plan: Plan, posted: int | None) -> None:
        own = issue.own_comment
        self._is_shadowed = bool(plan.shadow)
        if self.job.is_edit:
            await Decisions(self.database).drop_old_text(issue)
        if fate := self._fate(issue, plan):
            await Decisions(self.database).note_fate(issue.address, fate)
        if posted:
            metrics.TIME_TO_COMMENT.observe(max(0, time.time() - self.job.received_at))
        if own:  # these thumbs are for what the comment said until now
            await Feedback(self.database).note(issue.address, own.thumbs, issue.labels.removed_by_people)
        if own and self._is_unrecorded(plan):
            plan = replace(plan, reason=Reason.COMMENT_FOUND, is_new=True)
        comment = own.id if own else posted
        if plan.is_new and await Decisions(self.database).add(self.installation, issue, plan, comment):
            metrics.count_decision(plan.category, plan.outcome)

    async def record_labels(self, issue: Issue, labels: Sequence[Label]) -> None:
        await Decisions(self.database).note_labels(issue.address, [label.name for label in labels])

    def _fate(self, issue: Issue, plan: Plan) -> str | None:
        """What a person has done to the bot's comment, if anything."""
        if not (own := issue.own_comment):
            return "deleted" if self.stored and self.stored.comment and not issue.is_too_long else None
        return "hidden" if own.is_hidden else "edited" if plan.marker and not plan.comment else None

    def _is_unrecorded(self, plan: Plan) -> bool:
        """Whether the plan only repeats a marker that is in the comment, and never reached the database."""
        stored = self.stored.marker if self.stored else None
        return not (plan.is_new or plan.shadow) and plan.marker not in (None, stored)
