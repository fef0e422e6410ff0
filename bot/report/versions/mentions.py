"""Versions that stand beside a package's name: in a sentence, a path, a command or a list."""

import re
from collections.abc import Iterator

from bot.report.lines import Line, Zone
from bot.report.versions.notation import (
    WORKS,
    Support,
    Version,
    mention_of,
    without_driver_limit,
)
from bot.report.vocabulary import Vocabulary

_DIGIT = re.compile("[0-9]")
_SATISFIED = re.compile(r"^requirement already [\w-]+: ([\w-]+).*\((\d[\w.+]*)\)$")
_WANTED = re.compile(
    r"\b(?:requires?|needs?|supports?|e\.g\.|(?:up|down)grad(?:ed|ing) from|at least|since|for)\W+$"
)
_CLAUSE_END = re.compile(r"[.;!?] |\b(?:but|however|while|whereas|although|then)\b")
_KNOWN_BY_MAJOR = {"cuda": Support.MENTIONED, "python": Support.IMPLIED}
_OR_LATER = re.compile(r"\+(?!\w| (?:cu\d|cpu\b|rocm\d))| or (?:later|newer|higher|above)")
_LONGER_NAME = re.compile(r"(?:[a-z]-(?<!nvidia-)|\.|cuda/|cuda and )$")  # or one question about two packages
_REST_OF_PATH = re.compile(r"[/\\]\w|-(?:cp|py)\d|\.dist-info")
_START_OF_ROW = re.compile(r"\W*(?:\[\w+\] )?")


def read_mentions(lines: list[Line], texts: list[str], vocabulary: Vocabulary) -> Iterator[Version]:
    """Yields each version that stands beside a package's name. `texts` are the lines in lower case."""
    mention = mention_of(vocabulary.names)
    for line, text in zip(lines, texts, strict=True):
        if text.startswith("requirement "):
            text = _SATISFIED.sub(r"\1==\2", text)
        if not _DIGIT.search(text) or not mention.may_match(text):
            continue
        for found in mention.exact.finditer(without_driver_limit(text)):
            package, number = vocabulary.package(found[1]), found[2]
            is_version = package and vocabulary.formats.is_plausible(package, number)
            if package and is_version and (support := _support(found, line.zone)):
                yield Version(package, number, support)


def _support(found: re.Match[str], zone: Zone) -> Support | None:
    """Returns how much a mention is worth, or None if it says nothing of the failing environment."""
    start, end = found.span()
    before, after = found.string[max(0, start - 100) : start], found.string[end : end + 100]
    is_bare = "." not in found[2]
    if _LONGER_NAME.search(before[-9:]):
        return None
    if before.endswith(("/", "\\")) or _REST_OF_PATH.match(after):
        # In "CUDA 11/cuDNN 8", the slash is no path's.
        is_pair = zone == "prose" and " " in found[0] + after[:1] and before.count("/") == 1
        return Support.MENTIONED if is_pair else None if is_bare else Support.IMPLIED
    if is_bare:
        is_said = zone == "prose" and re.fullmatch(r"\w+ ?\d+", found[0])
        return _KNOWN_BY_MAJOR.get(found[1]) if is_said else None
    if _WANTED.search(before) or _OR_LATER.match(after) or before.endswith("build "):
        return Support.IMPLIED if zone == "prose" and before.endswith("for ") else None
    if zone in ("prose", "label"):
        clause = _CLAUSE_END.split(before)[-1] + " " + _CLAUSE_END.split(after)[0]
        return None if WORKS.search(clause) else Support.MENTIONED
    if _START_OF_ROW.fullmatch(before) and after[:2] != " -":
        return Support.LISTED
    return Support.MENTIONED if zone == "log" or "=" in found[0] else Support.IMPLIED
