"""What the title says that the issue is about."""

import re
from functools import cached_property

_WORD = re.compile(r"[^\W_]+")
_FILE = re.compile(r"\blib[a-z]{3,}|\b[a-z]+64_\d+")
_MODEL = re.compile(r"[^\s-]*+-[^\s-]*+-")  # Heron-7B-Instruct-Q4 is one word
_AMISS = re.compile(
    r"(?i:\b(?:no|not|bad|wrong|missing|empty|nan|too|must|fatal|unexpected\w*|exceed\w*|mismatch\w*)\b|n't)"
)
_COMMON = {"with", "when", "from", "that", "this", "error", "failed", "fails", "cannot", "unable", "using"}


class Title:
    """Tells whether the title quotes a line: by four words in a row, or by the name of a library."""

    def __init__(self, text: str) -> None:
        self._text = text[:300]

    def quotes(self, text: str) -> bool:
        words = " ".join(_words(text[:500]))
        return any(phrase in words for phrase in self._phrases)

    def holds(self, text: str) -> bool:
        """Whether the title has the whole of a line's message, which says that something is amiss."""
        message = text.rpartition(": ")[2].rstrip(".!")
        return message in self._text and message.count(" ") >= 2 and _AMISS.search(message) is not None

    def shared_words(self, text: str) -> int:
        return len(self._telling_words.intersection(_words(text[:500])))

    @cached_property
    def _telling_words(self) -> set[str]:
        return {word for word in _words(self._text) if len(word) > 3} - _COMMON

    @cached_property
    def _phrases(self) -> list[str]:
        text, words = " ".join(_without_folders(self._text)), _words(self._text)
        files = (" ".join(_WORD.findall(name)) for name in _FILE.findall(text) if "librar" not in name)
        return [*(" ".join(words[at : at + 4]) for at in range(len(words) - 3)), *files]


def _words(text: str) -> list[str]:
    pieces = _without_folders(text)
    joined = (
        "".join(_WORD.findall(piece)) if "-" in piece and _MODEL.match(piece) else piece for piece in pieces
    )
    return _WORD.findall(" ".join(joined))


def _without_folders(text: str) -> list[str]:
    """Returns the words without their folders, which unrelated lines from one program share."""
    return [word.rpartition("/")[2] for word in text.lower().replace("\\", "/").split()]
