"""Finds which signatures match a report and which of them wins, and which topics apply to it."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from bot.report import Evidence
from bot.rules.judge import Finding, Judge
from bot.rules.rules import Rule, Rules
from bot.rules.values import Values

Topics = dict[str, tuple[Evidence, ...]]  # each with the lines that matched


@dataclass(frozen=True)
class Match:
    rule: Rule
    finding: Finding
    values: Values
    is_proven: bool = False  # one of the signature's `proof` conditions holds

    @property
    def confidence(self) -> str:
        if self.finding.holds and self.is_proven:
            return "sure"
        return self.rule.signature.confidence if self.finding.holds else "likely"

    @property
    def kind(self) -> str:
        kind = self.rule.signature.kind
        return "cause" if kind == "symptom" and self.is_proven else kind

    @property
    def evidence(self) -> list[Evidence]:
        return list(dict.fromkeys(self.finding.evidence))

    @property
    def rank(self) -> tuple[int, bool, bool, bool]:
        is_own, has_advice = not self.rule.is_built_in, bool(self.rule.signature.advice)
        return self.finding.weight, is_own, has_advice, self.confidence == "sure"


class LossReason(Enum):
    """Why a signature that matched did not win. Each value is the wording that a maintainer sees."""

    RULED_OUT = "ruled out by its `unless`"
    SUPERSEDED = "superseded by {}"
    WEAKER_EVIDENCE = "its evidence is further from the error"
    BUILT_IN = "the repository's own signature comes first"
    NO_CAUSE = "it names no cause"
    LESS_SURE = "it is less sure"
    CONTESTED = "tied with a signature of another category"
    HARMLESS = "a harmless line that the issue is not about"
    DISABLED = "switched off in the config"


# One for each element of `Match.rank`.
_OUTRANKED = LossReason.WEAKER_EVIDENCE, LossReason.BUILT_IN, LossReason.NO_CAUSE, LossReason.LESS_SURE


class Loss(NamedTuple):
    reason: LossReason
    superseded_by: str = ""
    evidence: tuple[Evidence, ...] = ()  # of the `unless` that ruled it out

    def __str__(self) -> str:
        return self.reason.value.format(self.superseded_by)


@dataclass(frozen=True)
class Diagnosis:
    leaders: tuple[Match, ...] = ()  # one winner, or a tie within a category
    note: Match | None = None  # a harmless line worth a sentence
    missing: tuple[str, ...] = ()  # facts that would have settled a match
    losers: dict[str, Loss] = field(default_factory=dict)  # each other match's id → why it lost
    switched_off: tuple[Match, ...] = ()  # those that would have been the leaders

    @property
    def winner(self) -> Match | None:
        return self.leaders[0] if len(self.leaders) == 1 else None

    @property
    def category(self) -> str | None:
        return self.leaders[0].rule.category if self.leaders else None

    @property
    def is_answer(self) -> bool:
        """The winner answers a question, so nothing has to have failed."""
        return bool(self.winner and self.winner.rule.signature.kind == "answer")

    @property
    def evidence(self) -> list[Evidence]:
        return list(dict.fromkeys(evidence for match in self.leaders for evidence in match.evidence))

    @property
    def is_silenced(self) -> bool:
        """The signature that would have won is switched off."""
        return bool(self.switched_off)

    @property
    def is_contested(self) -> bool:
        """Signatures of different categories match equally well."""
        return any(loss.reason is LossReason.CONTESTED for loss in self.losers.values())


def diagnose(judge: Judge) -> Diagnosis:
    rules = judge.rules
    tried = [_try(rule, judge) for rule in rules.suspects(judge.report)]
    matches = [match for match in tried if match.finding.holds is not False]
    losers = _superseded(matches) | {
        match.rule.id: Loss(LossReason.RULED_OUT, evidence=tuple(match.evidence))
        for match in tried
        if match.finding.is_ruled_out and rules.is_enabled(match.rule)
    }
    standing = _in_the_running([match for match in matches if match.rule.id not in losers], rules)
    causes = [match for match in standing if match.rule.signature.kind != "harmless"]
    harmless = [match for match in standing if match.rule.signature.kind == "harmless"]
    contenders = causes or [match for match in harmless if _is_subject(match, judge)][:1]

    best = max((match.rank for match in contenders), default=())
    leaders = [match for match in contenders if match.rank == best]
    for match in contenders:
        if match.rank != best:
            first_difference = next(at for at, merit in enumerate(match.rank) if merit != best[at])
            losers[match.rule.id] = Loss(_OUTRANKED[first_difference])
    if not all(rules.is_enabled(match.rule) for match in leaders):
        losers |= {match.rule.id: Loss(LossReason.DISABLED) for match in leaders}
        return Diagnosis(losers=losers, switched_off=tuple(leaders))
    if len({match.rule.category for match in leaders}) > 1:
        return Diagnosis(losers=losers | {match.rule.id: Loss(LossReason.CONTESTED) for match in leaders})

    blamed = {evidence.line for match in leaders for evidence in match.evidence[:1]}
    noteworthy = (match for match in harmless if match.finding.holds and rules.is_enabled(match.rule))
    notes = (match for match in noteworthy if blamed.isdisjoint(it.line for it in match.evidence[:1]))
    note = next(notes, None) if causes else None
    for match in harmless:
        if match is not note and not any(match is leader for leader in leaders):
            losers[match.rule.id] = Loss(LossReason.HARMLESS)
    undecided = (it for it in matches if it.rule.signature.kind != "harmless" and rules.is_enabled(it.rule))
    missing = dict.fromkeys(fact for match in undecided for fact in match.finding.missing)
    return Diagnosis(tuple(leaders), note, tuple(missing), losers)


def find_topics(judge: Judge, names: Iterable[str]) -> Topics:
    """A topic never asks for a fact, so one that rests on an unknown doesn't apply."""
    topics = {name: judge.rules.topics[name].topic for name in names}
    findings = {name: judge.decide(topic.when, topic.unless) for name, topic in topics.items()}
    return {name: tuple(dict.fromkeys(found.evidence)) for name, found in findings.items() if found.holds}


def match_of(rule: Rule, judge: Judge) -> Match | None:
    """Returns None if the report fails the signature's `when` or meets its `unless`."""
    match = _try(rule, judge)
    return None if match.finding.holds is False else match


def _try(rule: Rule, judge: Judge) -> Match:
    signature = rule.signature
    values = Values(judge.report, judge.rules, signature.lookup)
    finding = judge.decide(signature.when, signature.unless, values)
    if finding.holds is False:
        return Match(rule, finding, values)
    values = values.with_groups(finding.groups)
    is_proven = any(judge.decide((proof,), values=values).holds for proof in signature.proof)
    return Match(rule, finding, values, is_proven)


def _in_the_running(matches: list[Match], rules: Rules) -> list[Match]:
    """A signature that is switched off still wins, so that its issues don't pass to one that fits them less.

    It gives way only to the repository's own, which may have been written to take its place.
    """
    enabled = [match for match in matches if rules.is_enabled(match.rule)]
    has_own = any(not match.rule.is_built_in and match.kind != "harmless" for match in enabled)
    return enabled if has_own else matches


def _superseded(matches: list[Match]) -> dict[str, Loss]:
    """A match that rests on an unknown supersedes nothing."""
    matched = {match.rule.id for match in matches}
    return {
        beaten: Loss(LossReason.SUPERSEDED, match.rule.id)
        for match in matches
        if match.finding.holds
        for beaten in match.rule.signature.supersedes
        if beaten in matched
    }


def _is_subject(match: Match, judge: Judge) -> bool:
    """The title quotes the harmless line, or names it, and nothing else stopped the reporter."""
    report = judge.report
    is_named = any(line == 0 or report.subject.quotes(text) for line, text in match.evidence)
    is_named |= any(next(words.find(report.title), None) for words in match.rule.signature.about)
    is_the_error = report.error is not None and any(line == report.error.line for line, _ in match.evidence)
    return is_named and (is_the_error or not judge.is_("failed"))
