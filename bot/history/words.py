"""Cuts text into the words that issues are compared by."""

import re
from functools import lru_cache

from bot.report.patterns import LazyPattern

_CJK = "\u3040-\u30ff\u3400-\u9fff\uac00-\ud7af"
# Classes this wide are slow to compile, and `check` seldom needs them.
_TOKEN = LazyPattern(rf"[{_CJK}]+|[^\W_{_CJK}]+(?:[_.-]+[^\W_{_CJK}]+)*")
_IS_CJK = LazyPattern(f"[{_CJK}]")
_PART = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+")
_VERSION = re.compile(r"v?(\d+\.\d+)[\d.-]*")
_NAME = re.compile(r"\d|[_.]|[a-z][A-Z]")
_SUFFIX = re.compile(r"(?<=...)(?:ations?|ing|ers?|e[ds]?|(?<!s)s)$")
_LONGEST, _MOST_PARTS = 60, 8  # past these, a token is a qualified name, a hash or encoded data

_STOP_WORDS = frozenset(
    re.findall(
        r"\w+",
        """
        about above after again all also am an and any are as at be because been before being below between
        both bug but by can cannot could did didn do does doesn doing don down during each few following for
        from further get getting got had has have having he hello her here hi his how however if in into is
        isn issue it its just like ll me more most my no nor not now of off on once only or other our out over
        own please problem re same see seems she should so some such than thank thanks that the their them
        then there these they this those through to too tried try trying under until up us use used using ve
        very via want was we were what when where which while who why will with would you your
        """,
    )
)


def words(text: str) -> list[str]:
    """Returns the stems, in order and without stop words. An identifier is followed by its parts."""
    return [word for token in _TOKEN.exact.findall(text) for word in _words_of(token[-_LONGEST - 1 :])]


def names(text: str) -> set[str]:
    """Returns the words of whatever is spelled like a function, a file, a model, a device or a release."""
    return {word for token in _TOKEN.exact.findall(text) if _NAME.search(token) for word in words(token)}


@lru_cache(8192)
def _words_of(token: str) -> tuple[str, ...]:
    if _IS_CJK.exact.match(token):  # these scripts don't mark where a word ends, so each two characters count
        return tuple(token[at : at + 2] for at in range(len(token) - 1))
    lower, parts = token.lower(), [part.lower() for part in _PART.findall(token)]
    if lower in _STOP_WORDS:
        return ()
    if len(token) > _LONGEST or len(parts) > _MOST_PARTS:
        return (lower,) if "_" in token or "." in token else ()
    if len(token) == 1:
        return (token,) if token.isdigit() else ()
    if version := _VERSION.fullmatch(lower):
        return tuple(dict.fromkeys((version[1], lower.removeprefix("v"))))
    if len(parts) < 2 or not token.isascii():
        return (_stem(lower),)
    telling = (part for part in parts if len(part) > 2 and part not in _STOP_WORDS)
    return _stem("".join(parts)), *map(_stem, telling)


def _stem(word: str) -> str:
    return _SUFFIX.sub("", word)
