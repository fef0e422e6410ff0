"""Finds the lines that may be the error, and marks down the warnings, handled exceptions and wrappers."""

import re
from collections import defaultdict
from dataclasses import dataclass, field

from bot.report.frames import DIRECT_CAUSE, HANDLING, HEADER, Frame
from bot.report.hearsay import moves_on
from bot.report.lines import LONGEST_LINE, Line
from bot.report.passage import Passage
from bot.report.prefixes import Level
from bot.report.sentences import announces, cut_out, grade_sentence, introduces, is_bare_output
from bot.report.severity import EXCEPTION, WARNING, Grade, Severity, classify
from bot.report.shapes import FIRST_PERSON, is_introduction
from bot.report.title import Title
from bot.report.vocabulary import Formats, Vocabulary

_RAISED = re.compile(
    r"[*`]*(?![A-Z\d_]+\b(?!\.))"  # a word in capitals is no exception's name
    r"(?:\w+\.)*(?:[A-Z][a-z]*[A-Z]\w+|(?<=\.)(?:[A-Z_]\w*|\w*error|timeout)|Exception|Error)(?:$|: |:$)"
)
# A failed import is often retried another way, and a handler trips over what was never assigned.
_AFTERMATH = ("ImportError", "ModuleNotFoundError", "UnboundLocalError", "NameError")
# Templates ask for the output of these scripts, which fail for reasons of their own.
_SURVEYS = ("collect_env.py", "check_os.py", "check_tf.py", "check_python.py")
_PICTURE = re.compile(r"\W*(?:<img|https?:)|!?\[")
# People note the error beside the code that raises it: in a comment, or after a prompt's mark.
_NOTE = re.compile(r"#|(?:^>>>|//)(?= ?[\w.]{0,100}(?:Error|Exception): )")
_FURTHEST_FROM_FRAME = 2  # lines that may stand between a frame and an exception with an unusual name
_MOST_SEARCHED = 40_000  # characters, since a signature's patterns are written for short messages


@dataclass(slots=True)
class Candidate:
    """A line that may be the error."""

    index: int
    line: Line
    text: str
    severity: Severity
    frames: list[Frame] = field(default_factory=list)
    causes: list["Candidate"] = field(default_factory=list)  # from `raise … from`
    is_root_cause: bool = False
    is_guess: bool = False  # only the line above says that it is an error
    is_handled: bool = False


@dataclass(slots=True)
class _Traceback:
    """What one process has printed since its last exception."""

    frames: list[Frame] = field(default_factory=list)
    previous: Candidate | None = None
    link: str = ""  # how the coming exception follows from the previous one
    is_raised: bool = False  # by a `raise` statement, not by accident
    is_ignored: bool = False
    since_frame: int = 0  # lines that were no part of it


def find_candidates(lines: list[Line], vocabulary: Vocabulary, title: Title) -> list[Candidate]:
    """Returns the lines that may be the error.

    Where no line is plainly fatal, messages that a signature knows or that the title holds count too.
    """
    formats = vocabulary.formats
    grades = {
        index: graded
        for index, line in enumerate(lines)
        if line.text and _may_hold_an_error(line) and (graded := _grade(line, formats))
    }
    candidates = _scan(lines, grades, set(), formats)
    if any(found.severity is Severity.FATAL and found.line.number for found in candidates):
        return candidates
    known, warnings = _known_messages(lines, grades, vocabulary)
    named = {
        index: Grade(Severity.COMPLAINT)
        for index, line in enumerate(lines)
        if line.zone == "log" and index not in grades and title.holds(line.text)
    }
    return _scan(lines, grades | named | known, warnings, formats) if known or named else candidates


def _grade(line: Line, formats: Formats) -> Grade | None:
    """Grades a line. Of two errors in a sentence, the second counts if the reporter got past the first."""
    text = line.text[:LONGEST_LINE]
    graded = classify(text, formats)
    turn = moves_on(text) if graded and line.zone == "prose" else 0
    if graded and turn > graded.wording and (later := classify(text[turn:], formats)):
        return Grade(later.severity, turn + later.start, turn + later.wording)
    return graded


def _may_hold_an_error(line: Line) -> bool:
    if line.zone == "code":
        return "#" in line.text or "Error" in line.text or "Exception" in line.text
    return line.zone not in ("template", "source") and not line.frame


def _known_messages(
    lines: list[Line], grades: dict[int, Grade], vocabulary: Vocabulary
) -> tuple[dict[int, Grade], set[int]]:
    """Returns the grades of the lines that hold a signature's message, and which are only warnings."""
    known: dict[int, Grade] = {}
    warnings: set[int] = set()
    written = [
        (index, line.text[:LONGEST_LINE])
        for index, line in enumerate(lines)
        if " " in line.text and line.zone in ("prose", "log", "label") and not line.frame
    ]
    # A warning among output is searched as it is, so only one in a sentence needs finding.
    sentences = [piece for piece in written if lines[piece[0]].zone == "prose"]
    for is_error, pieces in (False, sentences), (True, written):
        passage = Passage(pieces).ends(_MOST_SEARCHED)
        for offset in sorted(vocabulary.known_messages(passage, is_error), reverse=True):
            index, column = passage.locate(offset)
            graded = grades.get(index, Grade(Severity.NOTICE))
            if graded.severity < Severity.QUOTED and not graded.start:
                known[index] = Grade(Severity.QUOTED, 0, column)
                (warnings.discard if is_error else warnings.add)(index)
    return known, warnings


def _scan(
    lines: list[Line], grades: dict[int, Grade], warnings: set[int], formats: Formats
) -> list[Candidate]:
    candidates = []
    tracebacks: dict[str, _Traceback] = defaultdict(_Traceback)
    above, is_announced, is_warned = "", False, False
    for index, line in enumerate(lines):
        if not line.text or line.zone == "template":
            continue
        traceback = tracebacks[line.speaker]
        if line.zone in ("log", "source") and _follow(traceback, line):
            traceback.since_frame = 0
        else:
            graded = grades.get(index)
            is_suspect = graded or line.level or traceback.frames or line.is_reason
            if is_suspect and (found := _candidate(index, line, graded, above, traceback, formats)):
                if index in warnings or (is_warned and not found.frames):
                    found.severity = Severity.NOTICE
                elif _opens_a_wrapper(found, lines, formats):
                    found.severity = min(found.severity, Severity.WRAPPER)
                candidates.append(found)
            elif is_announced and _may_be_announced(line, formats):
                text = line.text[:LONGEST_LINE].strip("*` ")
                # A program's own "Error:" is surer than the reporter's.
                is_printed = above == "Error:" and lines[index - 1].zone == "log"
                severity = Severity.VAGUE if is_printed else Severity.COMPLAINT
                candidates.append(Candidate(index, line, text, severity, is_guess=True))
            traceback.since_frame += 1
        above = line.text[-80:]
        is_announced = index in grades and line.zone != "code" and announces(above)
        is_warned = above.endswith(":") and "Warning: " in line.text  # its reason is on the next line
    return candidates


def _opens_a_wrapper(found: Candidate, lines: list[Line], formats: Formats) -> bool:
    """Tells whether an exception's name stands alone, with a wrapper's message on a line below."""
    if not found.text.endswith(":") or " " in found.text:
        return False
    message = next((line.text for line in lines[found.index + 1 : found.index + 4] if line.text), "")
    return "wrappers" in formats.kinds_in(message[:LONGEST_LINE])


def _may_be_announced(line: Line, formats: Formats) -> bool:
    text = line.text[:400]
    if formats.is_status(text):
        return False
    if " " not in text or line.level is Level.NOTICE or WARNING.search(text) or is_introduction(text):
        return False
    return line.zone == "log" or (
        line.zone == "prose" and not FIRST_PERSON.search(text) and not _PICTURE.match(text)
    )


def _follow(traceback: _Traceback, line: Line) -> bool:
    """Takes in a line that belongs to a traceback's body, and says whether it did."""
    text = line.text[:LONGEST_LINE]
    if line.zone == "source":
        traceback.is_raised |= "raise " in text[:30]
    elif line.frame:
        traceback.frames.append(line.frame)
        traceback.is_raised = False
    elif text.startswith((HANDLING, DIRECT_CAUSE)):
        traceback.link = text
    elif text.startswith(("Exception ignored", "Error in atexit", "Error in sys.excepthook")):
        traceback.is_ignored = True
    elif "Traceback (" not in text or not HEADER.search(text) or EXCEPTION.search(text):
        return False
    return True


def _candidate(
    index: int, line: Line, graded: Grade | None, above: str, traceback: _Traceback, formats: Formats
) -> Candidate | None:
    text = line.text[:LONGEST_LINE]
    if ends_traceback := _ends(traceback, line, text):
        severity, start = Severity.FATAL, 0
    elif graded := _in_context(graded, line, text, above, formats):
        severity, start, _ = graded
    else:
        return None
    alone = cut_out(text, start) if line.zone == "prose" else text[start:]
    found = Candidate(index, line, alone.strip("*` "), severity)
    kinds = formats.kinds_in(found.text)
    found.is_root_cause = "root-causes" in kinds
    if "noise" in (kinds if line.zone == "prose" else formats.kinds_in(text)):
        found.severity = Severity.NOTICE
    elif _only_warns(found, text[:start]):
        found.severity = Severity.COMPLAINT if EXCEPTION.match(found.text) else Severity.NOTICE
    elif "wrappers" in kinds and not found.is_root_cause:
        found.severity = min(severity, Severity.WRAPPER)
    elif severity is Severity.QUOTED and "signals" in kinds:
        found.severity = Severity.SIGNAL
    if ends_traceback or (severity is Severity.FATAL and EXCEPTION.match(found.text)):
        if found.severity is Severity.FATAL and text[:start].endswith("Caused by: "):
            _yield_to_cause(traceback.previous)
        _close(traceback, found)
    elif traceback.previous and traceback.previous.severity is Severity.WRAPPER:
        found.frames = traceback.previous.frames
    return found


def _yield_to_cause(wrapper: Candidate | None) -> None:
    """Marks an exception as a wrapper, since Java prints the real cause below it."""
    if wrapper and not wrapper.is_root_cause:
        wrapper.severity = min(wrapper.severity, Severity.WRAPPER)


def _ends(traceback: _Traceback, line: Line, text: str) -> bool:
    """Tells whether the line is the exception that ends the traceback.

    Long after a traceback that was cut short, a name such as `BogoMIPS:` is no exception.
    """
    if line.zone != "log" or not traceback.frames or not _RAISED.match(text):
        return False
    return traceback.since_frame <= _FURTHEST_FROM_FRAME or EXCEPTION.match(text.lstrip("*`")) is not None


def _in_context(graded: Grade | None, line: Line, text: str, above: str, formats: Formats) -> Grade | None:
    """Adjusts the line's grade for its zone, its logger's level and the line above."""
    if line.level is Level.FATAL:
        return Grade(Severity.FATAL)
    if line.zone == "code":
        note = _NOTE.search(text) if graded and graded.severity >= Severity.SIGNAL else None
        return Grade(Severity.VAGUE, note.end()) if note and classify(text[note.start() :], formats) else None
    if line.is_reason and (not graded or graded.severity < Severity.QUOTED):
        return Grade(Severity.QUOTED)
    if not graded:
        is_complaint = line.level is Level.ERROR and not formats.is_status(text)
        return Grade(Severity.COMPLAINT) if is_complaint else None
    if graded.severity <= Severity.VAGUE and not line.prefix and is_introduction(text):
        return None
    is_introduced = introduces(above)
    if line.zone == "log" or is_bare_output(line, graded, is_introduced):
        return graded._replace(severity=max(graded.severity, Severity.VAGUE)) if is_introduced else graded
    return grade_sentence(graded, text)


def _only_warns(found: Candidate, lead: str) -> bool:
    if level := found.line.level:
        return level is Level.NOTICE
    return WARNING.search(lead if EXCEPTION.match(found.text) else found.text[:300]) is not None


def _close(traceback: _Traceback, raised: Candidate) -> None:
    """Ends a traceback with its exception, and settles which of a chained pair is the real error."""
    raised.frames, previous = traceback.frames, traceback.previous
    if raised.text.startswith("KeyboardInterrupt"):
        raised.severity = Severity.NOTICE
    elif traceback.is_ignored or any(frame.path.endswith(_SURVEYS) for frame in raised.frames[:4]):
        raised.severity = min(raised.severity, Severity.COMPLAINT)
    if previous and traceback.link:
        is_cause = traceback.link.startswith(DIRECT_CAUSE)
        is_reworded = is_cause or traceback.is_raised or raised.text.startswith(_AFTERMATH)
        if is_reworded and previous.is_root_cause and not raised.is_root_cause:
            raised.severity = min(raised.severity, Severity.WRAPPER)
        elif raised.severity is Severity.FATAL:
            previous.severity, previous.is_handled = min(previous.severity, Severity.QUOTED), True
            raised.causes = [previous, *previous.causes[:2]] if is_cause else []
    elif previous and previous.severity is Severity.WRAPPER and len(previous.frames) < 200:
        raised.frames = previous.frames + raised.frames  # re-raised from a worker
    traceback.frames, traceback.previous, traceback.link = [], raised, ""
    traceback.is_raised = traceback.is_ignored = False
