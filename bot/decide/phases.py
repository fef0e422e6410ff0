"""The one way from an issue to a plan: analyse, fetch, decide.

The loop runs the first and the last in a worker. Commands, the playground and the check run take a dry run.
"""

from dataclasses import replace

from bot.coroutines import run_without_waiting
from bot.decide.analysis import Analysis
from bot.decide.decision import decide, resume_shadow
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
    thread, quoted = without_quotations(state.thread, state.own_text, state.last_marker.quoted)
    is_follow_up = resume_shadow(state, rules).is_follow_up
    return Analysis.of(read_case(thread, rules, is_follow_up=is_follow_up, with_example=with_example), quoted)


async def fetch(analysis: Analysis, host: Host) -> Analysis:
    return replace(analysis, sources=tuple([await source.fetch(host) for source in analysis.sources]))


def dry_run(
    thread: Thread, rules: Rules, host: Offline = _NO_HISTORY, analysis: Analysis | None = None
) -> Plan:
    """Returns the plan for a new issue. A caller that has analysed it already passes the `analysis`."""
    state = IssueState(thread)
    return decide(state, run_without_waiting(fetch(analysis or analyse(state, rules), host)), rules)
