"""The text of the check run, which says what a change to a repository's rule files would do.

The files may come from a stranger, so any text from them or from an issue is shown only as code.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import accumulate
from typing import NamedTuple

from bot.decide.gathering import SavedIssues
from bot.decide.reason import Reason
from bot.reply.comment import Reply
from bot.reply.label import label_for_topic
from bot.reply.quoting import code_block, code_span, defused
from bot.report.secrets import mask
from bot.review.compare import compare, counted, describe_change
from bot.review.lint import try_example
from bot.rules import Problem, Rule, Rules
from bot.thread import Thread

# A check run's summary and text each hold 65,535 characters:
# https://docs.github.com/rest/checks/runs#create-a-check-run
_MOST_BYTES = 60_000
_LONGEST_PROBLEM = 500
_LONGEST_REPLY = 5000
_NEEDS_A_MODEL = "Only a model chooses it, and this check asks none. `lint` and `replay --against` can."


class Verdict(NamedTuple):
    passes: bool
    title: str
    summary: str
    details: str = ""
    annotations: Sequence[Problem] = ()


def reject(problems: Sequence[Problem], replies: str = "", effect: str = "") -> Verdict:
    problems = sorted(problems)
    listed = _fit((code_block(mask(str(problem))[:_LONGEST_PROBLEM]) for problem in problems), share=2)
    annotations = [it._replace(message=defused(mask(it.message)[:_LONGEST_PROBLEM])) for it in problems]
    title = counted(len(problems), "problem")
    return Verdict(False, title, f"### Problems\n\n{listed}\n\n{effect}".strip(), replies, annotations)


def describe_replies(before: Rules, after: Rules) -> str:
    """Shows each new or changed signature's reply to its first example, and what each such topic does."""
    old_texts = {name: rule.document.text for name, rule in before.signatures.items()}
    changed = [rule for rule in after.signatures.values() if old_texts.get(rule.id) != rule.document.text]
    replies = [f"### {code_span(mask(rule.id))}\n\n{_reply(rule, after)}" for rule in changed]
    return _fit([*replies, *_changed_topics(before, after)])


def judge_effect(threads: Sequence[Thread], before: Rules, after: Rules, saved: SavedIssues) -> Verdict:
    """Lists the issues that the change would answer differently, or fails on one that is too slow."""
    changes = []
    for thread, old, new in compare(threads, before, after, saved):
        issue = f"#{thread.number} {code_span(mask(thread.title))}"
        if new.reason is Reason.PATTERN_TOO_SLOW:
            summary = f"A pattern ran out of time on {issue}, so the bot would stay quiet on issues like it."
            return Verdict(False, "A pattern backtracks too much", summary)
        changes.append(f"- {issue}: {code_span(mask(describe_change(old, new)))}")
    lead = f"{len(changes)} of {counted(len(threads), 'recent issue')} would be answered differently."
    return Verdict(True, "No problems", "\n\n".join([lead, *_switch(before, after), _fit(changes, 2)]))


def _changed_topics(before: Rules, after: Rules) -> Iterator[str]:
    for name, route in after.routes.items():
        is_routed_alike = before.routes.get(name) == route
        if not (is_routed_alike and before.topics[name].document.text == after.topics[name].document.text):
            label = label_for_topic(name, after)
            labels = f"It adds the label {code_span(mask(label.name))}" if label else "It adds no label"
            mentions = ", ".join(map(code_span, route.notify)) or "nobody"
            yield f"### {code_span(f'topics/{mask(name)}')}\n\n{labels}, and mentions {mentions}."


def _switch(before: Rules, after: Rules) -> Iterator[str]:
    if before.settings.mode != after.settings.mode:
        yield f"The mode changes from `{before.settings.mode}` to `{after.settings.mode}`."


def _reply(rule: Rule, rules: Rules) -> str:
    with suppress(TimeoutError):
        plan = try_example(rule, rules)
        if plan.signature == rule.id:
            # With `mode: labels`, the plan itself has no comment.
            sections = tuple(section for section in plan.proposed if not section.withheld)
            text = Reply(sections, rule.id).render()
            shown = code_block(mask(text)[:_LONGEST_REPLY]) if text else "It only labels the issue."
            return f"{_NEEDS_A_MODEL}\n\n{shown}" if rule.signature.applies_to else shown
    return "It doesn't answer its first example: it is disabled, or has a problem."


def _fit(blocks: Iterable[str], share: int = 1) -> str:
    """Joins as many whole blocks as fit in 1/`share` of a field. A cut block could leave a fence open."""
    blocks = list(blocks)
    ends = accumulate(len(block.encode(errors="replace")) + 2 for block in blocks)
    kept = [block for block, end in zip(blocks, ends, strict=True) if end <= _MOST_BYTES // share]
    left_out = len(blocks) - len(kept)
    return "\n\n".join([*kept, f"There is no room for {left_out:,} more."] if left_out else kept)
