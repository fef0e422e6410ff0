"""The source that suggests the latest release, and compares the reporter's version with others."""

import re
from typing import NamedTuple, Self

from bot.reply.inert import marked_span
from bot.reply.quoting import code_span
from bot.reply.section import Role, Section
from bot.report import Report
from bot.report.fingerprint import fingerprint
from bot.rules import Diagnosis
from bot.rules.requirements import compare_versions
from bot.sources.case import Case, Term
from bot.sources.source import Source

# A finished release. A commit, a nightly or a candidate may be newer than its number says.
_RELEASE = r"(?P<number>(?P<major>\d{1,4})(?:\.\d{1,9})+)(?:\.post\d+)?"
_BUILD = r"(?:\+(?:cpu|xpu|cu\d+|rocm[\d.]+))?"
_MOST_MAJORS = 10  # further apart than this, the two are numbered differently: 2.40 and 24.05


class ProjectVersion(NamedTuple):
    package: str
    number: str  # empty if the report doesn't give it

    @classmethod
    def of(cls, report: Report) -> Self:
        return cls(report.project.package, report.version(report.project.package) or "")

    def is_older_than(self, tag: str) -> bool | None:
        """Returns None if the two can't be compared. A tag that names another package is that package's."""
        have = re.fullmatch(_RELEASE + _BUILD, self.number)
        other = re.fullmatch(
            rf"(?:{re.escape(self.package)}[-@/])?v?{_RELEASE}", tag.lower().replace("_", "-")
        )
        if not have or not other or abs(int(other["major"]) - int(have["major"])) > _MOST_MAJORS:
            return None
        return compare_versions(have["number"], "<", other["number"])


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
