"""What makes two reports' errors the same one."""

import hashlib
import re
from itertools import islice, pairwise
from typing import NamedTuple

from bot.report.errors import Error
from bot.report.frames import Frame
from bot.report.patterns import LazyPattern, either
from bot.report.report import Report
from bot.report.severity import Severity

# Fingerprints are stored. Raise this with any change that gives some error another key.
VERSION = 4


class Fingerprint(NamedTuple):
    """A digest that identifies an error. It holds none of the reporter's text."""

    key: str  # 32 hex digits, equal for the same error, and never equal between versions
    version: int = VERSION


# What differs between two machines or two runs.
FOLDERS = r"(?:\b[A-Za-z]:|~|\.{1,2})?(?<![\w>)\]])[/\\]+(?:[\w.@+~=-]+(?: [\w.()-]+){0,2}[/\\]+)+"
HEX = r"\b0x[\da-fA-F]+\b|\b(?=[a-f-]{0,40}\d)[\da-f]{8}[\da-f-]*\b"
NUMBER = r"(?<![A-Za-z\d])\d+(?:\.\d+)*"
# This number tells errors apart: 401 is not 404.
CODE = r"(?i:\b(?:code|errno|(?:win)?error|status):? -?\d+\b)"

_VARYING = either(f"(?P<code>{CODE})", f"(?P<folders>{FOLDERS})", HEX, NUMBER)

_MISSING = LazyPattern(
    r"No module named '?([\w.]+)",
    r"cannot import name '?(\w+)",
    r"module '[\w.]+' has no attribute '(\w+)'",
    r"undefined reference to [`'‘]?(.+)",
    r"([^\s/\\:]+): cannot open shared object",
    r"(?:Library not loaded:|not load (?:dynamic )?library) '?(?:\S*/)?([^\s'/]+)",
    r"([\w./+-]+\.(?:h|hpp|cuh|inc))'?(?:: No such file| file not found)",
)
# These go missing for a different reason on every machine, unless the same line imports them.
_EVERYDAY = ("numpy", "torch", "tensorflow")
# So does a package's compiled half, which the same line always imports.
_COMPILED = re.compile(r"(?:\w+\.)*_(?:C|pywrap\w*)")

# These say how a run ended. They have many causes even where history is too short to show it.
ENDING = LazyPattern(
    r"out ?of ?memory|\boom\b|MemoryError|ResourceExhausted|bad_alloc|(?:not|n't|to) allocate|alloc_failed",
    r"\bsignal\b|\bsig(?:segv|kill|abrt|term|bus|ill)\b|segmentation fault|exit (?:code|status)",
    r"\bsee (?:the )?(?:console|logs?\b)|access violation|timed out|TimeoutError|gateway time-?out",
    r"nil pointer dereference|null ?pointer|socket closed|ConnectTimeout|an exception (?:is|was) raised",
    r"illegal memory access|device-side assert|launch failure",  # a GPU reports these late, from any frame
    r"seg(?:ment)? ?fault|core dumped|memory access fault|floating point exception|memory leak",
    r"died unexpectedly|did not complete|exited.with.error|command failed|broken packages",
    r"raised an exception|gpu hang|connection (?:reset|refused|error)|not (?:almost )?equal|are not close",
    ignore_case=True,
)
# Unrelated failures all surface in these frames.
_RELAY = either(
    r"imp\.py |importlib ",  # Python's importer
    r"\S+ __setattr__$",
    r"\S+ (?:raise_exception_on_not_ok_status|quick_execute|_do_call)$",  # TensorFlow's calls into C++
)


def fingerprint(report: Report) -> Fingerprint | None:
    """Returns None unless the error names what is missing or shows where it was raised.

    A message alone is too weak to identify an error.
    """
    error = report.error
    if not error or error.severity < Severity.QUOTED or ENDING.search(error.text):
        return None
    missing = missing_name(report)
    if missing and _COMPILED.fullmatch(missing):
        return None
    place = missing or raised_in(error)
    if not place:
        return None
    text = error.text if missing else _with_particulars(error)
    digest = hashlib.sha256(repr((VERSION, _normalised(text), place)).encode())
    return Fingerprint(digest.hexdigest()[:32])


def _with_particulars(error: Error) -> str:
    """A message may open with boilerplate, and give what went wrong only after a later colon."""
    later = pairwise(error.message.text.split("\n")[1:])
    return " ".join([error.text, *islice((line for above, line in later if above.endswith(":")), 1)])


def _normalised(text: str) -> str:
    plain = _VARYING.sub(lambda found: found["code"] or ("" if found["folders"] else "0"), text)
    return " ".join(re.findall(r"\w+", plain.lower()))


def missing_name(report: Report) -> str | None:
    """Returns the module, name, symbol, library or header that the error says is not there."""
    if report.symbol:
        return report.symbol.name
    found = _MISSING.search(report.error.text) if report.error else None
    name = next(filter(None, found.groups())) if found else None
    return None if name in _EVERYDAY else name


def raised_in(error: Error) -> str | None:
    """Returns the innermost frame's file and function, if those would be the same for someone else."""
    return _place(error.frames[-1]) if error.frames else None


def last_calls(error: Error) -> list[str]:
    """Returns where the error was raised and the two calls that led there. Many mistakes reach one check."""
    callers = (_place(frame) for frame in reversed(error.frames[:-1]) if frame.function != "<module>")
    return [place, *islice(filter(None, callers), 2)] if (place := raised_in(error)) else []


def _place(frame: Frame) -> str | None:
    *folders, file = re.split(r"[/\\]+", frame.path)
    place = f"{folders[-1] if folders and file == '__init__.py' else file} {frame.function}"
    is_file = re.fullmatch(r"\w*[A-Za-z].*\.py\w?", file)  # not a prompt, nor a notebook's numbered cell
    return place if is_file and not _RELAY.match(place) else None
