"""The source of causes: a signature's advice, its category's label, and a note on a harmless line."""

import re
from collections.abc import Iterator
from functools import partial

from bot.reply.comment import as_paragraphs
from bot.reply.inert import marked_span
from bot.reply.label import labels_for
from bot.reply.quoting import without_backlinks
from bot.reply.section import CATEGORY, CAUSE, NOTE, Option, Role, Section
from bot.rules import Judge, Match, placeholders
from bot.rules.remedies import steps, to_say
from bot.rules.requirements import compare_versions
from bot.rules.schema import FixLink
from bot.rules.values import Values
from bot.rules.withholding import reason_to_withhold
from bot.sources.case import Case
from bot.sources.source import Gathered, Source
from bot.sources.version import finished

CAUSE_OPTION = Option(
    "cause",
    "Would the new issue's reporter be helped by the advice below?",
    'Read the issue for what they have already done, in their words, commands and settings. Answer "no" if '
    "they have tried or already meet the advice's main remedy; have found the cause themselves; show that "
    "it works elsewhere or worked before; report the project's own fault, such as a leak or a poor message; "
    "or state anything that contradicts the advice's heading. One such sign is enough, even if the rest of "
    'the advice might help. Answer "yes" if it fits their error, and is news to them.',
)
_HEADING_LEADS = {
    ("cause", "sure"): "Cause: ",
    ("cause", "likely"): "Likely cause: ",
    ("symptom", "sure"): "Usual cause: ",
    ("symptom", "likely"): "Usual cause: ",
    ("answer", "likely"): "This may help: ",
}
_LINK_LEADS = {
    "confirmed": "Known fix",
    "suspected": "Suspected fix, not confirmed",
    "background": "Background",
}
_LONGEST_SYMBOL = 100


def propose(case: Case, _: Gathered) -> Iterator[Section]:
    """Where signatures of one category tie, there is a label and no cause."""
    diagnosis, judge, repository = case.diagnosis, case.judge, case.thread.repository
    if not diagnosis.category:
        return
    labels = labels_for(diagnosis.category, judge.rules)
    yield Section(CATEGORY, Role.LABEL, subject=diagnosis.category, labels=labels)
    if (winner := diagnosis.winner) and (text := cause(winner, judge, repository)):
        name, withheld = winner.rule.id, reason_to_withhold(winner, judge)
        option = CAUSE_OPTION._replace(key=f"cause {name}") if winner.rule.is_built_in else None
        yield Section(CAUSE, Role.ANSWER, text, name, withheld=withheld, option=option)
    if note := diagnosis.note:
        for paragraph in paragraphs(note, judge, repository)[:1]:
            yield Section(NOTE, Role.ASIDE, paragraph, note.rule.id)


def cause(match: Match, judge: Judge, repository: str) -> str:
    """Returns the heading, the advice and the links, or nothing for a signature that claims no cause."""
    signature = match.rule.signature
    if not signature.advice:
        return ""
    heading = f"**{_HEADING_LEADS.get((match.kind, match.confidence), '')}{signature.title}**"
    links = (f"{_LINK_LEADS[link.status]}: [{link.text}]({link.url})." for link in _links(match, judge))
    closing = _upgrade(match, judge), without_backlinks(" ".join(links), repository)
    return as_paragraphs(heading, *paragraphs(match, judge, repository), *closing)


def paragraphs(match: Match, judge: Judge, repository: str) -> list[str]:
    """Returns the paragraphs of advice that apply to the report, without the remedies that it names."""
    filled = []
    for step in to_say(steps(match, judge)):
        # GitHub shows each line break of a comment, so a paragraph wrapped in its file is rejoined.
        text = without_backlinks(_unwrapped(step.say), repository)
        filled.append(placeholders.fill(text, partial(_shown, step.values)))
    return list(filter(None, filled))


def _links(match: Match, judge: Judge) -> list[FixLink]:
    """Returns the first link whose conditions hold, or else the links that have no conditions."""
    links = match.rule.signature.fix
    fitting = [link for link in links if link.when and judge.decide(link.when, values=match.values).holds]
    return fitting[:1] or [link for link in links if not link.when]


def _unwrapped(text: str) -> str:
    return text if "```" in text else re.sub(r"(?<!\n)\n(?!\n|\s*(?:[-*>|#]|\d+\.) )", " ", text)


def _shown(values: Values, name: str) -> str | None:
    value = values.get(name)
    if not value or not values.is_from_reporter(name):
        return value
    if name == "library":
        value = re.split(r"[/\\]", value)[-1]
    elif name == "symbol" and len(value) > _LONGEST_SYMBOL:
        value = re.sub(r"(?<=[\w>])\(.*", "(…)", value)
    return marked_span(value)


def _upgrade(match: Match, judge: Judge) -> str:
    fixed = match.rule.signature.fixed_in
    if not fixed:
        return ""
    lead = f"This was fixed in {fixed.package} {fixed.version}"
    version = judge.report.version(judge.rules.package(fixed.package)) or ""
    match compare_versions(version, "<", fixed.version):
        case True:
            return f"{lead}, and you have {marked_span(version)}, so upgrade."
        # A nightly or a source build may have been made before the fix, whatever its number says.
        case False if finished(version):
            return f"{lead}, yet you have {marked_span(version)}, so it may be a regression."
    return f"{lead}."


SIGNATURES = Source("signatures", propose, share=2700)
