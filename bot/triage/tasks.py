"""The loop's pure steps, as tasks for a worker. Rule files are a stranger's, so only a task parses them."""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from pydantic import TypeAdapter

from bot.choose.question import Question
from bot.decide import decision, phases
from bot.decide.analysis import Analysis
from bot.decide.plan import Plan
from bot.decide.quotations import without_quotations
from bot.decide.reason import Reason, Undecided
from bot.decide.state import IssueState
from bot.disk import load_rules
from bot.github.folder import FOLDER, OWNERS, ROOT, Files
from bot.history.entry import Entry
from bot.rules import Problem, Rules, RulesError
from bot.rules.loading import Folder, faq_paths, lay_over
from bot.rules.schema import Route, Settings
from bot.sources.case import read_case

pack = cache(load_rules)
_SETTINGS = TypeAdapter(Settings)


@lru_cache(32)
def rules_from(files: Files) -> Rules:
    """The cache's key is the files' content, so no repository gets another's rules, or its own old ones."""
    own = {path: content for path, content in files if not path.startswith((OWNERS, ROOT))}
    if owners := _under(OWNERS, files):
        _, settings = Folder(f"the owner's {FOLDER}", owners).load("config.yaml", _SETTINGS)
        opt_out = "model: false" if settings.model is False else ""
        own["config.yaml"] = f"mode: {settings.mode}\n{opt_out}".encode()
    return lay_over(pack(), Folder(FOLDER, own), _under(ROOT, files)) if files else pack()


def _under(prefix: str, files: Files) -> dict[str, bytes]:
    return {path.removeprefix(prefix): content for path, content in files if path.startswith(prefix)}


def faq_named_in(config: Files) -> tuple[str, ...]:
    return faq_paths(FOLDER, dict(config))


def usable_rules(files: Files) -> Rules:
    try:
        return rules_from(files)
    except RulesError as error:
        raise Undecided(Reason.BROKEN_CONFIG, str(error.problems[0])) from None


class Validation(NamedTuple):
    """What the rule files come to, in a form that is small enough to leave a worker."""

    problems: tuple[Problem, ...]
    settings: Settings | None = None  # None if config.yaml is broken
    signatures: tuple[str, ...] = ()  # the ids of those that are enabled
    routes: tuple[tuple[str, Route], ...] = ()


def validate(files: Files) -> Validation:
    try:
        rules = rules_from(files)
    except RulesError as error:
        return Validation(error.problems)
    enabled = tuple(rule.id for rule in rules.enabled)
    return Validation(
        (*rules.problems, *rules.form_problems), rules.settings, enabled, tuple(rules.routes.items())
    )


def analyse(state: IssueState, files: Files) -> tuple[Entry, Analysis | None]:
    """Returns the issue's entry for history, and its analysis if the decision is to use one."""
    rules = usable_rules(files)
    found = phases.analyse(state, rules, with_example=True)
    assert found.entry
    return found.entry, found if decision.needs_analysis(state, rules) else None


def question(state: IssueState, found: Analysis, files: Files) -> Question | None:
    return phases.question(state, found, usable_rules(files))


def decide(state: IssueState, found: Analysis | None, files: Files) -> Plan:
    return decision.decide(state, found, usable_rules(files))


def entries(states: Sequence[IssueState], files: Files) -> list[Entry]:
    """What history keeps of issues that the bot doesn't answer."""
    rules = usable_rules(files)
    threads = (without_quotations(it.thread, it.own_text, it.last_marker.quoted)[0] for it in states)
    return [entry for thread in threads if (entry := read_case(thread, rules, with_example=True).entry)]
