"""The source of area labels: the repository's own, which config.yaml names and only a model chooses among."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fnmatch import fnmatchcase
from typing import Self

from bot.reply.label import Label
from bot.reply.section import Option, Role, Section
from bot.rules.schema import Area
from bot.sources.case import Case
from bot.sources.source import Host, Source

MOST_BYTES = 3000  # of the labels' names together, and again of their descriptions

_QUESTION = "Which of the project's area labels would a maintainer put on the new issue?"
_GUIDANCE = 'Give the label\'s exact name. Answer "none" unless one clearly fits.'


@dataclass(frozen=True, kw_only=True)
class Areas(Source):
    name = "areas"

    areas: tuple[Area, ...]

    @classmethod
    def read(cls, case: Case) -> Self | None:
        """Where a person or a form has already given the issue an area, there is nothing to choose."""
        areas = case.judge.rules.settings.areas if case.has_model else ()
        is_given = any(_names(area, label) for area in areas for label in case.thread.labels)
        return cls(areas=areas) if areas and not is_given else None

    async def fetch(self, host: Host) -> Self:
        labels = [it for it in await host.labels() if any(_names(area, it.name) for area in self.areas)]
        if sum(len(label.name.encode()) for label in labels) > MOST_BYTES:
            limit = f"the names of the labels that `areas` matches pass the limit of {MOST_BYTES:,} bytes"
            return replace(self, sections=(Section("area", Role.ROUTING, withheld=limit),))
        return replace(self, sections=tuple(self._sections(labels)))

    def _sections(self, labels: list[Label]) -> Iterator[Section]:
        has_room = sum(len(label.description.encode()) for label in labels) <= MOST_BYTES
        for label in labels:
            description = f": {label.description}" if has_room and label.description else ""
            meaning = f'"{label.name}"{description}'
            areas = (area for area in self.areas if _names(area, label.name))
            yield Section(
                "area",
                Role.ROUTING,
                subject=label.name,
                labels=(label,),
                mentions=tuple(name for area in areas for name in area.notify),
                withheld="only a model chooses an area",
                option=Option("area", _QUESTION, _GUIDANCE, label.name, ("none",), meaning),
            )


def _names(area: Area, label: str) -> bool:
    """Only `*` is special, since labels have brackets and question marks of their own."""
    return fnmatchcase(label.lower(), area.label.lower().replace("[", "[[]").replace("?", "[?]"))
