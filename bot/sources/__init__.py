"""The sources, which propose the sections of a reply. CONTRIBUTING.md shows how to add one."""

from bot.reply.section import Section
from bot.sources.answers import FAQ, STANDING_ANSWERS
from bot.sources.areas import AREAS
from bot.sources.case import Case
from bot.sources.classes import CLASSES
from bot.sources.details import DETAILS
from bot.sources.history import EARLIER_ISSUES, comments, sections_for_links
from bot.sources.history.comments import offered as propose_comments
from bot.sources.history.wording import before_quote, links_in, without_quote
from bot.sources.release import LATEST_RELEASE
from bot.sources.signatures import SIGNATURES
from bot.sources.source import FeedbackRow, Gathered
from bot.sources.topics import TOPICS

__all__ = [
    "SOURCES",
    "before_quote",
    "feedback_rows",
    "links_in",
    "propose",
    "propose_comments",
    "sections_for_links",
    "without_quote",
]

# Sections that have the same role stand in the order of their sources.
SOURCES = [EARLIER_ISSUES, SIGNATURES, STANDING_ANSWERS, FAQ, LATEST_RELEASE, CLASSES, DETAILS, TOPICS, AREAS]


def propose(case: Case, gathered: Gathered) -> list[Section]:
    """Returns all that the sources find. The reporter's values are still marked, for `made_inert`."""
    return [it._replace(source=source.name) for source in SOURCES for it in source.propose(case, gathered)]


def feedback_rows() -> dict[str, FeedbackRow]:
    """Returns the row of each source that has one, by the source's name."""
    return {source.name: source.row for source in SOURCES if source.row} | {comments.SOURCE: comments.ROW}
