"""What makes two reports' errors the same one."""

import hashlib
import re
from typing import NamedTuple

from bot.report.forms import either
from bot.report.frames import Frame
from bot.report.report import Error, Report
from bot.report.severity import Severity

# Fingerprints are stored. Raise this with any change that gives some error another key.
VERSION = 1


class Fingerprint(NamedTuple):
    """It holds none of the reporter's text."""

    key: str  # 32 hex digits, equal for the same error, and never equal between versions
    is_lasting: bool  # it names something missing, so it means the same however much later it recurs
    version: int = VERSION


# What differs between two machines or two runs. Of a path, that is its folders.
VARYING = either(
    r"(?P<folders>(?:\b[A-Za-z]:|~|\.{1,2})?(?<![\w>)\]])[/\\]+(?:[\w.@+~=-]+(?: [\w.()-]+){0,2}[/\\]+)+)",
    r"(?P<id>\b0x[\da-fA-F]+\b|\b(?=[a-f-]*\d)[\da-f]{8}[\da-f-]*\b)",
    r"(?P<number>(?<![A-Za-z\d_])\d+(?:\.\d+)*)",
)

_MISSING = either(
    r"No module named '?([\w.]+)",
    r"cannot import name '?(\w+)",
    r"module '[\w.]+' has no attribute '(\w+)'",
    r"undefined reference to [`'‘]?(.+)",
    r"([^\s/\\:]+): cannot open shared object",
    r"(?:Library not loaded:|not load (?:dynamic )?library) '?(?:\S*/)?([^\s'/]+)",
    r"([\w./+-]+\.(?:h|hpp|cuh|inc))'?(?:: No such file| file not found)",
)
# These go missing for a different reason on every machine.
_EVERYDAY = ("numpy", "torch", "tensorflow")

# These say how a run ended, and any number of problems end that way.
_ENDING = either(
    r"out ?of ?memory|\boom\b|MemoryError|ResourceExhausted|bad_alloc|(?:not|n't|to) allocate|alloc_failed",
    r"\bsignal\b|\bsig(?:segv|kill|abrt|term|bus|ill)\b|segmentation fault|exit (?:code|status)",
    flags=re.IGNORECASE,
)


def fingerprint(report: Report) -> Fingerprint | None:
    """None unless the error names what is missing or shows where it was raised. Text alone is too weak."""
    error = report.error
    if not error or not is_distinctive(error):
        return None
    missing = missing_name(report)
    place = missing or (_place(error.frames[-1]) if error.frames else None)
    if not place:
        return None
    digest = hashlib.sha256(repr((VERSION, normalise(error.text), place)).encode())
    return Fingerprint(digest.hexdigest()[:32], is_lasting=bool(missing))


def is_distinctive(error: Error) -> bool:
    """Neither a signal, a wrapper, nor a lack of memory."""
    return error.severity >= Severity.QUOTED and not _ENDING.search(error.text)


def normalise(text: str) -> str:
    plain = VARYING.sub(lambda found: "" if found["folders"] else "0", text)
    return " ".join(re.findall(r"\w+", plain.lower()))


def missing_name(report: Report) -> str | None:
    """The module, name, symbol, library or header that the error says is not there."""
    if report.symbol:
        return report.symbol.name
    found = _MISSING.search(report.error.text) if report.error else None
    name = next(filter(None, found.groups())) if found else None
    return None if name in _EVERYDAY else name


def _place(frame: Frame) -> str | None:
    """The file and the function. A notebook's cell or a prompt is nobody else's."""
    *folders, file = re.split(r"[/\\]+", frame.path)
    if not re.fullmatch(r"[A-Za-z_].*\.\w+", file):
        return None
    return f"{folders[-1] if folders and file == '__init__.py' else file} {frame.function}"
