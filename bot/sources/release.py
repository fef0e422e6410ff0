"""The source that suggests the latest release."""

from collections.abc import Iterator

from bot.reply.inert import marked_span
from bot.reply.quoting import code_span
from bot.reply.section import Role, Section
from bot.report.fingerprint import fingerprint
from bot.rules import Diagnosis
from bot.sources.case import Case, Term
from bot.sources.source import Gathered, Source
from bot.sources.version import ProjectVersion


def propose(case: Case, gathered: Gathered) -> Iterator[Section]:
    latest, diagnosis, report = gathered.latest_release, case.diagnosis, case.judge.report
    if not latest or diagnosis.is_answer:
        return
    version = ProjectVersion.of(report)
    if not version.is_older_than(latest) or _names_the_fix(diagnosis, version.package):
        return
    # The sentence asks whether a failure still happens, so the report has to show one.
    if diagnosis.leaders or Term.FAILURE_REPORT in case.terms or fingerprint(report):
        sentence = (
            f"You have {version.package} {marked_span(version.number)}, and the latest release is "
            f"{code_span(latest)}. Please check whether this still happens there."
        )
        yield Section("release", Role.ASIDE, sentence)


def _names_the_fix(diagnosis: Diagnosis, project: str) -> bool:
    """Whether the advice already says which release of the project to get."""
    fixed = diagnosis.winner.rule.signature.fixed_in if diagnosis.winner else None
    return fixed is not None and fixed.package == project


LATEST_RELEASE = Source("release", propose)
