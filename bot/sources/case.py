"""A report with its diagnosis, which is what every source starts from."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.history.entry import Entry, entry_for
from bot.report import Report
from bot.rules import Diagnosis, Judge, Rules, diagnose
from bot.rules.topics import Topics, find_topics
from bot.thread import Thread


class Term(StrEnum):
    """The terms of the pack's terms.yaml that the decision depends on."""

    PROPOSAL = "proposal"
    NAMES_ITS_FIX = "names-its-fix"
    ABOUT_THE_PROJECT = "about-the-project"
    FAILURE_REPORT = "failure-report"
    EXPLAINS_ITSELF = "explains-itself"


@dataclass(frozen=True)
class Case:
    thread: Thread
    judge: Judge  # has the report and the rules
    diagnosis: Diagnosis
    terms: frozenset[Term]  # those that hold, as far as the decision can come to ask
    topics: Topics  # those that are on, and apply
    entry: Entry | None  # what history keeps; None unless the issue has a number and a date
    is_follow_up: bool  # the reporter has commented since the bot's last decision
    has_model: bool  # one is going to choose, or has chosen


def read_case(
    thread: Thread,
    rules: Rules,
    *,
    is_follow_up: bool = False,
    has_model: bool = False,
    with_example: bool = False,
) -> Case:
    """Raises TimeoutError if a pattern is too slow. `with_example` is passed to `entry_for`."""
    report = rules.read(thread.title, (thread.body, *thread.follow_ups), thread.repository)
    judge, diagnosis = diagnose_newest(report, rules)
    entry = entry_for(thread, report, diagnosis, rules, with_example=with_example)
    terms, topics = frozenset(_terms(judge, diagnosis)), find_topics(judge, rules.routes)
    return Case(thread, judge, diagnosis, terms, topics, entry, is_follow_up, has_model)


def diagnose_newest(report: Report, rules: Rules) -> tuple[Judge, Diagnosis]:
    """An error from a later comment replaces the first one only if a signature explains it."""
    for error in report.later_errors:
        judge = Judge(replace(report, error=error), rules)
        if (diagnosis := diagnose(judge)).leaders:
            return judge, diagnosis
    judge = Judge(report, rules)
    return judge, diagnose(judge)


def _terms(judge: Judge, diagnosis: Diagnosis) -> Iterator[Term]:
    """Each term takes several searches, so those that can't change the decision are left out."""
    if diagnosis.is_answer:
        return
    # A repository's own signature may answer a proposal, but a built-in one may not.
    if all(match.rule.is_built_in for match in diagnosis.leaders) and judge.is_(Term.PROPOSAL):
        yield Term.PROPOSAL
        return
    yield from filter(judge.is_, (Term.NAMES_ITS_FIX, Term.ABOUT_THE_PROJECT))
    if not diagnosis.leaders and judge.is_(Term.FAILURE_REPORT):
        yield Term.FAILURE_REPORT
        yield from filter(judge.is_, (Term.EXPLAINS_ITSELF,))
