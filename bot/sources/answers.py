"""The sources of the project's own answers, which only a model chooses: standing answers and the FAQ."""

from collections.abc import Collection, Iterator
from itertools import accumulate

from bot.reply.label import labels_for
from bot.reply.quoting import as_text, percent_encoded
from bot.reply.section import CAUSE, Option, Role, Section
from bot.rules.diagnosis import match_of
from bot.rules.faq import MOST_BYTES_OF_TITLES, FaqEntry
from bot.rules.rules import MOST_BYTES_OF_CONDITIONS
from bot.sources.case import Case
from bot.sources.details import requests
from bot.sources.signatures import cause
from bot.sources.source import FeedbackRow, Gathered, Source
from bot.thread import Thread

STANDING_OPTION = Option(
    "standing answer",
    "The maintainers have an answer for each case below. Which case is the new issue, if any?",
    'Give its number. Most issues are none of them. Answer "none" unless the issue itself shows every part '
    "of the case, and that is what it is about; or if the reporter already knows or has tried the answer.",
    refusals=("none",),
    is_alternative=True,
    is_projects_answer=True,
)
FAQ_OPTION = Option(
    "faq",
    "Which of these sections of the project's FAQ would a maintainer send the new issue's reporter to?",
    'Give its number. Most issues get "none". Pick one only if it answers their question, or is about '
    "their error or symptom on their platform. A shared subject is not enough. Nor is a section that "
    "they cite or have plainly followed, or one for a fault that only a change to the project can fix.",
    refusals=("none",),
    is_alternative=True,
    is_projects_answer=True,
)
_ONLY_A_MODEL = "only a model chooses it"


def propose_standing_answers(case: Case, _: Gathered) -> Iterator[Section]:
    """The answers whose `when` matches this issue come first, in case there is no room for all."""
    rules = case.rules.standing_answers if case.has_model else ()
    matches = [it for rule in rules if (it := match_of(rule, case.judge))]
    matches.sort(key=lambda match: not match.rule.signature.when)
    for match, size in zip(matches, accumulate(it.rule.bytes_of_condition for it in matches), strict=True):
        if size > MOST_BYTES_OF_CONDITIONS:
            return
        rule, signature = match.rule, match.rule.signature
        labels = labels_for(rule.category, case.rules)
        text = cause(match, case.judge, case.thread.repository)
        asked = requests(signature.needs, case.judge, as_written=True)
        option = _unless_answered(STANDING_OPTION, case, signature.supersedes)._replace(
            answer=rule.id, title=signature.applies_to, meaning=f"Answer: {signature.title}"
        )
        why = f"the model takes it for a case of {rule.id}"
        for section in (Section(CAUSE, Role.ANSWER, text, rule.id, labels, why=why), *asked):
            yield section._replace(withheld=_ONLY_A_MODEL, option=option)


def propose_faq(case: Case, _: Gathered) -> Iterator[Section]:
    offered = _unless_answered(FAQ_OPTION, case)
    for entry in case.rules.faq if case.has_model else ():
        name = f"{entry.path}#{entry.anchor} {entry.summary}".strip()
        option = offered._replace(answer=name, title=entry.title, meaning=entry.opening)
        why = f"the model takes {name} for its answer"
        text = _sentence(entry, case.thread)
        yield Section("faq", Role.ANSWER, text, name, why=why, withheld=_ONLY_A_MODEL, option=option)


def _unless_answered(option: Option, case: Case, superseded: Collection[str] = ()) -> Option:
    """Blanks the question if the repository's own signature has matched, and its advice will be posted.

    The section is still proposed, so that an answer which was posted before can stay, folded.
    """
    rule = case.diagnosis.winner.rule if case.diagnosis.winner else None
    is_answered = rule and rule.signature.advice and not (rule.may_be_withheld or rule.id in superseded)
    return option._replace(key="", question="") if is_answered else option


def _sentence(entry: FaqEntry, thread: Thread) -> str:
    """Without a repository, the address is relative to the issue's own page."""
    home = f"{thread.site}/{thread.repository}" if thread.repository else ".."
    anchor = f"#{percent_encoded(entry.anchor)}" if entry.anchor else ""
    link = f"[{as_text(entry.heading or entry.path)}]({home}/blob/HEAD/{percent_encoded(entry.path)}{anchor})"
    return f"**This may help:** {f'“{as_text(entry.summary)}”, under {link}' if entry.summary else link}."


STANDING_ANSWERS = Source("standing-answers", propose_standing_answers, share=MOST_BYTES_OF_CONDITIONS + 1000)
FAQ = Source(
    "faq",
    propose_faq,
    share=MOST_BYTES_OF_TITLES + 1000,
    row=FeedbackRow(
        "faq",
        title="Links to the FAQ",
        about="The model chose these by the FAQ's headings and the first words under each, so make those say "
        "whom the section is for.",
        to_switch_off="**To link none,** set this, in place of any `faq` line:",
        setting="faq: []",
        is_on=lambda rules: bool(rules.faq),
    ),
)
