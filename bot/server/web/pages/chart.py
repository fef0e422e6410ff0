"""The Activity page's chart: one bar a day, with a segment for each outcome. Lengths are percentages."""

import math
from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from typing import NamedTuple

from bot.store.decisions import TALLIED, Tally

DAYS = 30


class Part(NamedTuple):
    outcome: str
    top: float
    height: float


class Bar(NamedTuple):
    day: date
    issues: Counter[str]


class Chart:
    def __init__(self, tallies: Iterable[Tally], first_day: int) -> None:
        days = range(first_day, first_day + DAYS)
        bars = {day: Bar(date(1970, 1, 1) + timedelta(day), Counter()) for day in days}
        for tally in tallies:
            # Another process's clock may be ahead, so a future day counts as today.
            bars[min(tally.day, days[-1])].issues[tally.outcome] += tally.issues
        self.bars = list(bars.values())
        self.totals: Counter[str] = sum((bar.issues for bar in self.bars), Counter())
        self.ceiling = _round_up(max(bar.issues.total() for bar in self.bars))

    def parts(self, bar: Bar) -> Iterator[Part]:
        top = 100.0
        for outcome in TALLIED:
            if height := 100 * bar.issues[outcome] / self.ceiling:
                top -= height
                yield Part(outcome, round(top, 2), round(height, 2))


def _round_up(most: int) -> int:
    """Rounds the top of the chart's scale up to a round number whose half is an integer."""
    step: int = 2 if most <= 20 else 10 ** (len(str(most)) - 1)
    return max(1, math.ceil(most / step)) * step
