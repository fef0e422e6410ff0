"""`/triage wrong` and `/triage again`, and the mark `/triage answer`."""

import re
from enum import StrEnum


class Command(StrEnum):
    WRONG = "wrong"
    AGAIN = "again"


_COMMAND = re.compile(r"/triage[ \t]+(wrong|again)(?![\w-])", re.IGNORECASE | re.ASCII)
_ANSWER = re.compile(r"/triage[ \t]+answer\s*", re.IGNORECASE | re.ASCII)
_FENCE = re.compile(r" {0,3}(?:```|~~~)")


def read_command(comment: str | None) -> Command | None:
    return split_command(comment or "")[0]


def split_command(comment: str) -> tuple[Command | None, str]:
    """A comment's command, and the rest of it.

    A command starts the first line or the last, which keeps those in a quotation or a code block out.
    """
    lines = comment.strip().split("\n")
    for index in (0, -1):
        if found := _COMMAND.match(lines[index]):
            del lines[index]
            return Command(found[1].lower()), "\n".join(lines).strip()
    return None, comment


def split_answer(comment: str) -> tuple[bool, str]:
    """Returns whether a line of its own marks the comment as the thread's answer, and the rest of it."""
    lines, is_fenced = comment.split("\n"), False
    for index, line in enumerate(lines):
        is_fenced ^= bool(_FENCE.match(line))
        if not is_fenced and _ANSWER.fullmatch(line):
            # The first line keeps its indentation, which may make it code.
            return True, "\n".join([*lines[:index], *lines[index + 1 :]]).lstrip("\r\n").rstrip()
    return False, comment
