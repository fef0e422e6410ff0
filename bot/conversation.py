"""The bot's next turn in an issue, given its last. Like `answer`, which has the first word, this is pure.

docs/conversation.md has these rules in prose.
"""

import json
from dataclasses import dataclass, replace
from typing import Literal

from pydantic import BaseModel, ConfigDict

from bot.answer import Answer, answer
from bot.decision import Decision, Outcome
from bot.reply.commands import Command, split_command
from bot.reply.comment import Reply, Request
from bot.reply.draft import Draft
from bot.reply.marker import Marker, digest
from bot.reply.plan import Label
from bot.reply.response import NEEDS_INFO, label_for
from bot.report.secrets import mask
from bot.rules import Rules
from bot.thread import Person, Thread

NOTHING_TO_ADD = "ml-triage has nothing more to add here."
WITHDRAWN = "A maintainer withdrew this automated reply from ml-triage."


@dataclass(frozen=True)
class Order:
    """A command from someone who may give one."""

    command: Command
    comment: int


class Rehearsal(BaseModel):
    """What the bot would have done by now, but for shadow mode. It is stored, like a marker."""

    model_config = ConfigDict(frozen=True)

    v: Literal[1] = 1
    reason: str
    marker: Marker  # has the labels
    comment: str | None = None

    def to_json(self) -> str:
        return json.dumps({"v": self.v} | self.model_dump(exclude_defaults=True), separators=(",", ":"))


@dataclass(frozen=True)
class Situation:
    thread: Thread
    marker: Marker | None = None  # None at the first look
    comment: str | None = None  # the bot's, if it stands as the bot left it
    order: Order | None = None
    is_overruled: bool = False  # a person deleted, hid or edited the bot's comment
    rehearsal: Rehearsal | None = None


@dataclass(frozen=True)
class Turn:
    reason: str
    marker: Marker
    comment: str | None = None  # the new text, if it is to change
    labels: tuple[Label, ...] = ()  # those to see to; `marker.dropped` has those to take off
    rehearsal: Rehearsal | None = None  # if set, this is to be recorded, and nothing written
    decision: Decision | None = None  # unless the last one stands
    answer: Answer | None = None  # if the report was read


def next_turn(situation: Situation, rules: Rules) -> Turn:
    if rules.settings.mode == "shadow":
        return _rehearse(situation, rules)
    if situation.rehearsal and not (situation.order or situation.comment or situation.is_overruled):
        # To start now would be to answer an issue long after it was filed.
        return Turn("the issue is old: it was seen in shadow mode", Marker(), rehearsal=situation.rehearsal)
    return _take_turn(situation, rules)


def _rehearse(situation: Situation, rules: Rules) -> Turn:
    """Take the turn as if the earlier rehearsed ones had been written."""
    if last := situation.rehearsal:
        situation = replace(situation, marker=last.marker, comment=last.comment)
    turn = _take_turn(situation, rules)
    comment = turn.comment or situation.comment
    if not last or turn.marker != last.marker:
        last = Rehearsal(reason=turn.reason, marker=turn.marker, comment=comment and mask(comment))
    decision = turn.decision and replace(turn.decision, is_shadow=True, shadow_comment=comment)
    reason = f"in shadow mode: {turn.reason}"
    return Turn(reason, turn.marker, rehearsal=last, decision=decision, answer=turn.answer)


def _take_turn(situation: Situation, rules: Rules) -> Turn:
    situation = replace(situation, thread=_without_commands(situation.thread))
    last = situation.marker or Marker()
    turn = _choose(situation, last, rules)
    wanted = {label.name.lower() for label in turn.marker.labels}
    dropped = {*last.dropped, *(label.name.lower() for label in last.labels)} - wanted
    marker = turn.marker.but(dropped=tuple(sorted(dropped)))
    category = turn.answer.response.category if turn.answer else None
    decision = Decision.of(marker, turn.reason, category) if turn.marker != last else None
    if situation.is_overruled:  # the comment stays as it is, and labels can only go
        decision = decision and replace(decision, outcome=Outcome.LEFT_ALONE)
        return replace(turn, marker=marker.but(comment=last.comment), comment=None, decision=decision)
    comment = None if turn.comment == situation.comment else turn.comment
    return replace(turn, marker=marker, comment=comment, labels=marker.labels, decision=decision)


def _choose(situation: Situation, last: Marker, rules: Rules) -> Turn:
    """The first rule that fits decides."""
    thread, order = situation.thread, situation.order
    report = digest(thread.title, thread.body, *thread.follow_ups)
    command = None
    if order and order.comment > last.command:  # not a repeat, nor overtaken by a later one
        command, last = order.command, last.but(command=order.comment, is_withdrawn=False)
    if command is Command.WRONG:
        marker = last.but(is_withdrawn=True, category=None, needs_info=None)
        return _say("a maintainer withdrew the diagnosis", Draft(), marker, situation, or_else=WITHDRAWN)
    if last.is_withdrawn:
        return Turn("a maintainer has withdrawn the diagnosis", last)
    if report == last.report and not command:
        return Turn("the report hasn't changed", last)

    # The reasons not to start a comment are no reasons to leave one out of date.
    fresh = answer(thread, rules, invited=bool(command or situation.comment or situation.is_overruled))
    marker = last.but(report=report, follow_ups=len(thread.follow_ups))
    if marker.follow_ups > last.follow_ups:
        unverifiable = (name for name in last.requests if not _is_verifiable(name, rules))
        marker = marker.but(answered=(*last.answered, *unverifiable))
    if situation.is_overruled:
        turn = _withdraw_answered("a person has overruled the comment", fresh, marker, situation)
    elif situation.marker and thread.has_maintainer_reply and not command:
        turn = _withdraw_answered("a maintainer has replied", fresh, marker, situation)
    else:
        turn = _revise(fresh, marker, situation, rules, afresh=bool(command))
    return replace(turn, answer=fresh)


def _withdraw_answered(reason: str, fresh: Answer, marker: Marker, situation: Situation) -> Turn:
    """Add nothing and reword nothing, but stop asking for what has been given."""
    missing = {request.name for request in _missing(fresh, marker)}
    requests = {name: span for name, span in marker.requests.items() if name in missing}
    is_unchanged = requests == marker.requests
    marker = marker.but(requests=requests, needs_info=marker.needs_info if requests else None)
    if is_unchanged or not situation.comment:
        return Turn(reason, marker)
    return _say(reason, Draft.restore(situation.comment, marker), marker, situation)


def _revise(fresh: Answer, marker: Marker, situation: Situation, rules: Rules, afresh: bool) -> Turn:
    reply = fresh.response.reply if fresh.plan.comment else Reply(signature=fresh.plan.signature)
    draft = Draft(replace(reply, requests=_missing(fresh, marker)))
    if situation.comment:
        old = Draft.restore(situation.comment, marker)
        draft = _follow_on(draft, old, afresh)
        if not marker.has_mentioned:
            draft = _with_mention(draft, old, situation.thread.author)
    category = fresh.response.category
    marker = marker.but(
        category=label_for(category, rules) if category else None,
        needs_info=label_for(NEEDS_INFO, rules),
    )
    return _say(fresh.plan.reason, draft, marker, situation)


def _follow_on(new: Draft, old: Draft, afresh: bool) -> Draft:
    """A new diagnosis takes the lead. The same one may reword its advice, but can't ask for more."""
    if new.reply.signature != old.reply.signature:
        earlier = new.reply.cause and (old.reply.cause or old.earlier)
        return replace(new, earlier=earlier, mention=new.reply.cause and old.mention)
    asked = dict(old.reply.requests)
    requests = tuple(request for request in new.reply.requests if afresh or request.name in asked)
    return replace(old, reply=replace(new.reply, requests=requests))


def _with_mention(new: Draft, old: Draft, reporter: Person) -> Draft:
    """An edit notifies nobody, so one that adds a cause mentions the reporter."""
    had_that_cause = old.reply.cause and old.reply.signature == new.reply.signature
    if not new.reply.cause or had_that_cause or not reporter.login or reporter.is_bot:
        return new
    return replace(new, mention=f"@{reporter.login}, there is a new answer here.")


def _say(
    reason: str, draft: Draft, marker: Marker, situation: Situation, or_else: str = NOTHING_TO_ADD
) -> Turn:
    """The bot never deletes its comment. With nothing left to say, it edits it down to one line."""
    comment = draft.render() or (or_else if situation.comment else None)
    marker = draft.describe(comment or "", marker)
    return Turn(reason, marker if marker.requests else marker.but(needs_info=None), comment)


def _missing(fresh: Answer, marker: Marker) -> tuple[Request, ...]:
    requests = fresh.response.reply.requests if fresh.plan.comment else ()
    return tuple(request for request in requests if request.name not in marker.answered)


def _is_verifiable(name: str, rules: Rules) -> bool:
    """Whether the reader can tell that it was given. A name with no detail is a package."""
    detail = rules.details.get(name)
    return detail is None or bool(detail.packages or detail.pattern or detail.given_when)


def _without_commands(thread: Thread) -> Thread:
    """A command is neither a maintainer's reply nor part of the report."""
    comments = (replace(comment, body=split_command(comment.body)[1]) for comment in thread.comments)
    return replace(thread, comments=tuple(comment for comment in comments if comment.body))
