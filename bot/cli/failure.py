"""How a command reports bad input: one line that names it, and exit status 1."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

from bot.disk import PACK, load_rules
from bot.model.settings import BadModelSetting, ModelSettings, read_model_settings
from bot.rules import Rules, RulesError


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
    """Names what only a model can choose, unless one is set and config.yaml allows it."""
    if rules.needing_a_model and not (has_model and rules.settings.model is not False):
        why = "the config has `model: false`" if has_model else "ML_TRIAGE_MODEL_URL is not set"
        names = ", ".join(rules.needing_a_model)
        complain(f"These never apply without a model, and were not tried, since {why}: {names}.")


def rules_from(config: Path | None) -> Rules:
    """Names the files that had to be left out, and stops if the settings are broken."""
    require_folder(config)
    try:
        with naming_file_errors(config or PACK):
            rules = load_rules(config)
    except RulesError as error:
        fail(error)
    for problem in (*rules.problems, *rules.form_problems):
        complain(problem)
    return rules
