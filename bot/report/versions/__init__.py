"""Which versions the failing environment has. The best-supported statement of each wins."""

import re
from collections.abc import Iterator
from itertools import chain

from bot.report.fields import Field
from bot.report.lines import Line
from bot.report.versions.answers import read_answers
from bot.report.versions.mentions import read_mentions
from bot.report.versions.notation import CUDA_WHEEL, NUMBER, Support, Version, release
from bot.report.vocabulary import Vocabulary

# A notebook's traceback shows the lines around a failed import, which may include the package's own version.
_IN_SOURCE = re.compile(
    rf"""[/\\](\w+)[/\\]__init__\.py.*\n(?:.*\n){{0,3}}?\d+ +__version__ = ["']({NUMBER})"""
)

__all__ = ["Support", "Version", "correct_versions", "read_versions", "release"]


def read_versions(lines: list[Line], fields: list[Field], vocabulary: Vocabulary) -> dict[str, Version]:
    written = [line for line in lines if line.text and line.zone != "template"]
    texts = [line.text[:1000].lower() for line in written]
    best: dict[str, Version] = {}
    for version in chain(
        read_answers(fields, vocabulary),
        read_printed("\n".join(texts), vocabulary),
        read_mentions(written, texts, vocabulary),
    ):
        known = best.get(version.package)
        if not known or version.support > known.support or _refines(version, known):
            best[version.package] = version
    if (wheel := best.get(CUDA_WHEEL)) and ("cuda" not in best or best["cuda"].support < Support.BUILT_FOR):
        best["cuda"] = Version("cuda", wheel.number, Support.BUILT_FOR)
    return best


def correct_versions(versions: dict[str, Version], later: dict[str, Version]) -> None:
    """A later post corrects an earlier one, unless it only hints at what that one stated."""
    for package, version in later.items():
        if package not in versions or version.support >= min(versions[package].support, Support.MENTIONED):
            versions[package] = version


def _refines(version: Version, known: Version) -> bool:
    """A bare "Python 3" says less than the paths that show 3.8."""
    return "." not in known.number and version.number.startswith(known.number + ".")


def read_printed(text: str, vocabulary: Vocabulary) -> Iterator[Version]:
    for name, number, support in vocabulary.formats.banners_in(text):
        package = vocabulary.package(name) or name
        if vocabulary.formats.is_plausible(package, number):
            yield Version(package, number, Support[support.upper()])
    for found in _IN_SOURCE.finditer(text) if "__version__ = " in text else ():
        if known := vocabulary.package(found[1]):
            yield Version(known, found[2], Support.LISTED)
