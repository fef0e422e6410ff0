"""`installed` and `compare`: the two conditions that do arithmetic."""

import operator
import re
from collections.abc import Callable, Mapping
from typing import Any

from bot.report.memory import FIGURES, SIZE, parse_size
from bot.report.versions import release
from bot.rules.problems import unknown

_OPERATORS: dict[str, Callable[[Any, Any], bool]] = {
    "==": operator.eq,
    "!=": operator.ne,
    "<=": operator.le,
    ">=": operator.ge,
    "<": operator.lt,
    ">": operator.gt,
}
_OPERATOR = "|".join(_OPERATORS)
_BOUND = rf"\s*({_OPERATOR})\s*(\d[\w.+*]*|\{{[\w.-]+\}})\s*"
_REQUIREMENT = re.compile(rf"([a-z][\w.-]*)((?:{_BOUND},?)*)(?:\s*\bfrom\s+(?P<origin>\S+))?")
_ORIGIN = re.compile(r"pip|conda|source|nvidia|cpu|rocm|cu\d+")
_QUANTITY = re.compile(rf"(?:(\d+(?:\.\d+)?) ?% of )?(?:memory\.(\w+)|({SIZE}))", re.IGNORECASE)


def compare_versions(installed: str, relation: str, bound: str) -> bool | None:
    """`2.6` stands for its whole series. None where the installed version is too vague to tell."""
    have, want = release(installed), release(bound)
    is_range = " " in bound  # a table's cell, such as "12 or 13"
    if not want or is_range or (len(have) < len(want) and have == want[: len(have)]):
        return None
    return _OPERATORS[relation](have[: len(want)], want)


class Requirement:
    """As pip spells it, with an optional origin: `tensorflow<2.9 from pip`."""

    def __init__(self, source: str) -> None:
        found = _REQUIREMENT.fullmatch(source.strip().lower())
        if not found:
            raise ValueError(f"`{source}` is not like `torch>=2.7` or `tensorflow<2.9 from pip`")
        self.package = found[1].replace("_", "-")
        self.bounds: list[tuple[str, str]] = re.findall(_BOUND, found[2])
        self.origin: str | None = found["origin"]
        if self.origin and not _ORIGIN.fullmatch(self.origin):
            raise ValueError(
                unknown("origin", self.origin, ("pip", "conda", "source", "nvidia", "cpu", "rocm"))
            )


class Comparison:
    """Of memory figures: `memory.outside > 25% of memory.total`."""

    def __init__(self, source: str) -> None:
        parts = re.split(rf"\s*({_OPERATOR})\s*", source.strip())
        if len(parts) != 3:
            raise ValueError(f"`{source}` is not like `memory.outside > 25% of memory.total`")
        left, relation, right = parts
        self._left, self._relation, self._right = _Quantity(left), _OPERATORS[relation], _Quantity(right)
        self.figures = {side.figure for side in (self._left, self._right) if side.figure}

    def holds(self, memory: Mapping[str, float]) -> bool:
        left, right = self._left.value(memory), self._right.value(memory)
        return left is not None and right is not None and self._relation(left, right)


class _Quantity:
    def __init__(self, source: str) -> None:
        found = _QUANTITY.fullmatch(source)
        if not found:
            raise ValueError(f"`{source}` is not like `2 GiB`, `memory.free` or `25% of memory.total`")
        self._share, self.figure, self._size = float(found[1] or 100) / 100, found[2], found[3]
        if self.figure and self.figure not in FIGURES:
            raise ValueError(unknown("memory figure", self.figure, FIGURES))

    def value(self, memory: Mapping[str, float]) -> float | None:
        whole = memory.get(self.figure) if self.figure else parse_size(self._size)
        return None if whole is None else whole * self._share
