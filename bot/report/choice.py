"""Which of the candidates is the error that stopped the reporter."""

from bot.report.candidates import Candidate
from bot.report.hearsay import moves_on
from bot.report.lines import LONGEST_LINE, Line
from bot.report.severity import EXCEPTION, Severity
from bot.report.title import Title


def choose(candidates: list[Candidate], lines: list[Line], title: Title) -> Candidate | None:
    """The gravest candidate. Among equals, one that a headline or the title names, else the most telling."""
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
    """Without the errors that the reporter says they got past, unless the title is about one of those."""
    errors = [found for found in candidates if found.line.number and found.severity >= Severity.VAGUE]
    between = range(errors[-1].index, errors[0].index, -1) if errors else ()
    turns = (at for at in between if lines[at].zone == "prose" and moves_on(lines[at].text[:LONGEST_LINE]))
    turn = next(turns, 0)
    return [found for found in candidates if found.index >= turn or title.quotes(found.text)]
