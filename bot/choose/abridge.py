"""Shortens a report for a model. Its error and its reporter's own words are kept longest."""

from collections.abc import Iterator

from bot.report import Report
from bot.report.lines import Line

_LONGEST_PROSE, _LONGEST_OUTPUT = 1200, 300  # characters of one line
_NEAR = 8  # lines on each side of the error, which count for more than other output
_GAP = "> […]"


def abridge(report: Report, most_bytes: int) -> str:
    """Returns masked text with `>` before each line, so that none of it can pass for the question's own."""
    lines = [line for line in report.lines if line.zone != "template" and any(map(str.isalnum, line.text))]
    error = report.error.line if report.error else 0

    def worth(line: Line) -> tuple[int, int]:
        distance = abs(line.number - error)
        if line.number in (0, error):
            return 0, line.number
        if line.zone in ("prose", "label"):
            return 1, line.number
        if error and distance <= _NEAR:
            return 2, distance
        return (3, line.number) if line.zone == "code" else (4, distance)

    kept: dict[int, str] = {}
    for at in sorted(range(len(lines)), key=lambda at: worth(lines[at])):
        text = _quoted(lines[at], most_bytes)
        # A line that touches no other that was kept brings a gap with it.
        size = len(text.encode()) + 1 + (0 if at - 1 in kept or at + 1 in kept else len(_GAP) + 3)
        if size <= most_bytes:
            kept[at], most_bytes = text, most_bytes - size
    return "\n".join(_with_gaps(kept, len(lines)))


def _quoted(line: Line, room: int) -> str:
    longest = _LONGEST_PROSE if line.zone == "prose" else _LONGEST_OUTPUT
    longest = min(longest, max(room // 2, _LONGEST_OUTPUT // 2))
    text = " ".join(line.raw.split()).encode(errors="replace").decode()
    if len(text) > longest:
        text = f"{text[: longest * 2 // 3]} … {text[-longest // 3 :]}"
    return f"> {text}" if line.number else f"> Title: {text}"


def _with_gaps(kept: dict[int, str], count: int) -> Iterator[str]:
    for at in range(count):
        if at in kept:
            yield kept[at]
        elif at - 1 in kept:
            yield _GAP
