"""The tasks that the pages send to a worker: the playground's dry run, and drafting a signature."""

from collections.abc import Collection
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from bot.choose.choices import Choices
from bot.choose.question import Question
from bot.decide.phases import dry_run
from bot.decide.plan import Plan
from bot.report.cleaning import clean
from bot.report.passage import around
from bot.review.lint import lint
from bot.rules import Judge, Problem
from bot.rules.diagnosis import Topics, find_topics
from bot.rules.schema import UNWRITTEN_ADVICE
from bot.thread import Thread
from bot.triage.tasks import pack, rules_from
from bot.workshop.draft import CannotDraft, Draft, draft

DRAFT = "known-issue/draft"  # the id of a pasted signature
DRAFT_TOPIC = "draft"

CONTEXT = 3  # lines shown on each side of a marked one
LONGEST_LINE = 400


class ExcerptLine(NamedTuple):
    number: int  # the title is line 0
    text: str
    is_marked: bool


@dataclass(frozen=True)
class PlaygroundResult:
    plan: Plan
    excerpt: list[ExcerptLine]  # the lines around the evidence or, if there is none, around the error
    has_evidence: bool
    topics: Topics  # all that apply, even the built-in ones that are off
    problems: list[Problem]  # lint's problems with the pasted signature and topic
    left_out: set[str]  # the files that are broken
    needs_a_model: bool  # the pasted signature has `applies-to`
    question: Question | None  # for the model, which a worker can't ask


def try_out(
    title: str, body: str, signature: str, topic: str, choices: Choices | None = None
) -> PlaygroundResult:
    """Plans the reply to a pasted issue, using the pack and the pasted signature and topic.

    Without a model, `choices` is None. With one, the caller passes empty choices to get the question, asks
    the model, and calls again with its answer.
    """
    questions: list[Question] = []

    def ask(question: Question) -> Choices | None:
        questions.append(question)
        return choices

    pasted = {f"signatures/{DRAFT}.yaml": signature, f"topics/{DRAFT_TOPIC}.yaml": topic}
    rules = rules_from(tuple((path, text.encode()) for path, text in pasted.items() if text.strip()))
    judge = Judge(rules.read(title, (body,)), rules)
    plan = dry_run(Thread(title, body), rules, ask=ask if choices else None)
    assert plan.analysis
    evidence = {line for line, _ in plan.analysis.evidence}
    error = {plan.analysis.error.line} if plan.analysis.error else set()
    error_text = [plan.analysis.error.text[:100]] if plan.analysis.error else []
    return PlaygroundResult(
        plan=plan,
        excerpt=_excerpt(title, body, evidence or error, (*plan.analysis.matched, *error_text)),
        has_evidence=bool(evidence),
        topics=find_topics(judge, rules.topics),
        problems=lint(rules, built_in=False),
        left_out={problem.file for problem in rules.problems},
        needs_a_model=bool(rules.standing_answers),
        question=next(iter(questions), None),
    )


@lru_cache(256)
def draft_from(examples: tuple[Thread, ...]) -> Draft | None:
    """Drafts a signature with placeholder advice, which `lint` refuses until a maintainer replaces it."""
    try:
        error, text = draft(examples, "Unwritten.", pack())
    except CannotDraft:
        return None
    return Draft(error, text.replace("\nadvice: Unwritten.\n", f"\nadvice: {UNWRITTEN_ADVICE}\n"))


def _excerpt(title: str, body: str, marked: Collection[int], phrases: Collection[str]) -> list[ExcerptLine]:
    lines = [clean(title), *clean(body).rstrip().split("\n")]
    near = {number + step for number in marked if number for step in range(-CONTEXT, CONTEXT + 1)}
    return [
        ExcerptLine(number, around(text, phrases if number in marked else (), LONGEST_LINE), number in marked)
        for number, text in enumerate(lines)
        if number in marked or (number and number in near)
    ]
