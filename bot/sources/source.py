"""What a source is, and what is gathered for it."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from bot.history.links import CloseIssues
from bot.reply.label import Label
from bot.reply.section import Section
from bot.rules import Rules
from bot.sources.case import Case


class Gathered(NamedTuple):
    """What was fetched for one issue. The repository's files come with its rules, and share their cache."""

    close_issues: CloseIssues | None = None  # None if none were wanted, or history failed
    labels: tuple[Label, ...] = ()  # the repository's own
    latest_release: str = ""  # its tag


class FeedbackRow(NamedTuple):
    """The row of the Signatures page that counts the replies which a source leads. The texts are Markdown."""

    name: str  # stored with the feedback
    title: str
    about: str
    to_switch_off: str
    setting: str  # the line of config.yaml that does so, if one does
    is_on: Callable[[Rules], bool]


class Source(NamedTuple):
    name: str  # stored in markers
    # This pure function yields all that it finds. A section that the rules would not choose says why.
    propose: Callable[[Case, Gathered], Iterable[Section]]
    share: int = 0  # the most bytes that its questions may take in the model's request
    row: FeedbackRow | None = None  # None if its replies count under a signature or a category
