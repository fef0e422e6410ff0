"""What the reporter wrote themselves: the prose, without a form's questions or what a program printed."""

import re
from collections.abc import Iterator

from bot.report.errors import Error
from bot.report.lines import Line
from bot.report.passage import Passage
from bot.report.severity import Severity

_LONGEST_PARAGRAPH = 3000
_LONGEST_WORDS = 30_000  # characters; past this, it is output that the layout took for words
_SHORTEST_ECHO = 4  # words in a row that a sentence shares with the error
_SHORTEST_SENTENCE = 3  # words

_MARKUP = re.compile(r"!\[[^\]]{0,200}\]|<[^<>]{1,500}>|\(?https?://\S+|(?<!\w)@[\w-]+")
_INLINE_CODE = re.compile(r"`[^`]*`")
# A form's question is a list item with a hint or a "?", or a short name. "Lowered the batch:" is neither.
_QUESTION = re.compile(
    r"(?:[-*] +|\*\*)[^:：(?]{2,80}(?:\([^()]{0,100}\)|\?)[^:：]{0,60}[:：]"
    r"|(?:[-*] +)?\**(?!I |\w+(?:ed|ing) )[\w/()-]+(?: [\w/()-]+){0,3}\** ?[:：]"
)
# A template's hint in italics, its warning in capitals, or a line of an environment script's legend.
_BOILERPLATE = re.compile(r"[*_][^*_]+[*_]$|[A-Z][A-Z ,.!]{25,}$|\S+ += ")
_OPENS_WITH_CODE = re.compile(r"`[^`]+`,? [a-z]")
_PERSONAL = re.compile(r"\b(?:I|[Ww]e|[Mm]y|me)\b(?![/:])|(?<![\w/-])i(?:'m|'ve)? [a-z]|\w\?+$|[我？]")
_TOKEN = re.compile(r"\w+(?:[-=:./]\w+)*", re.ASCII)
# Chinese and Japanese put no spaces between words, which average two characters.
_WORD = re.compile(
    r"[\u3040-\u9fff]{1,2}|(?<![^\s(*\"“])[^\W\d_\u3040-\u9fff]+(?:['’][a-z]+)?(?![\w=/\\-]|\.\w)"
)


def read_words(lines: list[Line], error: Error | None) -> Passage:
    """Returns the title and the reporter's sentences, without the parts that repeat the error."""
    echoes = set(_runs(_TOKEN.findall(_printed(error, lines).lower())))
    pieces: dict[str, int] = {}
    length = 0
    for line in _written(lines):
        text = _MARKUP.sub(" ", line.text[:_LONGEST_PARAGRAPH])
        if line.number and (question := _QUESTION.match(text)):
            text = text[question.end() :]
        pieces.setdefault(_without(echoes, text).strip(), line.number)
        length += len(text)
        if length > _LONGEST_WORDS:
            break
    return Passage((number, text) for text, number in pieces.items() if text)


def count_words(words: Passage) -> int:
    """Counts the words in sentences, so that a list of versions or of hardware adds nothing."""
    total = 0
    for line in _INLINE_CODE.sub(" ", words.text).split("\n"):
        count = len(_WORD.findall(line))
        if count >= _SHORTEST_SENTENCE and count > len(line.split()) / 2:
            total += count
    return total


def _printed(error: Error | None, lines: list[Line]) -> str:
    """Returns the part of the error's message that a program printed.

    Where it stands unquoted in prose, its first sentence may run on into the reporter's words.
    """
    if not error:
        return ""
    opening = re.escape(error.text[:20])
    is_in_sentence = error.severity <= Severity.QUOTED and any(
        line.number == error.line and line.zone == "prose" and not re.search(f'[`"“]{opening}', line.text)
        for line in lines
    )
    if not is_in_sentence:
        return error.message.text
    rest = error.message.text.partition(". ")[2]
    return "" if _PERSONAL.search(rest) else rest


def _written(lines: list[Line]) -> Iterator[Line]:
    """Yields the lines that the reporter wrote.

    A program's sentences look like prose, but they follow its other output with no blank line between.
    """
    in_output = False
    for line in lines:
        if line.zone == "code" and _OPENS_WITH_CODE.match(line.text):
            yield line
        elif not line.text or line.zone != "prose":
            in_output = bool(line.text) and line.zone in ("log", "source")
        elif not line.number or _PERSONAL.search(line.text[:_LONGEST_PARAGRAPH]):
            in_output = False
            yield line
        elif not in_output and not _BOILERPLATE.match(line.text):
            yield line


def _runs(words: list[str]) -> Iterator[tuple[str, ...]]:
    return (tuple(words[at : at + _SHORTEST_ECHO]) for at in range(len(words) - _SHORTEST_ECHO + 1))


def _without(echoes: set[tuple[str, ...]], text: str) -> str:
    tokens = list(_TOKEN.finditer(text))
    kept, end = [], 0
    for at, run in enumerate(_runs([token[0].lower() for token in tokens])):
        if run in echoes:
            kept.append(text[end : tokens[at].start()])
            end = tokens[at + _SHORTEST_ECHO - 1].end()
    return "".join([*kept, text[end:]])
