"""What the workers do. Nowhere else does the server parse a repository's files, or read an issue's text."""

from collections.abc import Sequence
from functools import cache, lru_cache

from bot.answer import sight
from bot.conversation import Situation, Turn, next_turn
from bot.github.files import FOLDER, Files
from bot.rules import Problem, Rules, RulesError, load_rules
from bot.rules.loading import Folder, lay_over
from bot.thread import Sighting, Thread
from bot.triage import Undecided
from bot.workshop.lint import lint
from bot.workshop.verdict import describe_effect, describe_replies

_pack = cache(load_rules)


def prepare() -> None:
    _pack()


@lru_cache(32)
def rules_from(files: Files) -> Rules:
    """Kept by the files' very bytes, so no repository can be given another's rules, nor its own old ones."""
    return lay_over(_pack(), Folder(FOLDER, dict(files))) if files else _pack()


def problems_in(files: Files) -> tuple[Problem, ...]:
    return _usable(files).problems


def decide(situation: Situation, files: Files) -> Turn:
    return next_turn(situation, _usable(files))


def sight_all(threads: Sequence[Thread]) -> dict[int, Sighting | None]:
    """By each issue's number. Only the pack has a say in which line is the error."""
    return {thread.number: sight(thread, _pack()) for thread in threads if thread.number}


def lint_change(before: Files, after: Files) -> tuple[list[Problem], str]:
    """The problems of the new files, and the replies of the signatures that changed."""
    try:
        rules = rules_from(after)
    except RulesError as error:
        return list(error.problems), ""
    return lint(rules, built_in=False), describe_replies(_or_pack(before), rules)


def effect_of(before: Files, after: Files, threads: Sequence[Thread]) -> str:
    return describe_effect(threads, _or_pack(before), _usable(after))


def _usable(files: Files) -> Rules:
    try:
        return rules_from(files)
    except RulesError as error:
        raise Undecided(f"config.yaml is broken: {error.problems[0]}") from None


def _or_pack(files: Files) -> Rules:
    """A change that mends config.yaml still has something to be compared with."""
    try:
        return rules_from(files)
    except RulesError:
        return _pack()
