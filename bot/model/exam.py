"""Turns the cases in exam.yaml into requests, which go through the same code as a real issue's do."""

import pkgutil
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, NamedTuple

import yaml
from pydantic import BaseModel, ConfigDict, Field, TypeAdapter

from bot.choose.question import Question, write_question
from bot.reply.section import Option, Role, Section
from bot.rules import Rules
from bot.thread import Thread

QUESTIONS_PER_SLIP = 12  # a model may get one answer wrong for every so many questions
_LOG_LINES = 300  # more than a request has room for


class ExamCase(BaseModel):
    """One question. exam.yaml explains the fields."""

    model_config = ConfigDict(extra="forbid")

    kind: str
    text: str = ""
    choices: dict[str, str] = {}
    numbered: bool = False
    post: Thread | None = None
    fill: dict[str, Annotated[int | str, Field(union_mode="left_to_right")]] = {}
    answer: str
    because: str

    @property
    def option(self) -> Option:
        option: Option = pkgutil.resolve_name(f"bot.sources.{self.kind}")
        return option

    @property
    def right_answers(self) -> tuple[str, ...]:
        """All refusals have the same effect on a reply, so one is as good as another."""
        return self.option.refusals if self.answer in self.option.refusals else (self.answer,)

    def sections(self, key: str) -> Iterator[Section]:
        option = self.option
        option = option._replace(key=key, question=option.question.format(**self.fill), post=self.post)
        choices = [
            option._replace(answer=it, title=it if self.numbered else "", meaning=meaning)
            for it, meaning in self.choices.items()
        ]
        return (Section(key, Role.ANSWER, self.text, option=it) for it in choices or [option])


class ExamIssue(BaseModel):
    title: str
    body: str
    questions: list[ExamCase]


class Paper(NamedTuple):
    question: Question
    right_answers: dict[str, tuple[str, ...]]  # by an option's key

    def count_wrong(self, picks: dict[str, str]) -> int:
        return sum(picks.get(key) not in answers for key, answers in self.right_answers.items())


class Exam(NamedTuple):
    papers: list[Paper]
    short_question: Question  # has only the controls, and fits any context

    @property
    def size(self) -> int:
        return sum(len(paper.right_answers) for paper in self.papers)

    @property
    def slips(self) -> int:
        """How many wrong answers still pass."""
        return self.size // QUESTIONS_PER_SLIP


@cache
def exam_text() -> str:
    return Path(__file__).with_name("exam.yaml").read_text(encoding="utf-8")


def exam_issues() -> list[ExamIssue]:
    """Every value is loaded as a string, so that YAML doesn't turn `no` into false."""
    return TypeAdapter(list[ExamIssue]).validate_python(yaml.load(exam_text(), yaml.BaseLoader))


def write_exam(rules: Rules) -> Exam:
    short = write_question(Thread("A question", "How do I change the learning rate?"), (), rules)
    return Exam([_paper(issue, rules) for issue in exam_issues()], short)


def _paper(issue: ExamIssue, rules: Rules) -> Paper:
    cases = {f"{case.option.key} {number}": case for number, case in enumerate(issue.questions, 1)}
    sections = [section for key, case in cases.items() for section in case.sections(key)]
    body = "\n".join(_log(line) if "{step}" in line else line for line in issue.body.splitlines())
    question = write_question(Thread(issue.title, body), sections, rules)
    return Paper(question, {key: case.right_answers for key, case in cases.items()})


def _log(line: str) -> str:
    """Repeats the line as a training log. Numbers take many tokens, so they expose a small context."""
    steps = range(101, 101 + _LOG_LINES)
    return "\n".join(line.format(step=it, loss=f"{97 / it:.4f}", norm=f"{it % 17 / 7:.3f}") for it in steps)
