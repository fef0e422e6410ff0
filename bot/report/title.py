"""What the title says that the issue is about."""

import re
from functools import cached_property

_WORD = re.compile(r"[^\W_]+")
_FILE = re.compile(r"\blib[a-z]{3,}|\b[a-z]+64_\d+")


class Title:
    """Tells whether the title quotes a line: by four words in a row, or by the name of a library."""

    def __init__(self, text: str) -> None:
        self._text = text[:300]

    def quotes(self, text: str) -> bool:
        words = " ".join(_WORD.findall(_without_folders(text[:500])))
        return any(phrase in words for phrase in self._phrases)

    @cached_property
    def _phrases(self) -> list[str]:
        text = _without_folders(self._text)
        words = _WORD.findall(text)
        files = (" ".join(_WORD.findall(name)) for name in _FILE.findall(text) if "librar" not in name)
        return [*(" ".join(words[at : at + 4]) for at in range(len(words) - 3)), *files]


def _without_folders(text: str) -> str:
    """Lines from one program share their folders."""
    return " ".join([word.rpartition("/")[2] for word in text.lower().replace("\\", "/").split()])
