"""Cuts a post into clean lines, and takes off what terminals, loggers and launchers put around each."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from typing import Literal

from bot.report.forms import Rare, one_of
from bot.report.frames import Frame
from bot.report.secrets import mask

MOST_LINES = 11_000


# Strings, since reading an Enum's member costs five times as much, and every line is asked many times.
Zone = Literal[
    "prose",  # the reporter's own words
    "code",  # the reporter's code and commands
    "log",  # pasted output
    "source",  # code that a traceback quotes
    "label",  # a heading, or a form's question
    "template",  # a template's instructions, and fences
]


class Level(Enum):
    NOTICE = auto()  # debug, info and warning: the program went on
    ERROR = auto()
    FATAL = auto()


@dataclass(slots=True)
class Line:
    number: int  # from 1; the title is 0
    raw: str  # as the reporter would recognise it
    text: str  # without indentation, quote marks and prefixes
    zone: Zone = "prose"
    is_quoted: bool = False
    prefix: str = ""
    speaker: str = ""  # the rank, worker or container that printed it, where several are interleaved
    level: Level | None = None
    frame: Frame | None = None  # if the layout found it to be one


# Colour codes, also where the escape was pasted as a picture of itself or lost.
_COLOUR = Rare(
    r"(?:\x1b|␛|�|\^\[|\\x1b|\\033|\\u001b)\[[\d;?]{0,20}[A-Za-z]|\[\d\d?(?:;\d{1,3}){0,4}m(?!s\b)"
)
_INVISIBLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\u200b-\u200f\u2028-\u202e\ud800-\udfff\ufeff]")
_ENTITY = re.compile(r"&(?:lt|gt|amp|quot|apos|nbsp|#3[49]|#x27);")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_LAYOUT_TAG = re.compile(
    r"</?(?:details|font|span|div|p|br|hr|code|blockquote|ul|ol|li|h\d)(?: [^<>\n]{0,200})?/?>"
)
_FENCE_TAG = re.compile(r"</?pre(?: [^<>\n]{0,200})?>")

_TIME = r"\d\d:\d\d:\d\d(?:[.,:]\d+)?(?:Z|[ ]?[+-]\d\d:?\d\d)?"
_DATE = r"(?:\d{2,4}[-/])?\d\d[-/]\d\d"
_LEVEL_NAME = r"(?:DEBUG|INFO|WARN(?:ING)?|ERROR|CRITICAL|FATAL)"
_SPEAKER = Rare(
    r"\[(?:rank|default)\d+\]:?|\[\d+(?:,\d+)?\]<std(?:out|err)>:",  # torchrun, MPI
    r"\([\w.:<> -]{0,60}pid=\d+[^)]{0,60}\)",  # Ray, vLLM
    r"(?=[\w.-]++ ++\|(?: |$))(?:[\w.-]{1,60}[-_]\d+ +\||[a-z][\w-]{1,40} {2,}\|(?!.*\|))",  # Docker Compose
    r"\d{1,3}(?:\.\d{1,3}){3}:(?= )",  # DeepSpeed
)
_ONE_PREFIX = one_of(
    _SPEAKER.pattern,
    rf"\[?[IWEF]\d{{3,4}} {_TIME} +(?:\d+ +)?[^\s\]]+\]",  # glog
    rf"\[[IWE]\d{{0,4}} (?:{_TIME} )?\w+\.cpp:\d+\]",  # PyTorch
    r"[IWEF] [^\s\]]+:\d+\S{0,60}\]",  # TensorFlow
    rf"{_LEVEL_NAME} {_DATE} {_TIME}(?: \[?[\w./]+:\d+\])?",  # vLLM
    rf"[A-Z][a-z]{{2}} +\d\d? {_TIME} \S+ [^\s:]+:",  # journald
    rf"\[?(?:{_DATE}[ T])?{_TIME}\]?:?(?:[ |-]+\[?{_LEVEL_NAME}\b\]?[ :|-]*)?",  # any logger
    r"(?:[\d -]+(?:/\S+ )?)?[VDIWEF][/ ][\w.]+(?:\([ \d]+\))?:(?= )(?<!Error:)",  # logcat
    r"#\d+ \d+\.\d+(?= )|\d+\.\d+(?= (?:Traceback| +File))",  # docker build
    r"\d+%\|[^|]*\|[^\]]{0,80}\]",  # a progress bar
    r"E(?= {3})",  # pytest
    after=r"[ \t]*+",
)
_PREFIX = re.compile(f"(?:{_ONE_PREFIX}){{1,8}}")
_LEVEL = re.compile(rf"\b({_LEVEL_NAME})\b|(?<![\w/\\])([VDIWEF])(?:\d{{3,4}} |[ /]\w)")
_LEVELS = dict.fromkeys("VDIW", Level.NOTICE) | {"E": Level.ERROR, "F": Level.FATAL, "C": Level.FATAL}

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
    for number, raw in enumerate(_clean(post).split("\n"), first_number):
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


def _clean(post: str) -> str:
    post = post.replace("\r\n", "\n").replace("\r", "\n")
    if _COLOUR.may_match(post):
        post = _COLOUR.exact.sub("", post)
    post = _INVISIBLE.sub("", post).replace("\xa0", " ").replace("\u3000", " ")
    # Searching only up to the last `-->` keeps a run of unclosed comments linear.
    commented, closing, rest = post.rpartition("-->")
    post = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), commented + closing) + rest
    post = _FENCE_TAG.sub("```", _LAYOUT_TAG.sub("", post))
    return mask(_ENTITY.sub(lambda entity: html.unescape(entity[0]), post))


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
    prefix = _PREFIX.match(bare, 0, 400)
    if not prefix or text.startswith("```"):
        return Line(number, raw, _without_frame(text), "prose", bool(quote))
    line = Line(number, raw, _without_frame(bare[prefix.end() :]), "prose", bool(quote), prefix[0])
    if speaker := _SPEAKER.search(line.prefix):
        line.speaker = speaker[0]
    if level := _LEVEL.search(line.prefix):
        line.level = _LEVELS[(level[1] or level[2])[0]]
    return line


def _without_frame(text: str) -> str:
    text = text.strip(_BOX)
    return text[margin.end() :] if text[:1] in "|+" and (margin := _GROUP_MARGIN.match(text)) else text
