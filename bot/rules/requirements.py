"""`installed` and `compare`: the two conditions that do arithmetic."""

import operator
import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from bot.report.memory import FIGURES, SIZE, parse_size
from bot.report.versions import release
from bot.rules.problems import unknown

if TYPE_CHECKING:
    from packaging.version import Version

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
_ORIGINS = "pip", "conda", "source", "nvidia", "cpu", "rocm"
_ORIGIN = re.compile("|".join((*_ORIGINS, r"cu\d+")))
_SERIES = re.compile(r"\d+(?:\.\d+)?(?:\.[x*])?")
_BUILD = re.compile(r"(?:\+(?:cpu|xpu|cu\d+|rocm[\d.]+)|\.\*)$")  # a wheel's hardware, or a bound's wildcard
_QUANTITY = re.compile(rf"(?:(\d+(?:\.\d+)?) ?% of )?(?:memory\.(\w+)|({SIZE}))", re.IGNORECASE)


def compare_versions(installed: str, relation: str, bound: str) -> bool | None:
    """Returns None where the installed version is too vague to tell.

    `2.6` stands for its whole series, and `2.6.1` for its builds and post-releases too. A nightly or a
    candidate with the bound's own number may or may not have what that release has.
    """
    have, want = release(installed), release(bound)
    is_range = " " in bound  # a table's cell, such as "12 or 13"
    if not want or is_range or (len(have) < len(want) and have == want[: len(have)]):
        return None
    if have[: len(want)] != want or _SERIES.fullmatch(bound):  # no suffix can change the answer
        return _OPERATORS[relation](have[: len(want)], want)
    version, limit = parse_version(installed), parse_version(bound)
    if not (version and limit) or (version.is_prerelease and not limit.is_prerelease):
        return None
    if limit.is_prerelease or limit.is_postrelease:
        return _OPERATORS[relation](parse_version(version.public), parse_version(limit.public))
    return _OPERATORS[relation](want, want)


def parse_version(number: str) -> "Version | None":
    from packaging.version import Version  # here, so that `check` starts without it

    try:
        return Version(_BUILD.sub("", number))
    except ValueError:
        return None


class Requirement:
    """A package and its bounds as pip spells them, with an optional origin: `tensorflow<2.9 from pip`."""

    def __init__(self, source: str) -> None:
        found = _REQUIREMENT.fullmatch(source.strip().lower())
        if not found:
            raise ValueError(f"`{source}` is not like `torch>=2.7` or `tensorflow<2.9 from pip`")
        self.package = found[1].replace("_", "-")
        self.bounds: list[tuple[str, str]] = re.findall(_BOUND, found[2])
        self.origin: str | None = found["origin"]
        if self.origin and not _ORIGIN.fullmatch(self.origin):
            raise ValueError(unknown("origin", self.origin, _ORIGINS))


class Comparison:
    """Compares two amounts of memory, as in `memory.outside > 25% of memory.total`."""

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
