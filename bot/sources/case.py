"""A report with its diagnosis, which is what every source starts from."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property

from bot.history.entry import Entry, entry_for
from bot.report import Report
from bot.rules import Diagnosis, Judge, Rules, diagnose
from bot.rules.diagnosis import Topics, find_topics
from bot.thread import Thread

MOST_LATER_ERRORS = 5  # the newest that are diagnosed; each takes a pass over the whole report
PROJECT = "project"  # the detail that stands for the repository's own package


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
    report: Report
    judge: Judge  # has the rules, and the report with the error that was diagnosed
    diagnosis: Diagnosis
    is_follow_up: bool = False  # the reporter has only added comments since the bot's last decision
    has_model: bool = False  # a model is going to choose, or has chosen

    @property
    def rules(self) -> Rules:
        return self.judge.rules

    @cached_property
    def terms(self) -> frozenset[Term]:
        return frozenset(_terms(self.judge, self.diagnosis))

    @property
    def is_unexplained_failure(self) -> bool:
        """Whether it is a failure report that neither a signature nor its own words explain."""
        return Term.FAILURE_REPORT in self.terms and Term.EXPLAINS_ITSELF not in self.terms

    @cached_property
    def topics(self) -> Topics:
        """The topics that are switched on, and apply."""
        return find_topics(self.judge, self.rules.routes)

    def entry(self, *, with_example: bool = False) -> Entry | None:
        """Returns what history keeps, or None unless the issue has a number and a date."""
        return entry_for(self.thread, self.report, self.diagnosis, self.rules, with_example=with_example)

    def for_each_error(self) -> Iterator["Case"]:
        """Yields this case, and one for each of the reporter's other errors that a signature explains."""
        yield self
        for error in (self.report.error, *self.report.later_errors[:MOST_LATER_ERRORS]):
            if error is not self.judge.report.error:
                judge = Judge(replace(self.report, error=error), self.rules)
                if (diagnosis := diagnose(judge)).leaders:
                    yield replace(self, judge=judge, diagnosis=diagnosis)

    def gives(self, subject: str) -> bool:
        """Whether the report has what the request with this subject asks for."""
        return is_given(self.judge, subject)

    def asks_for_version(self, subject: str) -> bool:
        """Whether the request is for a version. A bare name that details.yaml lacks is a package's."""
        detail = self.rules.details.get(subject)
        return bool(detail.packages or detail.pattern) if detail else ":" not in subject


def read_case(thread: Thread, rules: Rules, *, is_follow_up: bool = False, has_model: bool = False) -> Case:
    """Raises TimeoutError if a pattern is too slow."""
    report = rules.read(thread.title, (thread.body, *thread.follow_ups), thread.repository)
    return Case(thread, report, *diagnose_newest(report, rules), is_follow_up, has_model)


def diagnose_newest(report: Report, rules: Rules) -> tuple[Judge, Diagnosis]:
    """An error from a later comment replaces the first one only if a signature explains it."""
    for error in report.later_errors[:MOST_LATER_ERRORS]:
        judge = Judge(replace(report, error=error), rules)
        if (diagnosis := diagnose(judge)).leaders:
            return judge, diagnosis
    judge = Judge(report, rules)
    return judge, diagnose(judge)


def is_given(judge: Judge, name: str) -> bool:
    """Whether the report has the detail or the package's version, or the detail doesn't apply to it."""
    if name in judge.report.versions or (name == "os" and judge.report.system):
        return True
    names = (name, PROJECT) if name == judge.report.project.main_package else (name,)
    details = filter(None, map(judge.rules.details.get, names))
    signs = (sign for detail in details for sign in (*detail.given_when, *detail.skip_when))
    return any(judge.decide((sign,)).holds for sign in signs)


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
