"""Chooses among the sections that are proposed for the first time. docs/replies.md has these rules."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.choose.choices import Comparison, compare, with_picks
from bot.decide.analysis import Analysis
from bot.decide.reason import Reason
from bot.decide.state import IssueState
from bot.history.links import MOST_LINKS, Link
from bot.reply.comment import Reply
from bot.reply.inert import made_inert
from bot.reply.outcome import lead
from bot.reply.section import CATEGORY, CAUSE, NOTE, Role, Section
from bot.rules.schema import Settings
from bot.sources import propose_comments, sections_for_links
from bot.sources.case import Term
from bot.thread import Thread

MOST_REQUESTS = 3

_NO_SIGNATURE_MATCHES = (
    Reason.RULED_OUT,
    Reason.NO_FAILURE,
    Reason.NOT_A_FAILURE_REPORT,
    Reason.EXPLAINS_ITSELF,
    Reason.INCOMPLETE,
    Reason.COMPLETE,
)


class FirstReply(NamedTuple):
    reason: Reason
    detail: str
    reply: Reply
    proposed: tuple[Section, ...]  # each one that was not chosen says why
    compared: tuple[Comparison, ...]
    links: tuple[Link, ...]  # those that were chosen, best first

    @property
    def pointer(self) -> Section | None:
        return next((section for section in self.reply.sections if section.comment_date), None)

    @property
    def category(self) -> str | None:
        return next((section.subject for section in self.reply.sections if section.name == CATEGORY), None)


class Restraint(NamedTuple):
    """A reason to hold back whatever the sources found, except for the sections with these roles."""

    reason: Reason
    allowed: tuple[Role, ...]
    is_about_people: bool = False  # otherwise it is the rules' reading of the report

    def allows(self, section: Section) -> bool:
        return section.role in self.allowed or (section.is_projects_answer and not self.is_about_people)


def first_reply(state: IssueState, analysis: Analysis, settings: Settings) -> FirstReply:
    restraints, picks = [*_restraints(state, analysis, settings)], analysis.picks
    picked = (it for it in with_picks(analysis.sections, picks) if it.picked or not it.is_projects_answer)
    proposed: Sequence[Section] = [_restrained(section, restraints) for section in picked]
    known = {it.number: it for it in analysis.close_issues.links} if analysis.close_issues else {}
    links = [replace(known[n], objection="") for it in proposed if not it.withheld for n in it.references]
    posted = links[:MOST_LINKS] if analysis.links is None else analysis.links
    dropped = {(link.number,): link.objection for link in posted}
    proposed = [it.withhold(dropped[it.references]) if it.references in dropped else it for it in proposed]
    given = [link for link in posted if not link.objection]
    # A marked answer has no text until it has been looked into, and a standing answer leaves it no room.
    has_own = any(it.name == CAUSE and it.is_projects_answer and not it.withheld for it in proposed)
    if analysis.links is None or has_own:
        given = [replace(link, answer=None) for link in given]
    worded = sections_for_links(given, state.thread, analysis.version, picks)
    proposed = _with_one_answer(proposed, (*worded, *analysis.standing.reply.sections))
    inert = made_inert([*worded, *_with_few_requests(proposed)])
    worded, proposed = [*inert[: len(worded)]], inert[len(worded) :]

    chosen = [section for section in proposed if not section.withheld]
    is_diagnosed = len(analysis.leaders) == 1 and any(section.name == CATEGORY for section in chosen)
    sections = (*worded, *(section for section in chosen if not section.references))
    causes = (section.subject for section in chosen if section.name == CAUSE)
    reply = Reply(sections, next(causes, analysis.leaders[0] if is_diagnosed else None))
    if answer := next((section for section in chosen if section.is_projects_answer), None):
        reason, detail = Reason.FOUND, answer.why
    else:
        reason, detail = (restraints[0].reason, "") if restraints else _reason(chosen, proposed, analysis)
    detail = "; ".join(filter(None, (detail, *_remarks(reason, chosen, analysis))))
    comments = propose_comments(given, state.thread) if picks else ()
    compared = tuple(compare([*analysis.sections, *comments], picks))
    proposed = (*(section for section in worded if section.picked), *proposed)
    return FirstReply(reason, detail, reply, proposed, compared, tuple(links))


def _restrained(section: Section, restraints: Sequence[Restraint]) -> Section:
    return section.withhold(next((it.reason.explain() for it in restraints if not it.allows(section)), ""))


def open_to_a_model(state: IssueState, analysis: Analysis, settings: Settings) -> list[Section]:
    """Returns the sections that would be posted or applied if a model chose them."""
    sections = [it for it in made_inert(analysis.sections) if it.option and it.option.question]
    for restraint in _restraints(state, analysis, settings):
        # A bot that holds back still gives a signature's label, but doesn't go looking for another.
        sections = [it for it in sections if restraint.allows(it) and it.role is not Role.LABEL]
    return [section for section in sections if section.labels or settings.mode != "labels"]


def is_skipped(thread: Thread, settings: Settings) -> bool:
    skip = settings.skip
    has_skipped_label = any(label.lower() in skip.labels for label in thread.labels)
    return has_skipped_label or thread.author.login.lower() in skip.authors


def _restraints(state: IssueState, analysis: Analysis, settings: Settings) -> Iterator[Restraint]:
    """Yields each reason to hold back. Those about people lapse once the bot has been invited to speak."""
    thread, terms = state.thread, analysis.terms
    labels = Role.LABEL, Role.ROUTING
    if is_skipped(thread, settings):
        yield Restraint(Reason.SKIPPED, (), is_about_people=True)
    if not state.is_invited and (thread.author.is_maintainer or thread.author.is_bot):
        yield Restraint(Reason.BY_MAINTAINER_OR_BOT, labels, is_about_people=True)
    if not state.is_invited and thread.has_maintainer_reply:
        yield Restraint(Reason.MAINTAINER_REPLIED, labels, is_about_people=True)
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


def _with_one_answer(proposed: Sequence[Section], others: Sequence[Section]) -> Sequence[Section]:
    """The project's own cause takes the place of the pack's, with all that came with that one.

    Any other answer of the project's is posted only if the comment has no other, in `others` either.
    """
    answers = [it for it in (*others, *proposed) if it.role is Role.ANSWER and not it.withheld]
    if own := next((it for it in answers if it.name == CAUSE and it.is_projects_answer), None):
        return [
            it
            if it.source == own.source or it.role in (Role.LINK, Role.ROUTING)
            else it.withhold(f"{own.subject} answers it")
            for it in proposed
        ]
    why = "the comment has an answer already" if answers[1:] else ""
    return _following_the_cause([it.withhold(why) if it.is_projects_answer else it for it in proposed])


def _following_the_cause(proposed: Sequence[Section]) -> Sequence[Section]:
    """A signature's requests and note go out only with its advice."""
    if not any(section.name == CAUSE and section.withheld for section in proposed):
        return proposed
    return [
        it.withhold("it goes with the advice") if it.role is Role.REQUEST or it.name == NOTE else it
        for it in proposed
    ]


def _with_few_requests(proposed: Sequence[Section]) -> Iterator[Section]:
    """Drops repeated requests, and withholds those past the limit."""
    asked: set[str] = set()
    for section in proposed:
        if section.role is not Role.REQUEST or section.withheld:
            yield section
        elif section.subject not in asked:
            is_too_many = len(asked) >= MOST_REQUESTS
            yield section.withhold(f"at most {MOST_REQUESTS} things are asked for" if is_too_many else "")
            asked.add(section.subject)


def _remarks(reason: Reason, chosen: Sequence[Section], analysis: Analysis) -> Iterator[str]:
    """Yields what the reason alone would leave unexplained."""
    link = next((section for section in chosen if section.references), None)
    if link and reason not in (Reason.FOUND, Reason.MATCHES):
        yield f"it gets a link since {link.why}"
    if analysis.broken and reason in _NO_SIGNATURE_MATCHES:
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
    if (leading := lead(chosen)) and leading.role not in (Role.REQUEST, Role.ROUTING):
        return Reason.FOUND, leading.why or f"the source `{leading.source}` found something"
    if analysis.ruled_out:
        return Reason.RULED_OUT, ", ".join(analysis.ruled_out)
    if leading and leading.role is Role.REQUEST:
        return Reason.INCOMPLETE, ""
    if Term.FAILURE_REPORT not in analysis.terms:
        return Reason.NOT_A_FAILURE_REPORT if analysis.error else Reason.NO_FAILURE, ""
    return Reason.EXPLAINS_ITSELF if analysis.self_explanation else Reason.COMPLETE, analysis.self_explanation
