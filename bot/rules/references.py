"""Checks that each name in a rule file names something: a term, detail, table, placeholder or id."""

import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from graphlib import CycleError, TopologicalSorter
from itertools import accumulate

from bot.report.memory import FIGURES
from bot.rules import placeholders
from bot.rules.catalogue import triggers
from bot.rules.documents import Document, Path
from bot.rules.facts import FACTS, PASSAGES
from bot.rules.problems import Problem, unknown
from bot.rules.rules import MOST_BYTES_OF_CONDITIONS, Rule, Rules
from bot.rules.schema import Condition, Detail, Model, Settings, Topic, terms_in

Mistake = tuple[Path, str]

LABEL = r"[a-z0-9][\w.-]{0,49}"  # a category's or a topic's name is also its label's
ID = rf"{LABEL}/[a-z0-9][\w.-]*"

_PACKAGE = re.compile(r"[a-z0-9][a-z0-9._-]{0,99}")
_AROUND_A_DETAIL = 130  # bytes for the wording of its question
_NEAR_MISS = 0.85  # `tracebak` is this close to `traceback`, and `torchao` is not this close to `torch`


def check_signature(rule: Rule, rules: Rules) -> list[Problem]:
    signature = rule.signature
    required = ["advice"] if signature.applies_to else ["when", "must-match"]
    if missing := [key for key in required if not getattr(signature, key.replace("-", "_"))]:
        given = "with" if signature.applies_to else "without"
        return _located(rule.document, (((), f"`{key}` is required {given} `applies-to`") for key in missing))
    mistakes = [
        *_misspelt_details(("needs",), signature.needs, rules),
        *_unknown("signature", ("supersedes",), signature.supersedes, rules.signatures),
        *_unknown_terms((), signature, rules),
        *_placeholders(rule, rules),
    ]
    for key, parts in ("advice", signature.advice), ("fix", signature.fix):
        for index, part in enumerate(parts):
            mistakes += _unknown_terms((key, index), part, rules)
    if not (signature.applies_to or triggers(signature.when, rules.terms)):
        message = "needs a condition on text, since an unknown version or OS still matches"
        mistakes.append((("when",), message))
    if signature.kind == "harmless" and not signature.advice:
        mistakes.append((("kind",), "a harmless line needs `advice` that says so"))
    if signature.kind == "answer" and not signature.advice:
        mistakes.append((("kind",), "an answer needs `advice`, which is its text"))
    if mistakes:  # a pattern that lacks a slash has no groups, which leaves their placeholders unknown
        patterns = (pattern for each in signature.conditions for _, pattern in each.patterns())
        if slips := [it for it in patterns if (meant := it.with_both_slashes()) and meant.groups]:
            return [pattern.lacks_a_slash() for pattern in slips]
    return _located(rule.document, mistakes)


def check_standing_answers(rules: Rules) -> Iterator[Problem]:
    """Reports each standing answer without a `when` for which the model's request has no room."""
    always = [rule for rule in rules.standing_answers if not rule.signature.when]
    for rule, size in zip(always, accumulate(it.bytes_of_condition for it in always), strict=True):
        if size > MOST_BYTES_OF_CONDITIONS:
            limit = f"the standing answers' `applies-to` pass the limit of {MOST_BYTES_OF_CONDITIONS:,} bytes"
            message = f"it is never offered, since {limit}; shorten them, or give some a `when`"
            yield rule.document.problem(("applies-to",), message)


def check_topic(document: Document, topic: Topic, rules: Rules) -> list[Problem]:
    return _located(document, _unknown_terms((), topic, rules))


def check_details(document: Document, details: Mapping[str, Detail], rules: Rules) -> list[Problem]:
    mistakes: list[Mistake] = []
    judged = {name: it.applies_to + rules.details[name].ask for name, it in details.items() if it.applies_to}
    if sum(len(text.encode()) + _AROUND_A_DETAIL for text in judged.values()) > MOST_BYTES_OF_CONDITIONS:
        limit = f"the details with `applies-to` pass the limit of {MOST_BYTES_OF_CONDITIONS:,} bytes"
        mistakes.append((([*judged][-1],), f"{limit} in the model's request; shorten them, or keep fewer"))
    for name, detail in details.items():
        if not rules.details[name].ask:
            built_in = (other for other in rules.details if rules.details[other].ask)
            mistakes.append(((name,), f"`ask` is required for an {unknown('detail', name, built_in)}"))
        mistakes += _unknown_terms((name,), detail, rules)
        plain = [other for other in rules.details if not rules.details[other].one_of]
        mistakes += _unknown("detail", (name, "one-of"), detail.one_of, plain)
    return _located(document, mistakes)


def check_terms(document: Document, rules: Rules) -> list[Problem]:
    mistakes = [it for name, term in rules.terms.items() for it in _conditions((name,), term, rules)]
    uses = {name: terms_in(term) for name, term in rules.terms.items()}
    if cycle := _cycle(uses):
        mistakes.append(((cycle[0],), f"terms use each other in a cycle: {' → '.join(cycle)}"))
    return _located(document, mistakes)


def check_settings(
    document: Document, settings: Settings, rules: Rules, topics: set[str]
) -> tuple[list[Problem], list[Problem]]:
    """Returns the problems that keep the bot quiet, and those that don't.

    Deleting a file may leave its name in the settings, which must not silence the repository.
    """
    categories = {*rules.categories, *(rule.category for rule in rules.signatures.values())}
    lists: list[tuple[str, str, Iterable[tuple[str | int, str]], set[str]]] = [
        ("disable", "signature or category", enumerate(settings.disable), {*categories, *rules.signatures}),
        ("topics", "topic", ((name, name) for name in settings.topics), topics),
        ("labels", "category", ((name, name) for name in settings.labels), categories),
    ]
    fatal, ignored = list(_misspelt_details(("ask",), settings.ask, rules)), list[Mistake]()
    for key, kind, entries, known in lists:
        for step, name in entries:
            if name in known:
                continue
            if key == "disable" and (meant := meant_signature(name, rules)):
                ignored.append(((key, step), f"unknown signature `{name}`; `{meant}` is off in its place"))
            elif _may_be_deleted(name, known):
                ignored.append(((key, step), f"`{name}` names no {kind}, and is ignored; remove it"))
            else:
                fatal.append(((key, step), unknown(kind, name, known)))
    return _located(document, fatal), _located(document, ignored)


def meant_signature(name: str, rules: Rules) -> str | None:
    """Returns the built-in signature that a misspelt id means. It is switched off as if spelt right."""
    if name in rules.signatures or not re.fullmatch(ID, name):
        return None
    built_in = [rule.id for rule in rules.signatures.values() if rule.is_built_in]
    return next(iter(get_close_matches(name[:100], built_in, n=1, cutoff=_NEAR_MISS)), None)


def _may_be_deleted(name: str, known: Iterable[str]) -> bool:
    """Whether this may name a deleted file, and is neither misspelt nor a wish to switch everything off."""
    if re.fullmatch(ID, name):
        return True
    words = ["all", "true", "yes", *(each.rpartition("/")[2] for each in known)]
    return bool(re.fullmatch(LABEL, name)) and not get_close_matches(name, words, cutoff=_NEAR_MISS)


def superseding_cycle(signatures: Mapping[str, Rule]) -> list[str]:
    return _cycle({name: rule.signature.supersedes for name, rule in signatures.items()})


def _cycle(graph: Mapping[str, Iterable[str]]) -> list[str]:
    try:
        TopologicalSorter(graph).prepare()
    except CycleError as error:
        return list(error.args[1])
    return []


def _located(document: Document, mistakes: Iterable[Mistake]) -> list[Problem]:
    return [document.problem(path, message) for path, message in mistakes]


def _unknown(kind: str, path: Path, names: Iterable[str], known: Iterable[str]) -> Iterator[Mistake]:
    known = set(known)
    return (((*path, at), unknown(kind, name, known)) for at, name in enumerate(names) if name not in known)


def _misspelt_details(path: Path, names: Iterable[str], rules: Rules) -> Iterator[Mistake]:
    """A name that resembles no detail passes for a package, since rule files don't name their repository."""
    for index, name in enumerate(names):
        if name in rules.details:
            continue
        if not _PACKAGE.fullmatch(name) or get_close_matches(name, rules.details, cutoff=_NEAR_MISS):
            yield (*path, index), unknown("detail", name, rules.details)


def _unknown_terms(path: Path, part: Model, rules: Rules) -> Iterator[Mistake]:
    """Checks each of the lists of conditions that a part of a file has, such as `when` and `unless`."""
    for key in ("when", "unless", "proof", "given-when", "ask-when", "skip-when"):
        yield from _conditions((*path, key), getattr(part, key.replace("-", "_"), ()), rules)


def _conditions(path: Path, conditions: Iterable[Condition], rules: Rules) -> Iterator[Mistake]:
    for index, condition in enumerate(conditions):
        for inner in condition.walk():
            yield from _unknown("term", (*path, index, "is"), inner.is_, [*rules.terms, *FACTS])


def _placeholders(rule: Rule, rules: Rules) -> Iterator[Mistake]:
    signature = rule.signature
    certain = _certain_values(signature.when)
    groups = (group for each in signature.conditions for _, it in each.patterns() for group in it.groups)
    from_reporter = {"symbol", "library", *groups, *(f"version.{name}" for name in rule.packages())}
    known = from_reporter | {f"memory.{figure}" for figure in FIGURES}
    for table, key in signature.lookup.items():
        if table not in rules.tables:
            yield ("lookup", table), unknown("table", table, rules.tables)
        elif key not in from_reporter:
            yield ("lookup", table), unknown("placeholder", key, from_reporter)
        else:
            known |= {f"{table}.{column}" for column in rules.tables[table].columns}
    bounds = (bound for wanted in signature.requirements for _, bound in wanted.bounds)
    for name in set(placeholders.names(" ".join(bounds))) - known:
        yield ("when",), unknown("placeholder", name, known)
    for index, paragraph in enumerate(signature.advice):
        place = "advice", index, "say"
        for name in set(placeholders.names(paragraph.say)) - known:
            yield place, unknown("placeholder", name, known)
        for name in placeholders.unclosed(paragraph.say, known):
            yield place, f"`{{{name}` lacks its closing brace"
        for name in from_reporter.intersection(placeholders.names_in_commands(paragraph.say)):
            yield place, f"{{{name}}} is the reporter's text, so it can't go into code, a URL or a table"
    plain = (paragraph.say for paragraph in signature.advice if not paragraph.when and not paragraph.unless)
    if signature.advice and not any(certain.issuperset(placeholders.names(say)) for say in plain):
        remedy = "add a paragraph with no condition and no uncertain placeholder"
        yield ("advice",), f"advice could come out empty: {remedy}"


def _certain_values(when: Iterable[Condition]) -> set[str]:
    """The placeholders that have a value whenever these conditions hold."""
    certain: set[str] = set()
    for key, values in (test for condition in when for test in condition.tests):
        if key in ("symbol", "library"):
            certain.add(key)
        if key in PASSAGES:
            certain |= set.intersection(*(set(pattern.groups) for pattern in values))
        if key == "compare" and len(values) == 1:
            certain |= {f"memory.{figure}" for figure in values[0].figures}
    return certain
