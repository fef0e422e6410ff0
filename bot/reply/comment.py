"""A reply is a list of sections. This lays them out as a comment, and finds them in it again."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Self

from bot.reply.marker import Marker, Part, digest
from bot.reply.outcome import Outcome, outcome
from bot.reply.section import CAUSE, Role, Section

LONGEST_COMMENT = 60_000  # characters; GitHub takes 65,536, and the marker needs room

_PLACES = {role: place for place, role in enumerate(Role)}


@dataclass(frozen=True)
class Reply:
    sections: tuple[Section, ...] = ()
    signature: str | None = None

    @classmethod
    def restore(cls, comment: str, marker: Marker) -> Self:
        """Cuts a posted comment back into its sections, word for word."""
        sections = (
            Section(
                it.name,
                it.role,
                comment[slice(*it.span)],
                # A marker of version 1 doesn't say whose advice its cause is.
                subject=it.subject or (it.name == CAUSE and marker.signature) or "",
                references=it.references,
                source=it.source,
                is_ticked=it.is_ticked,
            )
            for it in marker.sections
        )
        return cls(tuple(sections), marker.signature)

    @property
    def cause(self) -> str:
        return next((section.text for section in self.sections if section.name == CAUSE), "")

    @property
    def addresses_reporter(self) -> bool:
        return outcome([section for section in self.sections if section.text]) is not Outcome.LEFT_ALONE

    def of(self, *roles: Role) -> list[Section]:
        return [section for section in self.sections if section.role in roles]

    def plus(self, sections: Iterable[Section]) -> Self:
        return type(self)((*self.sections, *sections), self.signature)

    def without(self, sections: Iterable[Section]) -> Self:
        unwanted = set(sections)
        return type(self)(tuple(it for it in self.sections if it not in unwanted), self.signature)

    def render(self) -> str | None:
        """Returns None if there is nothing to say."""
        if not (shown := self.shown):
            return None
        texts = {role: [section.text for section in shown if section.role is role] for role in Role}
        ask = "If that doesn't fix it" if texts[Role.ANSWER] else "To help track this down"
        signature = f" · `{self.signature}`" if self.signature and self.addresses_reporter else ""
        folded = "<details><summary>Earlier answer</summary>\n\n{}\n\n</details>"
        comment = as_paragraphs(
            *texts[Role.MENTION],
            *texts[Role.ANSWER],
            *texts[Role.LINK],
            *texts[Role.ASIDE],
            folded.format(as_paragraphs(*texts[Role.FOLDED])) if texts[Role.FOLDED] else "",
            as_list(f"**{ask}, please add:**", self.of(Role.REQUEST)),
            "\n".join(texts[Role.ROUTING]),
            f"<sub>Automated reply from ml-triage{signature} · Wrong? React with 👎.</sub>",
        )
        if texts[Role.FOLDED] and len(comment) > LONGEST_COMMENT:
            return self.without(self.of(Role.FOLDED)).render()
        return comment

    def describe(self, comment: str, marker: Marker) -> Marker:
        """Returns the marker with all that `restore` needs to get this reply back from its comment."""
        spans = {it: (at, at + len(it.text)) for it in self.shown if (at := comment.find(it.text)) >= 0}
        parts = tuple(
            Part(it.name, it.role, span, it.source, it.subject, it.references, it.is_ticked)
            for it, span in spans.items()
        )
        return replace(
            marker,
            comment=digest(comment),
            signature=self.signature,
            sections=parts,
            has_mentioned=marker.has_mentioned or bool(self.of(Role.MENTION)),
        )

    @property
    def shown(self) -> list[Section]:
        """The sections that the comment has, in its order."""
        if not self.sections:
            return []
        sections = self.sections if self.addresses_reporter else self.of(Role.ROUTING)
        return in_order(sections)


def in_order(sections: Iterable[Section]) -> list[Section]:
    """Returns the sections that have text, in the order that a comment gives them."""
    return sorted((section for section in sections if section.text), key=lambda it: _PLACES[it.role])


def as_list(heading: str, requests: Sequence[Section]) -> str:
    items = (f"- [x] {it.text}" if it.is_ticked else f"- {it.text}" for it in requests)
    return "\n".join([heading, *items]) if requests else ""


def as_paragraphs(*texts: str) -> str:
    """Joins the texts that aren't empty, with a blank line between them."""
    return "\n\n".join(filter(None, texts))
