"""A section is one thing that the bot can say or do on an issue. Sources propose them."""

from datetime import datetime
from enum import StrEnum
from typing import NamedTuple

from bot.reply.label import Label
from bot.thread import Thread

CAUSE = "cause"  # the name of the section with a signature's advice
EARLIER = "earlier"  # the name of that section once a newer cause has folded it
CATEGORY = "category"  # the name of the section with its label
NOTE = "note"  # the name of its remark on a harmless line
CC = "cc"  # the name of a topic's section, and of the mentions in a comment


class Role(StrEnum):
    """What a section is for. A comment has its sections in this order. The values are stored."""

    LABEL = "label"  # has no text
    MENTION = "mention"  # tells the reporter that the comment has changed
    ANSWER = "answer"  # says why it happened, or what to do
    LINK = "link"  # points to other issues
    ASIDE = "aside"  # is worth saying only beside an answer, a link or a request
    FOLDED = "folded"  # is an answer or a list of requests that a newer one has replaced
    REQUEST = "request"  # is one item in the list of what to add
    ROUTING = "routing"  # labels the issue by its subject, and may mention people


class Option(NamedTuple):
    """How a model can choose a section: by giving `answer` to `question`."""

    key: str  # names the question; it is stored with the pick, and shown on the pages
    question: str
    guidance: str
    answer: str = "yes"
    refusals: tuple[str, ...] = ("no",)
    is_alternative: bool = False  # the sections with this key have other answers, and the model picks one
    meaning: str = ""  # describes an alternative's answer, as far as there is room
    post: Thread | None = None  # the earlier issue that the question is about
    why: str = ""  # the decision's reason, if the model chooses a section that the rules would not
    title: str = ""  # shown whole in place of an alternative's answer, which the model then gives by number
    is_projects_answer: bool = False  # it may answer any issue, whatever the rules make of the report


class Section(NamedTuple):
    name: str  # as `--json` shows it; several sections may share one
    role: Role
    text: str = ""  # Markdown
    subject: str = ""  # which signature, detail, issue or topic it is about
    labels: tuple[Label, ...] = ()
    references: tuple[int, ...] = ()  # the issues that it links
    mentions: tuple[str, ...] = ()  # whom a routing section notifies
    why: str = ""  # the decision's reason, if this section leads a reply that has no signature
    withheld: str = ""  # why it is not posted; empty if it is
    option: Option | None = None  # None if only the rules choose it
    picked: bool | None = None  # by a model; None if none answered about it
    source: str = ""  # `bot.sources.propose` fills this in
    is_ticked: bool = False  # the report now gives what this request asks for
    comment_date: datetime | None = None  # of the comment that it points to, in the issue that it links

    @property
    def is_projects_answer(self) -> bool:
        return bool(self.option and self.option.is_projects_answer)

    def withhold(self, reason: str) -> "Section":
        """A section that is already withheld keeps its first reason."""
        return self._replace(withheld=self.withheld or reason)
