"""Makes the plan: chooses the comment and labels, and works out which writes bring the issue there."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.decide.analysis import Analysis
from bot.decide.first_reply import first_reply, is_skipped
from bot.decide.follow_up import follow_up, without_analysis
from bot.decide.plan import AcknowledgeCommand, AddLabels, EditComment, Plan, PostComment, RemoveLabel, Write
from bot.decide.reason import Reason, Undecided
from bot.decide.state import IssueState, ShadowState
from bot.history.links import Link
from bot.reply.commands import Command
from bot.reply.comment import LONGEST_COMMENT
from bot.reply.marker import Marker, stamp
from bot.reply.section import Role
from bot.report.secrets import mask
from bot.rules import Rules
from bot.sources import links_in


def needs_analysis(state: IssueState, rules: Rules) -> bool:
    """The bot reads a report only if it has changed, or if a maintainer asks for that."""
    state = resume_shadow(state, rules)
    if _left_alone(state):
        return False
    if state.command:
        return state.command is Command.AGAIN
    return not state.last_marker.is_withdrawn and state.report_digest != state.last_marker.report


def decide(state: IssueState, analysis: Analysis | None, rules: Rules) -> Plan:
    """`analysis` is None if the report didn't have to be read."""
    plan = _left_alone(state) or _decide(resume_shadow(state, rules), analysis, rules)
    if state.answer_id and state.is_answer_new and rules.settings.mode != "shadow":
        return replace(plan, writes=(*plan.writes, AcknowledgeCommand(state.answer_id)))
    return plan


def without_rules(state: IssueState, limit: Undecided) -> Plan:
    """Returns the plan for when the repository's rules, or the issue, could not be read."""
    is_postponed = state.command is Command.WRONG
    return _left_alone(state) or Plan(limit.reason, limit.detail, is_new=True, is_postponed=is_postponed)


def _left_alone(state: IssueState) -> Plan | None:
    if state.is_old:
        return Plan(Reason.OLD)
    if not (state.is_open or state.command_comment):
        return Plan(Reason.CLOSED, is_new=state.is_just_opened and not state.marker)
    return None


def _decide(state: IssueState, analysis: Analysis | None, rules: Rules) -> Plan:
    given = state.command_comment
    if rules.settings.mode == "shadow":
        return _in_shadow_mode(_choose(state, analysis, rules), state)
    if state.shadow and not (given or state.comment or state.is_overruled):
        # If the bot started now, it would answer an issue long after it was filed.
        return Plan(Reason.SEEN_IN_SHADOW_MODE)
    acknowledgement = (AcknowledgeCommand(given.id),) if given else ()
    is_withdrawing = given and given.command is Command.WRONG and given.id >= state.last_marker.command
    if not (state.is_open or is_withdrawing):
        return Plan(Reason.CLOSED, writes=acknowledgement)
    plan = _choose(state, analysis, rules)
    if is_skipped(state.thread, rules.settings) and state.command is not Command.WRONG:
        return replace(plan, writes=acknowledgement)
    writes = (*_writes(plan, state), *acknowledgement)
    return replace(plan, writes=writes) if writes else plan


def _choose(state: IssueState, analysis: Analysis | None, rules: Rules) -> Plan:
    """Returns the comment and labels that the issue should have."""
    last = state.last_marker
    if analysis:
        first = first_reply(state, analysis, rules.settings)
        plan = replace(
            follow_up(state, analysis, first, rules),
            analysis=analysis.led_by(first.reply.signature),
            category=first.category,
            proposed=first.proposed,
            compared=first.compared,
            pointer=first.pointer,
        )
        if _writes_comment(plan, state) and plan.related and analysis.links is None:
            plan = replace(plan, links_to_post=_links_to_post(first.links, last, analysis))
    else:
        plan = without_analysis(state)
    if len(plan.comment or "") > LONGEST_COMMENT:
        limit = f"{LONGEST_COMMENT:,}"
        return Plan(Reason.COMMENT_TOO_LONG, limit, last, state.comment, is_new=True, analysis=analysis)
    marker = replace(plan.marker or last, dropped=_dropped_labels(last, plan))
    return replace(
        plan,
        marker=replace(marker, comment=last.comment) if state.is_overruled else marker,
        category=plan.signature.partition("/")[0] if plan.signature else plan.category,
        is_new=plan.marker != last,
    )


def _writes_comment(plan: Plan, state: IssueState) -> bool:
    """Withheld advice also calls for an edit, since the Action remembers only what the marker says."""
    has_declined = plan.marker and set(plan.marker.declined) - set(state.last_marker.declined)
    return plan.comment != state.comment or bool(has_declined)


def _links_to_post(chosen: Sequence[Link], last: Marker, analysis: Analysis) -> tuple[Link, ...]:
    """Returns the chosen links, or else those in the standing list, whose endings may have changed since."""
    posted = {number for part in last.sections for number in part.references}
    standing = (link for section in analysis.standing.reply.of(Role.LINK) for link in links_in(section))
    return tuple(replace(link, is_posted=link.number in posted) for link in chosen) or tuple(standing)


def _dropped_labels(last: Marker, plan: Plan) -> tuple[str, ...]:
    had = {*last.dropped, *(label.name.lower() for label in last.labels)}
    return tuple(sorted(had - {label.name.lower() for label in plan.labels}))


def _writes(plan: Plan, state: IssueState) -> Iterator[Write]:
    """Labels are compared with the issue every time, so that a crash after the comment loses none."""
    assert plan.marker
    if plan.comment and _writes_comment(plan, state):
        body = stamp(plan.comment, plan.marker)
        yield EditComment(state.comment_id, body) if state.comment_id else PostComment(body)
    missing = tuple(label for label in plan.labels if state.labels.may_add(label.name))
    if missing and not state.is_overruled:
        yield AddLabels(missing)
    names_of = state.labels.names_of
    dropped = names_of(plan.marker.dropped) - names_of(plan.label_names)
    for name in state.thread.labels:
        if name.lower() in dropped and state.labels.may_remove(name):
            yield RemoveLabel(name)


def resume_shadow(state: IssueState, rules: Rules) -> IssueState:
    """In shadow mode, the bot goes on as if its earlier plans had been applied."""
    if rules.settings.mode == "shadow" and state.shadow:
        return replace(state, marker=state.shadow.marker, comment=state.shadow.comment)
    return state


def _in_shadow_mode(plan: Plan, state: IssueState) -> Plan:
    assert plan.marker
    shadow, comment = state.shadow, plan.comment or state.comment
    if not shadow or plan.marker != shadow.marker:
        marker = plan.marker.after(mask, comment) if comment else plan.marker
        shadow = ShadowState(reason=plan.explanation, marker=marker, comment=comment and mask(comment))
    return replace(plan, shadow=shadow)
