"""Finds the few signatures worth deciding, so that a report costs about the same however many there are."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from weakref import WeakValueDictionary

from bot.report import Report
from bot.report.prefilter import PrefilterSet
from bot.rules.facts import PASSAGES
from bot.rules.patterns import Pattern
from bot.rules.schema import Condition

Terms = Mapping[str, Iterable[Condition]]
Trigger = tuple[str, Pattern]  # with the name of the passage that it searches

# Repositories share the pack's prefilters, which take a while to build and megabytes to keep.
_PREFILTERS: WeakValueDictionary[tuple[Pattern, ...], PrefilterSet[Pattern]] = WeakValueDictionary()


class Catalogue:
    """Signatures' ids, filed under their triggers."""

    def __init__(self, signatures: Mapping[str, Iterable[Condition]], terms: Terms) -> None:
        self._filed: dict[str, dict[Pattern, list[str]]] = defaultdict(lambda: defaultdict(list))
        self._by_passage: dict[str, PrefilterSet[Pattern]] = {}
        for name, conditions in signatures.items():
            for passage, pattern in triggers(conditions, terms):
                self._filed[passage][pattern].append(name)

    def suspects(self, report: Report) -> set[str]:
        return {
            name
            for passage in self._filed
            for _, names in self.sift(passage, PASSAGES[passage][1](report).text)
            for name in names
        }

    def sift(self, passage: str, text: str) -> Iterator[tuple[Pattern, list[str]]]:
        """Yields the triggers for this passage that may match the text, each with its signatures."""
        if text and passage in self._filed:
            yield from (
                (each, self._filed[passage][each]) for each in self._prefilters(passage).may_match(text)
            )

    def _prefilters(self, passage: str) -> PrefilterSet[Pattern]:
        if passage not in self._by_passage:
            patterns = tuple(self._filed[passage])
            shared = _PREFILTERS.get(patterns) or PrefilterSet(patterns)
            self._by_passage[passage] = _PREFILTERS[patterns] = shared
        return self._by_passage[passage]


def triggers(conditions: Iterable[Condition], terms: Terms) -> list[Trigger]:
    """Returns patterns of which one must be found for the conditions to hold, if there are such."""
    for key, options in (test for condition in conditions for test in condition.tests):
        if key in ("is", "any"):
            of_each = [triggers(terms.get(each, ()) if key == "is" else [each], terms) for each in options]
            if all(of_each):
                return [trigger for found in of_each for trigger in found]
        elif isinstance(options[0], Pattern):
            return [(key, pattern) for pattern in options]
    return []
