"""Checks on the rendered comment that each of the reporter's values has stayed a code span.

The advice around a value decides that. Inside an HTML block, a tag or a table, backticks protect nothing.
"""

import re
from collections.abc import Sequence
from functools import partial

import pyromark

from bot.reply.comment import as_paragraphs, in_order
from bot.reply.quoting import code_span
from bot.reply.section import Section

# These private-use characters mark the two ends of a value, until `made_inert` takes them out.
_START, _END = "\ue000", "\ue001"
_MARKS = re.compile(f"[{_START}{_END}]")
_WHOLE_VALUE = re.compile(f"{_START}[^{_START}{_END}]*{_END}")
_DIALECT = pyromark.Options.ENABLE_TABLES


def marked_span(value: str) -> str:
    span = code_span(_MARKS.sub("", value))
    return span and f"`{_START}{span[1:-1]}{_END}`"


def made_inert(sections: Sequence[Section]) -> Sequence[Section]:
    """If any value would render as more than code, the paragraphs that hold values are left out."""
    markdown = as_paragraphs(*(section.text for section in in_order(sections)))
    if _START not in markdown:
        return sections
    clean = partial(_MARKS.sub, "") if is_inert(markdown) else _without_values
    return [section._replace(text=clean(section.text)) for section in sections]


def is_inert(markdown: str) -> bool:
    spans = 0
    for event in pyromark.events(markdown, options=_DIALECT):
        match event:
            case {"Code": str(code)} if _WHOLE_VALUE.fullmatch(code):
                spans += 1
    return spans == markdown.count(_START)


def _without_values(text: str) -> str:
    return as_paragraphs(*(paragraph for paragraph in text.split("\n\n") if not _MARKS.search(paragraph)))
