"""A section is one thing that the bot can say or do on an issue. Sources propose them."""

from enum import StrEnum
from typing import NamedTuple

from bot.reply.label import Label

CAUSE = "cause"  # the name of the section with a signature's advice
CATEGORY = "category"  # the name of the section with its label
NOTE = "note"  # the name of its remark on a harmless line


class Role(StrEnum):
    """What a section is for. A comment has its sections in this order. The values are stored."""

    LABEL = "label"  # has no text
    MENTION = "mention"  # tells the reporter that the comment has changed
    ANSWER = "answer"  # says why it happened, or what to do
    LINK = "link"  # points to other issues
    ASIDE = "aside"  # is worth saying only beside an answer, a link or a request
    FOLDED = "folded"  # is an answer that another has replaced
    REQUEST = "request"  # is one item in the list of what to add
    ROUTING = "routing"  # labels the issue by its subject, and may mention people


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
    source: str = ""  # `Analysis.propose` fills this in

    def withhold(self, reason: str) -> "Section":
        """An earlier reason stands."""
        return self._replace(withheld=self.withheld or reason)
