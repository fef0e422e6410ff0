"""Everything that a repository is triaged by: the built-in pack, with its own files laid over it."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

from bot.report import Passage, Report, read
from bot.rules import placeholders
from bot.rules.catalogue import Catalogue
from bot.rules.documents import Document
from bot.rules.faq import FaqEntry
from bot.rules.formats import Formats
from bot.rules.issue_forms import IssueForm
from bot.rules.lexicon import Lexicon
from bot.rules.problems import Problem
from bot.rules.schema import Category, Condition, Detail, Remedy, Route, Settings, Signature, Topic
from bot.rules.tables import Table

MOST_BYTES_OF_CONDITIONS = 3000  # in the model's request for the standing answers, and again for details

_SHORTEST_MESSAGE = 18  # characters; anyone might write fewer by chance
_MOST_SIGHTINGS = 20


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

    @property
    def may_be_withheld(self) -> bool:
        """A repository's own advice is posted as written, unless its author calls the error a symptom."""
        return self.is_built_in or self.signature.kind == "symptom"

    @property
    def bytes_of_condition(self) -> int:
        """The room that `applies-to` takes in the model's request, with its number and punctuation."""
        return len(self.signature.applies_to.encode()) + 16

    def packages(self) -> Iterator[str]:
        """Yields the packages whose versions the signature uses."""
        signature = self.signature
        yield from (wanted.package for wanted in signature.requirements)
        used = [name for paragraph in signature.advice for name in placeholders.names(paragraph.say)]
        yield from (name[8:] for name in (*used, *signature.lookup.values()) if name.startswith("version."))
        if signature.fixed_in:
            yield signature.fixed_in.package


@dataclass(frozen=True)
class TopicRule:
    """A topic, and where it comes from."""

    name: str
    topic: Topic
    document: Document
    is_built_in: bool


@dataclass(frozen=True)
class Rules:
    signatures: Mapping[str, Rule] = field(default_factory=dict)
    topics: Mapping[str, TopicRule] = field(default_factory=dict)
    terms: Mapping[str, tuple[Condition, ...]] = field(default_factory=dict)
    remedies: Mapping[str, Remedy] = field(default_factory=dict)
    details: Mapping[str, Detail] = field(default_factory=dict)
    tables: Mapping[str, Table] = field(default_factory=dict)
    categories: Mapping[str, Category] = field(default_factory=dict)
    formats: Formats = field(default_factory=Formats)
    settings: Settings = field(default_factory=Settings)
    faq: tuple[FaqEntry, ...] = ()
    forms: tuple[IssueForm, ...] = ()
    problems: tuple[Problem, ...] = ()  # of the files that were left out
    form_problems: tuple[Problem, ...] = ()  # these fail no check, since the forms are not the bot's files

    @cached_property
    def enabled(self) -> tuple[Rule, ...]:
        return tuple(filter(self.is_enabled, self.signatures.values()))

    @cached_property
    def standing_answers(self) -> tuple[Rule, ...]:
        """The enabled signatures that have `applies-to`. Only a model chooses one."""
        return tuple(rule for rule in self.enabled if rule.signature.applies_to)

    @property
    def needing_a_model(self) -> list[str]:
        """Names all that never applies without a model: standing answers, details and the FAQ."""
        details = (f"the detail {name}" for name, detail in self.details.items() if detail.applies_to)
        return [*(rule.id for rule in self.standing_answers), *details, *(["the FAQ"] if self.faq else [])]

    def is_enabled(self, rule: Rule) -> bool:
        return self._disabled.isdisjoint((rule.id, rule.category))

    @cached_property
    def routes(self) -> dict[str, Route]:
        """The topics that are on: the repository's own, and the built-in ones that config.yaml names."""
        routes = {}
        for name, rule in self.topics.items():
            if not rule.is_built_in or name in self.settings.topics:
                own, chosen = rule.topic, self.settings.topics.get(name, Route())
                label = chosen.label or own.label or name
                routes[name] = Route(label=label, notify=chosen.notify or own.notify)
        return routes

    def read(self, title: str, posts: Sequence[str], repository: str = "") -> Report:
        return read(title, posts, self._lexicon.vocabulary(title, posts[0], repository))

    def package(self, name: str) -> str:
        return self._lexicon.package(name)

    def suspects(self, report: Report) -> list[Rule]:
        """The few signatures that could match this report, switched off or not, in their usual order."""
        names = (name for catalogue in self._catalogues for name in catalogue.suspects(report))
        return [self.signatures[name] for name in sorted(names, key=self._places.__getitem__)]

    def remedies_in(self, paragraph: str) -> dict[str, list[str]]:
        """Returns the remedies that a paragraph gives, with what each applies to, such as a package."""
        if paragraph not in self._advised:
            self._advised[paragraph] = {
                name: [each.groupdict().get("what") or "" for each in found]
                for name, remedy in self.remedies.items()
                if (found := list(remedy.advice.find(Passage([(0, paragraph)]))))
            }
        return self._advised[paragraph]

    def _known_messages(self, text: Passage, is_error: bool) -> Iterator[int]:
        """Yields the offset of each message that a signature with advice looks for in an error, or a log."""
        for catalogue in self._catalogues:
            for pattern, names in catalogue.sift("error" if is_error else "log", text.text):
                if any(self.signatures[name].signature.advice for name in names):
                    for found in islice(pattern.find_unscreened(text.text), _MOST_SIGHTINGS):
                        if len(found[0]) >= _SHORTEST_MESSAGE and " " in found[0]:
                            yield found.start()

    @cached_property
    def _advised(self) -> dict[str, dict[str, list[str]]]:
        return {}

    @cached_property
    def _places(self) -> dict[str, int]:
        return {name: place for place, name in enumerate(self.signatures)}

    @cached_property
    def _disabled(self) -> frozenset[str]:
        return frozenset(self.settings.disable)

    @cached_property
    def _catalogues(self) -> list[Catalogue]:
        """The pack has a catalogue to itself, so that all repositories can share its prefilters."""
        parts: dict[bool, dict[str, tuple[Condition, ...]]] = {}
        for rule in self.signatures.values():
            if not rule.signature.applies_to:
                parts.setdefault(rule.is_built_in, {})[rule.id] = rule.signature.when
        return [Catalogue(part, self.terms) for part in parts.values()]

    @cached_property
    def _lexicon(self) -> Lexicon:
        used = [package for rule in self.signatures.values() for package in rule.packages()]
        asked = (name for rule in self.signatures.values() for name in rule.signature.needs)
        used += (name for name in (*asked, *self.settings.ask) if name not in self.details)
        used += (wanted.package for rule in self.topics.values() for wanted in rule.topic.requirements)
        form_text = frozenset(line for form in self.forms for line in form.own_text)
        own = self.settings.package
        return Lexicon(self.details, used, self.formats, self._known_messages, own, form_text)
