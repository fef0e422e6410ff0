"""Decides whether the post leaves room for a signature's advice. docs/replies.md has the rules."""

from collections.abc import Iterator

from bot.report import Evidence
from bot.report.words import count_words
from bot.rules.diagnosis import Match
from bot.rules.judge import Judge
from bot.rules.remedies import has_remedy_left, steps
from bot.rules.schema import terms_in

# The more a reporter has written, the likelier they are past stock advice. docs/accuracy.md has the curve.
MOST_WORDS_FOR_A_SYMPTOM = 35
MOST_WORDS_FOR_A_LIKELY_CAUSE = 90
MOST_WORDS_FOR_A_SURE_CAUSE = 130

# An upgrade is what these categories' advice explains, so having worked before is no argument against it.
_CAUSED_BY_UPGRADES = ("abi-symbol", "version-mismatch")
_NEEDS_A_GPU = ("cuda-library", "gpu-setup", "distributed")


def reason_to_withhold(match: Match, judge: Judge) -> str:
    """Returns the reason as a clause for a maintainer, or nothing if the advice may be posted."""
    rule = match.rule
    if not (rule.signature.advice and rule.may_be_withheld):
        return ""
    return _names_the_remedy(match, judge) or _objects(match, judge) or _says_too_much(match, judge)


def _objects(match: Match, judge: Judge) -> str:
    """Returns the first objection that holds. A signature that tests a term itself is exempt from it."""
    tested = terms_in(match.rule.signature.conditions)
    reasons = (reason for term, reason in _objections(match, judge) if term not in tested and judge.is_(term))
    return next(reasons, "")


def lines_against(match: Match, judge: Judge) -> tuple[Evidence, ...]:
    """Returns the reporter's lines that `reason_to_withhold` rests on, if there are any."""
    given = reason_to_withhold(match, judge)
    terms = (term for term, reason in _objections(match, judge) if reason == given)
    return next(map(judge.lines_showing, terms), ())


def _objections(match: Match, judge: Judge) -> Iterator[tuple[str, str]]:
    """Yields the terms that would rule this signature's advice out, each with its reason."""
    rule = match.rule
    yield "found-the-cause", "the reporter gives a cause or a fix of their own"
    if rule.category != "parallel-map-hang":  # turning the workers off confirms that cause, and is no cure
        yield "got-past-it", "the reporter has got past the error"
    yield "wants-other-behaviour", "the reporter caused this on purpose, or asks for different behaviour"
    yield "tried-in-vain", "the reporter has tried remedies already, and none helped"
    yield "calls-it-a-regression", "the reporter calls this a regression"
    if rule.category not in _CAUSED_BY_UPGRADES:
        yield "worked-before", "the reporter says that this worked before"
    if rule.category == "out-of-memory":
        yield "leak", "the reporter describes a leak"
        if match.kind == "symptom":
            yield "should-fit", "the reporter says that there should be enough memory"
    if rule.category in _NEEDS_A_GPU and match.kind != "harmless":
        yield "no-gpu", "the advice is for a GPU, and the reporter uses none"
    is_doubtful = match.confidence == "likely" and rule.category not in _CAUSED_BY_UPGRADES
    if match.kind == "symptom" or (is_doubtful and judge.is_("failed")):
        yield "works-elsewhere", "the reporter says that it works in another set-up"
    if match.kind == "symptom":
        yield "has-investigated", "this error has several causes, and the reporter is ruling them out"


def _names_the_remedy(match: Match, judge: Judge) -> str:
    advice = steps(match, judge)
    named = next((step.named for step in advice if step.named), "")
    # Whoever knows one of a symptom's usual remedies is past the others too.
    if named and (match.kind == "symptom" or not has_remedy_left(advice)):
        return f"the post already mentions {named}"
    return ""


def _says_too_much(match: Match, judge: Judge) -> str:
    count = count_words(judge.report.words)
    if match.kind == "symptom":
        most = MOST_WORDS_FOR_A_SYMPTOM
    else:
        most = MOST_WORDS_FOR_A_SURE_CAUSE if match.confidence == "sure" else MOST_WORDS_FOR_A_LIKELY_CAUSE
    if not judge.is_("failed"):
        most *= 2  # with no error to paste, as in a hang, the words are the report
    if count <= most:
        return ""
    return f"the reporter wrote {count} words, and past {most} this advice is too often beside the point"
