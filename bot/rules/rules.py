"""Everything that a repository is triaged by: the built-in pack, with its own files laid over it."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache

from bot.report import Report, Vocabulary, read
from bot.report.frames import installed_packages
from bot.report.versions import Support, Version
from bot.rules import placeholders
from bot.rules.catalogue import Catalogue
from bot.rules.documents import Document
from bot.rules.patterns import Pattern, any_of
from bot.rules.problems import Problem
from bot.rules.schema import Category, Condition, Detail, ErrorKinds, Settings, Signature
from bot.rules.tables import Table


@dataclass(frozen=True)
class Rule:
    """A signature, and where it comes from."""

    id: str
    signature: Signature
    document: Document
    is_built_in: bool

    @property
    def category(self) -> str:
        return self.id.partition("/")[0]

    def conditions(self) -> Iterator[Condition]:
        for condition in self.signature.conditions:
            yield from condition.walk()

    def packages(self) -> Iterator[str]:
        """Those whose versions the signature uses."""
        signature = self.signature
        yield from (
            requirement.package for condition in self.conditions() for requirement in condition.installed
        )
        used = [name for paragraph in signature.advice for name in placeholders.names(paragraph.say)]
        yield from (name[8:] for name in (*used, *signature.lookup.values()) if name.startswith("version."))
        if signature.fixed_in:
            yield signature.fixed_in.package


@dataclass(frozen=True)
class Rules:
    signatures: Mapping[str, Rule] = field(default_factory=dict)
    terms: Mapping[str, tuple[Condition, ...]] = field(default_factory=dict)
    details: Mapping[str, Detail] = field(default_factory=dict)
    tables: Mapping[str, Table] = field(default_factory=dict)
    categories: Mapping[str, Category] = field(default_factory=dict)
    errors: ErrorKinds = field(default_factory=ErrorKinds)
    settings: Settings = field(default_factory=Settings)
    problems: tuple[Problem, ...] = ()  # of the files that were left out

    @cached_property
    def enabled(self) -> tuple[Rule, ...]:
        disabled = set(self.settings.disable)
        return tuple(rule for rule in self.signatures.values() if not disabled & {rule.id, rule.category})

    def suspects(self, text_of: Callable[[str], str]) -> list[Rule]:
        """The enabled signatures that could match a report with these passages, in their usual order."""
        names = [name for catalogue in self._catalogues for name in catalogue.suspects(text_of)]
        return [
            self.enabled[place]
            for place in sorted(self._places[name] for name in names if name in self._places)
        ]

    @cached_property
    def _places(self) -> dict[str, int]:
        return {rule.id: place for place, rule in enumerate(self.enabled)}

    @cached_property
    def _catalogues(self) -> list[Catalogue]:
        """One for the pack, and one for the repository's own signatures."""
        rules = self.signatures.values()
        return [
            Catalogue(
                {rule.id: rule.signature.when for rule in rules if rule.is_built_in is kind}, self.terms
            )
            for kind in (True, False)
        ]

    def package(self, name: str) -> str:
        """The name that a package goes by: `torch` for `pytorch`."""
        name = name.lower().replace("_", "-")
        return self._packages.get(name, name)

    def project(self, repository: str) -> str:
        return self.package(self.settings.package or repository.rpartition("/")[2])

    def read(self, title: str, posts: Sequence[str], repository: str = "") -> Report:
        project = self.project(repository)
        main = project or self._called_package(posts[0]) or self._named_package(title, posts[0])
        report = read(title, posts, self._vocabulary(project, main))
        versions = dict(self._spelled_versions(report)) | report.versions
        is_known = bool(self.settings.package) or main in self.details
        return replace(report, versions=versions, main_package=main, is_project_known=is_known)

    @cached_property
    def _vocabulary(self) -> Callable[[str, str], Vocabulary]:
        @lru_cache(64)
        def vocabulary(project: str, main: str) -> Vocabulary:
            packages = {**self._packages, main: main} if main else self._packages
            return Vocabulary(packages, project, self._is_wrapper, self._is_noise)

        return vocabulary

    def _called_package(self, body: str) -> str:
        """The first installed library in a traceback, which stands in where the repository is unknown."""
        names = (self.package(name) for name in installed_packages(body))
        return next((name for name in names if name not in self.errors.go_betweens), "")

    def _named_package(self, title: str, body: str) -> str:
        """Failing that, a project that the title names, or whose checkout the body shows."""
        words = re.findall(r"\w[\w.-]*\w", title) + re.findall(r"(?<=[/\\])[\w.-]{3,30}(?=[/\\])", body)
        return next((name for name in map(self.package, words) if name in self._known_projects), "")

    @cached_property
    def _known_projects(self) -> set[str]:
        versioned = {name for name, detail in self.details.items() if detail.packages or detail.pattern}
        return versioned - set(self.errors.go_betweens)

    @cached_property
    def _packages(self) -> dict[str, str]:
        used = {package: package for rule in self.signatures.values() for package in rule.packages()}
        named = {name: detail.packages for name, detail in self.details.items() if detail.packages}
        return used | {
            alias.replace("_", "-"): name for name, aliases in named.items() for alias in (name, *aliases)
        }

    def _spelled_versions(self, report: Report) -> Iterator[tuple[str, Version]]:
        for name, pattern in self._spellings.items():
            if found := next(pattern.find(report.whole), None):
                yield name, Version(name, next(filter(None, found.groups()), found[0]), Support.STATED)

    @cached_property
    def _spellings(self) -> dict[str, Pattern]:
        return {name: detail.pattern for name, detail in self.details.items() if detail.pattern}

    @cached_property
    def _is_wrapper(self) -> Callable[[str], bool]:
        return any_of(self.errors.wrappers)

    @cached_property
    def _is_noise(self) -> Callable[[str], bool]:
        return any_of(self.errors.noise)
