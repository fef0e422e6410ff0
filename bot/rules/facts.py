"""What a condition can ask of a report: the passages that it can search, and the facts behind `is`."""

from collections.abc import Callable
from enum import IntEnum

from bot.report import Passage, Report


class Weight(IntEnum):
    """Where evidence stands. The heaviest wins between signatures."""

    NONE = 0
    PROSE = 1
    LOG = 2
    ERROR = 3


PASSAGES: dict[str, tuple[Weight, Callable[[Report], Passage]]] = {
    "error": (Weight.ERROR, lambda report: report.error.message if report.error else Passage()),
    "symbol": (Weight.ERROR, lambda report: _of_error(report, report.symbol and report.symbol.name)),
    "library": (Weight.ERROR, lambda report: _of_error(report, (report.library or "").replace("\\", "/"))),
    "frame": (Weight.ERROR, lambda report: report.frames),
    "log": (Weight.LOG, lambda report: report.log),
    "code": (Weight.LOG, lambda report: report.code),
    "prose": (Weight.PROSE, lambda report: report.prose),
    "words": (Weight.PROSE, lambda report: report.words),
    "title": (Weight.PROSE, lambda report: report.title),
    "field": (Weight.NONE, lambda report: report.answered),
}

FACTS: dict[str, Callable[[Report], object]] = {
    "failed": lambda report: report.error and report.error.is_fatal,
    "old-string-abi": lambda report: report.symbol and report.symbol.string_abi == "old",
    "new-string-abi": lambda report: report.symbol and report.symbol.string_abi == "new",
    "mixed-environments": lambda report: report.error and report.error.crosses_environments,
    "own-code": lambda report: report.fails_in_own_code,
    "error-pasted": lambda report: report.has_pasted_error,
    "os-known": lambda report: report.system,
    "has-code": lambda report: report.has_code,
    "has-picture": lambda report: report.has_picture,
    "has-attachment": lambda report: report.has_attachment,
    "links-notebook": lambda report: report.links_notebook,
    "project-known": lambda report: report.project.is_known,
    "project-installed": lambda report: report.uses_project_as_package,
    "version-left-out": lambda report: report.leaves_out_project_version,
}


def _of_error(report: Report, text: str | None) -> Passage:
    return Passage([(report.error.line, text)] if report.error and text else [])
