"""`/triage wrong` and `/triage again`."""

import re
from enum import StrEnum


class Command(StrEnum):
    WRONG = "wrong"
    AGAIN = "again"


_COMMAND = re.compile(r"/triage[ \t]+(wrong|again)(?![\w-])", re.IGNORECASE | re.ASCII)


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
