"""The loop's pure steps, as tasks for a worker. Rule files are a stranger's, so only a task parses them."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple, TypeVar

from bot.decide.gathering import Wanted
from bot.decide.phases import report_of, what_to_gather
from bot.decide.reason import Reason, Undecided
from bot.decide.state import IssueState
from bot.disk import load_rules
from bot.github.folder import FOLDER, OWNERS, ROOT, Files
from bot.history.entry import Entry
from bot.model.exam import Exam, write_exam
from bot.rules import Problem, Rules, RulesError
from bot.rules.loading import Folder, faq_paths, lay_over, read_settings
from bot.rules.schema import Settings
from bot.sources import feedback_rows
from bot.sources.case import read_case

T = TypeVar("T")

pack = cache(load_rules)


@lru_cache(32)
def rules_from(files: Files) -> Rules:
    """The cache's key is the files' content, so no repository gets another's rules, or its own old ones."""
    own = {path: content for path, content in files if not path.startswith((OWNERS, ROOT))}
    if owners := _under(OWNERS, files):
        settings = read_settings(f"the owner's {FOLDER}", owners)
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
    topics: tuple[str, ...] = ()
    rows: tuple[str, ...] = ()  # the names of the sources' rows of feedback that are switched on
    needing_a_model: Sequence[str] = ()


def validate(files: Files) -> Validation:
    try:
        rules = rules_from(files)
    except RulesError as error:
        return Validation(error.problems)
    enabled = tuple(rule.id for rule in rules.enabled)
    rows = tuple(dict.fromkeys(row.name for row in feedback_rows().values() if row.is_on(rules)))
    problems = (*rules.problems, *rules.form_problems)
    return Validation(problems, rules.settings, enabled, (*rules.routes,), rows, rules.needing_a_model)


def prepare(state: IssueState, files: Files) -> tuple[Entry, Wanted | None]:
    """Returns the issue's entry for history, and what to gather if its report is to be analysed."""
    (entry,) = entries([state], files)
    return entry, what_to_gather(state, usable_rules(files))


def with_rules(files: Files, step: Callable[..., T], *arguments: Any) -> T:
    return step(*arguments, usable_rules(files))


def entries(states: Sequence[IssueState], files: Files) -> list[Entry]:
    """Returns what history keeps of each issue."""
    cases = (read_case(report_of(state)[0], usable_rules(files)) for state in states)
    return [entry for case in cases if (entry := case.entry(with_example=True))]


@cache
def exam() -> Exam:
    return write_exam(pack())
