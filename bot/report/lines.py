"""Cuts a post into clean lines, and takes off what terminals, loggers and launchers put around each."""

import html
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import Enum, auto

from bot.report.forms import either
from bot.report.secrets import mask

MOST_LINES = 11_000


class Zone(Enum):
    PROSE = auto()  # the reporter's own words
    CODE = auto()  # the reporter's code and commands
    LOG = auto()  # pasted output
    SOURCE = auto()  # code that a traceback quotes
    LABEL = auto()  # a heading, or a form's question
    TEMPLATE = auto()  # a template's instructions, and fences


class Level(Enum):
    NOTICE = auto()  # debug, info and warning: the program went on
    ERROR = auto()
    FATAL = auto()


@dataclass(slots=True)
class Line:
    number: int  # from 1; the title is 0
    raw: str  # as the reporter would recognise it
    text: str  # without indentation, quote marks and prefixes
    zone: Zone = Zone.PROSE
    prefix: str = ""
    is_quoted: bool = False

    @property
    def speaker(self) -> str:
        """The rank, worker or container that printed the line, where several are interleaved."""
        found = _SPEAKER.search(self.prefix) if self.prefix else None
        return found[0] if found else ""

    @property
    def level(self) -> Level | None:
        found = _LEVEL.search(self.prefix) if self.prefix else None
        return _LEVELS[(found[1] or found[2])[0].upper()] if found else None


# Colour codes, also where the escape was pasted as a picture of itself or lost.
_COLOUR = re.compile(
    r"(?:\x1b|␛|\ufffd|\^\[|\\x1b|\\033|\\u001b)\[[\d;?]{0,20}[A-Za-z]|\[\d\d?(?:;\d{1,3}){0,4}m(?!s\b)"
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
_SPEAKER = either(
    r"\[(?:rank|default)\d+\]:?|\[\d+(?:,\d+)?\]<std(?:out|err)>:",  # torchrun, MPI
    r"\([\w.:<> -]{0,60}pid=\d+[^)]{0,60}\)",  # Ray, vLLM
    r"[\w.-]{1,60}[-_]\d+ +\|(?= |$)|[a-z][\w-]{1,40} {2,}\|(?= |$)(?!.*\|)",  # Docker Compose
    r"\d{1,3}(?:\.\d{1,3}){3}:(?= )",  # DeepSpeed
)
_ONE_PREFIX = either(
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
_PREFIX = re.compile(f"(?:{_ONE_PREFIX.pattern}){{1,8}}")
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
    pieces = [
        (number, piece)
        for number, raw in _without_blank_runs(enumerate(_clean(post).split("\n"), first_number))
        for piece in (_restore_breaks(raw) if ", line " in raw or "Traceback (" in raw else (raw,))
    ]
    # Reading costs by the line, so a post of countless tiny lines loses its middle. No real log does.
    half = max(MOST_LINES, len(post) // 24) // 2
    if len(pieces) > 2 * half:
        pieces = pieces[:half] + pieces[-half:]
    return [_unwrap(number, piece) for number, piece in pieces]


def _without_blank_runs(lines: Iterable[tuple[int, str]]) -> Iterator[tuple[int, str]]:
    previous = ""
    for number, raw in lines:
        if raw or previous:
            yield number, raw
        previous = raw


def _clean(post: str) -> str:
    post = _COLOUR.sub("", post.replace("\r\n", "\n").replace("\r", "\n"))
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
    if quote := _QUOTE.match(text):
        text = raw = text[quote.end() :]
    text = text.lstrip(" \t")
    prefix = _PREFIX.match(text[:400].lstrip("`*\"'")) if not text.startswith("```") else None
    if prefix:
        text = text.lstrip("`*\"'")[prefix.end() :]
    text = text.strip(_BOX)
    if text[:1] in "|+" and (margin := _GROUP_MARGIN.match(text)):
        text = text[margin.end() :]
    return Line(number, raw, text, prefix=prefix[0] if prefix else "", is_quoted=quote is not None)
