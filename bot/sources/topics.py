"""The source of topics' labels and mentions."""

from collections.abc import Iterator

from bot.reply.label import label_for_topic
from bot.reply.section import CC, Role, Section
from bot.sources.case import Case
from bot.sources.source import FeedbackRow, Gathered, Source


def propose(case: Case, _: Gathered) -> Iterator[Section]:
    for topic in case.topics:
        labels = (label,) if (label := label_for_topic(topic, case.rules)) else ()
        yield Section(CC, Role.ROUTING, "", topic, labels, mentions=case.rules.routes[topic].notify)


TOPICS = Source(
    "topics",
    propose,
    row=FeedbackRow(
        "notify",
        title="Comments that only notify",
        about="These only mention the people of a topic.",
        to_switch_off="**To mention nobody,** remove the topic's `notify`.",
        setting="",
        is_on=lambda rules: any(route.notify for route in rules.routes.values()),
    ),
)
