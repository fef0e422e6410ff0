"""Decides conditions against a report, in three values: true, false, and unknown."""

from collections.abc import Iterable
from itertools import islice
from typing import Any, NamedTuple

from bot.report import Evidence, Report
from bot.report.hearsay import is_denied
from bot.report.passage import around
from bot.rules import placeholders
from bot.rules.facts import FACTS, PASSAGES, Weight
from bot.rules.patterns import Pattern
from bot.rules.requirements import Requirement, compare_versions
from bot.rules.rules import Rules
from bot.rules.schema import Condition
from bot.rules.values import Values


class Finding(NamedTuple):
    holds: bool | None
    weight: Weight = Weight.NONE
    evidence: tuple[Evidence, ...] = ()
    groups: tuple[tuple[str, str], ...] = ()  # what a pattern's named groups caught
    missing: tuple[str, ...] = ()  # the facts that would settle an unknown
    matched: tuple[str, ...] = ()  # the start of what each pattern matched
    is_ruled_out: bool = False  # `when` holds, but so does an `unless`, which the evidence then shows


YES, NO = Finding(True), Finding(False)

_MOST_DENIALS = 100
_LONGEST_LINE = 240


class Judge:
    """Decides conditions for one report, and remembers what it has decided."""

    def __init__(self, report: Report, rules: Rules) -> None:
        self.report, self.rules = report, rules
        self.remedies: dict[str, dict[str, bool]] = {}  # by paragraph, and whether the post names each
        self._terms: dict[str, Finding] = {}

    def decide(
        self, when: Iterable[Condition], unless: Iterable[Condition] = (), values: Values | None = None
    ) -> Finding:
        """All of `when` hold, and none of `unless`."""
        found = YES
        for condition in when:
            for key, options in condition.tests:
                step = self._test(key, options, values and values.with_groups(found.groups))
                if step.holds is False:
                    return NO
                found = _both(found, step)
        if not unless:
            return found
        against = self._test("any", unless, values and values.with_groups(found.groups))
        if against.holds:
            return against._replace(holds=False, is_ruled_out=found.holds is True)
        return found if against.holds is False else _both(found, Finding(None, missing=against.missing))

    def is_(self, name: str) -> bool:
        return self._term(name).holds is True

    def lines_showing(self, name: str) -> tuple[Evidence, ...]:
        """The lines that make a term hold, each cut to the part around its match."""
        found = self._term(name)
        lines = dict.fromkeys(found.evidence if found.holds else ())
        return tuple(Evidence(line, around(text, found.matched, _LONGEST_LINE)) for line, text in lines)

    def _test(self, key: str, options: Iterable[Any], values: Values | None) -> Finding:
        """Any of the options holds or, for `none`, doesn't."""
        if key in PASSAGES:
            return self._search(key, options)
        missing: tuple[str, ...] = ()
        undecided = None
        for option in options:
            found = self._option(key, option, values)
            if found.holds:
                return NO if key == "none" else found
            if found.holds is None:
                undecided, missing = undecided or found, missing + found.missing
        if key == "none":
            return Finding(None, missing=missing) if undecided else YES
        return undecided._replace(missing=missing) if undecided else NO

    def _option(self, key: str, option: Any, values: Values | None) -> Finding:
        match key:
            case "is":
                return self._term(option)
            case "os":
                system = self.report.system
                return Finding(system == option) if system else Finding(None, missing=("os",))
            case "installed":
                return self._installed(option, values)
            case "compare":
                return Finding(option.holds(self.report.memory))
        return self.decide((option,), values=values)

    def _search(self, key: str, patterns: Iterable[Pattern]) -> Finding:
        weight, passage_of = PASSAGES[key]
        passage = passage_of(self.report)
        text = passage.text
        for pattern in patterns if text else ():
            if not pattern.may_match(text):
                continue
            for found in islice(
                pattern.find_unscreened(text, whole_words=weight is Weight.PROSE), _MOST_DENIALS
            ):
                start = found.start()
                if not (key in ("prose", "title") and is_denied(text[max(0, start - 60) : start])):
                    groups = tuple((name, caught) for name, caught in found.groupdict().items() if caught)
                    evidence = passage.evidence(start)
                    if key in ("symbol", "library") and self.report.error:
                        evidence = Evidence(self.report.error.line, self.report.error.text)
                    return Finding(True, weight, (evidence,), groups, matched=(found[0][:200],))
        return NO

    def _term(self, name: str) -> Finding:
        if name not in self._terms:
            fact = FACTS.get(name)
            found = (YES if fact(self.report) else NO) if fact else self.decide(self.rules.terms[name])
            self._terms[name] = found
        return self._terms[name]

    def _installed(self, wanted: Requirement, values: Values | None) -> Finding:
        package = self.rules.package(wanted.package)
        version = self.report.version(package)
        answers: list[bool | None] = []
        if wanted.origin:
            origins = self.report.origins(package)
            is_build_hidden = origins == {"pip"} and wanted.origin not in ("pip", "conda", "source", "nvidia")
            answers.append(None if is_build_hidden else wanted.origin in origins)
        elif not version:
            answers.append(None)
        for relation, written in wanted.bounds:
            bound = placeholders.fill(written, values.get if values else lambda _: None)
            answers.append(compare_versions(version, relation, bound) if version and bound else None)
        if False in answers:
            return NO
        return Finding(None, missing=(package,)) if None in answers else YES


def _both(first: Finding, second: Finding) -> Finding:
    if False in (first.holds, second.holds):
        return NO
    if first is YES or second is YES:
        return second if first is YES else first
    return Finding(
        first.holds and second.holds,
        max(first.weight, second.weight),
        first.evidence + second.evidence,
        first.groups + second.groups,
        first.missing + second.missing,
        first.matched + second.matched,
    )
