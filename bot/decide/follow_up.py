"""How the comment and its marker change, given what the bot said last. See docs/conversation.md."""

from dataclasses import replace

from bot.decide.first_reply import FirstReply
from bot.decide.plan import Plan
from bot.decide.reason import Reason
from bot.decide.routing import notify, with_topics
from bot.decide.state import IssueState
from bot.reply.commands import Command
from bot.reply.comment import Reply
from bot.reply.label import NEEDS_INFO, label_for
from bot.reply.marker import Marker
from bot.reply.section import CAUSE, Role, Section
from bot.rules import Rules
from bot.thread import Person

NOTHING_TO_ADD = "ml-triage has nothing more to add here."
WITHDRAWN = "A maintainer withdrew this automated reply from ml-triage."


def follow_up(state: IssueState, first: FirstReply | None, rules: Rules) -> Plan:
    """The first rule that fits decides. `first` is None if the report was not read again."""
    thread, last, command = state.thread, state.last_marker, state.command
    if command and state.command_comment:
        last = replace(last, command=state.command_comment.id, is_withdrawn=command is Command.WRONG)
    if command is Command.WRONG:
        marker = replace(last, section_labels=(), needs_info=None, topics={})
        return _say(Reason.WITHDRAWING, Reply(), marker, state, or_else=WITHDRAWN)
    if last.is_withdrawn:
        return _keep_comment(Reason.WITHDRAWN, last, state)
    if not first:
        return _keep_comment(Reason.UNCHANGED, last, state)

    marker = replace(last, report=state.report_digest, follow_ups=len(thread.follow_ups))
    has_commented = marker.follow_ups > last.follow_ups
    if has_commented:
        unverifiable = (name for name in last.asks if not _is_verifiable(name, rules))
        marker = replace(marker, answered=(*last.answered, *unverifiable))
    routes = first.reply.of(Role.ROUTING)
    if not (first.reason is Reason.SKIPPED or state.is_overruled or state.is_with_maintainer):
        marker = with_topics(marker, first.proposed, rules)
    if _is_retired(last.signature, rules) and not (first.category or command):
        # Without the signature, the bot can't tell what is still missing, so any comment counts as an answer.
        marker = replace(marker, needs_info=None) if has_commented else marker
        return _keep_comment(Reason.SIGNATURE_RETIRED, marker, state)

    # These say that the bot has nothing new to add, and not that its answer has turned out to be wrong.
    is_inconclusive = first.reason in (Reason.PROPOSAL, Reason.TIE_ACROSS_CATEGORIES) and not command
    has_answer = last.signature or last.section_labels or last.needs_info
    if first.reason is Reason.SKIPPED or (is_inconclusive and has_answer):
        return _keep_comment(first.reason, marker, state)

    answered = (request for request in first.reply.of(Role.REQUEST) if request.subject in marker.answered)
    reply = first.reply.without((*routes, *answered))
    missing = {request.subject for request in reply.of(Role.REQUEST)}
    if state.comment and rules.settings.mode == "labels":
        marker = replace(marker, needs_info=marker.needs_info if missing.intersection(last.asks) else None)
        return _keep_comment(Reason.LABELS_ONLY, marker, state)
    if state.is_overruled or state.is_with_maintainer:
        reason = Reason.OVERRULED if state.is_overruled else Reason.MAINTAINER_REPLIED
        return _withdraw_answered(reason, missing, marker, state)

    labels = tuple(label for section in reply.sections for label in section.labels)
    marker = replace(marker, section_labels=labels, needs_info=label_for(NEEDS_INFO, rules))
    reason, detail = _why(first, reply, rules)
    if rules.settings.mode == "labels":
        reply = Reply(signature=reply.signature)
    mentions, marker = notify(state, routes, marker, rules)
    return _say(reason, _revise(reply, marker, state).plus(mentions), marker, state, detail=detail)


def _why(first: FirstReply, reply: Reply, rules: Rules) -> tuple[Reason, str]:
    """Where there is something to say and the bot doesn't say it, the reason has to tell why."""
    if rules.settings.mode == "labels" and reply.addresses_reporter:
        return Reason.MODE_IS_LABELS, first.reason.explain(first.detail)
    if first.reason is Reason.MATCHES and not reply.addresses_reporter:
        return Reason.ONLY_LABELS, first.detail
    return first.reason, first.detail


def _withdraw_answered(reason: Reason, missing: set[str], marker: Marker, state: IssueState) -> Plan:
    """Stops asking for what has been given, and otherwise leaves the comment word for word."""
    parts = tuple(it for it in marker.sections if it.role is not Role.REQUEST or it.subject in missing)
    is_unchanged = parts == marker.sections
    marker = replace(marker, sections=parts)
    if is_unchanged or not state.comment:
        return _keep_comment(reason, _needing_info_only_if_asking(marker), state)
    return _say(reason, Reply.restore(state.comment, marker), marker, state)


def _revise(new: Reply, marker: Marker, state: IssueState) -> Reply:
    if not state.comment:
        return new
    old = Reply.restore(state.comment, marker)
    if new.signature != old.signature:
        reply = _replace_diagnosis(new, old)
    else:
        reply = _reword(new, old, may_start_afresh=bool(state.command) or marker.only_notifies)
    return reply if marker.has_mentioned else _with_mention(reply, old, state.thread.author)


def _replace_diagnosis(new: Reply, old: Reply) -> Reply:
    """A new cause goes first, and folds the old one."""
    if not new.cause:
        return new
    folded = [Section("earlier", Role.FOLDED, old.cause)] if old.cause else old.of(Role.FOLDED)
    return new.plus((*old.of(Role.MENTION), *folded))


def _reword(new: Reply, old: Reply, *, may_start_afresh: bool) -> Reply:
    """The same diagnosis may reword its advice. Unless told to, it never drops it, or asks for more."""
    reply = new.plus(old.of(Role.MENTION, Role.FOLDED))
    if may_start_afresh:
        return reply
    asked = {request.subject for request in old.of(Role.REQUEST)}
    reply = reply.without(request for request in new.of(Role.REQUEST) if request.subject not in asked)
    return reply if new.cause else reply.plus(section for section in old.sections if section.name == CAUSE)


def _with_mention(new: Reply, old: Reply, reporter: Person) -> Reply:
    """An edit notifies nobody, so one that adds a cause mentions the reporter."""
    had_that_cause = old.cause and old.signature == new.signature
    if not new.cause or had_that_cause or not reporter.login or reporter.is_bot:
        return new
    return new.plus([Section("mention", Role.MENTION, f"@{reporter.login}, there is a new answer here.")])


def _keep_comment(reason: Reason, marker: Marker, state: IssueState) -> Plan:
    return Plan(reason, marker=marker, comment=state.comment)


def _say(
    reason: Reason,
    reply: Reply,
    marker: Marker,
    state: IssueState,
    *,
    detail: str = "",
    or_else: str = NOTHING_TO_ADD,
) -> Plan:
    """The bot never deletes its comment. With nothing left to say, it edits the comment down to one line."""
    comment = reply.render() or (or_else if state.comment else None)
    marker = reply.describe(comment or "", marker)
    return Plan(reason, detail, _needing_info_only_if_asking(marker), comment)


def _needing_info_only_if_asking(marker: Marker) -> Marker:
    return marker if marker.asks else replace(marker, needs_info=None)


def _is_retired(signature: str | None, rules: Rules) -> bool:
    """Whether the signature has been disabled, deleted or broken since it matched."""
    return signature is not None and all(rule.id != signature for rule in rules.enabled)


def _is_verifiable(name: str, rules: Rules) -> bool:
    """Whether the reader can tell that a detail was given. A name with no detail is a package."""
    detail = rules.details.get(name)
    return detail is None or bool(detail.packages or detail.pattern or detail.given_when)
