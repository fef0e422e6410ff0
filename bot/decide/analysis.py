"""What a report shows, and what the sources make of it. An `Analysis` is small enough to leave a worker."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Self

from bot.choose.choices import Choices
from bot.decide.reason import Reason
from bot.decide.standing import Standing
from bot.history.entry import Entry
from bot.history.links import CloseIssues, Link
from bot.reply.section import Section
from bot.report import Evidence, Report
from bot.rules import Diagnosis, Rules
from bot.rules.diagnosis import Loss, LossReason, Topics
from bot.rules.withholding import lines_against
from bot.sources.case import Case, Term
from bot.sources.source import Gathered
from bot.sources.version import ProjectVersion

# The terms that make up `explains-itself`, in its order, and how the reason words each.
_SELF_EXPLANATIONS = {
    "speaks-of-a-cause": "the reporter speaks of a cause, or of what they found or suspect",
    "speaks-of-a-fix": "the reporter speaks of a fix or a workaround",
    "proposes-a-change": "the reporter proposes a change",
    "links-source-lines": "the reporter links to lines of source code",
    "error-says-what-to-do": "the error itself says what to do",
}


@dataclass(frozen=True)
class Analysis:
    sections: Sequence[Section]  # those that are proposed, and have not been decided before
    standing: Standing
    close_issues: CloseIssues | None
    links: tuple[Link, ...] | None  # None until the links to post have been looked into
    version: ProjectVersion
    terms: frozenset[Term]
    leaders: tuple[str, ...]  # the winning signature, or those of one category that tie
    is_contested: bool  # signatures of different categories tie
    is_silenced: bool  # the signature that would have won is switched off
    entry: Entry | None  # what history keeps of the issue
    quoted: tuple[str, ...]  # digests of the quotations that were left out of the report
    picks: dict[str, str]  # the model's, including those of its earlier answers
    model_failure: str  # why it gave none this time

    # The rest explains the plan to a maintainer.
    confidence: str | None
    evidence: tuple[Evidence, ...]
    matched: tuple[str, ...]  # the words in the evidence that the patterns found
    grounds: dict[Reason, tuple[Evidence, ...]]  # the lines that show each reason to hold back
    self_explanation: str  # how the report explains itself, if it does
    broken: tuple[str, ...]  # the signatures that were left out
    losers: dict[str, Loss]
    topics: Topics
    error: Evidence | None
    versions: dict[str, str]

    @classmethod
    def of(
        cls,
        case: Case,
        gathered: Gathered,
        sections: Sequence[Section],
        standing: Standing,
        quoted: tuple[str, ...],
        picks: dict[str, str],
    ) -> Self:
        diagnosis, report = case.diagnosis, case.judge.report
        return cls(
            sections=sections,
            standing=standing,
            close_issues=gathered.close_issues,
            links=None,
            version=ProjectVersion.of(report),
            terms=case.terms,
            leaders=tuple(match.rule.id for match in diagnosis.leaders),
            is_contested=diagnosis.is_contested,
            is_silenced=diagnosis.is_silenced,
            entry=case.entry(),
            quoted=quoted,
            picks=picks,
            model_failure="",
            confidence=diagnosis.winner.confidence if diagnosis.winner else None,
            evidence=tuple(diagnosis.evidence),
            matched=tuple(words for match in diagnosis.leaders for words in match.finding.matched),
            grounds=_grounds(case),
            self_explanation=_self_explanation(case),
            broken=tuple(dict.fromkeys(_broken(case.judge.rules))),
            losers=diagnosis.losers,
            topics=case.topics,
            error=_error(report, diagnosis),
            versions={package: version.number for package, version in sorted(report.versions.items())},
        )

    def led_by(self, signature: str | None) -> Self:
        """Makes the signature that a model picked the winner. It has no matching lines to show."""
        if signature is None or signature in self.leaders:
            return self
        losers = self.losers | dict.fromkeys(self.leaders, Loss(LossReason.BUILT_IN))
        return replace(self, leaders=(signature,), losers=losers, confidence=None, evidence=(), matched=())

    @property
    def ruled_out(self) -> list[str]:
        return [name for name, loss in self.losers.items() if loss.reason is LossReason.RULED_OUT]

    def with_choices(self, choices: Choices | None) -> Self:
        choices = choices or Choices()
        return replace(self, picks=self.picks | choices.picks, model_failure=choices.failure)


def _grounds(case: Case) -> dict[Reason, tuple[Evidence, ...]]:
    judge, diagnosis = case.judge, case.diagnosis
    grounds = {Reason[term.name]: judge.lines_showing(term) for term in case.terms - {Term.FAILURE_REPORT}}
    if diagnosis.winner:
        grounds[Reason.ADVICE_WITHHELD] = lines_against(diagnosis.winner, judge)
    for match in diagnosis.switched_off[:1]:
        grounds[Reason.SWITCHED_OFF] = tuple(match.evidence)
    grounds[Reason.RULED_OUT] = tuple(line for loss in diagnosis.losers.values() for line in loss.evidence)
    return grounds


def _self_explanation(case: Case) -> str:
    terms = _SELF_EXPLANATIONS if Term.EXPLAINS_ITSELF in case.terms else {}
    return next((wording for term, wording in terms.items() if case.judge.is_(term)), "")


def _broken(rules: Rules) -> Iterator[str]:
    for problem in rules.problems:
        if found := re.search(r"signatures/([^/]+/[^/]+)\.ya?ml$", problem.file, re.IGNORECASE):
            yield found[1]


def _error(report: Report, diagnosis: Diagnosis) -> Evidence | None:
    """The fatal error or, where the program went on, the warning that a signature holds responsible."""
    if diagnosis.leaders and not (report.error and report.error.is_fatal):
        output = (*(line for line in report.lines if line.zone == "log"), *report.failures)
        warnings = {line.number: line.text for line in output if line.number}
        for match in diagnosis.leaders:
            if match.evidence and (line := match.evidence[0].line) in warnings:
                return Evidence(line, warnings[line][:1000])
    return Evidence(report.error.line, report.error.text) if report.error else None
