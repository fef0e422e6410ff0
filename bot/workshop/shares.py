"""Counts the issues that would get each kind of reply. Each counts once, under its most useful kind."""

from collections import Counter
from enum import StrEnum

from bot.decide.plan import Plan
from bot.reply.outcome import Outcome
from bot.reply.section import Role


class Kind(StrEnum):
    """The kinds of reply, from the most useful to the least."""

    ANSWER = "a cause or an answer"
    LINK = "a link to an earlier issue"
    REQUEST = "a request for what is missing"
    LABEL = "only a label or a mention"
    QUIET = "nothing"

    @classmethod
    def of(cls, plan: Plan) -> "Kind":
        if plan.outcome is Outcome.ANSWERED:
            return cls.LINK if plan.lead and plan.lead.role is Role.LINK else cls.ANSWER
        if plan.outcome is Outcome.ASKED:
            return cls.REQUEST
        return cls.LABEL if plan.labels or plan.comment else cls.QUIET

    @property
    def is_help(self) -> bool:
        return self not in (Kind.LABEL, Kind.QUIET)


class Shares:
    def __init__(self) -> None:
        self.counts = Counter(dict.fromkeys(Kind, 0))

    def add(self, plan: Plan) -> None:
        self.counts[Kind.of(plan)] += 1

    @property
    def total(self) -> int:
        return self.counts.total()

    @property
    def helped(self) -> int:
        return sum(count for kind, count in self.counts.items() if kind.is_help)
