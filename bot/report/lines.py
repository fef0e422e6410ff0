"""Cuts a post into lines, and takes off the quote marks, prefixes and boxes around each."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from bot.report.cleaning import clean
from bot.report.frames import Frame
from bot.report.prefixes import Level, read_prefix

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


_QUOTE = re.compile(r"[ \t]*(?:- )?(?:>(?!>>)[ ]?)+")
_BOX = "│┃╭╮╰╯─ \t"  # rich draws tracebacks in a box
_GROUP_MARGIN = re.compile(
    r"[|+] +(?=File \"|Traceback|Exception Group|[\w.]+(?:Error|Exception|Group)\b|raise )"
)
_LOST_BREAK = re.compile(
    r"(?=File \"[^\"]{1,500}\", line \d|Traceback \(most recent|During handling of|The above exception)"
)
_RAISED = re.compile(r" (?=[\w.]{1,100}(?:Error|Exception)(?: \(see above for traceback\))?: )")
# An exception's name may stand before "Traceback": in IPython's header, or where it quotes another.
_EXCEPTION_NAME = re.compile(r"[-\s`*]*+[\w.]*+:?\s*$")


def split(post: str, first_number: int = 1) -> list[Line]:
    pieces: list[tuple[int, str]] = []
    above = ""
    for number, raw in enumerate(clean(post).split("\n"), first_number):
        if ", line " in raw or "Traceback (" in raw:
            pieces += [(number, piece) for piece in _restore_breaks(raw)]
        elif raw or above:  # a run of blank lines counts as one
            pieces.append((number, raw))
        above = raw
    # Reading costs by the line, so a post of countless tiny lines loses its middle. No real log does.
    half = max(MOST_LINES, len(post) // 24) // 2
    if len(pieces) > 2 * half:
        pieces = pieces[:half] + pieces[-half:]
    return [_unwrap(number, piece) for number, piece in pieces]


def _restore_breaks(raw: str) -> Iterator[str]:
    """A traceback pasted as one line, cut back into its frames and its exception."""
    lead, *pieces = _LOST_BREAK.split(raw)
    if pieces and _EXCEPTION_NAME.match(_unwrap(0, lead).text.lstrip("|+\"'")):
        lead += pieces.pop(0)
    for piece in (lead, *pieces):
        is_frame = '", line ' in piece
        yield from _RAISED.split(piece, maxsplit=1) if is_frame else (piece,)


def _unwrap(number: int, raw: str) -> Line:
    text = raw = raw.rstrip()
    if not raw:
        return Line(number, "", "")
    if quote := ">" in raw and _QUOTE.match(raw):
        text = raw = raw[quote.end() :]
    text = text.lstrip(" \t")
    bare = text.lstrip("`*\"'")
    prefix = read_prefix(bare)
    if not prefix or text.startswith("```"):
        return Line(number, raw, _without_box(text), "prose", bool(quote))
    return Line(number, raw, _without_box(bare[len(prefix.text) :]), "prose", bool(quote), *prefix)


def _without_box(text: str) -> str:
    text = text.strip(_BOX)
    return text[margin.end() :] if text[:1] in "|+" and (margin := _GROUP_MARGIN.match(text)) else text
