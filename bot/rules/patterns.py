"""Text to look for: a literal, or a regular expression between slashes."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cached_property

import regex

from bot.report.passage import Passage, fold
from bot.report.prefilter import Prefilter
from bot.rules.documents import Document
from bot.rules.problems import Problem

TIMEOUT_SECONDS = 0.5
LONGEST = 2000
# Compiling has no time-out, and unrolls every minimum count: `a{100000000}` takes gigabytes.
_MOST_REPEATS = 2000
_DEEPEST = 20
_ESCAPE_OR_CLASS = r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]"
_GROUP_NAME = re.compile(rf"{_ESCAPE_OR_CLASS}|\(\?P?<(\w+)>", re.DOTALL)
_TOKEN = re.compile(rf"{_ESCAPE_OR_CLASS}|\{{([\d\s]+)(?:,[\d\s]*)?\}}|.", re.DOTALL)


class SlowPattern(TimeoutError):
    """A search ran out of time. Its one argument is the `Problem` that says where the pattern is written."""


class Pattern(Prefilter):
    flags, ignore_case = regex.IGNORECASE | regex.MULTILINE, True
    is_trusted = False  # it has passed `lint` as part of the pack
    document: Document  # the file that it was read from

    def __init__(self, source: str) -> None:
        self.source = source = source.strip()
        if not source:
            raise ValueError("the text to look for is empty")
        if len(source) > LONGEST:
            raise ValueError(f"longer than the limit of {LONGEST:,} characters")
        self._is_literal = not (len(source) > 2 and source[0] == source[-1] == "/")
        if self._is_literal:
            self.pattern = _spelled_out(fold(source) if self.ignore_case else source)
        else:
            self.pattern = source[1:-1]

    @cached_property
    def exact(self) -> regex.Pattern[str]:
        """Raises ValueError if the expression is not valid, or would take too long to compile."""
        return _compile(self.pattern, self.flags)

    @property
    def groups(self) -> tuple[str, ...]:
        return tuple(filter(None, _GROUP_NAME.findall(self.pattern))) if "<" in self.pattern else ()

    def find(self, passage: Passage) -> Iterator[regex.Match[str]]:
        """Raises TimeoutError where a pattern is too slow for this text."""
        return (
            self.find_unscreened(passage.text) if passage.text and self.may_match(passage.text) else iter(())
        )

    def find_unscreened(self, text: str, *, whole_words: bool = False) -> Iterator[regex.Match[str]]:
        """Works like `find`, on text that has already passed a prefilter."""
        try:
            for found in self.exact.finditer(text, timeout=TIMEOUT_SECONDS):
                if not (whole_words and self._is_literal and _splits_a_word(text, *found.span())):
                    yield found
        except TimeoutError:
            raise self._too_slow() from None

    def with_both_slashes(self) -> "Pattern | None":
        """Returns the expression that may have been meant by a literal with a slash at only one end."""
        inner = re.sub(r"^/|/[ims]*$", "", self.source)
        if self._is_literal and inner and inner != self.source:
            with suppress(ValueError):
                meant = Pattern(f"/{inner}/")
                meant.document = self.document
                return meant if meant.exact else None
        return None

    def lacks_a_slash(self) -> Problem:
        message = "this is read as plain text; a regular expression has a slash at each end, and no flags"
        return self.document.problem_with(self.source, message)

    def _too_slow(self) -> SlowPattern:
        return SlowPattern(self.document.problem_with(self.source, "it backtracks too much"))


class Wording(Pattern):
    """A program's words. Letter case counts, and only ASCII makes a word, so one may stand among Chinese."""

    flags, ignore_case = regex.ASCII | regex.MULTILINE, False

    def search(self, line: str) -> re.Match[str] | regex.Match[str] | None:
        """Raises TimeoutError where a pattern is too slow for this line."""
        return self._quick.search(line) if self.is_trusted else self._timed(self.exact.search, line)

    def length_at_start(self, line: str) -> int:
        found = self._quick.match(line) if self.is_trusted else self._timed(self.exact.match, line)
        return found.end() if found else 0

    def _timed(self, search: Callable[..., regex.Match[str] | None], line: str) -> regex.Match[str] | None:
        try:
            return search(line, timeout=TIMEOUT_SECONDS)
        except TimeoutError:
            raise self._too_slow() from None

    @cached_property
    def _quick(self) -> re.Pattern[str]:
        """The pack's wordings need no time-out, and `re` is several times as quick on one short line."""
        return re.compile(self.pattern, re.ASCII | re.MULTILINE)


def _spelled_out(literal: str) -> str:
    return r"\s+".join(re.escape(word).replace("'", "['’]") for word in literal.split())


def _splits_a_word(text: str, *edges: int) -> bool:
    # Only ASCII counts, since Chinese and Japanese put no spaces between words.
    return any(re.fullmatch(r"\w\w", text[edge - 1 : edge + 1], re.ASCII) for edge in edges if edge)


def _compile(expression: str, flags: int) -> regex.Pattern[str]:
    if _repeats(expression) > _MOST_REPEATS:
        raise ValueError(f"its repeats multiply past the limit of {_MOST_REPEATS:,}")
    try:
        return regex.compile(expression, flags)
    except (regex.error, RecursionError, OverflowError, KeyError, ValueError) as error:
        raise ValueError(f"not a valid regular expression: {error}") from None


def _repeats(expression: str) -> int:
    """Returns how many atoms the expression has once its minimum counts are unrolled."""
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
