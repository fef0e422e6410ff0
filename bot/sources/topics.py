"""The source of topics' labels and mentions."""

from typing import Self

from bot.reply.label import label_for_topic
from bot.reply.section import CC, Role, Section
from bot.rules import Rules
from bot.sources.case import Case
from bot.sources.source import Source


class Topics(Source):
    name = "topics"

    @classmethod
    def read(cls, case: Case) -> Self | None:
        return cls(tuple(_section(topic, case.judge.rules) for topic in case.topics)) if case.topics else None


def _section(topic: str, rules: Rules) -> Section:
    labels = (label,) if (label := label_for_topic(topic, rules)) else ()
    return Section(CC, Role.ROUTING, subject=topic, labels=labels, mentions=rules.routes[topic].notify)
