"""Finds the remedies in a signature's advice, and whether the post already names them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from bot.report import Report
from bot.report.patterns import either
from bot.rules import placeholders
from bot.rules.diagnosis import Match
from bot.rules.judge import Judge
from bot.rules.schema import Remedy
from bot.rules.values import Values

_CODE_SPAN = re.compile(r"`([^`]+)`")
_SETTING = either(
    r"(?P<flag>--?(?!version)[a-z][\w-]+)(?: (?P<choice>[a-z]+$))?",
    r"(?P<variable>[A-Z][A-Z\d]*_[A-Z\d_]+)(?P<off>=false)?",
    r'(?P<argument>[a-z_]+)="?(?P<value>[\w.]+)',
    after=r"(?<![\w$/-])",
    flags=re.MULTILINE,
)
_TAKES_AWAY = re.compile(r"\b(?:[Rr]emove|(?:Run|Rebuild) without|unset|lead to)\b")
_TOOK_AWAY = re.compile(r"remov|without|unset|clear|drop|delet|empty|去掉|删", re.IGNORECASE)
_SENTENCE_END = re.compile(r"(?<=[.!?。])\s+|\n")


class Step(NamedTuple):
    """A paragraph of advice that applies to the report."""

    say: str
    values: Values
    is_remedy: bool
    named: str  # the remedy in it that the post already names, if any


def steps(match: Match, judge: Judge) -> list[Step]:
    """Returns the paragraphs whose conditions hold and whose placeholders have values."""
    found = []
    has_remedies = match.rule.may_be_withheld and match.kind != "harmless"
    for paragraph in match.rule.signature.advice:
        finding = judge.decide(paragraph.when, paragraph.unless, match.values)
        values = match.values.with_groups(finding.groups)
        if finding.holds and placeholders.fill(paragraph.say, values.get):
            if has_remedies and paragraph.say not in judge.remedies:
                judge.remedies[paragraph.say] = dict(_remedies(paragraph.say, judge))
            remedies = judge.remedies[paragraph.say] if has_remedies else {}
            named = next((name for name, is_named in remedies.items() if is_named), "")
            found.append(Step(paragraph.say, values, bool(remedies), named))
    return found


def has_remedy_left(advice: list[Step]) -> bool:
    """Tells whether the post leaves the first remedy unnamed. The later ones only add to that one."""
    return not next((step.named for step in advice if step.is_remedy), "")


def to_say(advice: list[Step]) -> list[Step]:
    """Leaves out the remedies that the post names. Advice that is withheld for them is shown in full."""
    return [step for step in advice if not step.named] if has_remedy_left(advice) else advice


def _remedies(say: str, judge: Judge) -> Iterator[tuple[str, bool]]:
    """Yields the name of each remedy in a paragraph, and whether the post mentions it."""
    report = judge.report
    for name, subjects in judge.rules.remedies_in(say).items():
        yield name, any(_names(report, judge.rules.remedies[name], subject) for subject in subjects)
    settings = list(_SETTING.finditer("\n".join(_CODE_SPAN.findall(say))))
    if not settings:
        return
    if _TAKES_AWAY.search(say):  # then a post that only shows the setting shows the cause, and not the remedy
        text = "\n".join(filter(_TOOK_AWAY.search, _SENTENCE_END.split(report.words.text)))
    else:
        text = f"{report.words.text}\n{report.commands.text}"
    for setting in settings:
        name = setting["variable"] or setting[0].replace('"', "")
        yield f"`{name}`", _spelling(setting).search(text) is not None


def _names(report: Report, remedy: Remedy, subject: str) -> bool:
    """Tells whether the post names the remedy, in the same sentence as its subject if it has one."""
    sentences = _SENTENCE_END.split(report.words.text)
    about_it = "\n".join(sentence for sentence in sentences if subject.lower() in sentence.lower())
    searches = ((remedy.words, about_it), (remedy.code, report.commands.text))
    return any(
        next(each.find_unscreened(text), None) for patterns, text in searches if text for each in patterns
    )


def _spelling(setting: re.Match[str]) -> re.Pattern[str]:
    """Returns a pattern for how a post would write the setting: `--max-model-len` or `max_model_len`."""
    name = setting["flag"] or setting["variable"] or setting["argument"]
    parts = re.split("[-_]", name.lstrip("-"))
    pattern = "[-_ ]".join(parts) if len(parts) > 1 else name
    if value := setting["value"] or setting["choice"]:  # another value may be the very cause
        pattern += rf"\W{{1,4}}(?:(?:to|of|is) \W?)?{re.escape(value)}(?!\.\d)"
    elif setting["off"]:
        pattern += r"(?!\W{1,6}(?:to \W?)?(?:true|1)\b)"
    return re.compile(rf"(?<![\w$]){pattern}\b", re.IGNORECASE | re.ASCII)
