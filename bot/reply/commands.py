"""`/triage wrong` and `/triage again`, and the mark `/triage answer`."""

import re
from collections.abc import Iterator, Sequence
from enum import StrEnum


class Command(StrEnum):
    WRONG = "wrong"
    AGAIN = "again"


_COMMAND = re.compile(r"/triage[ \t]+(wrong|again)(?![\w-])", re.IGNORECASE | re.ASCII)
_ANSWER = re.compile(r"/triage[ \t]+answer\s*$", re.IGNORECASE | re.ASCII)
_FENCE = re.compile(r"( {0,3}(?:(?:[-*+]|\d{1,9}[.)]) {1,4})?)(`{3,}+(?!.*`)|~{3,})")
_HTML_BLOCK = re.compile(r" {0,3}<(?:!--|(pre|code)\b)", re.IGNORECASE)


def read_command(comment: str | None) -> Command | None:
    return split_command(comment or "")[0]


def split_command(comment: str) -> tuple[Command | None, str]:
    """Returns a comment's command, which must start its first line or its last, and the rest of it."""
    lines = _lines(comment)
    for index, found in _matches(_COMMAND, lines):
        if index in (0, len(lines) - 1):
            return Command(found[1].lower()), _without(lines, index)
    return None, comment


def split_answer(comment: str) -> tuple[bool, str]:
    """Returns whether a line of its own marks the comment as the thread's answer, and the rest of it."""
    lines = _lines(comment)
    for index, _ in _matches(_ANSWER, lines):
        return True, _without(lines, index)
    return False, comment


def _lines(text: str) -> list[str]:
    """Drops the blank lines around the text. The first line keeps its indentation, which may make it code."""
    start = text.rfind("\n", 0, len(text) - len(text.lstrip())) + 1
    return text[start:].rstrip().split("\n")


def _without(lines: Sequence[str], index: int) -> str:
    return "\n".join(_lines("\n".join([*lines[:index], *lines[index + 1 :]])))


def _matches(pattern: re.Pattern[str], lines: Sequence[str]) -> Iterator[tuple[int, re.Match[str]]]:
    """Yields the lines that start with the pattern, unless Markdown shows them as code or hides them.

    A block that is never closed runs to the end. Only the first line may start with a few stray spaces.
    """
    closing = None
    for index, line in enumerate(lines):
        if not closing and (html := _HTML_BLOCK.match(line)):
            closing = re.compile(f"</{html[1]}>" if html[1] else "-->", re.IGNORECASE)
        if closing:
            closing = None if closing.search(line) else closing
        elif fence := _FENCE.match(line):
            closing = re.compile(rf"^ {{0,{len(fence[1]) + 3}}}{fence[2][0]}{{{len(fence[2])},}}+\s*$")
        elif found := pattern.match(line if index else re.sub("^ {1,3}", "", line)):
            yield index, found
