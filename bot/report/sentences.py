"""Finds the error in a line of the reporter's own words, and cuts it out."""

import re

from bot.report.hearsay import is_hearsay
from bot.report.lines import Line
from bot.report.patterns import LazyPattern, either
from bot.report.severity import Grade, Severity
from bot.report.shapes import FIRST_PERSON, LIST_MARK, QUOTATION

_ERROR_WORD = (
    r"(?i:error|exception|message|fail(?:s|ed|ure)|crash|says|output|traceback)|报错|错误|提示|出现|显示"
)
_INTRODUCTION = re.compile(rf"(?:{_ERROR_WORD})[^.:]{{0,40}}[:：]\W*$")
_ANNOUNCEMENT = re.compile(
    r"(?<!reproduce the )(?<!reproduces the )(?:(?i:error|exception|fails)|报错|错误)"
    r"(?: (?:message|log|is|occurs|appears)|信息|如下)?\W*[:：]\W*$"
)
# A message may hold pairs of the marks that it is quoted in.
_NESTED = '"(?:[^"]{0,1000}+(?<=[ "])"[^"]{0,300}+"){0,4}[^"]{0,1000}+(?<! )"'
_QUOTED = either(
    _NESTED,
    _NESTED.replace('"', "`"),
    QUOTATION.pattern,
    "[“「][^”」]{6,1000}[”」]",
)
# Linkers and loaders open a name with a backtick, and close it with an apostrophe.
_GNU_QUOTE = re.compile(r"(?:(?<=version )|(?<=reference to )|(?<=definition of ))`(?=[^`']+')")
_SAYS_ERROR = LazyPattern(
    r"(?i:error|message|says|saying|assertion|(?:fail|crash)\w* with)\b[^`\"\n]{0,24}?"
    r"(?:[`\"“]|(?<= )['‘](?=[A-Z]\w* )|\[(?![^\]]*\]\()|[:：] ?(?=[A-Za-z]))([^`\"]{12,300})"
)
_CALLED_AN_ERROR = LazyPattern(r"[`\"](?=[^`\" ]{1,80} )([^`\"]{12,300})[`\"] (?:error|exception)\b")
# The reporter's words end at a colon: "When I start it, I get this: …".
_LEAD = either(
    r"[\w,'’ -]*?\b(?:I|it|we|this|the following)\b(?:[\w,.'’ -]* [a-z]+)?: +",
    r".*[\u4e00-\u9fff][：:，, ]*",
)
_TAIL = re.compile(r"[，。？](?=[\u4e00-\u9fff])|(?<=[!-~]) ?(?=请问|这个|怎么|的错误|错误)")
_PAIR = re.compile(r"\w:(?: +\w|$)")
_BOLD_LABEL = re.compile(r"\*\*[\w ]{1,30}(?<!Error)(?<!Exception)(?:\*\*:|:\*\*) ")


def introduces(text: str) -> bool:
    """Tells whether the line ends by saying that an error or some output follows."""
    return _ends_in_a_colon(text) and _INTRODUCTION.search(text) is not None


def announces(text: str) -> bool:
    """Tells whether the line says so plainly that an error follows that the next line must be it."""
    return _ends_in_a_colon(text) and _ANNOUNCEMENT.search(text) is not None


def _ends_in_a_colon(text: str) -> bool:
    return text.rstrip("*_`- ").endswith((":", "："))


def grade_sentence(graded: Grade, text: str) -> Grade | None:
    """Adjusts the grade of a line that is a sentence, and finds where in it the error starts."""
    if is_hearsay(text, graded.wording):
        return None
    if graded.severity < Severity.QUOTED:
        quoted = _CALLED_AN_ERROR.search(text) or _SAYS_ERROR.search(text)
        return Grade(Severity.COMPLAINT, quoted.start(1)) if quoted else None
    if graded.start or (quotation := _quotation_at(text, graded.wording)) is None:
        lead = None if graded.start else _LEAD.match(text, 0, min(graded.wording, 400))
        return Grade(Severity.QUOTED, lead.end() if lead else graded.start)
    return Grade(Severity.QUOTED, quotation.start() + 1)


def cut_out(text: str, start: int) -> str:
    """Returns the error alone, without the rest of the sentence that quotes it."""
    start += text.startswith('"', start)
    if quotation := _quotation_at(text, start):
        text = text[: quotation.end() - 1]
    elif tail := _TAIL.search(text, start + 12):
        text = text[: tail.start()]
    return text[start:]


def is_bare_output(line: Line, graded: Grade, is_introduced: bool) -> bool:
    """Tells whether the line is output that was pasted without a fence, and was taken for prose."""
    text = line.text[:400]
    has_lead = " " in text[: graded.start].strip() or not text[: graded.wording].isascii()
    if line.zone != "prose" or not line.number or has_lead or FIRST_PERSON.search(text):
        return False
    is_output = is_introduced or (
        not (LIST_MARK.match(text) or _BOLD_LABEL.match(text) or "`" in line.text[1:-1])
        and _PAIR.search(text) is not None
    )
    return is_output and not is_hearsay(text, graded.wording)


def _quotation_at(text: str, offset: int) -> re.Match[str] | None:
    spans = _QUOTED.finditer(_GNU_QUOTE.sub("'", text))
    return next((span for span in spans if span.start() < offset < span.end() - 1), None)
