"""Reads the Markdown files that `faq` names into entries, each with the anchor that GitHub gives it."""

import html
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import NamedTuple

import pyromark
import regex

MOST_BYTES_OF_TITLES = 4500  # in the list that a model is shown
LONGEST_OPENING = 100  # characters
MOST_FILES = 10
FAQ_FOLDERS = ("doc", "docs", ".github")  # where an FAQ is looked for, besides the root

_DIALECT = pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_STRIKETHROUGH
_FRONT_MATTER = re.compile(r"\A---\n[\w-]+:.*?\n---\n", re.DOTALL)
# The standard library's HTML parser takes time by the square of an unclosed tag's length.
_UNSEEN = re.compile(r"<!--.*?(?:-->|\Z)|&#\d{9,};?", re.DOTALL)  # a comment, or an impossible character
_TAG = re.compile(r"</?[A-Za-z][^<>]*>")
_START_OF_TITLE = re.compile(r"<(h[1-6]|summary)(?:\s[^<>]*)?>", re.IGNORECASE)
_END_OF_TITLE = re.compile(r"</(?:h[1-6]|summary)\s*>|\Z", re.IGNORECASE)
_NOT_IN_AN_ANCHOR = regex.compile(r"[^\p{Alphabetic}\p{Mark}\p{Nd}\p{Pc} -]")
_USUAL_NAME = re.compile(
    rf"(?:(?:{'|'.join(map(re.escape, FAQ_FOLDERS))})/(?:[^/]+/){{0,2}})?"
    r"(?:faqs?|frequently.asked.questions|install|trouble.?shooting|(?:common|known).(?:issues|errors|problems))"
    r"\.(?:md|markdown)",
    re.IGNORECASE,
)
_AROUND_AN_ENTRY = 16  # bytes for its number and punctuation, in the list and in the answer's schema


class FaqEntry(NamedTuple):
    path: str
    anchor: str  # empty for a `<summary>` that has no heading above it
    heading: str  # a `<summary>` has no anchor of its own, so it goes by the heading above it
    summary: str
    opening: str  # the first words below it

    @property
    def title(self) -> str:
        return self.summary or self.heading


def likely_faq_files(paths: Iterable[str]) -> list[str]:
    """Returns those of a repository's paths that are named as an FAQ usually is."""
    return sorted(filter(_USUAL_NAME.fullmatch, paths))[:MOST_FILES]


def read_faq(path: str, markdown: str) -> list[FaqEntry]:
    """Parses the rendered page, as GitHub does, so that a heading in HTML counts and one in code doesn't."""
    page = pyromark.html(_FRONT_MATTER.sub("", re.sub(r"\r\n?", "\n", markdown)), options=_DIALECT)
    anchors, anchor, heading = _Anchors(), "", ""
    entries: dict[tuple[str, str], FaqEntry] = {}
    for place, (tag, written, below) in enumerate(_parts(page)):
        title, text = " ".join(written.split()), " ".join(below.split())
        if tag != "summary":
            anchor, heading = anchors.add(written), title
        summary = title if tag == "summary" else ""
        is_name_of_page = (place, tag, text) == (0, "h1", "")
        if title and not is_name_of_page:  # a link can't tell two like summaries apart, so the first is kept
            entry = FaqEntry(path, anchor, heading, summary, text[:LONGEST_OPENING])
            entries.setdefault((anchor, summary), entry)
    return [*entries.values()]


def bytes_of_titles(entries: Iterable[FaqEntry]) -> int:
    return sum(len(entry.title.encode()) + _AROUND_AN_ENTRY for entry in entries)


def _parts(page: str) -> Iterator[tuple[str, str, str]]:
    """Yields the tag of each heading or `<summary>`, its text, and the text up to the next one."""
    pieces = _START_OF_TITLE.split(_UNSEEN.sub("", page))
    for tag, rest in zip(pieces[1::2], pieces[2::2], strict=True):
        title, below = (html.unescape(_TAG.sub("", it)) for it in _END_OF_TITLE.split(rest, maxsplit=1))
        yield tag.lower(), title, below


class _Anchors:
    """Follows the cases that https://github.com/Flet/github-slugger has taken from GitHub's own pages."""

    def __init__(self) -> None:
        self._given: set[str] = set()
        self._repeats: Counter[str] = Counter()

    def add(self, heading: str) -> str:
        anchor = plain = _NOT_IN_AN_ANCHOR.sub("", heading.lower()).replace(" ", "-")
        while anchor in self._given:
            self._repeats[plain] += 1
            anchor = f"{plain}-{self._repeats[plain]}"
        self._given.add(anchor)
        return anchor
