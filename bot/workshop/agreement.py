"""Compares the labels that the bot would give with those that maintainers gave."""

from collections.abc import Collection
from dataclasses import dataclass, field
from typing import Generic, TypeVar

from bot.decide.plan import Plan
from bot.reply.label import NEEDS_INFO, label_for, label_for_topic
from bot.rules import Rules

T = TypeVar("T")

MOST_KEPT = 100  # issues that each sample keeps as examples


@dataclass
class Sample(Generic[T]):
    """A count of issues, and the first few of them."""

    count: int = 0
    issues: list[T] = field(default_factory=list)

    def add(self, issue: T) -> None:
        self.count += 1
        if self.count <= MOST_KEPT:
            self.issues.append(issue)


@dataclass
class Score(Generic[T]):
    label: str
    agreed: Sample[T] = field(default_factory=Sample)
    only_ours: Sample[T] = field(default_factory=Sample)
    only_theirs: Sample[T] = field(default_factory=Sample)

    @property
    def ours(self) -> int:
        return self.agreed.count + self.only_ours.count

    @property
    def theirs(self) -> int:
        return self.agreed.count + self.only_theirs.count


class Agreement(Generic[T]):
    def __init__(self, rules: Rules) -> None:
        categories = dict.fromkeys([*(rule.category for rule in rules.enabled), NEEDS_INFO])
        labels = [label_for(category, rules) for category in categories]
        labels += (label_for_topic(topic, rules) for topic in rules.routes)
        self._scores = {label.name.lower(): Score[T](label.name) for label in labels if label}

    def add(self, issue: T, plan: Plan, theirs: Collection[str]) -> None:
        """Scores the plan's labels against `theirs`, which the maintainers gave, in lower case."""
        ours = {label.name.lower() for label in plan.labels}
        for name in self._scores.keys() & {*ours, *theirs}:
            score = self._scores[name]
            if name not in theirs:
                score.only_ours.add(issue)
            else:
                (score.agreed if name in ours else score.only_theirs).add(issue)

    @property
    def scores(self) -> list[Score[T]]:
        """Returns a score for each label that either side gave. Those that maintainers use come first."""
        given = (score for score in self._scores.values() if score.ours or score.theirs)
        return sorted(given, key=lambda score: (-score.theirs, -score.ours, score.label))
