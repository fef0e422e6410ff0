"""The error that stopped the reporter: the gravest candidate, with the lines that continue it."""

import re
from dataclasses import dataclass

from bot.report.candidates import Candidate
from bot.report.frames import HEADER, Frame
from bot.report.hearsay import moves_on
from bot.report.lines import LONGEST_LINE, Line
from bot.report.passage import Passage
from bot.report.patterns import either
from bot.report.prefixes import Level
from bot.report.severity import EXCEPTION, WARNING, Severity
from bot.report.shapes import SENTENCE
from bot.report.title import Title

_LONGEST_ERROR = 1000
_LONGEST_MESSAGE = 15  # lines
_NARROWEST = 60  # characters in a line that was wrapped
_GOES_ON = re.compile(r"(?!compilation terminated|.*[;{]$)[a-z]+(?:[,.]? (?![=:])[^:=]{0,20}(?: |$)|\.$)")
_ONLY_A_STATUS = re.compile(r"Error\.? \(Request ID: [^)]{0,200}\)$")
_NCCL_REASON = "Last error:"
_COUNTS_ERRORS = re.compile(r"\d validation errors? for \S+$")
_NEW_ENTRY = either(
    r"\[?(?:INFO|WARNING|DEBUG|ERROR)\b|Error:|Killed|Segmentation fault|Aborted",
    r"Exception raised from|frame #|\*\*\* |\S+: line \d+: ",
)
_PACKAGE_ROOT = re.compile(r"(.*)[/\\](?:site|dist)-packages[/\\]")


@dataclass(frozen=True)
class Error:
    text: str
    line: int
    severity: Severity
    message: Passage  # the whole of it, with the lines that continue it
    frames: tuple[Frame, ...]

    @property
    def is_fatal(self) -> bool:
        return self.severity >= Severity.WRAPPER

    @property
    def crosses_environments(self) -> bool:
        roots = {root[1].lower() for frame in self.frames if (root := _PACKAGE_ROOT.match(frame.path))}
        # Debian spreads one Python over several folders; only a private environment can be left.
        return len(roots) > 1 and not all(root.startswith("/usr/") or ".local" in root for root in roots)


def read_error(candidates: list[Candidate], lines: list[Line], title: Title) -> Error | None:
    found = _choose(candidates, lines, title)
    if not found:
        return None
    parts = _message(found, lines)
    text = _headline([text for _, text in parts])
    parts += [part for cause in found.causes for part in _message(cause, lines)]
    return Error(
        text[:_LONGEST_ERROR], found.line.number, found.severity, Passage(parts), tuple(found.frames)
    )


def _headline(message: list[str]) -> str:
    """Returns the message's first line, with as many more as it takes to say what went wrong."""
    if _COUNTS_ERRORS.search(message[0]):
        return " ".join(message[:3])  # the first field, and what is wrong with it
    length = 2 if _is_unfinished(message[0]) else 1
    while length < len(message) and _is_wrapped(message[length - 1], message[length]):
        length += 1
    reason = message.index(_NCCL_REASON) if _NCCL_REASON in message[length:] else len(message)
    return " ".join(message[:length] + message[reason : reason + 2])


def _is_unfinished(text: str) -> bool:
    """Tells whether the line says nothing until the next one, as "CMake Error at …:" does."""
    return text.endswith(":") or _ONLY_A_STATUS.search(text) is not None


def _is_wrapped(text: str, below: str) -> bool:
    """Tells whether a terminal, or the message's author, broke the line in the middle of a sentence."""
    is_cut = len(text) >= _NARROWEST and (text[-1].isalpha() or text[-1] == ",")
    return is_cut and below[:20] != text[:20] and _GOES_ON.match(below) is not None


def _message(found: Candidate, lines: list[Line]) -> list[tuple[int, str]]:
    """Returns the number and text of the error's own line, and of those that continue it."""
    parts = [(found.line.number, found.text)]
    if found.line.number == 0 or found.line.zone == "code":
        return parts
    has_paragraphs = found.line.zone == "log" and EXCEPTION.match(found.text) is not None
    is_after_gap = False
    for line in lines[found.index + 1 : found.index + 3 * _LONGEST_MESSAGE]:
        is_unfinished = _is_unfinished(parts[-1][1])
        is_blank = not line.text and (is_unfinished or (has_paragraphs and line.zone != "template"))
        if is_blank or line.speaker != found.line.speaker:
            is_after_gap |= is_blank and not is_unfinished
            continue
        if is_after_gap and not _opens_a_paragraph(found, line):
            break
        if len(parts) == _LONGEST_MESSAGE or not _continues(found, line, is_unfinished):
            break
        parts.append((line.number, line.text[:LONGEST_LINE]))
        is_after_gap = False
    return parts


def _opens_a_paragraph(found: Candidate, line: Line) -> bool:
    """After a blank line, only a sentence in the same output can belong to an exception."""
    is_same_output = line.zone == "log" and line.level is found.line.level
    return is_same_output and SENTENCE.match(line.text[:400]) is not None


def _continues(found: Candidate, line: Line, is_unfinished: bool) -> bool:
    text = line.text[:LONGEST_LINE]
    if not text or line.zone not in ("log", "prose") or HEADER.search(text) or line.frame:
        return False
    if line.zone == "prose":  # a wrapped line starts in the middle of a sentence
        is_wrapped = found.line.zone == "log" and not text[0].isupper() and not SENTENCE.match(text[:400])
        return is_unfinished or line.raw[0] in " \t" or is_wrapped
    is_new_entry = (
        _NEW_ENTRY.match(text) or EXCEPTION.match(text) or WARNING.search(text) or line.level is Level.NOTICE
    )
    return is_unfinished or not is_new_entry


def _choose(candidates: list[Candidate], lines: list[Line], title: Title) -> Candidate | None:
    """Returns the gravest candidate. Among equals, it prefers one that a headline or the title names."""
    if not candidates:
        return None
    candidates = _still_standing(candidates, lines, title)
    headlines = {found.text for found in candidates if found.line.is_headline}

    def weight(found: Candidate) -> tuple[int, ...]:
        can_lead = found.line.number > 0 and found.severity is not Severity.WRAPPER and not found.is_handled
        is_retold = found.severity is Severity.QUOTED and found.line.zone != "log"
        is_subject = can_lead and not is_retold and title.quotes(found.text)
        is_vague_message = found.severity is Severity.VAGUE and ": " in found.text
        promoted = Severity.FATAL if is_vague_message else Severity.QUOTED
        severity = max(found.severity, promoted) if is_subject else found.severity
        is_in_body, has_traceback = found.line.number > 0, bool(found.frames)
        is_named = is_subject or found.text in headlines
        # A bare message that a sentence mentions in passing says less than the exception in the title.
        is_aside = is_retold and not (EXCEPTION.match(found.text) or (can_lead and title.quotes(found.text)))
        is_pasted = found.line.zone == "log" or found.severity is Severity.FATAL
        merits = is_in_body, found.is_root_cause, has_traceback, is_pasted, not found.is_guess
        # Programs complain and go on, so the first complaint is seldom the one that matters.
        relevance = title.shared_words(found.text) if severity is Severity.COMPLAINT else 0
        return severity, is_named, found.is_root_cause or not is_aside, *merits, relevance, -found.index

    (severity, *_), best = max((weight(found), found) for found in candidates)
    return best if severity > Severity.NOTICE else None


def _still_standing(candidates: list[Candidate], lines: list[Line], title: Title) -> list[Candidate]:
    """Drops the errors that the reporter says they got past, unless the title is about one of them."""
    errors = [found for found in candidates if found.line.number and found.severity >= Severity.VAGUE]
    between = range(errors[-1].index, errors[0].index, -1) if errors else ()
    turns = (at for at in between if lines[at].zone == "prose" and moves_on(lines[at].text[:LONGEST_LINE]))
    turn = next(turns, 0)
    return [found for found in candidates if found.index >= turn or title.quotes(found.text)]
