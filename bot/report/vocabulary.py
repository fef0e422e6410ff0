"""What the reader needs to be told. `bot.rules` fills it from YAML."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from bot.report.passage import Passage


class Project(NamedTuple):
    package: str = ""  # the repository's own; empty for a bare file
    main_package: str = ""  # that, else the library that the reporter called
    is_known: bool = False  # the rules name it as a package, so it has versions


@dataclass(frozen=True)
class Vocabulary:
    project: Project
    packages: Mapping[str, str]  # each lower-case name → the one it counts as
    is_wrapper: Callable[[str], bool]  # an error that only carries another
    is_noise: Callable[[str], bool]  # a line that sounds fatal, on a run that goes on
    spelled_versions: Callable[[Passage], Iterable[tuple[str, str]]]  # build numbers and such, by package

    @cached_property
    def names(self) -> str:
        """A pattern for any package's name in lower-case text, however it is hyphenated."""
        longest_first = sorted(self.packages, key=len, reverse=True)
        return "|".join(re.escape(name).replace(r"\-", "[-_ ]") for name in longest_first) or "(?!)"

    def package(self, name: str) -> str | None:
        return self.packages.get(name.replace("_", "-").replace(" ", "-"))
