"""What a reply amounts to. The chart, the metrics, feedback and `replay` all go by its leading section."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Protocol, TypeVar

from bot.reply.section import CAUSE, Role


class Outcome(StrEnum):
    """How much a reply says, from the most to the least. The values are stored, and label a metric."""

    ANSWERED = "answered"  # the comment explains something, or points to an earlier issue
    ASKED = "asked"  # the comment only asks
    LEFT_ALONE = "left-alone"  # the reporter is told nothing, though there may be labels and mentions


class _Named(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def role(self) -> Role: ...


T = TypeVar("T", bound=_Named)

# The roles that can lead a reply, strongest first.
_OUTCOMES = {
    Role.ANSWER: Outcome.ANSWERED,
    Role.LINK: Outcome.ANSWERED,
    Role.REQUEST: Outcome.ASKED,
    Role.ROUTING: Outcome.LEFT_ALONE,
}


def lead(sections: Sequence[T]) -> T | None:
    """The section that a reply is judged by: the cause, or else the first with the strongest role."""
    causes = (section for section in sections if section.name == CAUSE)
    others = (section for role in _OUTCOMES for section in sections if section.role is role)
    return next(causes, None) or next(others, None)


def outcome(sections: Sequence[_Named]) -> Outcome:
    leading = lead(sections)
    return _OUTCOMES[leading.role] if leading else Outcome.LEFT_ALONE
