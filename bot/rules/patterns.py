"""Text to look for: a literal, or a regular expression between slashes."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

import regex

from bot.report.passage import Passage, fold

TIMEOUT_SECONDS = 0.5
LONGEST = 2000
# Compiling has no time-out, and unrolls every minimum count: `a{100000000}` takes gigabytes.
_MOST_REPEATS = 2000
_DEEPEST = 20
_TOKEN = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\{([\d\s]+)(?:,[\d\s]*)?\}|.", re.DOTALL)


class Pattern:
    def __init__(self, source: str) -> None:
        self.source = source = source.strip()
        if not source:
            raise ValueError("the text to look for is empty")
        if len(source) > LONGEST:
            raise ValueError(f"longer than the limit of {LONGEST:,} characters")
        is_regex = len(source) > 2 and source[0] == source[-1] == "/"
        self._literal = None if is_regex else fold(source)
        self.groups: tuple[str, ...] = tuple(self._compiled.groupindex) if is_regex else ()

    @cached_property
    def expression(self) -> str:
        if self._literal is None:
            return self.source[1:-1]
        return r"\s+".join(regex.escape(word).replace("'", "['’]") for word in self._literal.split())

    @cached_property
    def _compiled(self) -> regex.Pattern[str]:
        return _compile(self.expression)

    def find(self, passage: Passage, *, whole_words: bool = False) -> Iterator[regex.Match[str]]:
        """Raises TimeoutError where a pattern is too slow for this text."""
        if not passage.text or (self._literal and self._literal not in passage.folded):
            return
        for found in self._compiled.finditer(passage.text, timeout=TIMEOUT_SECONDS):
            if not (whole_words and self._literal and _splits_a_word(passage.text, *found.span())):
                yield found


def any_of(patterns: Iterable[Pattern]) -> Callable[[str], bool]:
    """One quick test of a line against the pack's own expressions. It keeps case, and has no time-out."""
    either = re.compile("|".join(pattern.expression for pattern in patterns) or "(?!)")
    return lambda line: either.search(line, 0, 300) is not None


def _splits_a_word(text: str, *edges: int) -> bool:
    # Only ASCII counts, since Chinese and Japanese put no spaces between words.
    return any(re.fullmatch(r"\w\w", text[edge - 1 : edge + 1], re.ASCII) for edge in edges if edge)


def _compile(expression: str) -> regex.Pattern[str]:
    if _repeats(expression) > _MOST_REPEATS:
        raise ValueError(f"its repeats multiply past the limit of {_MOST_REPEATS:,}")
    try:
        return regex.compile(expression, regex.IGNORECASE | regex.MULTILINE)
    except (regex.error, RecursionError, OverflowError, KeyError) as error:
        raise ValueError(f"not a valid regular expression: {error}") from None


def _repeats(expression: str) -> int:
    """How many atoms the expression has once its minimum counts are unrolled."""
    sizes, last = [0], 1
    for token in _TOKEN.finditer(expression):
        if token[0] == "(":
            sizes.append(0)
            if len(sizes) > _DEEPEST:
                raise ValueError(f"its groups nest past the limit of {_DEEPEST}")
            continue
        if token[1] or token[0] == "+":
            count = int("".join(token[1].split()) or 0) if token[1] else 2
            sizes[-1] += last * max(count - 1, 0)
            last *= max(count, 1)
        else:
            last = sizes.pop() if token[0] == ")" and len(sizes) > 1 else 1
            sizes[-1] += last
    return sum(sizes)
