"""The source of causes: a signature's advice, its category's label, and a note on a harmless line."""

from collections.abc import Iterator
from typing import Self

from bot.reply.label import label_for
from bot.reply.section import CATEGORY, CAUSE, NOTE, Role, Section
from bot.rules.withholding import reason_to_withhold
from bot.sources.case import Case
from bot.sources.signatures import advice
from bot.sources.source import Source


class Signatures(Source):
    name = "signatures"

    @classmethod
    def read(cls, case: Case) -> Self | None:
        return cls(tuple(_sections(case))) if case.diagnosis.leaders else None


def _sections(case: Case) -> Iterator[Section]:
    """Where signatures of one category tie, there is a label and no cause."""
    diagnosis, judge, repository = case.diagnosis, case.judge, case.thread.repository
    assert diagnosis.category
    label = label_for(diagnosis.category, judge.rules)
    yield Section(CATEGORY, Role.LABEL, subject=diagnosis.category, labels=(label,) if label else ())
    if (winner := diagnosis.winner) and (cause := advice.cause(winner, judge, repository)):
        yield Section(CAUSE, Role.ANSWER, cause, winner.rule.id, withheld=reason_to_withhold(winner, judge))
    if note := diagnosis.note:
        for paragraph in advice.paragraphs(note, judge, repository)[:1]:
            yield Section(NOTE, Role.ASIDE, paragraph, note.rule.id)
