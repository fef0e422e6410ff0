"""What loggers, launchers and containers put before each line. Their forms are in reading.yaml."""

import re
from enum import Enum, auto
from typing import NamedTuple

from bot.report.vocabulary import Formats


class Level(Enum):
    NOTICE = auto()  # debug, info and warning: the program went on
    ERROR = auto()
    FATAL = auto()


class Prefix(NamedTuple):
    text: str
    speaker: str  # the rank, worker or container that printed the line, where several are interleaved
    level: Level | None


_LEVEL = re.compile(
    r"\b(DEBUG|INFO|WARN(?:ING)?|ERROR|CRITICAL|FATAL)\b|(?<![\w/\\])([VDIWEF])(?:\d{3,4} |[ /]\w)"
)
_LEVELS = dict.fromkeys("VDIW", Level.NOTICE) | {"E": Level.ERROR, "F": Level.FATAL, "C": Level.FATAL}

_LONGEST = 400
_MOST_STACKED = 8


def read_prefix(text: str, formats: Formats) -> Prefix | None:
    """Reads all the prefixes of a line, since a container's may stand before a rank's and a logger's."""
    rest = text = text[:_LONGEST]
    length, is_speaker = formats.first_prefix(rest)
    if not length:
        return None
    end, speaker = 0, ""
    for _ in range(_MOST_STACKED):
        end = len(text) - len(rest) + length
        speaker = speaker or (rest[:length] if is_speaker else "")
        rest = text[end:].lstrip(" \t")
        length, is_speaker = formats.first_prefix(rest)
        if not length:
            break
    level = _LEVEL.search(text, 0, end)
    return Prefix(text[:end], speaker, _LEVELS[(level[1] or level[2])[0]] if level else None)
