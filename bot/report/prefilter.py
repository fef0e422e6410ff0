"""Says where patterns can't match, so that they need not be run there.

Nearly every search fails, and RE2 finds that out far sooner than a backtracking engine. It
lacks some of Python's syntax, so it is given a looser form of each pattern, and never has the last word.
"""

import re
from collections.abc import Iterable
from functools import cached_property
from typing import Any, Generic, TypeVar

import re2

_ESCAPE = r"\\[ -/:-@\[-`{-~ntwWsSdD]|\\x[0-7][0-9a-f]"  # those that mean the same to RE2
_CLASS = rf"\[\^?+\]?+(?:{_ESCAPE}|[^\]\\\[]|\[(?!:))*+\]"
_TOKEN = re.compile(
    rf"""(?P<same>(?: [^\\\[(){{*+?] | {_ESCAPE} | \\[bB] | {_CLASS} )++)
      | (?P<repeat>[*+?]|\{{(?P<least>\d+)(?:,(?P<most>\d*))?\}})[+?]?
      | (?P<look>\(\?<?[=!])
      | (?P<open>\((?:\?(?:P?<\w+>|a?:|>|(?P<flag>-?i):)|(?![?*])))
      | (?P<close>\))
      | (?P<unknown>.)""",
    re.VERBOSE | re.DOTALL,
)
_LONGEST_COUNT = 8  # to count further would multiply the states of RE2's automaton

_OPTIONS = re2.Options()
_OPTIONS.log_errors, _OPTIONS.never_capture, _OPTIONS.max_mem = False, True, 2**20


class Prefilter:
    """Says whether one pattern may match. RE2's `\\w` is ASCII, so other text is checked by literal words."""

    def __init__(self, pattern: str, *, ignore_case: bool = False) -> None:
        self.pattern, self.ignore_case = pattern, ignore_case

    def may_match(self, text: str) -> bool:
        if not text.isascii():
            return bool(self._prefilters.may_match(text))
        return self._set is None or self._set.Match(text.encode()) is not None

    @cached_property
    def _prefilters(self) -> "PrefilterSet[Prefilter]":
        return PrefilterSet([self])

    @cached_property
    def loose(self) -> str:
        return ("(?mi)" if self.ignore_case else "(?m)") + loosen(self.pattern)

    @cached_property
    def _set(self) -> Any:
        """Returns None if RE2 refuses the pattern. A set of one answers in half the time of a search."""
        patterns = re2.Set.SearchSet(_OPTIONS)
        try:
            patterns.Add(self.loose)
            patterns.Compile()
        except re2.error:
            return None
        return patterns


S = TypeVar("S", bound=Prefilter)


class PrefilterSet(Generic[S]):
    """Says which of many patterns may match a text, at a cost that hardly grows with their number."""

    def __init__(self, screens: Iterable[S], *, is_ascii: bool = False) -> None:
        """`is_ascii` says that the patterns' words are ASCII, as RE2's are."""
        self._is_ascii = is_ascii
        self._filter = re2.Filter()
        self._sifted: list[S] = []
        self._refused: list[S] = []
        for screen in screens:
            try:
                self._filter.Add(screen.loose, _OPTIONS)
                self._sifted.append(screen)
            except re2.error:
                self._refused.append(screen)
        try:
            if self._sifted:
                self._filter.Compile()
        except re2.error:  # too many words for one automaton
            self._sifted, self._refused = [], self._sifted + self._refused

    def may_match(self, text: str) -> list[S]:
        # Otherwise, text that isn't ASCII is sifted by the patterns' literal words alone.
        is_rough = not (self._is_ascii or text.isascii())
        passed = self._sifted and self._filter.Match(text.encode(errors="replace"), is_rough)
        return [*map(self._sifted.__getitem__, passed), *self._refused] if passed else self._refused


class LineStartFilter(Generic[S]):
    """Says which patterns may match at the start of a line. Their words must be ASCII."""

    def __init__(self, screens: Iterable[S]) -> None:
        self._screens = list(screens)
        self._set: Any = re2.Set.MatchSet(_OPTIONS)
        try:
            for screen in self._screens:
                self._set.Add(screen.loose)
            self._set.Compile()
        except re2.error:
            self._set = None

    def may_open(self, line: str) -> list[S]:
        """Returns the patterns that may open the line, in the order that they were given."""
        if self._set is None:
            return self._screens
        passed = self._set.Match(line.encode(errors="replace"))
        return [self._screens[at] for at in sorted(passed)] if passed else []


def loosen(pattern: str) -> str:
    """Returns a pattern for RE2 that matches wherever this one does.

    If this one uses syntax that can't be translated, the result matches everywhere.
    """
    parts: list[str] = []
    groups: list[int] = []  # for each open one, where it starts if it is a look-around
    for token in _TOKEN.finditer(pattern):
        match token.lastgroup:
            case "same":
                parts.append(token[0])
            case "repeat" if token["least"] and int(token["most"] or token["least"]) > _LONGEST_COUNT:
                parts.append(f"{{{min(int(token['least']), _LONGEST_COUNT)},}}")
            case "repeat":
                parts.append(token["repeat"])
            case "look" | "open":
                parts.append(f"(?{token['flag'] or ''}:")
                groups.append(len(parts) if token["look"] else 0)
            case "close" if groups:
                del parts[groups.pop() or len(parts) :]
                parts.append(")")
            case _:
                return ""
    return "".join(parts)
