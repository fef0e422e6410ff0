"""Text to search, which remembers the line that each piece came from."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple


class Evidence(NamedTuple):
    line: int
    text: str


class Passage:
    def __init__(self, pieces: Iterable[tuple[int, str]] = ()) -> None:
        self._pieces = list(pieces)
        self.text = "\n".join([text for _, text in self._pieces])

    @cached_property
    def _ends(self) -> list[int]:
        return list(accumulate(len(text) + 1 for _, text in self._pieces))

    def evidence(self, offset: int) -> Evidence:
        """Returns the piece that holds this offset of `text`."""
        return Evidence(*self._pieces[bisect_right(self._ends, offset)])

    def locate(self, offset: int) -> tuple[int, int]:
        """Returns the number of the piece that holds this offset of `text`, and the offset within it."""
        at = bisect_right(self._ends, offset)
        return self._pieces[at][0], offset - (self._ends[at - 1] if at else 0)

    def ends(self, length: int) -> "Passage":
        """Returns the passage without its middle, so that about this many characters remain."""
        if len(self.text) <= length:
            return self
        first, last = (bisect_right(self._ends, edge) for edge in (length // 2, len(self.text) - length // 2))
        return Passage(self._pieces[:first] + self._pieces[last:])


def fold(text: str) -> str:
    """Returns the text as literals are compared: without case, line breaks or runs of spaces."""
    return " ".join(text.lower().replace("’", "'").split())


def around(line: str, phrases: Iterable[str], length: int) -> str:
    """Cuts a long line down to the part that holds the first of the phrases, or else to its start."""
    if len(line) <= length:
        return line
    places = (line.find(phrase.strip().partition("\n")[0]) for phrase in phrases)
    start = max(0, min(next((at for at in places if at >= 0), 0) - length // 4, len(line) - length))
    return "…" * bool(start) + line[start : start + length] + "…" * (start + length < len(line))
