"""How people and tools write a version, and how much each way of giving one is worth."""

import re
from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from bot.report.patterns import LazyPattern


class Support(IntEnum):
    IMPLIED = 1  # by a path or a file's name
    BUILT_FOR = 2  # the CUDA of a wheel
    MENTIONED = 3
    LISTED = 4  # by a package manager
    STATED = 5  # in answer to a question


class Version(NamedTuple):
    package: str
    number: str  # as written, with its suffix
    support: Support


# The CUDA that a wheel was built for is not the toolkit, though both are printed as "CUDA".
CUDA_WHEEL = "cuda-wheel"

_STAGE = r"[.-]?(?:a|b|rc|dev|post|alpha|beta)\d{0,10}(?![a-z])"
_BUILD = r"(?:\+(?=cu\d|[\da-f]{7}|[a-z]{2,4}\b|rocm|git)(?!cuda)|\.(?=nv))(?:\.?\w){1,30}"
NUMBER = rf"\d{{1,4}}(?:\.\d{{1,4}}){{0,3}}(?:{_STAGE})?(?:{_BUILD})?"
END = r"(?!\.?\d|[ -]?(?:bit|[gm]i?b\b|%)|[a-z]{2}\b)"
# What may stand between a package's name and its version.
_GAP = r"(?:[ \t:：=*_`'\"|(\[@-]|(?<=-)>|(?<= )/){0,60}+"
_ATTRIBUTE = r"\._{0,2}(?:git_)?version_{0,2}(?!\()\)?"
_EXTRAS = r"\[[a-z][\w,-]{0,60}\]"  # pip's, as in `jax[cuda12]`
FILLER = (
    r"(?:versions?|ver\.?|v|toolkit|release|is|was|in|as|gpu|cpu|stable|nightly|runtime|library|package|wheels?|build"
    r"|installed|installation|detected|tested|used|api server|branch|'s)\b|版本|环境|为|是"
)
_DRIVER_BANNER = re.compile(r"(driver version: [\d.]+[ ,|]+)cuda version: [\d.]+")
WORKS = re.compile(
    r"(?<!n't )(?<!not )(?<!longer )\b(?:work(?:s|ed)|(?:runs?|ran|is|was|working) (?:fine|ok|well))\b"
    r"|\bno (?:problem|issue|error)s?\b|(?:n't|not) (?:happen|occur)"
)


@lru_cache(16)
def mention_of(names: str) -> LazyPattern:
    """Returns a pattern that catches one of these packages' names, and the number that follows it."""
    joint = rf"(?:{_ATTRIBUTE}|{_EXTRAS})?(?:,?{_GAP}(?:{FILLER})){{0,4}}(?:,(?= \d+\.\d+\.))?{_GAP}[vr]?\.?"
    return LazyPattern(rf"(?<![a-z\d_])({names})(?!(?<=\d)\.){joint}({NUMBER}){END}")


def release(number: str) -> tuple[int, ...]:
    """Returns the numbers that versions are compared by: (2, 6, 0) for `2.6.0rc1+cu124`."""
    found = re.match(r"(?![\da-f]{7})\d{1,9}(?:\.\d{1,9})*", number)  # a commit's hash has none
    return tuple(map(int, found[0].split("."))) if found else ()


def without_driver_limit(text: str) -> str:
    return _DRIVER_BANNER.sub(r"\1", text) if "cuda version" in text else text
