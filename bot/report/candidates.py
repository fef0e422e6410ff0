"""Finds the lines that may be the error, and marks down the warnings, handled exceptions and wrappers."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from bot.report.frames import DIRECT_CAUSE, HANDLING, HEADER, Frame
from bot.report.lines import LONGEST_LINE, Line
from bot.report.prefixes import Level
from bot.report.severity import EXCEPTION, WARNING, Grade, Severity, classify, is_root_cause
from bot.report.shapes import FIRST_PERSON, QUOTATION
from bot.report.vocabulary import Vocabulary

_RAISED = re.compile(
    r"[*`]*(?![A-Z\d_]+\b(?!\.))"  # a word in capitals is no exception's name
    r"(?:\w+\.)*(?:[A-Z][a-z]*[A-Z]\w+|(?<=\.)(?:[A-Z_]\w*|\w*error|timeout)|Exception|Error)(?:$|: |:$)"
)
# A failed import is often retried another way, and a handler trips over what was never assigned.
_AFTERMATH = ("ImportError", "ModuleNotFoundError", "UnboundLocalError", "NameError")
_NODE = "Node: '"  # TensorFlow names the op that failed, and gives the reason on the next line
_INTRODUCTION = re.compile(
    rf"(?i:error|exception|fails|failed|crash|报错|错误)[^.:]{{0,40}}[:：]\W*$|^{_NODE}"
)
# People note the error beside the code that raises it: in a comment, or after a prompt's mark.
_NOTE = re.compile(r"#|(?:^>>>|//)(?= ?[\w.]{0,100}(?:Error|Exception): )")
_IN_A_SENTENCE = re.compile(
    r"(?:error|message|says|saying)\b[^`\"\n]{0,20}?(?:[`\"\[]|[:：] ?(?=[a-z]))([^`\"]{12,300})",
    re.IGNORECASE,
)


@dataclass(slots=True)
class Candidate:
    """A line that may be the error."""

    index: int
    line: Line
    text: str
    severity: Severity
    frames: list[Frame] = field(default_factory=list)
    causes: list["Candidate"] = field(default_factory=list)  # from `raise … from`
    is_handled: bool = False


@dataclass(slots=True)
class _Traceback:
    """What one process has printed since its last exception."""

    frames: list[Frame] = field(default_factory=list)
    previous: Candidate | None = None
    link: str = ""  # how the coming exception follows from the previous one
    is_raised: bool = False  # by a `raise` statement, not by accident
    is_ignored: bool = False


def find_candidates(lines: list[Line], vocabulary: Vocabulary) -> list[Candidate]:
    candidates = []
    tracebacks: dict[str, _Traceback] = defaultdict(_Traceback)
    above = ""
    for index, line in enumerate(lines):
        if not line.text or line.zone == "template":
            continue
        traceback = tracebacks[line.speaker]
        if not _follow(traceback, line):
            graded = classify(line.text[:LONGEST_LINE])
            is_suspect = graded or line.level or traceback.frames or above.startswith(_NODE)
            if is_suspect and (found := _candidate(index, line, graded, above, traceback, vocabulary)):
                candidates.append(found)
        above = line.text[-80:]
    return candidates


def _follow(traceback: _Traceback, line: Line) -> bool:
    """Takes in a line that belongs to a traceback's body, and says whether it did."""
    text = line.text[:LONGEST_LINE]
    if line.zone == "source":
        traceback.is_raised |= "raise " in text[:30]
    elif line.zone != "log":
        return False
    elif line.frame:
        traceback.frames.append(line.frame)
        traceback.is_raised = False
    elif text.startswith((HANDLING, DIRECT_CAUSE)):
        traceback.link = text
    elif text.startswith(("Exception ignored", "Error in atexit", "Error in sys.excepthook")):
        traceback.is_ignored = True
    elif not HEADER.search(text) or EXCEPTION.search(text):
        return False
    return True


def _candidate(
    index: int, line: Line, graded: Grade | None, above: str, traceback: _Traceback, vocabulary: Vocabulary
) -> Candidate | None:
    text = line.text[:LONGEST_LINE]
    ends_traceback = line.zone == "log" and bool(traceback.frames) and _RAISED.match(text) is not None
    if ends_traceback:
        severity, start = Severity.FATAL, 0
    elif graded := _in_context(graded, line, text, above):
        severity, start = graded
    else:
        return None
    found = Candidate(index, line, _cut(text, start, is_in_sentence=line.zone == "prose"), severity)
    if vocabulary.is_noise(found.text if line.zone == "prose" else text):
        found.severity = Severity.NOTICE
    elif _only_warns(found, text[:start]):
        found.severity = Severity.COMPLAINT if EXCEPTION.match(found.text) else Severity.NOTICE
    elif vocabulary.is_wrapper(found.text):
        found.severity = min(severity, Severity.WRAPPER)
    if ends_traceback or (severity is Severity.FATAL and EXCEPTION.match(found.text)):
        _close(traceback, found)
    elif traceback.previous and traceback.previous.severity is Severity.WRAPPER:
        found.frames = traceback.previous.frames
    return found


def _cut(text: str, start: int, *, is_in_sentence: bool) -> str:
    """The error alone: without emphasis, and without the rest of a sentence that quotes it."""
    if is_in_sentence:
        quotation = next(
            (span for span in QUOTATION.finditer(text) if span.start() <= start < span.end()), None
        )
        text = text[: quotation.end() - 1] if quotation else text
        return text[start:].lstrip('"').strip("*` ")
    return text[start:].strip("*` ")


def _in_context(graded: Grade | None, line: Line, text: str, above: str) -> Grade | None:
    """What the line's grade comes to, given its zone, its logger's level and the line above."""
    level = line.level
    if level is Level.FATAL:
        return Severity.FATAL, 0
    if line.zone == "code":
        note = _NOTE.search(text) if graded and graded[0] >= Severity.SIGNAL else None
        return (Severity.VAGUE, note.end()) if note and classify(text[note.start() :]) else None
    if not graded:
        return (Severity.COMPLAINT, 0) if level is Level.ERROR or above.startswith(_NODE) else None
    severity, start = graded
    is_introduced = _INTRODUCTION.search(above) is not None
    if line.zone == "log" or _is_bare_output(line, text[:start], is_introduced):
        return (max(severity, Severity.VAGUE) if is_introduced else severity), start
    if severity is Severity.FATAL:
        return Severity.QUOTED, start or _start_of_quotation(text)
    quoted = _IN_A_SENTENCE.search(text)
    return (Severity.COMPLAINT, quoted.start(1)) if quoted else None


def _start_of_quotation(sentence: str) -> int:
    """Where a sentence opens the backticks or quotes that hold its error."""
    spans = (
        span
        for span in QUOTATION.finditer(sentence)
        if (graded := classify(span[0])) and graded[0] is Severity.FATAL
    )
    return next((span.start() for span in spans), 0)


def _is_bare_output(line: Line, lead: str, is_introduced: bool) -> bool:
    """Output pasted without a fence, in a shape that the layout didn't know."""
    if line.zone != "prose" or not line.number or " " in lead.strip() or FIRST_PERSON.search(line.text[:400]):
        return False
    return is_introduced or (
        re.search(r"\w:(?: +\w|$)", line.text[:400]) is not None and "`" not in line.text[1:-1]
    )


def _only_warns(found: Candidate, lead: str) -> bool:
    if level := found.line.level:
        return level is Level.NOTICE
    return WARNING.search(lead if EXCEPTION.match(found.text) else found.text[:300]) is not None


def _close(traceback: _Traceback, raised: Candidate) -> None:
    """Ends a traceback with its exception, and settles which of a chained pair is the real error."""
    raised.frames, previous = traceback.frames, traceback.previous
    if raised.text.startswith("KeyboardInterrupt"):
        raised.severity = Severity.NOTICE
    elif traceback.is_ignored:
        raised.severity = min(raised.severity, Severity.COMPLAINT)
    if previous and traceback.link:
        is_cause = traceback.link.startswith(DIRECT_CAUSE)
        is_reworded = is_cause or traceback.is_raised or raised.text.startswith(_AFTERMATH)
        if is_reworded and is_root_cause(previous.text) and not is_root_cause(raised.text):
            raised.severity = min(raised.severity, Severity.WRAPPER)
        elif raised.severity is Severity.FATAL:
            previous.severity, previous.is_handled = min(previous.severity, Severity.QUOTED), True
            raised.causes = [previous, *previous.causes[:2]] if is_cause else []
    elif previous and previous.severity is Severity.WRAPPER and len(previous.frames) < 200:
        raised.frames = previous.frames + raised.frames  # re-raised from a worker
    traceback.frames, traceback.previous, traceback.link = [], raised, ""
    traceback.is_raised = traceback.is_ignored = False
