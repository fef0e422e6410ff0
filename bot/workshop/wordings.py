"""Finds the fewest shapes that match several wordings of one error.

A title or a sentence wraps an error in other words, and what the wordings share is what the log said.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.history.shape import Shape, shape_of
from bot.report import Error, Passage
from bot.rules.patterns import TIMEOUT_SECONDS, Pattern

_FEWEST_WORDS = 5  # in a part of a message that stands for the whole
_TAG = re.compile(r"^\[[A-Za-z ]+\]:? *(?=.*\w)")  # as in `[Bug]`
_SPEAKER = re.compile(r"^(?:[\w.]*(?:Error|Exception)|[\w-]+): +")  # an exception's name, or a program's
_END_OF_CLAUSE = re.compile(r"[,.;] |$")


def covering(errors: Sequence[Error]) -> list[Shape]:
    """The shape that matches the most errors comes first. A message is cut only if it then matches more."""
    matched: dict[Shape, set[int]] = defaultdict(set)
    for own, error in enumerate(errors):
        for shape in _shapes(error):
            matched[shape] |= {at for at, other in enumerate(errors) if at == own or _matches(shape, other)}
    chosen, left = [], set(range(len(errors)))
    while left:
        chosen.append(max(matched, key=lambda shape: (len(matched[shape] & left), len(str(shape)))))
        left -= matched[chosen[-1]]
    return chosen


def _shapes(error: Error) -> Iterator[Shape]:
    """The shape of the whole message, and of each start of it that is still telling."""
    text = _TAG.sub("", error.text)
    yield (whole := _shape(error, text))
    if whole.frame or whole.is_vague:
        return
    for message in (text, _SPEAKER.sub("", text)):
        for end in _END_OF_CLAUSE.finditer(message):
            part = _shape(error, message[: end.start()])
            if len(str(part).split()) >= _FEWEST_WORDS and not (part.frame or part.is_vague):
                yield part


def _shape(error: Error, text: str) -> Shape:
    if text != error.text:
        error = replace(error, text=text, message=Passage([(error.line, text)]))
    shape = shape_of(error)
    # A shape starts with a word.
    quote = text[0] if text[0] in "'\"" and text[1:].startswith(shape.parts[0]) else ""
    return shape._replace(parts=(quote + shape.parts[0], *shape.parts[1:]))


def _matches(shape: Shape, error: Error) -> bool:
    pattern = Pattern(shape.pattern).exact
    return not shape.frame and pattern.search(error.message.text, timeout=TIMEOUT_SECONDS) is not None
