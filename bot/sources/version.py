"""Compares the reporter's version of the project with the tags of its releases."""

import re
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple, Self

from bot.history.links import Release
from bot.report import Report

if TYPE_CHECKING:
    from packaging.version import Version

_BUILD = re.compile(r"\+(?:cpu|xpu|cu\d+|rocm[\d.]+)$")  # of a release, for one kind of hardware
_MOST_MAJORS = 10  # further apart than this, the two are numbered differently: 2.40 and 24.05


class ProjectVersion(NamedTuple):
    package: str
    number: str  # empty if the report doesn't give it

    @classmethod
    def of(cls, report: Report) -> Self:
        return cls(report.project.package, report.version(report.project.package) or "")

    def is_older_than(self, tag: str) -> bool | None:
        """Returns None if the two can't be compared."""
        have, other = _finished(self.number), self._version_of(tag)
        if not have or not other or abs(other.major - have.major) > _MOST_MAJORS:
            return None
        if len(have.release) < len(other.release) and have.release == other.release[: len(have.release)]:
            return None  # whoever writes 1.2 may have 1.2.5
        return have < other

    def is_release(self, tag: str) -> bool:
        return self.is_older_than(tag) is False and _finished(self.number) == self._version_of(tag)

    def of_the_package(self, releases: Sequence[Release]) -> list[Release]:
        """Returns its finished releases. Where some tags name the package, a bare number is another's."""
        finished = [it for it in releases if self._version_of(it.tag)]
        return [it for it in finished if not _finished(it.tag)] or finished

    def _version_of(self, tag: str) -> "Version | None":
        """A tag that names another package is that package's, and has no version here."""
        name = re.escape(self.package).replace(r"\-", "[-_]")
        return _finished(re.sub(rf"(?i)^{name}(?:==|[-_@/])", "", tag))


def _finished(number: str) -> "Version | None":
    """Returns None for a commit, a nightly or a candidate, which may be newer than its number says."""
    from packaging.version import Version  # here, so that `check` starts without it

    try:
        version = Version(_BUILD.sub("", number))
    except ValueError:
        return None
    return None if version.is_prerelease or version.local or len(version.release) < 2 else version
