"""The one way from an issue to a plan: analyse, fetch, ask a model if there is one, confirm, and decide.

The loop runs the pure phases in a worker. Commands, the playground and the check run take a dry run.
"""

from collections.abc import Callable
from dataclasses import replace

from bot.choose.choices import Choices, with_picks
from bot.choose.question import Question, write_question
from bot.coroutines import run_without_waiting
from bot.decide.analysis import Analysis
from bot.decide.consulting import asked_about, may_ask, standing_choices
from bot.decide.decision import decide, needs_analysis, resume_shadow
from bot.decide.first_reply import open_to_a_model
from bot.decide.plan import Plan
from bot.decide.quotations import without_quotations
from bot.decide.state import IssueState
from bot.rules import Rules
from bot.sources.case import read_case
from bot.sources.source import Host, Offline
from bot.thread import Thread

_NO_HISTORY = Offline()


def analyse(state: IssueState, rules: Rules, *, with_example: bool = False) -> Analysis:
    """Raises TimeoutError if a pattern is too slow. `with_example` is passed to `entry_for`."""
    thread, quoted = _report(state)
    resumed = resume_shadow(state, rules)
    choices = standing_choices(resumed, rules)
    has_model = bool(choices.picks) if choices else may_ask(resumed, rules) and needs_analysis(state, rules)
    case = read_case(
        thread, rules, is_follow_up=resumed.is_follow_up, has_model=has_model, with_example=with_example
    )
    return Analysis.of(case, quoted, choices)


async def fetch(analysis: Analysis, host: Host) -> Analysis:
    return replace(analysis, sources=tuple([await source.fetch(host) for source in analysis.sources]))


def question(state: IssueState, analysis: Analysis, rules: Rules) -> Question | None:
    """Returns None if the model has nothing to choose."""
    resumed = resume_shadow(state, rules)
    sections = open_to_a_model(resumed, analysis, rules.settings) if analysis.may_ask else []
    return write_question(_report(state)[0], sections, rules, asked_about(resumed)) if sections else None


async def confirm(analysis: Analysis, host: Host) -> Analysis:
    """Lets each source spend further calls on only those of its sections that were chosen."""
    sources = []
    for source in analysis.sources:
        chosen = [it for it in with_picks([*source.propose()], analysis.picks) if not it.withheld]
        sources.append(await source.confirm(host, chosen))
    return replace(analysis, sources=tuple(sources))


def dry_run(
    thread: Thread,
    rules: Rules,
    host: Offline = _NO_HISTORY,
    analysis: Analysis | None = None,
    ask: Callable[[Question], Choices | None] | None = None,
) -> Plan:
    """Returns the plan for a new issue, from its `analysis` if the caller has one."""
    state = IssueState(thread, has_model=ask is not None)
    analysis = run_without_waiting(fetch(analysis or analyse(state, rules), host))
    if ask and (asked := question(state, analysis, rules)):
        analysis = replace(analysis, choices=ask(asked))
    return decide(state, analysis, rules)


def _report(state: IssueState) -> tuple[Thread, tuple[str, ...]]:
    """The thread without the bot's own labels or what its reporter quoted, and the quotations' digests."""
    thread, quoted = without_quotations(state.thread, state.own_text, state.last_marker.quoted)
    others = tuple(label for label in thread.labels if label.lower() not in state.labels.added_by_bot)
    return thread if others == thread.labels else replace(thread, labels=others), quoted
