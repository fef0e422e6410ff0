"""Compares the reporter's version of the project with the tags of its releases."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Self

from bot.history.links import Release
from bot.report import Report
from bot.rules.requirements import compare_versions, parse_version

if TYPE_CHECKING:
    from packaging.version import Version

_MOST_MAJORS = 10  # further apart than this, the two are numbered differently: 2.40 and 24.05


class ProjectVersion(NamedTuple):
    package: str
    number: str  # empty if the report doesn't give it

    @classmethod
    def of(cls, report: Report) -> Self:
        return cls(report.project.package, report.version(report.project.package) or "")

    def is_older_than(self, tag: str) -> bool | None:
        """Returns None if the two can't be compared."""
        have, other = finished(self.number), self._version_of(tag)
        if not have or not other or abs(other.major - have.major) > _MOST_MAJORS:
            return None
        return compare_versions(str(have), "<", str(other))

    def is_release(self, tag: str) -> bool:
        return self.is_older_than(tag) is False and finished(self.number) == self._version_of(tag)

    def of_the_package(self, releases: Sequence[Release]) -> list[Release]:
        """Returns the package's finished releases. If any tag names the package, only such tags count."""
        own = [it for it in releases if self._version_of(it.tag)]
        return [it for it in own if not finished(it.tag)] or own

    def _version_of(self, tag: str) -> "Version | None":
        """Returns the tag's version, or None if the tag names another package."""
        name = re.escape(self.package).replace(r"\-", "[-_]")
        return finished(re.sub(rf"(?i)^{name}(?:==|[-_@/])", "", tag))


def finished(number: str) -> "Version | None":
    """Returns None for a commit, a nightly or a candidate, which may be newer than its number says."""
    version = parse_version(number)
    is_finished = version and not (version.is_prerelease or version.local) and len(version.release) > 1
    return version if is_finished else None
