"""Finds and fills each `{name}` in advice. This is plain substitution, with no expressions."""

import re
from collections.abc import Callable, Collection, Iterator

PLACEHOLDER = re.compile(r"(?<!\$)\{([A-Za-z][\w.-]*)\}")
_UNCLOSED = re.compile(r"(?<!\$)\{ *([A-Za-z]\w*+(?:[.-]\w++)*+)(?![^{}]*\})")

# Where a code span would not stay one: in code, a URL, an HTML tag or a table's row, or behind a backslash.
_LIVE = re.compile(
    r"(`+)(?:.*?\1|.*)|https?://\S*|\]\([^)]*|<\w[^>]*|^ *\|[^\n]*|\\\{[^}]*\}", re.DOTALL | re.MULTILINE
)


def names(text: str) -> list[str]:
    return PLACEHOLDER.findall(text)


def unclosed(text: str, known: Collection[str]) -> list[str]:
    """The names that lack their closing brace. Code may hold a lone brace, so there only known ones count."""
    in_prose = set(_UNCLOSED.findall(_LIVE.sub("", text)))
    return [name for name in _UNCLOSED.findall(text) if name in known or name in in_prose]


def names_in_commands(text: str) -> Iterator[str]:
    """The placeholders that stand where a reporter's value could become a command, a link or markup."""
    for live in _LIVE.finditer(text):
        yield from names(live[0])


def fill(text: str, value: Callable[[str], str | None]) -> str | None:
    """The text with its placeholders filled, or None if one of them has no value."""
    values = {name: value(name) for name in names(text)}
    return PLACEHOLDER.sub(lambda found: values[found[1]] or "", text) if all(values.values()) else None
