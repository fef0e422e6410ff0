"""Records when each signature or topic matched, so that one which has stopped matching stands out."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from datetime import date
from typing import NamedTuple

PERIODS = 12
_BARS = "·▁▂▃▄▅▆▇█"
_FEWEST_HITS = 3  # fewer hits are too few to estimate a rate from
_MOST_MISSED = 5  # at a steady rate, the chance of missing this many hits in a row is under 1%


class Trend(NamedTuple):
    hits: list[int]  # in periods of equal length, from the oldest issue to the newest
    last: date
    has_stopped: bool

    @property
    def sparkline(self) -> str:
        top = max(self.hits)
        return "".join(_BARS[-(-hits * (len(_BARS) - 1) // top)] for hits in self.hits)


class Timeline:
    def __init__(self) -> None:
        self._issues: Counter[date] = Counter()
        self._hits: defaultdict[str, Counter[date]] = defaultdict(Counter)

    def add(self, day: date, names: Iterable[str]) -> None:
        self._issues[day] += 1
        for name in names:
            self._hits[name][day] += 1

    @property
    def span(self) -> tuple[date, date] | None:
        return (min(self._issues), max(self._issues)) if self._issues else None

    def trend(self, name: str) -> Trend | None:
        if not (self.span and (hits := self._hits.get(name))):
            return None
        start, end = self.span
        periods = [0] * PERIODS
        for day, count in hits.items():
            periods[(day - start).days * PERIODS // ((end - start).days + 1)] += count
        first, last = min(hits), max(hits)
        during = sum(count for day, count in self._issues.items() if first <= day <= last)
        since = sum(count for day, count in self._issues.items() if day > last)
        missed = (hits.total() - 1) / during * since
        return Trend(periods, last, hits.total() >= _FEWEST_HITS and missed >= _MOST_MISSED)
