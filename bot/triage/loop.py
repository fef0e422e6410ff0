"""The one loop: load the issue, make its plan, and apply that.

A run is safe to repeat, and to interrupt at any point, because it writes only what differs from what the
issue should have. So the order of events, their repeats and crashes need no cases of their own.
"""

import time
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, TypeVar

from bot.choose.choices import Choices
from bot.choose.question import Question
from bot.decide.decision import without_rules
from bot.decide.phases import make_plan
from bot.decide.plan import EditComment, Plan
from bot.decide.reason import Reason, Undecided
from bot.decide.state import IssueState
from bot.github.answers import mark_of
from bot.github.client import Client, Unavailable
from bot.github.files import is_public
from bot.github.folder import RuleFiles
from bot.github.issue import LIMITS, Issue
from bot.github.roles import has_hidden_maintainer
from bot.history.base import History
from bot.history.entry import Entry
from bot.history.links import Mark
from bot.reply.commands import Command
from bot.triage import tasks
from bot.triage.apply import apply
from bot.triage.events import IssueEvent
from bot.triage.gathering import LiveGatherer, logging_faults
from bot.triage.load import load_issue
from bot.triage.record import Record, RecordStore
from bot.triage.workers import Workers

T = TypeVar("T")

MOST_ROUNDS = 3
FRESH_SECONDS = 1  # an issue that was loaded longer ago than this is loaded again before any write


@dataclass(frozen=True)
class Triage:
    """The server and the Action differ only in what they pass here."""

    client: Client
    records: RecordStore
    history: History
    workers: Workers
    read_rules: Callable[[], Awaitable[RuleFiles]]  # may raise `Undecided`
    ask_model: Callable[[Question], Awaitable[Choices]] | None = None

    async def run(self, event: IssueEvent) -> Plan:
        """Returns the plan that it applied. A plan that went out of date while it was made is made again."""
        for _ in range(MOST_ROUNDS):
            issue, record, state = await load_issue(self.client, event, self.records)
            loaded_at = time.monotonic()
            await self._mark_answer(issue, state)
            try:
                rules = await self._rules(state)
                plan, record = await self._plan(event, state, record, rules)
                if not await self._is_current(plan, event, state, rules, loaded_at):
                    continue
            except Undecided as limit:
                plan = without_rules(state, limit)
            await apply(plan, issue, record, self.client, self.records)
            return plan
        raise Unavailable("the issue or its rules keep changing")

    async def _rules(self, state: IssueState) -> RuleFiles:
        try:
            return await self.read_rules()
        except Undecided:  # the pack alone is enough to let later issues link to this one
            await self._index(*await self.workers.run(tasks.entries, [state], ()))
            raise

    async def _plan(
        self, event: IssueEvent, state: IssueState, record: Record, rules: RuleFiles
    ) -> tuple[Plan, Record]:
        """Also returns the record, since the model's answer is saved there before anything is written."""
        thread = replace(state.thread, is_private=event.is_private)
        state = replace(state, thread=thread, has_model=self.ask_model is not None, choices=record.choices)
        entry, wanted = await self.workers.run(tasks.prepare, state, rules.files)
        await self._index(entry)
        if state.is_too_long and state.command is not Command.WRONG:
            raise Undecided(Reason.THREAD_TOO_LONG, LIMITS)
        home = event.address.home

        async def run(step: Callable[..., T], *arguments: Any) -> T:
            return await self.workers.run(partial(tasks.with_rules, rules.files, step, *arguments))

        async def ask(question: Question) -> Choices:
            nonlocal record
            assert wanted and self.ask_model
            # The event may be days old, and the repository may have turned private since.
            if wanted.must_be_public and not await is_public(self.client, home.path):
                return Choices(question.asked_about, failure="the repository has turned private")
            choices = await self.ask_model(question)
            kept = choices
            if (first := record.choices) and first.asked_about == choices.asked_about:
                kept = replace(first, picks=first.picks | choices.picks)
            await self.records.save(record := replace(record, choices=kept))
            return choices

        gatherer = LiveGatherer(self.client, home, self.history, entry, latest_release=rules.latest_release)
        return await make_plan(state, wanted, gatherer, run, ask), record

    async def _index(self, entry: Entry) -> None:
        """Every issue that is loaded is indexed, old and closed ones too, so that edits keep history true."""
        with logging_faults("history failed"):
            await self.history.add([entry])

    async def _mark_answer(self, issue: Issue, state: IssueState) -> None:
        """Tells history which comment is the thread's marked answer, which is the last one marked.

        A mark that history already has counts for as long as its text is unchanged, even if its author left.
        """
        number, marks = issue.address.number, list(filter(None, map(mark_of, issue.thread.comments)))
        with logging_faults("history failed"):
            kept = (await self.history.marked_answers()).get(number) if marks else None
            standing = [it for it in marks if it.comment_id == state.answer_id]
            standing += [kept for it in marks if kept and kept in (it, Mark(it.comment_id))]
            if standing or not (state.is_just_opened or state.is_too_long):
                await self.history.mark_answers({number: max(standing, default=None)})

    async def _is_current(
        self, plan: Plan, event: IssueEvent, state: IssueState, rules: RuleFiles, loaded_at: float
    ) -> bool:
        """Whether the people, the rules and the issue are still as the plan took them to be."""
        says_something = plan.comment and plan.comment != state.comment and plan.analysis
        if says_something and await has_hidden_maintainer(self.client, event.address.home, state.thread):
            return False
        if not plan.writes:
            return True
        if (await self.read_rules()).files != rules.files:
            return False
        # GitHub has no conditional edit, so the bot reads its comment again just before it overwrites it.
        is_edit = isinstance(plan.writes[0], EditComment)
        if is_edit or not rules.is_cached or time.monotonic() - loaded_at > FRESH_SECONDS:
            return (await load_issue(self.client, event, self.records)).state == state
        return True
