"""What the reader needs to be told. `bot.rules` fills it from YAML."""

import re
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Literal, NamedTuple, Protocol

from bot.report.passage import Passage
from bot.report.patterns import one_of

# The lists of reading.yaml that say what a line is.
Kind = Literal["root-causes", "fatal", "messages", "signals", "vague", "complaints", "wrappers", "noise"]


class Project(NamedTuple):
    package: str = ""  # the repository's own; empty for a bare file
    main_package: str = ""  # that, else the library that the reporter called
    is_known: bool = False  # the rules name it as a package, so it has versions


class Formats(Hashable, Protocol):
    """How programs write, as reading.yaml has it."""

    def kinds_in(self, line: str) -> Mapping[Kind, int]:
        """Each kind of wording that the line holds, with the offset at which it starts."""

    def is_status(self, line: str) -> bool:
        """Whether the line only reports a setting, a count or progress, whatever its words."""

    def first_prefix(self, line: str) -> tuple[int, bool]:
        """The length of the prefix that opens the line, or 0, and whether it names the speaker."""

    def banners_in(self, text: str) -> Iterable[tuple[str, str, str]]:
        """The package, the number and the name of the support of each version that a tool printed."""

    def is_plausible(self, package: str, number: str) -> bool:
        """Whether the number could be a version of the package."""


@dataclass(frozen=True)
class Vocabulary:
    project: Project
    packages: Mapping[str, str]  # each lower-case name → the one it counts as
    formats: Formats
    # Where the text holds a message that a signature knows: an error's if the flag is set, else a warning's.
    known_messages: Callable[[Passage, bool], Iterable[int]]
    spelled_versions: Callable[[Passage], Iterable[tuple[str, str]]]  # build numbers and such, by package
    form_text: frozenset[str] = frozenset()  # the lines that the repository's issue forms leave in a post

    @cached_property
    def names(self) -> str:
        """A pattern for any package's name in lower-case text, however it is hyphenated."""
        # Longer names come first. They are grouped by initial, since `re` tries every alternative in turn.
        ordered = sorted(self.packages, key=lambda name: (name[:1], -len(name)))
        groups = (
            one_of(*(re.escape(name[1:]) for name in names), after=re.escape(initial))
            for initial, names in groupby(ordered, key=lambda name: name[:1])
        )
        return "|".join(groups).replace(r"\-", "[-_ ]") or "(?!)"

    def package(self, name: str) -> str | None:
        return self.packages.get(name.replace("_", "-").replace(" ", "-"))
