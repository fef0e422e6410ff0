"""Loads a command's rules and settings. Bad input gets one line that names it, and exit status 1."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from bot.disk import PACK, load_rules
from bot.github.folder import Files
from bot.model.settings import BadModelSetting, ModelSettings, read_model_settings
from bot.rules import Rules, RulesError

RuleSource = Path | Files | None  # a folder, a repository's files from GitHub, or only the built-in pack


def complain(message: object) -> None:
    print(message, file=sys.stderr)


def fail(message: object) -> NoReturn:
    complain(message)
    raise SystemExit(1)


def require_folder(folder: Path | None) -> None:
    if folder and not folder.is_dir():
        fail(f"{folder}: no such folder")


@contextmanager
def naming_file_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        fail(f"{error.filename or path}: {error.strerror}")


def model_settings() -> ModelSettings | None:
    try:
        return read_model_settings(os.environ)
    except BadModelSetting as problem:
        fail(problem)


def say_what_is_untried(rules: Rules, *, has_model: bool) -> None:
    """Names what only a model can choose, unless one is set and the config allows it."""
    if rules.needing_a_model and not (has_model and rules.settings.model is not False):
        why = "the config has `model: false`" if has_model else "ML_TRIAGE_MODEL_URL is not set"
        names = ", ".join(rules.needing_a_model)
        complain(f"These never apply without a model, and were not tried, since {why}: {names}.")


def say_if_kept_from_model(rules: Rules, *, is_private: bool) -> None:
    if rules.settings.model is False:
        complain("The config has `model: false`, so the model is not asked.")
    elif is_private and not rules.settings.model:
        complain("A private repository's issues go to the model only if the config has `model: true`.")


def load(config: RuleSource) -> Rules:
    """Loads the rules. A folder's broken config ends the command, whereas GitHub's raises RulesError."""
    if isinstance(config, tuple):
        from bot.triage import tasks  # only here, so that `check FILE` starts sooner

        return tasks.rules_from(config)
    require_folder(config)
    try:
        with naming_file_errors(config or PACK):
            return load_rules(config)
    except RulesError as error:
        fail(error)


def rules_from(config: RuleSource) -> Rules:
    """Loads the rules, and names the files that had to be left out."""
    rules = load(config)
    for problem in (*rules.problems, *rules.form_problems):
        complain(problem)
    return rules
