"""A reply is a list of sections. This lays them out as a comment, and finds them in it again."""

from collections.abc import Iterable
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
        """The reply that a comment was made from, in its own words, whatever the sources say by now."""
        texts = ((part, comment[slice(*part.span)]) for part in marker.sections)
        sections = (
            Section(it.name, it.role, text, it.subject, references=it.references, source=it.source)
            for it, text in texts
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
        return replace(self, sections=(*self.sections, *sections))

    def without(self, sections: Iterable[Section]) -> Self:
        unwanted = set(sections)
        return replace(self, sections=tuple(it for it in self.sections if it not in unwanted))

    def render(self) -> str | None:
        """Returns None if there is nothing to say."""
        if not (shown := self._shown()):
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
            *map(folded.format, texts[Role.FOLDED]),
            "\n- ".join([f"**{ask}, please add:**", *texts[Role.REQUEST]]) if texts[Role.REQUEST] else "",
            "\n".join(texts[Role.ROUTING]),
            f"<sub>Automated reply from ml-triage{signature} · Wrong? React with 👎.</sub>",
        )
        if texts[Role.FOLDED] and len(comment) > LONGEST_COMMENT:
            return self.without(self.of(Role.FOLDED)).render()
        return comment

    def describe(self, comment: str, marker: Marker) -> Marker:
        """Returns the marker with all that `restore` needs to get this reply back from its comment."""
        parts = tuple(
            Part(it.name, it.role, (start, start + len(it.text)), it.source, it.subject, it.references)
            for it in self._shown()
            if (start := comment.find(it.text)) >= 0
        )
        return replace(
            marker,
            comment=digest(comment),
            signature=self.signature,
            sections=parts,
            has_mentioned=marker.has_mentioned or bool(self.of(Role.MENTION)),
        )

    def _shown(self) -> list[Section]:
        sections = self.sections if self.addresses_reporter else self.of(Role.ROUTING)
        return sorted((section for section in sections if section.text), key=lambda it: _PLACES[it.role])


def as_paragraphs(*texts: str) -> str:
    """Those that aren't empty, with a blank line between."""
    return "\n\n".join(filter(None, texts))
