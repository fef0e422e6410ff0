"""The keys of every rule file. docs/signatures.md is their reference."""

import re
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Annotated, Any, Literal, Self, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetPydanticSchema,
    StringConstraints,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import core_schema

from bot.rules import placeholders
from bot.rules.faq import MOST_FILES
from bot.rules.patterns import Pattern, Wording
from bot.rules.requirements import Comparison, Requirement

T = TypeVar("T")

UNWRITTEN_ADVICE = "Say here why this happens, and what to do about it."  # in a draft from the pages
MOST_NOTIFIED = 10  # for one topic
MARKDOWN = (".md", ".markdown", ".mdx")


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value] if value != "" else []


def _lower(value: Any) -> Any:
    return value.lower() if isinstance(value, str) else value


def _text_stands_for(*keys: str) -> BeforeValidator:
    """Lets plain text be written in place of a map that gives that text for each of these keys."""
    return BeforeValidator(lambda value: dict.fromkeys(keys, value) if isinstance(value, str) else value)


def _as_mention(name: str) -> str:
    if not re.fullmatch(r"@?[A-Za-z0-9][\w-]{0,38}(/[\w-]{1,100})?", name, re.ASCII):
        raise ValueError(f"`{name[:100]}` is not like `LOGIN` or `ORGANISATION/TEAM`")
    return f"@{name.removeprefix('@')}"


def _as_markdown_path(path: str) -> str:
    """Returns the path from the repository's root, as git writes it."""
    parts = [part for part in path.replace("\\", "/").split("/") if part not in ("", ".")]
    if ".." in parts or ":" in path or not path.isprintable():
        raise ValueError(f"`{path[:100]}` is not a path within the repository, like `docs/faq.md`")
    if not path.lower().endswith(MARKDOWN):
        raise ValueError(f"`{path[:100]}` is not a Markdown file")
    return "/".join(parts)


def _compiles(pattern: Pattern, info: ValidationInfo) -> Pattern:
    if info.context:
        pattern.is_trusted, pattern.document = info.context["is_trusted"], info.context["document"]
    if not pattern.is_trusted:
        pattern.exact  # noqa: B018
    return pattern


def _parsed_by(parse: Callable[[str], Any]) -> GetPydanticSchema:
    return GetPydanticSchema(
        lambda *_: core_schema.no_info_after_validator_function(parse, core_schema.str_schema())
    )


Many = Annotated[tuple[T, ...], BeforeValidator(_as_list)]  # one value may stand for a list of one
AnyCase = Annotated[T, BeforeValidator(_lower)]
Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, to_lower=True)]
Circumstance = Annotated[Words, StringConstraints(max_length=500)]  # in plain English, for a model to judge
LabelName = Annotated[Words, StringConstraints(max_length=50)]
Mention = Annotated[Words, AfterValidator(_as_mention)]
MarkdownPath = Annotated[Words, StringConstraints(max_length=200), AfterValidator(_as_markdown_path)]
Text = Annotated[Pattern, _parsed_by(Pattern), AfterValidator(_compiles)]


class Model(BaseModel):
    model_config = ConfigDict(
        extra="forbid", frozen=True, alias_generator=lambda name: name.strip("_").replace("_", "-")
    )


class Condition(Model):
    """Every key that is given holds, by any of its values."""

    error: Many[Text] = ()
    symbol: Many[Text] = ()
    library: Many[Text] = ()
    frame: Many[Text] = ()
    log: Many[Text] = ()
    code: Many[Text] = ()
    prose: Many[Text] = ()
    words: Many[Text] = ()
    title: Many[Text] = ()
    field: Many[Text] = ()
    os: Many[AnyCase[Literal["linux", "macos", "windows"]]] = ()
    installed: Many[Annotated[Requirement, _parsed_by(Requirement)]] = ()
    compare: Many[Annotated[Comparison, _parsed_by(Comparison)]] = ()
    is_: Many[Name] = ()
    any: Many["Condition"] = ()
    none: Many["Condition"] = ()

    @model_validator(mode="after")
    def _has_values(self) -> Self:
        if not self.model_fields_set or len(self.tests) < len(self.model_fields_set):
            raise ValueError("a condition has no value")
        return self

    @cached_property
    def tests(self) -> tuple[tuple[str, tuple[Any, ...]], ...]:
        """The keys that are given, with their values."""
        return tuple((name.strip("_"), values) for name, values in vars(self).items() if values)

    def patterns(self) -> Iterator[tuple[str, Pattern]]:
        """Yields its patterns and those of the conditions inside it, each with the passage to search."""
        for condition in self.walk():
            for key, options in condition.tests:
                yield from ((key, option) for option in options if isinstance(option, Pattern))

    def walk(self) -> Iterator["Condition"]:
        yield self
        for inner in (*self.any, *self.none):
            yield from inner.walk()


Conditions = Many[Condition]


def terms_in(conditions: Iterable[Condition]) -> list[str]:
    return [term for condition in conditions for inner in condition.walk() for term in inner.is_]


class Paragraph(Model):
    when: Conditions = ()
    unless: Conditions = ()
    say: Words

    @field_validator("say")
    @classmethod
    def _is_written(cls, text: str) -> str:
        if UNWRITTEN_ADVICE in " ".join(text.split()):
            raise ValueError("this is still the draft's placeholder; write your own advice in its place")
        return text


class FixLink(Model):
    when: Conditions = ()
    url: Annotated[str, StringConstraints(strip_whitespace=True, pattern=r"^https?://[^\s<>{}]+$")]
    text: Words
    status: AnyCase[Literal["confirmed", "suspected", "background"]]


class FixedIn:
    """The release that has a fix, written as `PACKAGE VERSION`."""

    def __init__(self, source: str) -> None:
        package, _, self.version = " ".join(source.split()).partition(" ")
        self.package = package.lower().replace("_", "-")
        if not self.version[:1].isdigit() or " " in self.version:
            raise ValueError(f"`{source}` is not like `torch 2.4.1`")


class Example(Model):
    title: str = ""
    body: str = ""
    says: Many[Words] = ()


class Matcher(Model):
    """What signatures and topics share: their conditions, and the examples that test them."""

    when: Annotated[Conditions, Field(min_length=1)] = ()
    unless: Conditions = ()
    must_match: Annotated[dict[str, Example], Field(min_length=1)] = {}
    must_not_match: dict[str, Example] = {}

    @property
    def conditions(self) -> tuple[Condition, ...]:
        return *self.when, *self.unless

    @property
    def requirements(self) -> list[Requirement]:
        return [wanted for each in self.conditions for inner in each.walk() for wanted in inner.installed]

    @field_validator("must_match", "must_not_match", mode="before")
    @classmethod
    def _as_named_examples(cls, value: Any) -> Any:
        """Accepts a body, one `{title, body, says}`, or a list or map of either."""
        if not isinstance(value, dict) or (value and value.keys() <= Example.model_fields.keys()):
            value = {str(number): example for number, example in enumerate(_as_list(value), 1)}
        return {name: {"body": it} if isinstance(it, str) else it for name, it in value.items()}


class Signature(Matcher):
    title: Words
    applies_to: Circumstance = ""
    kind: AnyCase[Literal["cause", "symptom", "harmless", "answer"]] = "cause"
    confidence: AnyCase[Literal["sure", "likely"]] = "sure"
    proof: Conditions = ()
    about: Many[Text] = ()
    supersedes: Many[Name] = ()
    lookup: dict[Name, Words] = {}
    advice: Many[Annotated[Paragraph, _text_stands_for("say")]] = ()
    fix: Many[FixLink] = ()
    fixed_in: Annotated[FixedIn, _parsed_by(FixedIn)] | None = None
    needs: Many[Name] = ()

    @property
    def conditions(self) -> tuple[Condition, ...]:
        of_advice = (condition for part in self.advice for condition in (*part.when, *part.unless))
        of_links = (condition for link in self.fix for condition in link.when)
        return *self.when, *self.unless, *self.proof, *of_advice, *of_links

    @field_validator("title")
    @classmethod
    def _is_plain(cls, title: str) -> str:
        if placeholders.names(title):
            raise ValueError("placeholders belong in `advice`")
        return title


class Remedy(Model):
    """One of the pack's remedies.yaml: how advice gives a remedy, and how a post names it."""

    advice: Text
    words: Many[Text] = ()
    code: Many[Text] = ()


class Route(Model):
    """Where the issues of a topic go."""

    label: LabelName | None = None
    notify: Annotated[Many[Mention], Field(max_length=MOST_NOTIFIED)] = ()


class Area(Route):
    """Some of the repository's own labels, for a model to choose among."""

    label: LabelName  # `*` stands for any text


class Topic(Route, Matcher):
    when: Annotated[Conditions, Field(min_length=1)]
    must_match: Annotated[dict[str, Example], Field(min_length=1)]


class Command(Model):
    posix: Words
    windows: Words | None = None


class Detail(Model):
    """Something that a reporter can be asked for."""

    ask: Words = ""  # only an addition to a built-in detail may leave it out
    command: Annotated[Command, _text_stands_for("posix", "windows")] | None = None
    packages: Many[Name] = ()
    pattern: Text | None = None
    applies_to: Circumstance = ""
    given_when: Conditions = ()
    ask_when: Conditions = ()
    skip_when: Conditions = ()
    one_of: Many[Name] = ()
    form_labels: Many[Text] = ()

    def added_to(self, built_in: "Detail | None") -> "Detail":
        """Returns the built-in detail with this one's keys. A detail with its own `ask` replaces it whole."""
        if self.ask or not built_in:
            return self
        keys = {key: getattr(self, key) for key in self.model_fields_set}
        for key in "packages", "given_when", "skip_when":  # any one entry of these is enough, so they add up
            keys[key] = (*getattr(built_in, key), *getattr(self, key))
        return built_in.model_copy(update=keys)


class Category(Model):
    colour: Annotated[str, StringConstraints(pattern=r"^[0-9a-f]{6}$")]
    description: Annotated[str, StringConstraints(max_length=100)]


class Skip(Model):
    labels: Many[Name] = ()
    authors: Many[Name] = ()


class Settings(Model):
    """A repository's config.yaml."""

    mode: AnyCase[Literal["reply", "labels", "shadow"]] = "reply"
    package: Name | None = None
    related: AnyCase[Literal["all", "errors", "off"]] = "all"
    labels: dict[Name, LabelName] = {}
    topics: dict[Name, Annotated[Route, _text_stands_for("label")]] = {}
    areas: Many[Annotated[Area, _text_stands_for("label")]] = ()
    model: bool | None = None  # by default, only a public repository's issues are sent to one
    disable: Many[Name] = ()
    skip: Skip = Skip()
    ask: Many[Name] = ("reproduction", "error", "project", "form")
    faq: Annotated[Many[MarkdownPath], Field(max_length=MOST_FILES)] = ()


class Form(Model):
    """One way in which programs write something."""

    pattern: Annotated[Wording, _parsed_by(Wording), AfterValidator(_compiles)]
    example: Annotated[str, StringConstraints(min_length=1)]


class Range(Form):
    package: Name


class Banner(Model):
    package: Name
    pattern: Text
    support: AnyCase[Literal["stated", "listed", "implied"]] = "stated"
    example: Words


class Reading(Model):
    """A reading.yaml: how programs word their errors, prefix their lines and print their versions."""

    root_causes: Many[Form] = ()
    fatal: Many[Form] = ()
    messages: Many[Form] = ()
    signals: Many[Form] = ()
    vague: Many[Form] = ()
    complaints: Many[Form] = ()
    wrappers: Many[Form] = ()
    noise: Many[Form] = ()
    statuses: Many[Form] = ()
    speakers: Many[Form] = ()
    prefixes: Many[Form] = ()
    banners: Many[Banner] = ()
    ranges: Many[Range] = ()
    go_betweens: Many[Name] = ()

    def forms(self, key: str) -> tuple[Form, ...]:
        """The list that the file has under this key."""
        forms: tuple[Form, ...] = getattr(self, key.replace("-", "_"))
        return forms
