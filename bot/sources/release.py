"""The source that suggests the latest release."""

from typing import Self

from bot.reply.inert import marked_span
from bot.reply.quoting import code_span
from bot.reply.section import Role, Section
from bot.report.fingerprint import fingerprint
from bot.rules import Diagnosis
from bot.sources.case import Case, Term
from bot.sources.source import Source
from bot.sources.version import ProjectVersion


class LatestRelease(Source):
    name = "release"

    @classmethod
    def read(cls, case: Case) -> Self | None:
        latest, diagnosis, report = case.thread.latest_release, case.diagnosis, case.judge.report
        if not latest or diagnosis.is_answer:
            return None
        version = ProjectVersion.of(report)
        if not version.is_older_than(latest) or _names_the_fix(diagnosis, version.package):
            return None
        if not (diagnosis.leaders or Term.FAILURE_REPORT in case.terms or fingerprint(report)):
            return None  # the sentence asks whether a failure still happens, so it needs one
        sentence = (
            f"You have {version.package} {marked_span(version.number)}, and the latest release is "
            f"{code_span(latest)}. Please check whether this still happens there."
        )
        return cls((Section("release", Role.ASIDE, sentence),))


def _names_the_fix(diagnosis: Diagnosis, project: str) -> bool:
    """Whether the advice already says which release of the project to get."""
    fixed = diagnosis.winner.rule.signature.fixed_in if diagnosis.winner else None
    return fixed is not None and fixed.package == project
