"""Questions and their answers, from issue forms, templates, tables and environment scripts."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from bot.report.lines import Line


class Field(NamedTuple):
    label: str  # in lower case, without markup and without the hints in brackets
    answer: str  # the first line of it; empty where the reporter left it out
    line: int


_HINT = re.compile(r"\([^()]{0,200}\)|\[(?:e\.g|i\.e)[^\]]{0,200}\]")
_MARKUP = re.compile(r"</?\w+>|[*`#\"]|^\W*(?:\d+[.)] )?|(?<![a-z])_|_(?![a-z])")
_PAIR = re.compile(r"([^:：|]{2,120}+)\s*+(?:[:：](?!//)|\|)(.*)")
_EXAMPLE = re.compile(
    r"[(\[](?:e\.g|i\.e|for example|ex[.:])[^)\]]*[)\]]?|^\W*e\.g\..*|^ *\([A-Za-z ]+,[A-Za-z, ]+\)"
)
_NO_ANSWER = re.compile(
    r"\W*(?:n/?a|none|no response|not applicable|null|todo|tbd|x+|无|\d\W+)?\W*$", re.IGNORECASE
)
_TABLE_RULE = re.compile(r"[-: ]*+\|[-:| ]++")
_LONGEST = 400


def read_fields(lines: list[Line]) -> list[Field]:
    written = [line for line in lines if line.text and line.zone not in ("template", "source")]
    return [*_fields(written), *_columns(written)]


def _fields(lines: list[Line]) -> Iterator[Field]:
    for line, below in zip(lines, [*lines[1:], None], strict=False):
        label, answer = _split(line)
        if not label:
            continue
        if not answer and below and below.zone != "label" and not _is_next_question(line, below):
            answer = _without_examples(below.text[:_LONGEST])
        yield Field(label, "" if _NO_ANSWER.match(answer) else answer, line.number)


def _columns(lines: list[Line]) -> Iterator[Field]:
    """Yields the fields of each table that has one row, taking its headings as the questions."""
    for head, rule, row, after in zip(lines, lines[1:], lines[2:], [*lines[3:], None], strict=False):
        if "|" in rule.text and _TABLE_RULE.fullmatch(rule.text) and not (after and "|" in after.text):
            for label, answer in zip(
                *(line.text[:_LONGEST].strip("|").split("|") for line in (head, row)), strict=False
            ):
                yield Field(_tidy(label), answer.strip(), row.number)


def _split(line: Line) -> tuple[str, str]:
    text = line.text[:_LONGEST]
    # A heading that lost its markup is still a question.
    is_heading = line.zone == "label" or (len(text) < 40 and text.endswith(("version", "Version")))
    if not is_heading and (line.prefix or not (":" in text or "|" in text or "：" in text)):
        return "", ""
    return _read_pair(text.lstrip("| "), is_heading)


@lru_cache(2048)  # a repository's issues share their form's questions
def _read_pair(text: str, is_heading: bool) -> tuple[str, str]:
    # Hints may hold colons, so look for the label's own colon with them blanked out.
    if pair := _PAIR.match(_HINT.sub(lambda hint: " " * len(hint[0]), text)):
        return _tidy(pair[1]), _without_examples(text[pair.start(2) :]).strip("*_`| ")
    return (_tidy(_HINT.sub("", text)), "") if is_heading else ("", "")


@lru_cache(2048)
def _tidy(label: str) -> str:
    return " ".join(_MARKUP.sub("", label.lower()).split()).rstrip("?")


def _without_examples(answer: str) -> str:
    return (_EXAMPLE.sub("", answer) if "(" in answer or "[" in answer or "e.g" in answer else answer).strip()


def _is_next_question(line: Line, below: Line) -> bool:
    """Under `OS:` left blank comes the next question; under a heading, anything is the answer."""
    return line.zone != "label" and below.zone != "code" and _split(below)[0][:1].isalpha()
