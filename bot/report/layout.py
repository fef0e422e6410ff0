"""Decides what each line is: prose, code, output, or a template's text.

A Markdown parser says how a post renders, which is often not what the reporter meant: fences are
missing, unclosed, or share a line with their contents, and forms put prose inside them. So a line's own
shape decides first, and its surroundings only break the tie.
"""

import re
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import groupby

from bot.report import shapes
from bot.report.frames import DIRECT_CAUSE, EXCERPT, HANDLING, HEADER, read_frame
from bot.report.lines import LONGEST_LINE, Line, Zone

_FENCE = re.compile(r"`{3,}|^~{3,}(?=[a-z]*$)")
_LANGUAGE = re.compile(r" ?[\w+#-]{0,14}$")
_ASKS_FOR_WORDS = re.compile(r"behaviou?r|descri|happen", re.IGNORECASE)
_WORD = re.compile(r"[^\W_]+")
_LIST_MARK = re.compile(r"^\W*?(?:\d+[.)] |\[x\])")
_NODE = ("Node: '", "[[{{node ", "[[node ")
_SHAPE_LENGTH = 400  # a line shows what it is long before this


@dataclass(slots=True)
class _Surroundings:
    is_fenced: bool = False
    previous: Zone | None = None  # of the line above, unless that was blank or a fence
    label: str = ""  # of the line above this fence, until output shows that the fence holds no prose
    frame_speaker: str | None = None  # who printed a frame whose source line is still to come
    in_traceback: bool = False
    heading: str = ""  # the last line that may head a template's rules, as "Before submitting" does


@lru_cache(4096)
def bare(line: str) -> str:
    """Returns a line's words in lower case, so that a post's line matches its form's whatever the markup."""
    return " ".join(_WORD.findall(_LIST_MARK.sub("", line[:_SHAPE_LENGTH].lower(), count=1)))


def lay_out(lines: list[Line], form_text: frozenset[str] = frozenset()) -> list[Line]:
    """Returns the lines with their zones set. A line that holds a fence is cut there.

    `form_text` has the lines that the repository's issue forms leave in a post, as `bare` returns them.
    """
    pieces: list[Line] = []
    for line in lines:
        if "```" in line.text or line.text.startswith("~~~"):
            pieces += _cut_at_fences(line)
        else:
            pieces.append(line)
    fences = [piece for piece in pieces if piece.zone == "template"]
    # A fence that is never closed says nothing about where the output ends.
    unclosed = fences[-1] if len(fences) % 2 else None
    around = _Surroundings()
    for line in pieces:
        if line.zone == "template":
            is_fenced = not around.is_fenced and line is not unclosed
            around = _Surroundings(is_fenced, label=around.label if is_fenced else "")
        elif not line.text:
            around.previous = around.previous if around.is_fenced else None
        else:
            line.zone = around.previous = _traceback_zone(line, around) or _zone(line, around)
            if line.zone != "template" or shapes.PLAIN_HEADING.match(line.text):
                around.heading = line.text
            if line.zone == "label":
                around.label = line.text
            elif line.zone != "prose" or not around.is_fenced:
                around.label = ""
    _mark_reasons(pieces)
    if form_text:
        _mark_form_text(pieces, form_text)
    return pieces


def _mark_form_text(lines: list[Line], form_text: frozenset[str]) -> None:
    """A form's sample of code or output, such as an import, is the reporter's once they have added to it."""
    for is_written, run in groupby(lines, key=lambda line: line.zone not in ("template", "label")):
        block = [line for line in run if is_written and bare(line.text)]
        copied = [line for line in block if bare(line.text) in form_text]
        for line in copied:
            if line.zone == "prose" or len(copied) == len(block):
                line.zone = "template"


def _heads_rules(text: str) -> bool:
    return len(text) < 60 and shapes.RULES_HEADING.match(text) is not None


def _mark_reasons(lines: list[Line]) -> None:
    """TensorFlow says why an op failed in plain words, after `Node: '…'` or before `[[node …]]`."""
    for at, line in enumerate(lines):
        if line.text.startswith(_NODE):
            beside = lines[at + 1 : at + 2] if line.text[0] == "N" else lines[at - 1 : at]
            for reason in beside:
                if reason.text and not reason.frame and not reason.text.startswith(_NODE):
                    reason.zone, reason.is_reason = "log", True


def _cut_at_fences(line: Line) -> list[Line]:
    parts = _FENCE.split(line.text)
    if len(parts) == 2 and not shapes.LIST_MARK.sub("", parts[0]).strip() and _LANGUAGE.match(parts[1]):
        parts = ["", ""]
    elif len(parts) % 2:  # pairs on one line are inline code
        return [replace(line, text="`".join(parts))]
    before, after = "`".join(parts[:-1]).strip(), parts[-1].strip()
    pieces = [replace(line, raw=before, text=before, is_quoted=False)] if before else []
    pieces.append(Line(line.number, "", "", "template"))
    return [*pieces, Line(line.number, after, after)] if after else pieces


def _traceback_zone(line: Line, around: _Surroundings) -> Zone | None:
    text = line.text[: _SHAPE_LENGTH * 2]
    line.frame = read_frame(line.text[:LONGEST_LINE], line.number)
    if line.frame:
        around.frame_speaker, around.in_traceback = line.speaker, True
        return "log"
    if ("Traceback (" in text and HEADER.search(text)) or text.startswith((HANDLING, DIRECT_CAUSE)):
        around.frame_speaker, around.in_traceback = None, True
        return "log"
    if not around.in_traceback:
        return None
    expects_source = around.frame_speaker == line.speaker
    if shapes.RAISED.match(text):
        around.frame_speaker, around.in_traceback = None, False
        return "log"
    if EXCERPT.match(text) or (
        expects_source and not (shapes.OUTPUT.match(text) or shapes.FIRST_PERSON.search(text))
    ):
        around.frame_speaker = None
        return "source"
    if around.previous == "source" and line.raw.startswith("    "):
        return "source"
    return None


def _zone(line: Line, around: _Surroundings) -> Zone:
    if line.prefix:
        return "log"
    text = line.text[:_SHAPE_LENGTH]
    if not around.is_fenced and (mark := shapes.LIST_MARK.match(text)):
        text = text[mark.end() :]
    if not around.is_fenced and text.startswith(("`", '"')) and shapes.OPENS_WITH_QUOTATION.match(text):
        return "prose"
    return _zone_by_shape(text) or (_fenced_zone if around.is_fenced else _open_zone)(line, text, around)


@lru_cache(4096)  # a repository's issues share their template's lines
def _zone_by_shape(text: str) -> Zone | None:
    if "here" in text and shapes.PLACEHOLDER.match(text):
        return "template"
    if shapes.COMMAND.match(text.lstrip("`")):
        return "code"
    if shapes.OUTPUT.match(text):
        return "log"
    return "code" if shapes.STATEMENT.match(text.strip("`")) else None


@lru_cache(4096)
def _zone_in_a_template(text: str) -> Zone | None:
    if shapes.HEADING.match(text):
        return "label"
    is_notice = shapes.TURNS_AWAY.search(text) and not shapes.FIRST_PERSON.search(text)
    is_template = is_notice or shapes.INSTRUCTION.match(text) or shapes.RULES_HEADING.match(text)
    return "template" if is_template else None


def _fenced_zone(line: Line, text: str, around: _Surroundings) -> Zone:
    if text.startswith(("# ", "//")) or (around.previous == "code" and not line.raw[0].isalnum()):
        return "code"
    if shapes.FIRST_PERSON.search(text):
        return "prose"
    if (
        around.label
        and ": " not in text
        and _ASKS_FOR_WORDS.search(around.label)
        and shapes.SENTENCE.match(text)
    ):
        return "prose"
    return "log"


def _open_zone(line: Line, text: str, around: _Surroundings) -> Zone:
    if around.previous == "code" and text.startswith("# "):
        return "code"
    if zone := _zone_in_a_template(text):
        return zone
    if _heads_rules(around.heading) and (
        shapes.LIST_MARK.match(line.text) or not shapes.FIRST_PERSON.search(text)
    ):
        return "template"
    # Templates are wrapped by hand, so an instruction runs on into lines that start in lower case.
    if (
        around.previous == "template"
        and text[0].islower()
        and len(text) > 30
        and not shapes.FIRST_PERSON.search(text)
    ):
        return "template"
    if shapes.FIRST_PERSON.search(text):
        return "prose"
    if line.is_quoted or (text[0] == text[-1] == "`" and text.count("`") == 2):
        return "log"
    if around.previous in ("log", "code") and (line.raw[0] in " \t" or not shapes.SENTENCE.match(text)):
        is_indented_or_listed = line.raw[0] in " \t" or shapes.LIST_MARK.match(line.text)
        return around.previous if is_indented_or_listed else "log"
    return "prose"
