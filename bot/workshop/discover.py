"""Finds the recurring errors that no signature explains, which are the ones worth writing a signature for."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import date, timedelta
from math import fsum
from typing import Protocol, TypeVar

from bot.history.shape import Shape
from bot.history.unexplained import unexplained_shape
from bot.rules import Judge, Rules, diagnose
from bot.thread import Thread

# Code changes, so an error that was common long ago says little about the next issue.
_HALF_LIFE = timedelta(days=180)


class _Dated(Protocol):
    @property
    def filed(self) -> date | None: ...


T = TypeVar("T", bound=_Dated)


def unexplained(thread: Thread, rules: Rules) -> Shape | None:
    """Returns the shape of the opening post's error, if no signature names its cause but a new one could."""
    report = rules.read(thread.title, (thread.body,), thread.repository)
    return unexplained_shape(report, diagnose(Judge(report, rules)))


def recurring(errors: Iterable[tuple[Shape, T]]) -> list[tuple[Shape, list[T]]]:
    """Returns each shape that recurs, with its issues. The commonest lead, and old issues count less."""
    groups: dict[Shape, list[T]] = defaultdict(list)
    for shape, issue in errors:
        groups[shape].append(issue)
    newest = max((it.filed for issues in groups.values() for it in issues if it.filed), default=date.min)

    def rank(group: tuple[Shape, list[T]]) -> tuple[float, int, Shape]:
        shape, issues = group
        ages = (newest - (issue.filed or newest) for issue in issues)
        return -fsum(0.5 ** (age / _HALF_LIFE) for age in ages), -len(issues), shape

    return sorted((group for group in groups.items() if len(group[1]) > 1), key=rank)
