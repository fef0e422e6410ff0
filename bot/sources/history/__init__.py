"""The source of links: close earlier issues, how they ended, and a maintainer's marked answer."""

from collections.abc import Iterator, Mapping, Sequence

from bot.history.links import Link
from bot.reply.section import Option, Role, Section
from bot.sources.case import Case, Term
from bot.sources.history.comments import pointer
from bot.sources.history.wording import word_links
from bot.sources.source import FeedbackRow, Gathered, Source
from bot.sources.version import ProjectVersion
from bot.thread import Thread

_NOT_ASKING_FOR_A_CAUSE = {Term.PROPOSAL, Term.NAMES_ITS_FIX, Term.ABOUT_THE_PROJECT}

LINK_OPTION = Option(
    "issue",
    "Is this earlier issue, filed {days:,} days before the new issue, the same problem?",
    'Answer "same" if a maintainer would probably call the new issue a repeat of it: the same error or '
    "symptom in the same situation, or the same question or wish. The cause need not be known. A message "
    "with many causes, such as a crash or a failed install, is the same only if the program or step and the "
    'kind of setup match too, and seldom after years. Answer "related" if the two only share a subject, a '
    'component or such a message, or are separate items of a series. Otherwise answer "different".',
    answer="same",
    refusals=("related", "different"),
)


def propose(case: Case, gathered: Gathered) -> Iterator[Section]:
    """Yields a section with no text for each close issue. `sections_for_links` words the chosen ones."""
    if not (close := gathered.close_issues):
        return
    restriction, diagnosis = _restriction(case), case.diagnosis
    for link in close.links:
        name, objection = f"#{link.number}", link.objection
        if restriction:
            is_explained = diagnosis.leaders or diagnosis.is_contested or case.terms & _NOT_ASKING_FOR_A_CAUSE
            objection = "" if link.has_same_error and not is_explained else objection or restriction
        why = f"the same error appears in {name}" if link.has_same_error else f"it is close to {name}"
        section = Section("seen", Role.LINK, "", name, references=(link.number,), why=why, withheld=objection)
        is_offered = case.has_model and link in close.for_a_model and not (restriction and objection)
        yield section._replace(option=_option(link, case)) if is_offered else section


def sections_for_links(
    links: Sequence[Link], thread: Thread, version: ProjectVersion, picks: Mapping[str, str]
) -> list[Section]:
    sections = word_links(links, version, pointer(links, thread, picks))
    return [section._replace(source=section.source or EARLIER_ISSUES.name) for section in sections]


def _restriction(case: Case) -> str:
    """Returns why only an issue with the same unexplained error may be linked, where that is so."""
    if case.rules.settings.related == "errors":
        return "the config has `related: errors`"
    return "the opening post had no link" if case.is_follow_up else ""


def _option(link: Link, case: Case) -> Option:
    """Without the issue's post there is nothing to ask, though an earlier pick still applies."""
    filed, earlier = case.thread.created_at, link.post and link.post.created_at
    question = LINK_OPTION.question.format(days=(filed - earlier).days) if filed and earlier else ""
    why = f"the model takes it for the same problem as #{link.number}"
    return LINK_OPTION._replace(key=f"issue #{link.number}", question=question, post=link.post, why=why)


EARLIER_ISSUES = Source(
    "related",
    propose,
    share=10_500,
    row=FeedbackRow(
        "related",
        title="Links to earlier issues",
        about="These link earlier issues that read alike. To lead later repeats to the right place, mark a "
        "comment there with `/triage answer`.",
        to_switch_off="**To link only issues with the same error,** set this, in place of any `related` "
        "line. `off` links none.",
        setting="related: errors",
        is_on=lambda rules: rules.settings.related != "off",
    ),
)
