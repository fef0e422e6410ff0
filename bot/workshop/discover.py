"""The errors that recur and that no signature explains: the ones worth a signature."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TypeVar

from bot.answer import Answer
from bot.report.severity import Severity
from bot.workshop.shape import Shape, shape_of

T = TypeVar("T")


def unexplained(answer: Answer) -> Shape | None:
    """The shape of the issue's error, if no signature names its cause and one could."""
    error = answer.report.error
    if not error or error.severity < Severity.VAGUE:
        return None
    if any(match.rule.signature.advice for match in answer.diagnosis.leaders):
        return None
    shape = shape_of(error)
    return None if shape.is_vague else shape


def recurring(errors: Iterable[tuple[Shape, T]]) -> list[tuple[Shape, list[T]]]:
    """Each shape that occurs twice or more, with its issues. The commonest comes first."""
    groups: dict[Shape, list[T]] = defaultdict(list)
    for shape, issue in errors:
        groups[shape].append(issue)
    repeated = (group for group in groups.items() if len(group[1]) > 1)
    return sorted(repeated, key=lambda group: (-len(group[1]), group[0]))
