"""Drafts a signature from an issue, and checks that the draft passes `lint`."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

import yaml

from bot.history.shape import Shape
from bot.history.unexplained import examples
from bot.reply.quoting import code_span
from bot.review.lint import lint
from bot.rules import Rules
from bot.rules.loading import Folder, lay_over
from bot.thread import Thread
from bot.workshop.wordings import covering

_ID = "ml-triage/draft"
_REWORD = "# The title heads the reply, so reword it to name the cause.\n"
_NARROW = "# Many problems end in this error. Add a condition, such as `log`, that tells this one apart.\n"
_PRUNE = "# Remove any error that your advice doesn't fit, and its example.\n"

Example = str | dict[str, str]  # a body, or a title and a body


class CannotDraft(Exception):
    """No signature could be drafted. The message says why, in one line."""


class Draft(NamedTuple):
    error: str  # the wording that it looks for first
    text: str  # of the signature's file


def draft(threads: Sequence[Thread], advice: str, rules: Rules) -> Draft:
    """Drafts one signature for all these issues' errors. Raises TimeoutError if a pattern is too slow."""
    found = [(rules.read(it.title, (it.body,), it.repository).error, it) for it in threads]
    errors = [(error, thread) for error, thread in found if error]
    if not errors:
        raise CannotDraft("no error was found in it, so this signature has to be written by hand")
    if not advice.strip():
        raise CannotDraft("the advice is empty")
    shapes = covering([error for error, _ in errors])
    write = partial(_write, shapes, advice.strip())
    chosen = [_first_to_pass(examples(error, thread), write, rules) for error, thread in errors]
    return Draft(str(shapes[0]), write(chosen))


def _first_to_pass(
    candidates: Iterable[Example], write: Callable[[list[Example]], str], rules: Rules
) -> Example:
    problems = []
    for example in candidates:
        if not (problem := _first_problem(write([example]), rules)):
            return example
        problems.append(problem)
    raise CannotDraft(f"the draft would not pass lint: {problems[0]}")


def _write(shapes: Sequence[Shape], advice: str, must_match: list[Example]) -> str:
    title, is_vague = str(shapes[0]), any(shape.is_vague for shape in shapes)
    exception = re.match(r"\w+(?:Error|Exception)(?=: +\w)", title)
    conditions = [{"error": it.pattern} | ({"frame": it.frame_pattern} if it.frame else {}) for it in shapes]
    signature = {
        # The reporter's words stay in a code span, and braces would be read as a placeholder.
        "title": code_span(title.replace("{", "(").replace("}", ")")),
        **({"confidence": "likely"} if is_vague else {}),
        "when": [{"any": conditions}] if conditions[1:] else [dict([test]) for test in conditions[0].items()],
        "advice": advice,
        "must-match": must_match if must_match[1:] else must_match[0],
        "must-not-match": f"{exception[0] if exception else 'OtherError'}: something else went wrong",
    }
    text = yaml.dump(signature, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=10_000)
    return _REWORD + (_NARROW if is_vague else "") + (_PRUNE if conditions[1:] else "") + text


def _first_problem(text: str, rules: Rules) -> str | None:
    with_draft = lay_over(replace(rules, problems=()), Folder("", {f"signatures/{_ID}.yaml": text.encode()}))
    problems = lint(replace(with_draft, settings=rules.settings), built_in=False)
    return next((problem.message for problem in problems if _ID in problem.file), None)


class _Dumper(yaml.SafeDumper):
    """Writes YAML as a person would: lists are indented, and multi-line strings are literal blocks."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_scalar(self, tag: str, value: Any, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)
