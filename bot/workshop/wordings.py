"""Finds the fewest shapes that match several wordings of one error.

Reporters often quote an error inside a title or a sentence of their own. The part that their wordings
share is likely to be the program's message.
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
    """Returns shapes that together match all the errors, starting with the one that matches the most.

    A shortened message is preferred to the whole one only if it matches more errors.
    """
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
    """Yields the shape of the whole message, and of each prefix of it that is specific enough to match by."""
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
    # `shape_of` drops an opening quotation mark, so it is put back here.
    quote = text[0] if text[0] in "'\"" and text[1:].startswith(shape.parts[0]) else ""
    return shape._replace(parts=(quote + shape.parts[0], *shape.parts[1:]))


def _matches(shape: Shape, error: Error) -> bool:
    pattern = Pattern(shape.pattern).exact
    return not shape.frame and pattern.search(error.message.text, timeout=TIMEOUT_SECONDS) is not None
