"""An error's shape: its message with gaps for the values that differ from one reporter to the next.

`discover` groups errors by shape and `draft` turns the shape into a pattern, so a draft matches its group.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

import regex

from bot.report import Error
from bot.report.fingerprint import CODE, FOLDERS, HEX, NUMBER, raised_in
from bot.report.patterns import either
from bot.report.secrets import MASK
from bot.report.severity import Severity

_ANY_TEXT, _ANY_NUMBER = ".+?", r"[-\d.e]+"
_LONGEST = 200  # characters of a message; the rest is advice or detail
_MOST_GAPS = 6
_ENOUGH_WORDS = 7  # a message with this many words is recognisable without its quoted names

_QUOTED = r"(?<!\w)['\"‘](?P<name>[^'\"’\s]+)['\"’]"
# A class's name is chosen by the program and not by the reporter, so it is often the one telling word.
_CLASS_NAME = re.compile(r"(?:\w+\.)*_?[A-Z]\w*[a-z\d][A-Z][a-z]\w*")
_VARYING = either(
    f"(?P<code>{CODE})",
    re.escape(MASK),
    r"\b\w+://[^\s'\"`)]+|\b[\w.+-]+@[\w-]+\.[\w.]+",  # addresses
    rf"(?P<path>(?:{FOLDERS}|(?<![\w.-])(?:[\w.-]+[/\\]+)+)(?P<file>(?:[\w.+-]*\w)?))",
    r"(?<=[(\[])(?:[-\d?]+|None)(?:[, ]+(?:[-\d?]+|None))*,?(?=[)\]])",  # a tensor's shape
    HEX,
    rf"(?P<number>(?:(?<!\w)-)?{NUMBER}(?:e-?\d+)?)",
)
_SEPARATOR = re.compile(r"[^\w()\[\]]*(?:[)\]], ?[(\[])?")
_QUALIFIER = re.compile(r"^(?:[a-z_]\w*\.)+(?=[A-Z_]\w*(?::|$))")  # notebooks leave out an exception's module

# In these messages, the name or the file identifies the error, so the shape keeps it.
_ABOUT_A_NAME = re.compile(
    r"attribute|(?:keyword|positional) arg|import|module|defined|declared|symbol|member|' object",
    re.IGNORECASE,
)
_ABOUT_A_FILE = re.compile(r"no such file|not found|cannot open|not loaded|permission denied", re.IGNORECASE)

# These messages need an end anchor, or `No module named heron` would match `heron.ops`, and status 1 would
# match 127.
_OPEN_ENDED = re.compile(r"(?:(?:named?|attribute|symbol:?) [\w.]+|\d)$")

# Many unrelated mistakes raise these errors, so only the innermost frame tells them apart.
_COMMONPLACE = either(
    r"^\w+:?$|^(?:Key|Index|ZeroDivision|Syntax|Recursion|Unicode\w+|JSONDecode|\w*Connection|HTTP)Error\b",
    r"NoneType|object is not \w+able|unsupported operand|not supported between|values to unpack",
    r"invalid literal|could not be broadcast|truth value of an array|cannot find the \w+ specified",
)


class Shape(NamedTuple):
    parts: tuple[str, ...]  # literal text at even indexes, and the regex for a gap at odd ones
    frame: str = ""  # the innermost file and function, set only if the message is too generic
    is_vague: bool = False  # the message is too generic, and there is no frame to narrow it

    def __str__(self) -> str:
        return "…".join(self.parts[::2])

    @property
    def pattern(self) -> str:
        """The shape as a value for a signature's `error` condition."""
        text = str(self)
        body = "".join(part if at % 2 else _escaped(part) for at, part in enumerate(self.parts))
        if re.fullmatch(r"\w+", text):
            return f"/{body}:?$/"
        if _OPEN_ENDED.search(text):
            return rf"/{body}(?!\.?\w)/"
        return text if len(self.parts) == 1 else f"/{body}/"

    @property
    def frame_pattern(self) -> str:
        file, _, function = self.frame.rpartition(" ")
        return rf"/\b{_escaped(file)}{'' if '.' in file else '/__init__.py'} {_escaped(function)}\Z/"


def shape_of(error: Error) -> Shape:
    text = _QUALIFIER.sub("", _spaced(error))
    parts = _trimmed(_merged(_split(text)))
    words = re.findall(r"[^\W\d_]{2,}", " ".join(parts[::2]))
    is_commonplace = _COMMONPLACE.search(text) or _COMMONPLACE.search(" ".join(words))
    says_little = is_commonplace or error.severity is Severity.SIGNAL or len("".join(words)) < 12
    frame = (raised_in(error) if says_little and error.is_fatal else None) or ""
    return Shape(tuple(parts) or (text[:_LONGEST],), frame, is_vague=bool(says_little) and not frame)


def _spaced(error: Error) -> str:
    """Returns the error's text, with each run of spaces and each line break replaced by two spaces."""
    first = error.message.text.partition("\n")[0]
    return re.sub(r"\s\s+", "  ", f"{error.text[: len(first)]} {error.text[len(first) :]}".strip())


def _split(text: str) -> Iterator[str]:
    """Yields literal text and gap patterns alternately."""
    at = 0
    for start, end, gap in sorted([*_names(text), *_values(text)], key=lambda span: (span[0], -span[1])):
        if start >= at:
            yield from (text[at:start], gap)
            at = end
    yield text[at:]


def _names(text: str) -> Iterator[tuple[int, int, str]]:
    """Yields a gap for each quoted name, such as a layer's, if the message is recognisable without them."""
    is_wordy = len(re.findall(r"[A-Za-z]{2,}", re.sub(_QUOTED, "", text))) >= _ENOUGH_WORDS
    if is_wordy and not (
        _ABOUT_A_NAME.search(text) or _ABOUT_A_FILE.search(text) or _COMMONPLACE.search(text)
    ):
        for found in re.finditer(_QUOTED, text):
            if not (text.endswith("<class ", 0, found.start()) or _CLASS_NAME.fullmatch(found["name"])):
                yield *found.span("name"), _ANY_TEXT


def _values(text: str) -> Iterator[tuple[int, int, str]]:
    for found in _VARYING.finditer(text):
        start, end = found.span()
        if found["code"] or (found["path"] and re.fullmatch(r"[A-Za-z]+/[A-Za-z]+", found[0])):  # "and/or"
            continue
        if found["file"] and (_ABOUT_A_FILE.search(text) or re.match(r":\d", text[end:])):
            yield start, found.start("file"), _ANY_TEXT
            numbers = re.compile(NUMBER).finditer(text, found.start("file"), end)
            yield from ((*number.span(), _ANY_NUMBER) for number in numbers)
        else:
            yield start, end, _ANY_NUMBER if found["number"] else _ANY_TEXT


def _merged(pieces: Iterator[str]) -> list[str]:
    """Merges gaps that have only a separator between them, so that lists of any length have one shape."""
    parts = [next(pieces)]
    for gap, literal in zip(pieces, pieces, strict=True):
        if len(parts) > 1 and _SEPARATOR.fullmatch(parts[-1]):
            parts[-2:] = [_ANY_TEXT, literal]
        else:
            parts += [gap, literal]
    return parts


def _trimmed(parts: list[str]) -> list[str]:
    """Cuts the shape to a readable length, and makes it start with a word."""
    if not re.search(r"\w", parts[0]):
        parts = parts[2:]
    kept: list[str] = []
    room = _LONGEST
    for at, part in enumerate(parts[: 2 * _MOST_GAPS + 1]):
        if at % 2 == 0 and len(part) > room:
            kept.append(part[:room].rpartition(" ")[0] or part[:room])
            break
        kept.append(part)
        room -= 0 if at % 2 else len(part)
    if kept:
        kept[0] = re.sub(r"^\W+", "", kept[0])
        kept[-1] = kept[-1].rstrip(" .,;:")
    return kept if any(kept) else []


def _escaped(literal: str) -> str:
    return regex.escape(literal, literal_spaces=True).replace(r"\-", "-").replace("  ", r"\s+")
