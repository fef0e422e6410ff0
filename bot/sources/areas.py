"""The source of area labels: the repository's own, which config.yaml names and only a model chooses among."""

from collections.abc import Iterator
from fnmatch import fnmatchcase

from bot.reply.section import Option, Role, Section
from bot.rules.schema import Area
from bot.sources.case import Case
from bot.sources.source import Gathered, Source
from bot.sources.topics import TOPICS

MOST_BYTES = 3000  # of the labels' names together

AREA_OPTION = Option(
    "area",
    "Which of the project's area labels would a maintainer put on the new issue?",
    'Give the label\'s exact name. Answer "none" unless one clearly fits.',
    refusals=("none",),
    is_alternative=True,
)


def propose(case: Case, gathered: Gathered) -> Iterator[Section]:
    areas = case.rules.settings.areas if case.has_model else ()
    if any(_covers(area, label) for area in areas for label in case.thread.labels):
        return  # a person or a form has already given the issue an area
    labels = [label for label in gathered.labels if any(_covers(area, label.name) for area in areas)]
    if sum(len(label.name.encode()) for label in labels) > MOST_BYTES:
        limit = f"the names of the labels that `areas` matches pass the limit of {MOST_BYTES:,} bytes"
        yield Section("area", Role.ROUTING, withheld=limit)
        return
    for label in labels:
        mentions = tuple(name for area in areas if _covers(area, label.name) for name in area.notify)
        option = AREA_OPTION._replace(answer=label.name, meaning=label.description)
        section = Section("area", Role.ROUTING, subject=label.name, labels=(label,), mentions=mentions)
        yield section._replace(withheld="only a model chooses an area", option=option)


def _covers(area: Area, label: str) -> bool:
    """Only `*` is special, since labels have brackets and question marks of their own."""
    return fnmatchcase(label.lower(), area.label.lower().replace("[", "[[]").replace("?", "[?]"))


AREAS = Source("areas", propose, share=9000, row=TOPICS.row)
