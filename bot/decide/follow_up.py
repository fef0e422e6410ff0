"""Joins what is newly chosen with what stands, into the comment and its marker. See docs/conversation.md."""

from collections.abc import Sequence
from dataclasses import replace

from bot.decide.analysis import Analysis
from bot.decide.first_reply import FirstReply
from bot.decide.plan import Plan
from bot.decide.reason import Reason
from bot.decide.standing import folded_cause
from bot.decide.state import IssueState
from bot.reply.commands import Command
from bot.reply.comment import Reply, as_list
from bot.reply.label import NEEDS_INFO, label_for
from bot.reply.marker import Marker
from bot.reply.section import CAUSE, CC, Role, Section
from bot.rules import Rules

NOTHING_TO_ADD = "ml-triage has nothing more to add here."
WITHDRAWN = "A maintainer withdrew this automated reply from ml-triage."


def without_analysis(state: IssueState) -> Plan:
    """Returns the plan for an issue whose report didn't have to be read."""
    marker = _with_command(state)
    if state.command is Command.WRONG:
        comment = WITHDRAWN if state.comment else None
        marker = replace(marker, section_labels=(), needs_info=None, topics={})
        return Plan(Reason.WITHDRAWING, marker=Reply().describe(comment or "", marker), comment=comment)
    reason = Reason.WITHDRAWN if marker.is_withdrawn else Reason.UNCHANGED
    return Plan(reason, marker=marker, comment=state.comment)


def follow_up(state: IssueState, analysis: Analysis, first: FirstReply, rules: Rules) -> Plan:
    last, standing, only_labels = state.last_marker, analysis.standing, rules.settings.mode == "labels"
    marker = replace(
        _with_command(state),
        report=state.report_digest,
        follow_ups=len(state.thread.follow_ups),
        answered=standing.answered,
        # Requests that came with another signature stay in the comment, and nobody waits for their answers.
        needs_info=last.needs_info if standing.reply.signature == last.signature else None,
        quoted=analysis.quoted,
        picks=analysis.picks,
    )
    if first.reason is Reason.SKIPPED:
        return Plan(first.reason, marker=marker, comment=state.comment)
    if state.is_overruled:
        return Plan(Reason.OVERRULED, marker=_with_needs_info(marker))
    marker = _with_topics(marker, first.proposed, rules, is_chosen_again=standing.is_chosen_again)
    if only_labels and state.comment:
        return Plan(Reason.LABELS_ONLY, marker=_with_needs_info(marker), comment=state.comment)

    answered = (request for request in first.reply.of(Role.REQUEST) if request.subject in marker.answered)
    new = first.reply.without((*first.reply.of(Role.ROUTING), *answered))
    old = standing.reply.without(standing.reply.of(Role.ROUTING))
    if analysis.links is not None:  # the new reply has the links, as their issues stand now
        old = old.without(section for section in old.of(Role.LINK) if section.references)
    reply = _joined(new, old, is_new_cause=bool(new.cause) and new.signature != last.signature)
    labels = [label for section in new.sections for label in section.labels]
    kept = standing.labels if reply.signature == old.signature or not new.signature else ()
    marker = replace(
        marker,
        section_labels=tuple(dict.fromkeys((*kept, *labels))),
        needs_info=label_for(NEEDS_INFO, rules) if new.of(Role.REQUEST) else marker.needs_info,
        declined=_declined(last, new, reply),
    )
    reason, detail = _why(state, first, new, reply, rules)
    if only_labels:
        reply = Reply(signature=reply.signature)
    mentions, marker = _notify(state, first.reply.of(Role.ROUTING), marker, rules)
    reply = reply.plus((*mentions, *_mention_of_reporter(state, new, marker)))
    # The bot never deletes its comment, and doesn't lay an earlier release's out again for no reason.
    is_same = reply.render() == state.last_reply.render() and not state.command
    comment = state.comment if is_same else reply.render() or (NOTHING_TO_ADD if state.comment else None)
    return Plan(reason, detail, _with_needs_info(reply.describe(comment or "", marker)), comment)


def _with_command(state: IssueState) -> Marker:
    if not (state.command and state.command_comment):
        return state.last_marker
    is_withdrawn = state.command is Command.WRONG
    return replace(state.last_marker, command=state.command_comment.id, is_withdrawn=is_withdrawn)


def _joined(new: Reply, old: Reply, *, is_new_cause: bool) -> Reply:
    """A new cause folds the old answer, and a new cause or new requests fold the old requests."""
    requests = old.of(Role.REQUEST) if is_new_cause or new.of(Role.REQUEST) else []
    answers = [section for section in old.of(Role.ANSWER) if new.cause and not section.references]
    folded = [folded_cause(it) if it.name == CAUSE else it._replace(role=Role.FOLDED) for it in answers]
    if requests:
        folded.append(Section("earlier-requests", Role.FOLDED, as_list("**Asked for:**", requests)))
    sections = (*old.without((*answers, *requests)).sections, *folded, *new.sections)
    signature = old.signature if old.cause and not new.cause else new.signature or old.signature
    # A maintainer's answer stands before the cause, whichever of the two came first.
    return Reply(tuple(sorted(sections, key=lambda section: not section.references)), signature)


def _declined(last: Marker, new: Reply, reply: Reply) -> tuple[str, ...]:
    """Returns the signatures whose advice was passed over, apart from the one that the marker names."""
    had_cause = any(part.name == CAUSE for part in last.sections)
    passed_over = (*last.declined, None if had_cause else last.signature, new.signature)
    posted = {reply.signature, *(section.subject for section in reply.sections)}
    return tuple(dict.fromkeys(name for name in passed_over if name and name not in posted))


def _why(state: IssueState, first: FirstReply, new: Reply, reply: Reply, rules: Rules) -> tuple[Reason, str]:
    """Returns the plan's reason, which also has to explain why a chosen reply is not posted."""
    last = state.last_marker
    if state.is_with_maintainer:
        return Reason.MAINTAINER_REPLIED, ""
    is_news = (
        first.links or new.of(Role.ANSWER, Role.REQUEST) or any(it.name == CAUSE for it in first.proposed)
    )
    if last.report and not (state.command or is_news) and new.signature in (None, last.signature):
        return Reason.DECIDED_BEFORE, ""
    if rules.settings.mode == "labels" and new.addresses_reporter:
        return Reason.MODE_IS_LABELS, first.reason.explain(first.detail)
    is_advised = reply.cause and reply.signature == new.signature
    if first.reason is Reason.MATCHES and not (new.addresses_reporter or is_advised):
        return Reason.ONLY_LABELS, first.detail
    return first.reason, first.detail


def _with_needs_info(marker: Marker) -> Marker:
    """Takes the label off unless some request is still waiting for its answer."""
    return marker if set(marker.asks) - set(marker.answered) else replace(marker, needs_info=None)


def _with_topics(
    marker: Marker, proposed: Sequence[Section], rules: Rules, *, is_chosen_again: bool
) -> Marker:
    """A topic that has been switched off keeps its label, as does an area until a model chooses again."""
    routes = {_key(section): section for section in proposed if section.role is Role.ROUTING}
    decided = {key for key, section in routes.items() if section.picked is not None}
    decided |= rules.routes.keys() if is_chosen_again else set()
    kept = {key: label for key, label in marker.topics.items() if key not in decided}
    chosen = {key: next(iter(it.labels), None) for key, it in routes.items() if not it.withheld}
    return replace(marker, topics=kept | chosen)


def _key(route: Section) -> str:
    """A topic is stored under its name, and any other routing section under `name:subject`."""
    return route.subject if route.name == CC else f"{route.name}:{route.subject}"


def _notify(
    state: IssueState, routes: Sequence[Section], marker: Marker, rules: Rules
) -> tuple[list[Section], Marker]:
    """Returns the comment's mentions, and the marker that remembers them.

    An edit that brings a mention back would notify again, so earlier ones stay word for word.
    """
    lines = state.last_reply.of(Role.ROUTING)
    has_their_attention = state.thread.has_maintainer_reply and not state.command
    if rules.settings.mode != "labels" and not has_their_attention:
        reporter = f"@{state.thread.author.login.lower()}"
        for route in routes:
            named = {name.lower(): name for name in route.mentions}
            if new := {key: name for key, name in named.items() if key not in (reporter, *marker.notified)}:
                text = f"cc {' '.join(new.values())} for `{route.subject}`"
                lines.append(route._replace(name=CC, text=text))
                marker = replace(marker, notified=(*marker.notified, *new))
    return lines, marker


def _mention_of_reporter(state: IssueState, new: Reply, marker: Marker) -> list[Section]:
    """An edit notifies nobody, so the first one that adds a cause mentions the reporter."""
    reporter, old = state.thread.author, state.last_reply
    is_added = state.comment and new.cause and not (old.cause and old.signature == new.signature)
    if not is_added or marker.has_mentioned or not reporter.login or reporter.is_bot:
        return []
    return [Section("mention", Role.MENTION, f"@{reporter.login}, there is a new answer here.")]
