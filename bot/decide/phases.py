"""The one way from an issue to a plan: gather, propose, let a model choose, look into the links, decide.

The loop runs the pure steps in a worker. Commands, the playground and the check run take a dry run.
"""

from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Any, Protocol, TypeVar

from bot.choose.choices import Choices
from bot.choose.question import Question, write_question
from bot.coroutines import run_without_waiting
from bot.decide.analysis import Analysis
from bot.decide.decision import decide, needs_analysis, resume_shadow
from bot.decide.first_reply import is_skipped, open_to_a_model
from bot.decide.gathering import Gatherer, SavedIssues, Wanted
from bot.decide.plan import Plan
from bot.decide.quotations import without_quotations
from bot.decide.standing import what_stands
from bot.decide.state import IssueState
from bot.rules import Rules
from bot.sources import SOURCES, propose, propose_comments
from bot.sources.case import read_case
from bot.sources.source import Gathered
from bot.thread import Thread

T = TypeVar("T")

_NO_HISTORY = SavedIssues()


class RunStep(Protocol):
    async def __call__(self, step: Callable[..., T], *arguments: Any) -> T:
        """Calls a pure step with these arguments, followed by the repository's rules."""


async def make_plan(
    state: IssueState,
    wanted: Wanted | None,
    gatherer: Gatherer,
    run: RunStep,
    ask: Callable[[Question], Awaitable[Choices | None]],
) -> Plan:
    if not wanted:
        return await run(decide, state, None)
    analysis, question = await run(analyse, state, await gatherer.gather(state.thread, wanted))
    if question:
        analysis = analysis.with_choices(await ask(question))
    plan = await run(decide, state, analysis)
    if not plan.links_to_post:
        return plan
    links = await gatherer.look_into(plan.links_to_post, state.thread, analysis.version)
    analysis = replace(analysis, links=tuple(links))
    may_pick = wanted.model and not analysis.model_failure and any(link.comments for link in links)
    if may_pick and (question := await run(ask_about_comments, state, analysis)):
        # If this request fails, the links stand alone, or with the comment that the model picked before.
        choices = await ask(question) or Choices()
        refusals = {item.key: item.answers[-1] for item in question.items.values() if item.key}
        analysis = replace(analysis, picks=refusals | analysis.picks | choices.picks)
    return await run(decide, state, analysis)


def dry_run(
    thread: Thread,
    rules: Rules,
    gatherer: Gatherer = _NO_HISTORY,
    ask: Callable[[Question], Choices | None] | None = None,
) -> Plan:
    """Returns the plan for a new issue. Raises TimeoutError if a pattern is too slow."""

    async def run(step: Callable[..., T], *arguments: Any) -> T:
        return step(*arguments, rules)

    async def ask_at_once(question: Question) -> Choices | None:
        return ask(question) if ask else None

    state = IssueState(thread, has_model=ask is not None)
    return run_without_waiting(make_plan(state, what_to_gather(state, rules), gatherer, run, ask_at_once))


def what_to_gather(state: IssueState, rules: Rules) -> Wanted | None:
    """Returns None if the report doesn't have to be analysed."""
    if not needs_analysis(state, rules):
        return None
    settings, resumed = rules.settings, resume_shadow(state, rules)
    may_ask = _may_ask(resumed, rules)
    return Wanted(
        close_issues=settings.related != "off" and settings.mode != "labels",
        labels=bool(settings.areas and (may_ask or resumed.last_marker.picks)),
        model=may_ask,
        must_be_public=not settings.model,
    )


def analyse(state: IssueState, gathered: Gathered, rules: Rules) -> tuple[Analysis, Question | None]:
    """Reads the report, and has the sources propose. Also returns the question for a model, if any."""
    state = resume_shadow(state, rules)
    may_ask = _may_ask(state, rules)
    # The model's last picks stand until it answers again, unless a command hands the choice to the rules.
    picks = state.last_marker.picks if may_ask or not state.command else {}
    thread, quoted = report_of(state)
    case = read_case(thread, rules, is_follow_up=state.is_follow_up, has_model=may_ask or bool(picks))
    standing, sections = what_stands(state, case, gathered, propose(case, gathered))
    analysis = Analysis.of(case, gathered, sections, standing, quoted, picks)
    if choices := state.current_choices:
        return analysis.with_choices(choices), None
    if not (may_ask and (offered := open_to_a_model(state, analysis, rules.settings))):
        return analysis, None
    shares = {source.name: source.share for source in SOURCES}
    return analysis, write_question(thread, offered, rules, state.asked_about, shares)


def ask_about_comments(state: IssueState, analysis: Analysis, rules: Rules) -> Question | None:
    """Returns the model's second question, unless the links stood already or it has answered that one."""
    state = resume_shadow(state, rules)
    links = [link for link in analysis.links or () if not link.objection and link.may_point_to is None]
    answered = (state.current_choices or Choices()).picks
    offered = [
        it for it in propose_comments(links, state.thread) if it.option and it.option.key not in answered
    ]
    return write_question(report_of(state)[0], offered, rules, state.asked_about) if offered else None


def report_of(state: IssueState) -> tuple[Thread, tuple[str, ...]]:
    """Returns the thread as the sources see it, and a digest of each quotation that was taken out of it.

    It lacks what the reporter quoted from others, and the labels that only the bot has put on it.
    """
    thread, quoted = without_quotations(state.thread, state.own_text, state.last_marker.quoted)
    others = tuple(label for label in thread.labels if not state.labels.may_remove(label))
    return thread if others == thread.labels else replace(thread, labels=others), quoted


def _may_ask(state: IssueState, rules: Rules) -> bool:
    """Whether the report may be sent to the model, and an answer could change what the bot writes."""
    if not state.has_model:
        return False
    settings, thread = rules.settings, state.thread
    is_allowed = not thread.is_private if settings.model is None else settings.model
    is_final = state.is_with_people or (state.comment and settings.mode == "labels")
    was_shadowed = state.shadow and settings.mode != "shadow" and not (state.command or state.comment)
    is_left_alone = not state.is_open or is_skipped(thread, settings) or is_final or was_shadowed
    return is_allowed and not is_left_alone
