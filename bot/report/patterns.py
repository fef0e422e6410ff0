"""Builds the reader's patterns from lists of alternatives, so a new log format is one more line."""

import re
from functools import cached_property

from bot.report.prefilter import Prefilter


def one_of(*alternatives: str, after: str = "") -> str:
    """Returns part of a pattern, which matches `after` and then any of the alternatives."""
    return f"{after}(?:{'|'.join(alternatives)})"


def either(*alternatives: str, after: str = "", flags: int = 0) -> re.Pattern[str]:
    return re.compile(one_of(*alternatives, after=after), flags)


class LazyPattern(Prefilter):
    """Like `either`, but compiled only once some text passes its screen. It suits what most text lacks."""

    def __init__(self, *alternatives: str, after: str = "", ignore_case: bool = False) -> None:
        super().__init__(one_of(*alternatives, after=after), ignore_case=ignore_case)

    @cached_property
    def exact(self) -> re.Pattern[str]:
        return re.compile(self.pattern, re.IGNORECASE if self.ignore_case else 0)

    def search(self, text: str) -> re.Match[str] | None:
        return self.exact.search(text) if self.may_match(text) else None
