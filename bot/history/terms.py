"""What the index keeps of an opening post: hashes of its terms, and of the facts that decide a link."""

import math
import re
import struct
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable
from itertools import islice, pairwise
from typing import NamedTuple

from bot.history.shape import shape_of
from bot.history.words import names, words
from bot.report import Report
from bot.report.fingerprint import ENDING, last_calls, missing_name
from bot.report.patterns import LazyPattern
from bot.report.secrets import MASK
from bot.report.severity import Severity
from bot.thread import Thread

# Profiles are stored. Raise this with any change that gives some post another profile.
VERSION = 3

# A profile is a header, the cited numbers, and the terms in the order of their hashes.
_HEADER = struct.Struct("<iiii??B")
_TERM = struct.Struct("<iB")
# A term's last byte holds its weight and these flags.
WEIGHT, IN_TITLE, IN_ERROR, IS_NAME = 0x1F, 0x20, 0x40, 0x80
TITLE_WEIGHT = 5  # of a word that the post has only in its title

_MOST_CITED = 32
_TEST_WORDS = "test ignore delete deleted removed dummy title foo asdf 1 2 3 123 测试"
_LONGEST_LINE, _LONGEST_FIELD = 1000, 4000  # characters

# These names are too weak for a fingerprint, but two errors with different ones are still not the same.
_LACKING = LazyPattern(
    r"(?:No module named|has no attribute|keyword argument|model type|architectures) \W{0,2}([\w.]*\w)",
    r"name '(\w+)' is not defined",
    r"KeyError: '([^']+)'",
    r"(?:(?:locate|undefined|unresolved external) symbol:?|undefined reference to) \W?([^'\"\n]+)",
    r"(?:locate package|satisfies the requirement|distribution found for|Could NOT find) ([\w-]+)",
)


class IndexedIssue(NamedTuple):
    number: int
    created_at: float  # in seconds since the epoch
    profile: bytes


class Facts(NamedTuple):
    """What decides a link beside the terms. The first four are hashes, or 0 if the post lacks the thing."""

    author: int
    shape: int  # of the error, unless it is vague
    missing: int  # the library, module or symbol that the error names
    calls: int  # the function that raised the error, and those that called it
    is_symptom: bool  # the post says how a run ended, and any number of problems end that way
    is_test: bool  # the title says that the post only tries the tracker out, or it says nothing
    cited: tuple[int, ...]


def profile(thread: Thread, report: Report) -> bytes:
    """Packs the post's facts and terms as hashes, so that none of the reporter's text is stored."""
    *facts, cited = _facts(thread, report)
    terms = (_TERM.pack(*term) for term in sorted(_terms(report).items()))
    return b"".join([_HEADER.pack(*facts, len(cited)), struct.pack(f"<{len(cited)}I", *cited), *terms])


def read_facts(profile: bytes) -> Facts:
    *facts, count = _HEADER.unpack_from(profile)
    return Facts._make([*facts, struct.unpack_from(f"<{count}I", profile, _HEADER.size)])


def shape_hash(report: Report) -> int:
    """Returns the term that the index holds for the shape of the report's error, or 0 if it has none."""
    return _hash(_shape(report))


def packed_terms(profile: bytes) -> bytes:
    return profile[_HEADER.size + 4 * profile[_HEADER.size - 1] :]


def _terms(report: Report) -> dict[int, int]:
    """Maps the hash of each of the post's terms to its weight and flags."""
    title = _joined([report.title.text])
    weights: dict[int, float] = defaultdict(float)
    for terms, weight, most in _fields(report, words(title)):
        for term, count in islice(Counter(terms).items(), most):
            weights[_hash(term)] += weight * (1 + math.log(count))
    marks = {key: min(round(weight), WEIGHT) for key, weight in weights.items()}
    error = words(_joined([_error_text(report)]))
    for flagged, flag in (words(title), IN_TITLE), (names(title), IS_NAME), (error, IN_ERROR):
        for key in marks.keys() & map(_hash, flagged):
            marks[key] |= flag
    return marks


def _fields(report: Report, title: list[str]) -> list[tuple[list[str], float, int]]:
    """Returns each field's terms, their weight, and how many distinct terms are kept from its start."""
    body = [line for line in report.lines if line.number and line.text]
    error = words(_joined(_error_lines(report)))
    return [
        (title, TITLE_WEIGHT, 30),
        (_pairs(title), 2, 15),
        (error, 2.5, 30),
        (_pairs(error), 1, 15),
        ([shape] if (shape := _shape(report)) else [], 5, 1),
        (words(_joined(line.text[:300] for line in report.failures[:10])), 1.5, 30),
        (words(_joined(line.text for line in body if line.zone == "prose")), 2, 120),
        (words(_joined(line.text for line in body if line.zone in ("log", "code"))), 1, 60),
    ]


def _error_text(report: Report) -> str:
    """Returns no text for a mere complaint, which is often a template's line or a notice of every run."""
    return report.error.text if report.error and report.error.severity >= Severity.VAGUE else ""


def _error_lines(report: Report) -> list[str]:
    if not report.error:
        return []
    innermost = reversed(report.error.frames[-4:])
    places = (re.split(r"[/\\]", frame.path)[-1] + " " + frame.function for frame in innermost)
    return [report.error.message.text[:500], *places]


def _joined(lines: Iterable[str]) -> str:
    text = ""
    for line in lines:
        text += line[:_LONGEST_LINE] + "\n"
        if len(text) > _LONGEST_FIELD:
            break
    return text.replace(MASK, " ")


def _pairs(terms: list[str]) -> list[str]:
    return [f"{first} {second}" for first, second in pairwise(terms)]


def _facts(thread: Thread, report: Report) -> Facts:
    said = f"{report.title.text[:_LONGEST_LINE]}\n{_error_text(report)}"
    return Facts(
        author=_hash(thread.author.login.lower()),
        shape=shape_hash(report),
        missing=_hash(_missing(report)),
        calls=_hash("\n".join(last_calls(report.error)) if report.error else ""),
        is_symptom=bool(ENDING.search(said)),
        is_test=not report.error and set(words(_TEST_WORDS)).issuperset(words(said)),
        cited=_cited(thread.repository, report),
    )


def _missing(report: Report) -> str:
    found = _LACKING.search(report.error.text) if report.error else None
    return missing_name(report) or (next(filter(None, found.groups())) if found else "")


def _shape(report: Report) -> str:
    if not report.error or not _error_text(report):
        return ""
    shape = shape_of(report.error)
    wording = " ".join(re.findall(r"\w+", str(shape).lower()))
    if missing := _missing(report):  # a name narrows a generic message down, whichever frame raised it
        return f"{wording}\n{missing}"
    return "" if shape.is_vague else f"{wording}\n{shape.frame}"


def _cited(repository: str, report: Report) -> tuple[int, ...]:
    """Returns the issues that the post cites. A URL may have any owner, since repositories move."""
    name = re.escape(repository.rpartition("/")[2]) or r"[\w.-]{1,100}"
    citation = re.compile(rf"(?:(?<![\w&])#|\bissue |/{name}(?:#|/issues/))(\d{{1,9}})\b", re.IGNORECASE)
    # A debugger numbers its frames with the same sign.
    lines = (line.text for line in report.lines if line.zone in ("prose", "label") or "/issues/" in line.text)
    found = (int(number) for line in lines for number in citation.findall(line))
    return tuple(islice(dict.fromkeys(found), _MOST_CITED))


def _hash(text: str) -> int:
    """Returns a signed hash, so that the index's arrays are all of one type. Empty text gives 0."""
    return (zlib.crc32(text.encode(errors="surrogatepass")) ^ 2**31) - 2**31
