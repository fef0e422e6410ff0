"""The model as the server, the Action and the commands use it. No answer counts before it passes its exam."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

from pydantic import BaseModel, ValidationError

from bot.choose.choices import Choices
from bot.choose.question import BadAnswer, CutShort, Question
from bot.model.endpoint import Completion, Endpoint
from bot.model.errors import Down
from bot.model.exam import Exam, exam_text
from bot.model.settings import CONTEXT_TOKENS
from bot.reply.marker import digest

HOUR, DAY = 3600, 24 * 3600
MISSES_FOR_A_RETAKE = 3  # discarded answers since the last exam
STANDS_FOR = 2 * DAY  # a daily exam that runs late holds up no reply


class ExamResult(BaseModel):
    model: str  # a digest of the model's address and name, and of the exam
    taken_at: float
    failure: str  # empty if it passed


class ExamResults(Protocol):
    async def load(self, model: str) -> ExamResult | None: ...

    async def save(self, result: ExamResult) -> None: ...


@dataclass(frozen=True)
class ResultsFile:
    """Keeps results as JSON Lines, beside any other lines. If it can't, the exam is only taken more often."""

    path: Path

    async def load(self, model: str) -> ExamResult | None:
        with suppress(OSError):
            lines = self.path.read_text(encoding="utf-8-sig", errors="replace").splitlines()
            for line in (it for it in reversed(lines) if model in it):
                with suppress(ValidationError):
                    return ExamResult.model_validate_json(line)
        return None

    async def save(self, result: ExamResult) -> None:
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            append_line(self.path, result)


def append_line(path: Path, line: BaseModel) -> None:
    """Starts a new line even where an interrupted run left half of one."""
    with path.open("a+b") as file:
        file.seek(max(file.tell() - 1, 0))
        start = b"" if file.read() in (b"", b"\n") else b"\n"
        file.write(start + line.model_dump_json().encode() + b"\n")


class ExaminedModel:
    def __init__(
        self,
        endpoint: Endpoint,
        write_exam: Callable[[], Awaitable[Exam]],
        results: ExamResults | None = None,
    ) -> None:
        self.endpoint = endpoint
        self.result: ExamResult | None = None
        self.digest = digest(endpoint.settings.url, endpoint.settings.name, exam_text())
        self._write_exam, self._results = write_exam, results
        self._wrong: list[int] = []  # for each paper of the exam that is under way
        self._misses = 0
        self._no_retake_before = 0.0
        self._lock = asyncio.Lock()

    async def ask(self, question: Question) -> Completion:
        """Waits for the exam only if there is no recent result to go by."""
        if self._is_older_than(STANDS_FOR):
            await self._load()
        if self._is_older_than(STANDS_FOR):
            await self.examine()
        if objection := self.objection:
            return Completion(Choices(question.asked_about, failure=objection))
        completion = await self.endpoint.ask(question)
        self._misses += isinstance(completion.fault, BadAnswer)
        return completion

    @property
    def objection(self) -> str:
        """Why the model's answers can't be used, or nothing if they can."""
        if self.result:
            return self.result.failure and f"it failed its exam: {self.result.failure}"
        return self.endpoint.outage.reason if self.endpoint.outage else "it has not taken its exam"

    @property
    def _is_due(self) -> bool:
        """Retakes are an hour apart, so a reporter who makes the model miss can't repeat them at will."""
        if self.endpoint.is_paused or (self.result and time.time() < self._no_retake_before):
            return False
        return bool(self.objection) or self._misses >= MISSES_FOR_A_RETAKE or self._is_older_than(DAY)

    async def examine(self) -> None:
        """Takes the exam if it is due. The last result stands meanwhile, and also if the endpoint is down.

        Otherwise, a short question of the bot's own settles whether an endpoint that has failed is down.
        """
        async with self._lock:
            await self._load()
            if not self._is_due:
                if self.endpoint.is_in_doubt and not (self.objection or self.endpoint.is_paused):
                    await self.endpoint.ask((await self._write_exam()).short_question, is_exam=True)
                return
            is_provoked, failure = self._misses >= MISSES_FOR_A_RETAKE, None
            with suppress(Down):
                failure = await self._take(await self._write_exam())
                self.result = ExamResult(model=self.digest, taken_at=time.time(), failure=failure)
                self._wrong, self._misses = [], 0
                if self._results:
                    await self._results.save(self.result)
            if is_provoked or failure != "":
                self._no_retake_before = time.time() + HOUR

    async def _take(self, exam: Exam) -> str:
        """Returns why the model failed, or nothing. After `Down`, the next try carries on from that paper."""
        for paper in exam.papers[len(self._wrong) :]:
            completion = await self._ask_in_exam(paper.question)
            if isinstance(completion.fault, CutShort):
                if (await self._ask_in_exam(exam.short_question)).fault:
                    return "it misses the controls even in a short prompt; name a stronger model"
                return f"the prompt was cut short; give it a context of {CONTEXT_TOKENS:,} tokens"
            if completion.fault:
                return str(completion.fault)
            self._wrong.append(paper.count_wrong(completion.choices.picks))
            if (wrong := sum(self._wrong)) > exam.slips:
                asked = sum(len(it.right_answers) for it in exam.papers[: len(self._wrong)])
                return f"it got {wrong} of {asked} answers wrong; name a stronger model"
        return ""

    async def _ask_in_exam(self, question: Question) -> Completion:
        completion = await self.endpoint.ask(question, is_exam=True)
        if isinstance(completion.fault, Down):
            raise completion.fault
        return completion

    async def _load(self) -> None:
        """Another process that shares the results may have taken the exam since."""
        kept = await self._results.load(self.digest) if self._results else None
        if kept and not (self.result and self.result.taken_at >= kept.taken_at):
            self.result = kept

    def _is_older_than(self, seconds: float) -> bool:
        return not self.result or abs(time.time() - self.result.taken_at) > seconds
