"""Cuts a post into lines, and takes off the quote marks, prefixes and boxes around each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from bot.report.cleaning import clean
from bot.report.envelopes import join_fields, unescape
from bot.report.frames import Frame
from bot.report.prefixes import Level, read_prefix
from bot.report.vocabulary import Formats

MOST_LINES = 11_000
LONGEST_LINE = 2000  # characters that are searched for an error or a frame

# Strings, since reading an Enum's member costs five times as much, and every line is asked many times.
Zone = Literal[
    "prose",  # the reporter's own words
    "code",  # the reporter's code and commands
    "log",  # pasted output
    "source",  # code that a traceback quotes
    "label",  # a heading, or a form's question
    "template",  # a template's instructions, and fences
]


@dataclass(slots=True)
class Line:
    number: int  # from 1; the title is 0
    raw: str  # as the reporter would recognise it
    text: str  # without indentation, quote marks and prefixes
    zone: Zone = "prose"
    is_quoted: bool = False
    prefix: str = ""
    speaker: str = ""
    level: Level | None = None
    frame: Frame | None = None  # if the layout found it to be one
    is_reason: bool = False  # TensorFlow gives it as the reason that an op failed
    is_headline: bool = False  # a program's own report names it as the error


_TYPE_FIELD = re.compile(
    "ype(?:(?<=tion[ _][Tt]ype)|(?<=rror[ _][Tt]ype))"
)  # "Exception Type", or "error_type"
_LONGEST_REMEMBERED = 400
_ESCAPE = re.compile(r"""\\(?:[n"']|u[\da-f]{4})""")
_QUOTE = re.compile(r"[ \t]*(?:- )?(?:>(?!>>)[ ]?)+")
_BOX = "│┃╭╮╰╯─ \t"  # rich draws tracebacks in a box
_GROUP_MARGIN = re.compile(
    r"[|+] +(?=File \"|Traceback|Exception Group|[\w.]+(?:Error|Exception|Group)\b|raise )"
)
_LOST_BREAK = re.compile(
    r"(?=File \"[^\"]{1,500}\", line \d|Traceback \(most recent|During handling of|The above exception)"
)
# How an update of a progress bar ends: with tqdm's times and rate, or with Keras's arrow and figures.
_BAR_END = re.compile(
    r"\[\d[\d:]{3,8}+(?:<[\d:?]{1,9}+)?, [^\[\]]{1,200}+\]"
    r"|\[[=>.]{10,60}+\](?: - (?:\w{1,40}: )?\d[\d.:]*+(?:e-\d+|[mu]?s(?: \d+[mu]?s/step)?)?){0,20}+"
)
_RAISED = re.compile(r" (?=[\w.]{1,100}(?:Error|Exception)(?: \(see above for traceback\))?: )")
# An exception's name may stand before "Traceback": in IPython's header, or where it quotes another.
_EXCEPTION_NAME = re.compile(r"[-\s`*]*+[\w.]*+:?\s*$")


def split(post: str, formats: Formats, first_number: int = 1) -> list[Line]:
    text = clean(post)
    raws = text.split("\n")
    headlines = join_fields(raws) if _TYPE_FIELD.search(text) else {}
    pieces: list[tuple[int, str]] = []
    above = ""
    for at, raw in enumerate(raws):
        number = first_number + at
        if at in headlines:
            pieces.append((number, headlines[at]))
        elif "\\" in raw and _ESCAPE.search(raw) and (parts := unescape(raw)):
            before, message, after = parts
            # The quote mark tells the layout that these lines are output.
            pieces += [(number, piece) for piece in (before, *(f"> {line}" for line in message), "", after)]
        elif len(raw) > _LONGEST_REMEMBERED and (end := _end_of_bars(raw)):
            rest = _restore_breaks(raw[end:].strip(), formats)
            pieces += [(number, f"> {piece}") for piece in (raw[:end], *rest)]
        elif ", line " in raw or "Traceback (" in raw:
            pieces += [(number, piece) for piece in _restore_breaks(raw, formats)]
        elif raw or above:  # a run of blank lines counts as one
            pieces.append((number, raw))
        above = raw
    # Reading costs by the line, so a post of countless tiny lines loses its middle. No real log does.
    half = max(MOST_LINES, len(post) // 24) // 2
    if len(pieces) > 2 * half:
        pieces = pieces[:half] + pieces[-half:]
    lines = [_unwrap(number, piece, formats) for number, piece in pieces]
    for line in lines if headlines else ():
        line.is_headline = line.number - first_number in headlines
    return lines


def _end_of_bars(raw: str) -> int:
    """Returns where the text after a progress bar's updates starts, or 0. An error is often printed there."""
    ends = [update.end() for update in _BAR_END.finditer(raw)]
    return ends[-1] if len(ends) > 1 and raw[ends[-1] :].strip() else 0


def _restore_breaks(raw: str, formats: Formats) -> Iterator[str]:
    """Cuts a traceback that was pasted as one line back into its frames and its exception."""
    lead, *pieces = _LOST_BREAK.split(raw)
    if pieces and _EXCEPTION_NAME.match(_unwrap(0, lead, formats).text.lstrip("|+\"'")):
        lead += pieces.pop(0)
    for piece in (lead, *pieces):
        is_frame = '", line ' in piece
        yield from _RAISED.split(piece, maxsplit=1) if is_frame else (piece,)


def _unwrap(number: int, raw: str, formats: Formats) -> Line:
    if not raw:
        return Line(number, "", "")
    take_apart = _remembered if len(raw) < _LONGEST_REMEMBERED else _take_apart
    return Line(number, *take_apart(raw, formats))


def _take_apart(raw: str, formats: Formats) -> tuple[str, str, Zone, bool, str, str, Level | None]:
    """Returns the fields of a `Line`, from `raw` to `level`."""
    text = raw = raw.rstrip()
    if quote := ">" in raw and _QUOTE.match(raw):
        text = raw = raw[quote.end() :]
    text = text.lstrip(" \t")
    bare = text.lstrip("`*\"'")
    prefix = read_prefix(bare, formats)
    if not prefix or text.startswith("```"):
        return raw, _without_box(text), "prose", bool(quote), "", "", None
    return raw, _without_box(bare[len(prefix.text) :]), "prose", bool(quote), *prefix


_remembered = lru_cache(4096)(_take_apart)  # a repository's issues share their template's lines


def _without_box(text: str) -> str:
    text = text.strip(_BOX)
    return text[margin.end() :] if text[:1] in "|+" and (margin := _GROUP_MARGIN.match(text)) else text
