"""What is wrong with a rule file, and where."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import NamedTuple


class Problem(NamedTuple):
    file: str
    line: int
    message: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}: {self.message}"


class RulesError(Exception):
    def __init__(self, *problems: Problem) -> None:
        super().__init__("\n".join(map(str, problems)))
        self.problems = problems


def unknown(kind: str, name: str, known: Iterable[str]) -> str:
    close = get_close_matches(name.lower()[:100], list(known), n=1)
    return f"unknown {kind} `{name[:100]}`" + (f"; did you mean `{close[0]}`?" if close else "")
