"""Files → Rules. A broken signature or table is left out; broken settings stop everything."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import replace
from types import MappingProxyType
from typing import TypeVar

from pydantic import TypeAdapter

from bot.rules import faq, references
from bot.rules.documents import Document, parse
from bot.rules.formats import Formats, ReadingFile
from bot.rules.issue_forms import is_form, parse_form
from bot.rules.problems import Problem, RulesError, unknown
from bot.rules.rules import Rule, Rules, TopicRule
from bot.rules.schema import Category, Conditions, Detail, Name, Reading, Remedy, Settings, Signature, Topic
from bot.rules.tables import Table, parse_table

T = TypeVar("T")

LARGEST_FILE = 128 * 1024
MOST_FILES = 2000

_SIGNATURE = TypeAdapter(Signature)
_TOPIC = TypeAdapter(Topic)
_DETAILS = TypeAdapter(dict[Name, Detail])
_TERMS: TypeAdapter[dict[str, Conditions]] = TypeAdapter(dict[Name, Conditions])
_REMEDIES = TypeAdapter(dict[str, Remedy])
_CATEGORIES = TypeAdapter(dict[Name, Category])
_READING = TypeAdapter(Reading)
_SETTINGS = TypeAdapter(Settings)


def is_rule_file(path: str) -> bool:
    name = path.rpartition("/")[2].lower()
    return name.endswith((".yaml", ".yml", ".csv")) and not name.startswith(".")


def usual_name(path: str) -> str:
    """Letter case and `.yml` make no difference to which file a path stands for."""
    return re.sub(r"\.yml$", ".yaml", path.lower())


class Folder:
    """Rule files by their paths from `root`, which is only for messages. Names are read in any case.

    A trusted folder has passed `lint`: it is spared the slow checks, and its patterns compile on first use.
    """

    def __init__(self, root: str, files: Mapping[str, bytes], *, is_trusted: bool = False) -> None:
        if len(files) > MOST_FILES:
            raise RulesError(Problem(root, 1, f"holds more than the limit of {MOST_FILES:,} files"))
        self.is_trusted = is_trusted
        self.problems: list[Problem] = []
        self._unread: dict[str, tuple[str, bytes]] = {}
        for path, content in sorted(files.items()):
            name, file = usual_name(path), f"{root}/{path}"
            if name in self._unread and name == "config.yaml":  # either may hold the mode that is meant
                other = self._unread[name][0].rpartition("/")[2]
                raise RulesError(Problem(file, 1, f"{other} is there too; merge the two, and delete one"))
            if name in self._unread:
                self.problems.append(
                    Problem(file, 1, f"has the same name as {self._unread[name][0]}, so it is not read")
                )
            else:
                self._unread[name] = file, content
        self._listed = frozenset(self._unread)

    def load(self, name: str, schema: TypeAdapter[T]) -> tuple[Document, T]:
        file, text = self._take(name) if name in self._unread else (name, "")
        document = parse(file, text, is_trusted=self.is_trusted)
        return document, document.validate(schema, is_trusted=self.is_trusted)

    def tables(self, base: Mapping[str, Table]) -> dict[str, Table]:
        tables = dict(base)
        for path in self._names(r"tables/[^/]+\.csv"):
            name = path.removeprefix("tables/").removesuffix(".csv")
            with self.noting_problems():
                tables[name] = parse_table(*self._take(path), replaces=base.get(name))
        return tables

    def topics(self, rules: Rules, *, is_built_in: bool) -> dict[str, TopicRule]:
        topics = dict(rules.topics)
        for path in self._names(rf"topics/{references.LABEL}\.yaml"):
            name = path.removeprefix("topics/").removesuffix(".yaml")
            with self.noting_problems():
                document, topic = self.load(path, _TOPIC)
                _require(references.check_topic(document, topic, rules))
                topics[name] = TopicRule(name, topic, document, is_built_in)
        return topics

    def has_file_for_topic(self, name: str) -> bool:
        return f"topics/{name}.yaml" in self._listed

    def signatures(self, under: str, *, is_built_in: bool) -> dict[str, Rule]:
        rules = {}
        for name in self._names(rf"{under}{references.ID}\.yaml"):
            with self.noting_problems():
                document, signature = self.load(name, _SIGNATURE)
                rule_id = name.removeprefix(under).removesuffix(".yaml")
                rules[rule_id] = Rule(rule_id, signature, document, is_built_in)
        return rules

    def note_unread_files(self) -> None:
        for name, (file, _) in self._unread.items():
            if name.endswith(".csv"):
                message = "a table belongs in tables/NAME.csv"
            elif name.startswith("topic"):
                message = (
                    "a topic belongs in topics/NAME.yaml, with no spaces, and at most 50 characters in NAME"
                )
            elif "/" in name:
                message = "a signature belongs in signatures/CATEGORY/NAME.yaml, with no spaces in either"
            else:
                message = unknown("file", name, ("config.yaml", "details.yaml", "reading.yaml"))
            self.problems.append(Problem(file, 1, message))

    @contextmanager
    def noting_problems(self) -> Iterator[None]:
        try:
            yield
        except RulesError as error:
            self.problems += error.problems

    def _names(self, pattern: str) -> list[str]:
        return [name for name in self._unread if re.fullmatch(pattern, name, re.ASCII)]

    def _take(self, name: str) -> tuple[str, str]:
        file, content = self._unread.pop(name)
        return file, _decode(file, content)


def _decode(file: str, content: bytes) -> str:
    if len(content) > LARGEST_FILE:
        raise RulesError(Problem(file, 1, f"larger than the limit of {LARGEST_FILE // 1024} KiB"))
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise RulesError(Problem(file, line, "not saved as UTF-8")) from None


def load_pack(folder: Folder) -> Rules:
    terms_document, terms = folder.load("terms.yaml", _TERMS)
    vocabulary = Rules(
        terms=terms,
        remedies=folder.load("remedies.yaml", _REMEDIES)[1],
        categories=folder.load("labels.yaml", _CATEGORIES)[1],
    )
    _require(references.check_terms(terms_document, vocabulary))
    return _add(folder, vocabulary, "", is_built_in=True)


def read_settings(root: str, files: Mapping[str, bytes]) -> Settings:
    """Reads config.yaml alone, and so doesn't check the names in it. Raises RulesError if it is broken."""
    return Folder(root, files).load("config.yaml", _SETTINGS)[1]


def faq_paths(root: str, files: Mapping[str, bytes]) -> tuple[str, ...]:
    """Returns the paths that config.yaml names in `faq`. If it is broken, `lay_over` will say so."""
    with suppress(RulesError):
        return read_settings(root, files).faq
    return ()


def lay_over(pack: Rules, folder: Folder, others: Mapping[str, bytes] = MappingProxyType({})) -> Rules:
    """Adds a repository's own files to the pack. Raises RulesError if its config.yaml is broken.

    `others` has the issue forms and the FAQ, by their paths from the repository's root.
    """
    try:
        document, settings = folder.load("config.yaml", _SETTINGS)
    except RulesError as error:
        raise RulesError(*error.problems, *_add(folder, pack, "signatures/").problems) from None
    rules = _add(folder, pack, "signatures/")
    # A broken topic is left out, which must not break the settings that name it.
    topics = {*rules.topics, *filter(folder.has_file_for_topic, settings.topics)}
    fatal, ignored = references.check_settings(document, settings, rules, topics)
    if fatal:
        raise RulesError(*fatal, *rules.problems)
    disable = (references.meant_signature(name, rules) or name for name in settings.disable)
    settings = settings.model_copy(update={"disable": tuple(disable)})
    rules = replace(rules, settings=settings, problems=(*rules.problems, *ignored))
    rules = replace(rules, problems=(*rules.problems, *references.check_standing_answers(rules)))
    return _add_forms(_add_faq(rules, document, others), others)


def _add_faq(rules: Rules, config: Document, others: Mapping[str, bytes]) -> Rules:
    """A file that can't be used is left out, and the others still count."""
    entries, problems = list[faq.FaqEntry](), list(rules.problems)
    for index, path in enumerate(dict.fromkeys(rules.settings.faq)):
        try:
            found = faq.read_faq(path, _decode(path, others[path])) if path in others else None
        except RulesError as error:
            problems += error.problems
            continue
        if found is None:
            fault = f"the repository has no file `{path}`; a symbolic link doesn't count"
        elif not found:
            fault = f"`{path}` has no section under a heading to link to"
        elif (size := faq.bytes_of_titles((*entries, *found))) > faq.MOST_BYTES_OF_TITLES:
            fault = f"`{path}` is left out: with it the headings take {size:,} bytes of the model's request"
            fault += f", and the limit is {faq.MOST_BYTES_OF_TITLES:,}"
        else:
            entries += found
            continue
        problems.append(config.problem(("faq", index), f"faq: {fault}"))
    return replace(rules, faq=tuple(entries), problems=tuple(problems))


def _add_forms(rules: Rules, others: Mapping[str, bytes]) -> Rules:
    forms, problems = [], []
    for path in sorted(filter(is_form, others)):
        try:
            forms.append(parse_form(path, _decode(path, others[path])))
        except RulesError as error:
            file, line, message = error.problems[0]
            problems.append(Problem(file, line, f"this issue form is left out: {message}"))
    return replace(rules, forms=tuple(forms), form_problems=tuple(problems))


def _add(folder: Folder, base: Rules, under: str, *, is_built_in: bool = False) -> Rules:
    rules = replace(base, tables=folder.tables(base.tables))
    with folder.noting_problems():
        document, details = folder.load("details.yaml", _DETAILS)
        merged = {name: detail.added_to(rules.details.get(name)) for name, detail in details.items()}
        extended = replace(rules, details={**rules.details, **merged})
        _require(references.check_details(document, details, extended))
        rules = extended
    with folder.noting_problems():
        document, reading = folder.load("reading.yaml", _READING)
        if document.data:  # otherwise, the repository shares the pack's sieves
            file = ReadingFile(reading, document, is_built_in)
            rules = replace(rules, formats=Formats(*base.formats.files, file))
    rules = replace(rules, topics=folder.topics(rules, is_built_in=is_built_in))
    own = folder.signatures(under, is_built_in=is_built_in)
    with_all = replace(rules, signatures={**base.signatures, **own})
    for rule in [] if folder.is_trusted else list(own.values()):
        if problems := references.check_signature(rule, with_all):
            folder.problems += problems
            del own[rule.id]
    while cycle := references.superseding_cycle({**base.signatures, **own}):
        rule = own.pop(next(name for name in cycle if name in own))
        folder.problems.append(
            rule.document.problem(("supersedes",), f"signatures supersede each other: {' → '.join(cycle)}")
        )
    folder.note_unread_files()
    return replace(rules, signatures={**base.signatures, **own}, problems=(*base.problems, *folder.problems))


def _require(problems: list[Problem]) -> None:
    if problems:
        raise RulesError(*problems)
