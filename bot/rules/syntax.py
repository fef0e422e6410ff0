"""Finds the line that broke a YAML file. The parser only says where it noticed, which is often later."""

import re
from itertools import pairwise

import yaml

QUOTE_IT = "put text in single quotes if it holds `: ` or ` #`, or starts with a symbol such as `{` or `*`"

_MOST_TRIES = 50
_OPEN_ENDED = ("while scanning a quoted scalar", "while scanning a simple key", "while parsing a flow")
_KEY = re.compile(r"\s*(?:- +)*[\w-]+:(?:\s+|$)")
_QUOTED = re.compile(r"""(?<![^\s\[{,])(?:'(?:[^']|'')*+'|"(?:[^"\\]|\\.)*+")""")
_AFTER_QUOTES = re.compile(r"""\s*(?:[,:\]}#]|$)|\s+['"]""")
_RESERVED = r"([@%`*&!|>]|[-?](?= ))"  # no text may start with one of these, unless it is quoted


def explain_syntax(text: str, error: yaml.MarkedYAMLError) -> tuple[int, str]:
    """Returns the number of the line to mend, and a message that quotes it."""
    lines = text.splitlines() or [""]
    is_open_ended = str(error.context).startswith(_OPEN_ENDED)
    mark = error.context_mark if is_open_ended else error.problem_mark
    noticed = min(mark.line if mark else 0, len(lines) - 1)
    # The mistake is on the line after the longest start of the file that is sound.
    starts = range(noticed, max(-1, noticed - _MOST_TRIES), -1)
    at = next((count for count in starts if _is_sound(lines[:count])), noticed)
    above = next((each for each in range(at - 1, -1, -1) if lines[each].split("#")[0].strip()), None)
    # A key without its colon reads as text, until the next key shows that it was none.
    if "mapping values" in str(error.problem) and above is not None and _lacks_colon(lines[above], lines[at]):
        at = above
    if (first := _misplaced_first_entry(lines, at)) is None:
        hint = _hint(lines[at], str(error.problem))
    else:
        at, hint = first, f"its indentation or its `- ` doesn't line up with line {at + 1}"
    line = lines[at].strip()[:200]
    shown = f"`` {line} ``" if "`" in line else line  # so that the pages keep the line's own backticks
    return at + 1, f"not valid YAML: {hint}. The line is: {shown}"


def _is_sound(lines: list[str]) -> bool:
    try:
        events = list(yaml.parse("\n".join([*lines, ""]), yaml.CBaseLoader))
    except yaml.YAMLError:
        return False
    return not (events[2:] and isinstance(events[2], yaml.ScalarEvent) and events[2].value)


def _misplaced_first_entry(lines: list[str], at: int) -> int | None:
    """A block takes its form from its first entry, so the parser notices a slip there only at the second."""
    written = [number for number in range(at) if lines[number].split("#")[0].strip(" -")]
    for parent, first in [*pairwise([None, *written])][: -_MOST_TRIES // 2 : -1]:
        if first is None or not (parent is None or lines[parent].split(" #")[0].rstrip().endswith(":")):
            continue
        usual = 0 if parent is None else len(_margin(lines[parent])) + 2
        own, second = _margin(lines[first]), _margin(lines[at])
        # The line where the parser stopped is the next entry or, in a list, this entry's next key.
        dashed = f"{second[:-2]}- "
        is_list = "-" in own or any(line.startswith(dashed) for line in lines[at : at + _MOST_TRIES])
        for margin in (second, dashed) if is_list and usual else (second,):
            mended = [*lines[:first], margin + lines[first].removeprefix(own), *lines[first + 1 : at + 1]]
            if _oddness(margin, usual) < _oddness(own, usual) and _is_sound(mended):
                return first
    return None


def _margin(line: str) -> str:
    return line[: len(line) - len(line.lstrip(" -"))]


def _oddness(margin: str, usual: int) -> tuple[int, bool, int]:
    indent = len(margin) - len(margin.lstrip())
    return indent % 2, "- " not in margin, abs(indent - usual)


def _lacks_colon(line: str, following: str) -> bool:
    start = len(_margin(line))
    return not _KEY.match(line) and len(following) - len(following.lstrip()) >= start


def _hint(line: str, problem: str) -> str:
    bare = _QUOTED.sub("x", line)
    key = _KEY.match(bare)
    value = bare[key.end() :] if key else bare.lstrip(" -")
    if "\t" in line or "\xa0" in line:
        return "use plain spaces, not tabs or no-break spaces"
    if "escape" in problem:
        return "use single quotes around a pattern"
    if key and _is_sound([line]):
        return "its indentation is wrong; line it up with the other keys of its level"
    if _goes_on_after_quotes(line):
        return "a quote ends the text early; put it all in single quotes, and write an apostrophe as `''`"
    in_brackets = r"(?:[\[{](?:.*?(?:,|: ))??[ \[{]*)?"
    if symbol := re.match(in_brackets + _RESERVED, value):
        name = "a backtick" if symbol[1] == "`" else f"`{symbol[1]}`"
        return f"put text in single quotes if it starts with {name}"
    if re.match(r"""(?:[\[{](?:.*[\[{,:])? *)?['"]""", value):
        return "a quote is not closed"
    if value[:1] in ("[", "{") and sum(map(value.count, "[{")) != sum(map(value.count, "]}")):
        return "a bracket is missing"
    if value[:1] in ("[", "{") and value.rstrip()[-1] in "]}":
        return f"a quote, colon or comma is missing between the brackets ({QUOTE_IT})"
    if not key and re.match(r"[\w-]+(?::\S|\s|$)", value):
        return "a key needs a colon and a space after it"
    if ": " in value or value[:1] in ("[", "{"):
        return QUOTE_IT
    return f"{problem}; check the indentation"


def _goes_on_after_quotes(line: str) -> bool:
    value = line[key.end() :] if (key := _KEY.match(line)) else line.lstrip(" -")
    ends = (quoted.end() for quoted in _QUOTED.finditer(value))
    return value.startswith(("'", '"', "[", "{")) and not all(_AFTER_QUOTES.match(value, end) for end in ends)
