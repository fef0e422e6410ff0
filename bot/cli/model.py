"""The optional model, for commands. Its answers may be kept in a file, so that a second run asks nothing."""

import asyncio
from collections import Counter
from contextlib import suppress
from functools import partial
from pathlib import Path

import platformdirs
from pydantic import BaseModel, ValidationError

from bot.choose.choices import Choices
from bot.choose.question import Question
from bot.cli.failure import complain, fail, naming_file_errors
from bot.model.endpoint import Endpoint
from bot.model.examined import ExaminedModel, ResultsFile, append_line
from bot.model.settings import ModelSettings
from bot.reply.marker import digest
from bot.review.compare import counted
from bot.triage.tasks import exam
from bot.triage.workers import InProcess


class _Saved(BaseModel):
    """A line of the file. It holds none of an issue's text."""

    question: str  # a digest, which covers the model's name and its exam too
    picks: dict[str, str]


class Model:
    def __init__(self, settings: ModelSettings, file: Path | None) -> None:
        """With no `file`, only the exam's result is kept, in the usual file."""
        self._file, results = file, ResultsFile(file or self.usual_file())
        self._model = ExaminedModel(Endpoint(settings), partial(InProcess().run, exam), results)
        self._saved = _read(file) if file else {}
        self._asked_about: str | None = None
        self._failures: list[str] = []  # one for each issue, and empty where the model answered

    @staticmethod
    def usual_file() -> Path:
        return platformdirs.user_cache_path("ml-triage") / "answers.jsonl"

    def ask(self, question: Question) -> Choices:
        choices = asyncio.run(self._ask(question))
        if question.asked_about != self._asked_about:  # only an issue's first request decides who chooses
            self._asked_about = question.asked_about
            self._failures.append(choices.failure)
        return choices

    async def _ask(self, question: Question) -> Choices:
        """A saved answer counts only while the model's last exam is a pass."""
        await self._model.examine()
        stored = (word for item in question.items.values() for word in (item.key, *item.picks))
        name = digest(self._model.digest, question.prompt, *stored)
        if name in self._saved and not self._model.objection:
            return Choices(question.asked_about, self._saved[name])
        choices = (await self._model.ask(question)).choices
        if self._file and not choices.failure:
            self._saved[name] = choices.picks
            with naming_file_errors(self._file):
                append_line(self._file, _Saved(question=name, picks=choices.picks))
        return choices

    def report_failures(self) -> None:
        """Says how many issues the model failed to answer, and the commonest reason."""
        if reasons := Counter(filter(None, self._failures)):
            counts = f"{reasons.total():,} of {counted(len(self._failures), 'issue')}"
            ((reason, _),) = reasons.most_common(1)
            complain(f"{counts} went without the model, so the rules chose: {reason}.")


def _read(file: Path) -> dict[str, dict[str, str]]:
    """Returns the saved answers, skipping any line that was cut short. Another kind of file is refused."""
    with naming_file_errors(file):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
        lines = file.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    saved = {}
    for line in lines:
        with suppress(ValidationError):
            answer = _Saved.model_validate_json(line)
            saved[answer.question] = answer.picks
    if not saved and any(line.strip() and not line.startswith(('{"question"', '{"model"')) for line in lines):
        fail(f"{file}: exists, and is not a file of a model's answers; choose another name")
    return saved
