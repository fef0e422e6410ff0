"""An error that no signature explains, with enough of its issue to draft a signature from."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.history.shape import Shape, shape_of
from bot.report import Error, Report
from bot.report.secrets import mask
from bot.report.severity import Severity
from bot.rules import Diagnosis, Rules
from bot.thread import Thread

LONGEST_EXCERPT = 4000

_HOME = re.compile(r"((?:/home|[/\\]Users)[/\\]+)[^/\\\s]+")


class Unexplained(NamedTuple):
    title: str
    shape: Shape
    example: Thread | None
    switched_off: str | None  # the signature that would explain it, if it were on


def find_unexplained(
    thread: Thread, report: Report, diagnosis: Diagnosis, rules: Rules
) -> Unexplained | None:
    shape = unexplained_shape(report, diagnosis)
    if not (shape and report.error):
        return None
    switched_off = next((it.rule.id for it in diagnosis.switched_off if it.rule.signature.advice), None)
    return Unexplained(thread.title, shape, _excerpt(report.error, thread, rules), switched_off)


def unexplained_shape(report: Report, diagnosis: Diagnosis) -> Shape | None:
    """Returns the error's shape, unless a signature explains it or it is too vague to write one for."""
    error = report.error
    if not error or error.severity < Severity.VAGUE:
        return None
    if any(match.rule.signature.advice for match in diagnosis.leaders):
        return None
    shape = shape_of(error)
    return None if shape.is_vague else shape


def examples(error: Error, thread: Thread) -> Iterator[str | dict[str, str]]:
    """Yields excerpts that may show the error, shortest first.

    Some lines are read as the error only under their title, or among their neighbours.
    """
    frames = [
        f'  File "{frame.path}", line 1' + (f", in {frame.function}" if frame.function else "")
        for frame in error.frames[-1:]
    ]
    lines = [*(["Traceback (most recent call last):"] if frames else []), *frames, error.text]
    log = _anonymous("\n".join(lines))
    yield log
    yield f"```\n{log}\n```"
    yield {"title": _anonymous(error.text), "body": f"```\n{log}\n```"}
    yield {"title": _anonymous(thread.title), "body": _anonymous(thread.body)}


def _excerpt(error: Error, thread: Thread, rules: Rules) -> Thread | None:
    """Returns the shortest example that still reads as the same error."""
    for example in examples(error, thread):
        post = Thread("", example) if isinstance(example, str) else Thread(example["title"], example["body"])
        if post.body and len(post.title + post.body) <= LONGEST_EXCERPT:
            found = rules.read(post.title, (post.body,)).error
            if found and shape_of(found) == shape_of(error):
                return post
    return None


def _anonymous(text: str) -> str:
    """Removes secrets, and the user's name from a home folder."""
    return _HOME.sub(r"\1user", mask(text))
