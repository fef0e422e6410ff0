"""A model's answer, once it has been checked, and its effect on the proposed sections."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Annotated, NamedTuple

from pydantic import Field

from bot.reply.section import Section


@dataclass(frozen=True)
class Choices:
    """The issue's record stores this, so a new field needs a default."""

    # A digest of the report and the command that the model was asked about. The alias is the stored name.
    asked_about: Annotated[str, Field(alias="occasion")] = ""
    picks: dict[str, str] = field(default_factory=dict)  # by an option's key; each is the bot's own word
    failure: str = ""  # why there are none


class Comparison(NamedTuple):
    about: str
    by_rules: str
    by_model: str
    question: str
    differs: bool


def with_picks(sections: Sequence[Section], picks: Mapping[str, str]) -> Sequence[Section]:
    """Posts or withholds each section as the model picked. One that it wasn't asked about is unchanged."""

    def picked(section: Section) -> Section:
        if not (section.option and section.option.key in picks):
            return section
        is_picked = picks[section.option.key] == section.option.answer
        withheld = "" if is_picked else "the model didn't choose it"
        why = (section.withheld and section.option.why) or section.why
        return section._replace(picked=is_picked, withheld=withheld, why=why)

    return [*map(picked, sections)] if picks else sections


def compare(sections: Sequence[Section], picks: Mapping[str, str]) -> list[Comparison]:
    """Sets each pick beside the rules' own, disagreements first. `sections` are as they were proposed."""
    by_key = {it.option.key: (it.option, it.withheld) for it in sections if it.option}
    by_key |= {it.option.key: (it.option, "") for it in sections if it.option and not it.withheld}
    compared = []
    for key, (option, withheld) in by_key.items():
        if key in picks:
            refusal = option.refusals[-1] if option.is_alternative else f"no, since {withheld}"
            by_rules, agreeing = (refusal, option.refusals) if withheld else (option.answer, (option.answer,))
            pick = picks[key]
            compared.append(Comparison(key, by_rules, pick, option.question, differs=pick not in agreeing))
    return sorted(compared, key=lambda it: not it.differs)
