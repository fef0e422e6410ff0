"""Chooses what the bot would say if it had said nothing yet. docs/replies.md has these rules as a table."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.choose.choices import Comparison, compare, with_picks
from bot.decide.analysis import Analysis
from bot.decide.reason import Reason
from bot.decide.state import IssueState
from bot.reply.comment import Reply
from bot.reply.outcome import lead
from bot.reply.section import CATEGORY, CAUSE, NOTE, Role, Section
from bot.rules.schema import Settings
from bot.sources.case import Term
from bot.thread import Thread

MOST_REQUESTS = 3


class FirstReply(NamedTuple):
    reason: Reason
    detail: str
    reply: Reply
    proposed: tuple[Section, ...]  # each one that was not chosen says why
    compared: tuple[Comparison, ...]

    @property
    def category(self) -> str | None:
        return next((section.subject for section in self.reply.sections if section.name == CATEGORY), None)


class Restraint(NamedTuple):
    """A reason to hold back whatever the sources found, except for the sections with these roles."""

    reason: Reason
    allowed: tuple[Role, ...]


def first_reply(state: IssueState, analysis: Analysis, settings: Settings) -> FirstReply:
    by_rules, restraints = analysis.propose(), [*_restraints(state, analysis, settings)]
    proposed = with_picks(by_rules, analysis.picks)
    for reason, allowed in restraints:
        proposed = [it if it.role in allowed else it.withhold(reason.explain()) for it in proposed]
    proposed = [*_with_few_requests(_following_the_cause(proposed, state))]
    chosen = [section for section in proposed if not section.withheld]
    is_diagnosed = len(analysis.leaders) == 1 and any(section.name == CATEGORY for section in chosen)
    reply = Reply(tuple(_joined(chosen, state, analysis)), analysis.leaders[0] if is_diagnosed else None)
    links = _links(reply, proposed)
    if restraints:
        reason, detail = restraints[0].reason, ""
    else:
        reason, detail = _reason([*chosen, *links], proposed, analysis)
    detail = "; ".join(filter(None, (detail, *_remarks(reason, links, analysis))))
    return FirstReply(reason, detail, reply, tuple(proposed), tuple(compare(by_rules, analysis.picks)))


def open_to_a_model(state: IssueState, analysis: Analysis, settings: Settings) -> list[Section]:
    """The sections that would be posted or applied if a model chose them."""
    sections = [section for section in analysis.propose() if section.option]
    for restraint in _restraints(state, analysis, settings):
        # A bot that holds back still gives a signature's label, but doesn't go looking for another.
        sections = [it for it in sections if it.role in restraint.allowed and it.role is not Role.LABEL]
    if settings.mode == "labels":
        return [section for section in sections if section.labels]
    answered = state.last_marker.answered
    return [it for it in sections if it.role is not Role.REQUEST or it.subject not in answered]


def is_skipped(thread: Thread, settings: Settings) -> bool:
    skip = settings.skip
    has_skipped_label = any(label.lower() in skip.labels for label in thread.labels)
    return has_skipped_label or thread.author.login.lower() in skip.authors


def _restraints(state: IssueState, analysis: Analysis, settings: Settings) -> Iterator[Restraint]:
    """An invited bot speaks even where people have the issue in hand."""
    thread, terms = state.thread, analysis.terms
    labels = Role.LABEL, Role.ROUTING
    if is_skipped(thread, settings):
        yield Restraint(Reason.SKIPPED, ())
    if not state.is_invited and (thread.author.is_maintainer or thread.author.is_bot):
        yield Restraint(Reason.BY_MAINTAINER_OR_BOT, labels)
    if not state.is_invited and thread.has_maintainer_reply:
        yield Restraint(Reason.MAINTAINER_REPLIED, labels)
    if Term.PROPOSAL in terms:
        yield Restraint(Reason.PROPOSAL, (Role.LINK, Role.ROUTING))
    if not state.is_invited and Term.NAMES_ITS_FIX in terms:
        yield Restraint(Reason.NAMES_ITS_FIX, (*labels, Role.LINK))
    if not state.is_invited and Term.ABOUT_THE_PROJECT in terms:
        yield Restraint(Reason.ABOUT_THE_PROJECT, (*labels, Role.LINK))
    if analysis.is_contested:
        yield Restraint(Reason.TIE_ACROSS_CATEGORIES, (Role.LINK, Role.ROUTING))
    if analysis.is_silenced:
        yield Restraint(Reason.SWITCHED_OFF, (Role.LINK, Role.ROUTING))


def _following_the_cause(proposed: Sequence[Section], state: IssueState) -> Sequence[Section]:
    """A signature's requests and note go out only with its advice. Advice that was posted earlier stays."""
    cause = next((section for section in proposed if section.name == CAUSE), None)
    last = state.last_marker
    if not (cause and cause.withheld):
        return proposed
    if last.signature == cause.subject and any(part.name == CAUSE for part in last.sections):
        return proposed
    return [
        it.withhold("it goes with the advice") if it.role is Role.REQUEST or it.name == NOTE else it
        for it in proposed
    ]


def _with_few_requests(proposed: Sequence[Section]) -> Iterator[Section]:
    """Whoever chose them, nothing is asked for twice, and never more than a few things."""
    asked: set[str] = set()
    for section in proposed:
        if section.role is not Role.REQUEST or section.withheld:
            yield section
        elif section.subject not in asked:
            is_too_many = len(asked) >= MOST_REQUESTS
            yield section.withhold(f"at most {MOST_REQUESTS} things are asked for" if is_too_many else "")
            asked.add(section.subject)


def _joined(chosen: Sequence[Section], state: IssueState, analysis: Analysis) -> Iterator[Section]:
    old = Reply.restore(state.comment, state.last_marker).sections if state.comment else ()
    for source in analysis.sources:
        kept = [section for section in old if source.keeps_old_sections and section.source == source.name]
        own = [section for section in chosen if section.source == source.name]
        yield from kept or (section._replace(source=source.name) for section in source.join(own))


def _links(reply: Reply, proposed: Sequence[Section]) -> list[Section]:
    """One section for each issue that the reply links, including those kept from an earlier reply."""
    known = {it.references[0]: it for it in proposed if it.references}
    kept = (number for section in reply.sections for number in section.references)
    numbers = sorted(kept, key=lambda number: [*known, number].index(number))
    return [known.get(it) or Section("seen", Role.LINK, why=f"it is close to #{it}") for it in numbers]


def _remarks(reason: Reason, links: Sequence[Section], analysis: Analysis) -> Iterator[str]:
    """What the reason alone would leave unexplained."""
    if links and reason not in (Reason.FOUND, Reason.MATCHES):
        yield f"it gets a link since {links[0].why}"
    if analysis.broken and reason.value.startswith("no signature matches"):
        first, *others = analysis.broken
        names = f"{first} and {len(others)} more are" if others else f"{first} is"
        yield f"but {names} broken, and could not be tried"


def _reason(chosen: Sequence[Section], proposed: Sequence[Section], analysis: Analysis) -> tuple[Reason, str]:
    if analysis.leaders[1:]:
        return Reason.TIE_IN_CATEGORY, ""
    if analysis.leaders:
        if withheld := next((section.withheld for section in proposed if section.name == CAUSE), ""):
            return Reason.ADVICE_WITHHELD, f"{analysis.leaders[0]}: {withheld}"
        return Reason.MATCHES, analysis.leaders[0]
    if why := next((section.why for section in chosen if section.name == CATEGORY), ""):
        return Reason.FOUND, why
    if (leading := lead(chosen)) and leading.role is Role.REQUEST:
        return Reason.INCOMPLETE, ""
    if leading and leading.role is not Role.ROUTING:
        return Reason.FOUND, leading.why or f"the source `{leading.source}` found something"
    if Term.FAILURE_REPORT not in analysis.terms:
        return Reason.NOT_A_FAILURE_REPORT if analysis.error else Reason.NO_FAILURE, ""
    return Reason.EXPLAINS_ITSELF if Term.EXPLAINS_ITSELF in analysis.terms else Reason.COMPLETE, ""
