"""What the reader needs to be told. `bot.rules` fills it from YAML."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property


def _never(_: str) -> bool:
    return False


@dataclass(frozen=True)
class Vocabulary:
    packages: Mapping[str, str] = field(default_factory=dict)  # each lower-case name → the one it counts as
    project: str = ""  # the repository's own package
    is_wrapper: Callable[[str], bool] = _never  # an error that only carries another
    is_noise: Callable[[str], bool] = _never  # a line that sounds fatal, on a run that goes on

    @cached_property
    def names(self) -> str:
        """A pattern for any package's name in lower-case text, however it is hyphenated."""
        longest_first = sorted(self.packages, key=len, reverse=True)
        return "|".join(re.escape(name).replace(r"\-", "[-_ ]") for name in longest_first) or "(?!)"

    def package(self, name: str) -> str | None:
        return self.packages.get(name.replace("_", "-").replace(" ", "-"))
