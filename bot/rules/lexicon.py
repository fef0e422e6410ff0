"""Fills the reader's vocabulary from the rules: the packages' names, and which package an issue is about."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache

from bot.report import Passage, Project, Vocabulary
from bot.report.frames import installed_packages
from bot.rules.formats import Formats
from bot.rules.schema import Detail

_BUILDS = ("slim", "nightly", "headless", "cpu", "gpu")  # distributions that share their project's version


class Lexicon:
    def __init__(
        self,
        details: Mapping[str, Detail],
        used: Iterable[str],
        formats: Formats,
        known_messages: Callable[[Passage, bool], Iterable[int]],
        own_package: str | None,
        form_text: frozenset[str],
    ) -> None:
        """`used` are the packages that signatures name, and `own_package` is the one in config.yaml."""
        self._details, self._own_package, self._go_betweens = details, own_package, formats.go_betweens
        self._packages = {package: package for package in used} | {
            alias.replace("_", "-"): name
            for name, detail in details.items()
            if detail.packages
            for alias in (name, *detail.packages)
        }
        self._spellings = {name: detail.pattern for name, detail in details.items() if detail.pattern}
        versioned = {name for name, detail in details.items() if detail.packages or detail.pattern}
        self._projects = versioned - self._go_betweens
        self._formats, self._known_messages, self._form_text = formats, known_messages, form_text
        self._vocabulary_of = lru_cache(64)(self._make_vocabulary)

    def package(self, name: str) -> str:
        """Returns the name that a package goes by: `torch` for `pytorch`."""
        name = name.lower().replace("_", "-")
        return self._packages.get(name, name)

    def vocabulary(self, title: str, body: str, repository: str) -> Vocabulary:
        default = self.package(repository.rpartition("/")[2])
        own = self.package(self._own_package) if self._own_package else default
        main = own or self._called_package(body) or self._named_package(title, body)
        return self._vocabulary_of(Project(own, main, own != default or main in self._details))

    def _make_vocabulary(self, project: Project) -> Vocabulary:
        main = project.main_package
        builds = (main.replace("-", ""), *(f"{main}-{build}" for build in _BUILDS))
        packages = dict.fromkeys(builds, main) | self._packages | {main: main} if main else self._packages
        return Vocabulary(
            project, packages, self._formats, self._known_messages, self._spelled_versions, self._form_text
        )

    def _called_package(self, body: str) -> str:
        """Returns the first installed library in a traceback, which stands in for an unknown repository."""
        names = (self.package(name) for name in installed_packages(body))
        return next((name for name in names if name not in self._go_betweens), "")

    def _named_package(self, title: str, body: str) -> str:
        """Returns a known project that the title names, or whose checkout the body shows."""
        words = re.findall(r"\w[\w.-]*\w", title) + re.findall(r"(?<=[/\\])[\w.-]{3,30}(?=[/\\])", body)
        return next((name for name in map(self.package, words) if name in self._projects), "")

    def _spelled_versions(self, text: Passage) -> Iterator[tuple[str, str]]:
        for package, pattern in self._spellings.items():
            if found := next(pattern.find(text), None):
                yield package, next(filter(None, found.groups()), found[0])
