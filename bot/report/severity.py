"""How surely one line, read alone, says that the program stopped there."""

import re
from enum import IntEnum
from typing import NamedTuple

from bot.report.patterns import either
from bot.report.vocabulary import Formats, Kind


class Severity(IntEnum):
    NOTICE = 0  # the program went on; it is the error only if the title quotes it
    COMPLAINT = 1  # something failed, perhaps without stopping anything
    WRAPPER = 2  # only carries another error
    VAGUE = 3  # calls itself an error, in no known form
    SIGNAL = 4  # says how the process died, and not why
    QUOTED = 5  # an error inside a sentence or without its name, or one that the program handled
    FATAL = 6


class Grade(NamedTuple):
    severity: Severity
    start: int = 0  # of the error, where the line shows that
    wording: int = 0  # where the words that gave it away start


GRADES: dict[Kind, Severity] = {
    "root-causes": Severity.FATAL,
    "fatal": Severity.FATAL,
    "messages": Severity.QUOTED,
    "signals": Severity.SIGNAL,
    "vague": Severity.VAGUE,
    "complaints": Severity.COMPLAINT,
}

_QUALIFIED = re.compile(r"^(?:[a-z_]\w*+\.)+(?!\w*Warning)[A-Z][a-z]+[A-Z]\w+: ")  # triton.OutOfResources
# Only ASCII makes a word, since Chinese and Japanese put no space before an exception's name.
EXCEPTION = either(
    r"(?:\w{1,40}\.){0,8}(?!\w*Warning)[A-Z_]\w{0,60}(?:Error|Exception|ExceptionGroup)"
    r"(?: \(see above for traceback\))?(?::(?!:)| ?：|$)",
    r"(?<![a-z] )Exception: ",
    _QUALIFIED.pattern,
    after=r"(?<![\w.])",
    flags=re.ASCII,
)

WARNING = either(
    "Warning: ",
    r"\bwarning(?: \w+)?:|\[warning\]",
    r"^.{0,80}?\b(?<!DEBUG=)(?:WARN|WARNING|INFO|DEBUG)\b",
    r"^\W*(?:[Nn]ote|Hint)\b",
)


def classify(text: str, formats: Formats) -> Grade | None:
    """Returns the grade that the line would have as pasted output."""
    is_named = "Error" in text or "Exception" in text
    if found := EXCEPTION.search(text) if is_named else ": " in text and _QUALIFIED.match(text):
        severity = Severity.FATAL if text[found.end() :].strip() else Severity.VAGUE
        return Grade(severity, found.start(), found.start())
    if kinds := formats.kinds_in(text):
        for kind, severity in GRADES.items():
            if kind in kinds and not (severity <= Severity.VAGUE and formats.is_status(text)):
                return Grade(severity, 0, kinds[kind])
    return None
