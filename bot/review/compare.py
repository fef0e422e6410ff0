"""Finds the issues that two sets of rules answer differently."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from bot.decide.gathering import SavedIssues
from bot.decide.phases import dry_run
from bot.decide.plan import Plan
from bot.decide.reason import Reason
from bot.reply.section import Role
from bot.rules import Rules
from bot.thread import Thread


class Change(NamedTuple):
    thread: Thread
    before: Plan
    after: Plan


def compare(threads: Iterable[Thread], before: Rules, after: Rules, saved: SavedIssues) -> Iterator[Change]:
    """A pattern of `after` that runs out of time counts as a difference, whatever came before."""
    for thread in threads:
        old, new = _plan(thread, before, saved), _plan(thread, after, saved)
        if differ(old, new) or new.reason is Reason.PATTERN_TOO_SLOW:
            yield Change(thread, old, new)


def differ(before: Plan, after: Plan) -> bool:
    """Compares what the reporter would see, so two silent plans with different reasons count as equal."""
    return before.comment != after.comment or before.label_names != after.label_names


def describe_change(before: Plan, after: Plan) -> str:
    """Describes the difference in one line, which holds none of the reporter's text."""
    old, new = caption(before), caption(after)
    if old != new:
        return f"{old} → {new}"
    if before.asks != after.asks:
        return f"{new}: asks for {_listed(before.asks)} → {_listed(after.asks)}"
    if before.label_names != after.label_names:
        return f"{new}: labels {_listed(before.label_names)} → {_listed(after.label_names)}"
    return f"{new}: {'another comment' if after.comment else 'no comment'}"


def caption(plan: Plan) -> str:
    """Returns the signature's id or, if there is no signature, the kind of answer in parentheses."""
    if plan.signature:
        return plan.signature
    if plan.lead and plan.lead.role is Role.REQUEST:
        return "(a request, with no signature)"
    if plan.lead and plan.lead.role is not Role.ROUTING:
        return "(an earlier issue)" if plan.lead.references else f"({plan.lead.name})"
    if plan.topics and not plan.category:
        return "(only a topic)"
    return "(a label, with no signature)" if plan.labels else "(quiet)"


def _plan(thread: Thread, rules: Rules, saved: SavedIssues) -> Plan:
    try:
        return dry_run(thread, rules, saved)
    except TimeoutError as slow:
        return Plan(Reason.PATTERN_TOO_SLOW, detail=str(slow))


def _listed(names: Iterable[str]) -> str:
    return ", ".join(names) or "nothing"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
