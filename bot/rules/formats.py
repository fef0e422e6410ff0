"""The reading.yaml files of the pack and a repository, made ready to test every line of a log."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cached_property, lru_cache
from typing import NamedTuple, get_args

from bot.report.prefilter import LineStartFilter, PrefilterSet
from bot.report.vocabulary import Kind
from bot.rules.documents import Document
from bot.rules.patterns import Pattern, Wording
from bot.rules.schema import Banner, Reading


class ReadingFile(NamedTuple):
    reading: Reading
    document: Document
    is_built_in: bool


class Formats:
    """Answers the reader's questions, which `bot.report.vocabulary.Formats` lists."""

    def __init__(self, *files: ReadingFile) -> None:
        self.files = files
        self._readings = [file.reading for file in reversed(files)]  # a repository's own come first
        self.kinds_in = lru_cache(2048)(self._kinds_in)  # a repository's issues share their template's lines

    @property
    def go_betweens(self) -> set[str]:
        return {name for reading in self._readings for name in reading.go_betweens}

    def is_status(self, line: str) -> bool:
        return any(wording.search(line) for wording in self._status_prefilters.may_match(line))

    def first_prefix(self, line: str) -> tuple[int, bool]:
        for wording in self._prefix_filter.may_open(line):
            if length := wording.length_at_start(line):
                return length, self._prefixes[wording]
        return 0, False

    def banners_in(self, text: str) -> Iterator[tuple[str, str, str]]:
        possible = self._banner_prefilters.may_match(text)
        for pattern, banner in self._banners.items():
            if pattern in possible and (found := next(pattern.find_unscreened(text), None)):
                yield banner.package, ".".join(filter(None, found.groups())), banner.support

    def is_plausible(self, package: str, number: str) -> bool:
        ranges = self._ranges.get(package)
        return any(each.length_at_start(number) for each in ranges) if ranges else "." in number

    def _kinds_in(self, line: str) -> Mapping[Kind, int]:
        kinds: dict[Kind, int] = {}
        for wording in self._kind_prefilters.may_match(line):
            if found := wording.search(line):
                kind = self._kinds[wording]
                kinds[kind] = min(found.start(), kinds.get(kind, len(line)))
        return kinds

    @cached_property
    def _kinds(self) -> dict[Wording, Kind]:
        return {
            form.pattern: kind
            for reading in self._readings
            for kind in get_args(Kind)
            for form in reading.forms(kind)
        }

    @cached_property
    def _kind_prefilters(self) -> PrefilterSet[Wording]:
        return PrefilterSet(self._kinds, is_ascii=True)

    @cached_property
    def _status_prefilters(self) -> PrefilterSet[Wording]:
        """Statuses have few literal words, so among the kinds they would be run on every line."""
        return PrefilterSet(
            (it.pattern for reading in self._readings for it in reading.statuses), is_ascii=True
        )

    @cached_property
    def _prefixes(self) -> dict[Wording, bool]:
        """Maps each prefix to whether it names the process that printed the line."""
        return {
            form.pattern: key == "speakers"
            for reading in self._readings
            for key in ("speakers", "prefixes")
            for form in reading.forms(key)
        }

    @cached_property
    def _prefix_filter(self) -> LineStartFilter[Wording]:
        return LineStartFilter(self._prefixes)

    @cached_property
    def _banners(self) -> dict[Pattern, Banner]:
        return {banner.pattern: banner for reading in self._readings for banner in reading.banners}

    @cached_property
    def _banner_prefilters(self) -> PrefilterSet[Pattern]:
        return PrefilterSet(self._banners)

    @cached_property
    def _ranges(self) -> dict[str, list[Wording]]:
        ranges = defaultdict(list)
        for reading in self._readings:
            for each in reading.ranges:
                ranges[each.package].append(each.pattern)
        return dict(ranges)
