"""The optional model, for commands. Its answers may be kept in a file, so that a second run asks nothing."""

import asyncio
from collections import Counter
from contextlib import suppress
from pathlib import Path

import platformdirs
from pydantic import BaseModel, ValidationError

from bot.choose.choices import Choices
from bot.choose.question import Question
from bot.cli.failure import complain, fail, naming_file_errors
from bot.model.endpoint import Endpoint
from bot.model.settings import ModelSettings
from bot.reply.marker import digest
from bot.review.compare import counted


class _Saved(BaseModel):
    """A line of the file. It holds none of an issue's text."""

    question: str  # a digest, of the model's name too
    picks: dict[str, str]


class Model:
    def __init__(self, settings: ModelSettings, file: Path | None) -> None:
        """With no `file`, nothing is kept."""
        self._settings, self._endpoint, self._file = settings, Endpoint(settings), file
        self._saved = _read(file) if file else {}
        self._asked = 0
        self._failures: Counter[str] = Counter()

    @staticmethod
    def usual_file() -> Path:
        return platformdirs.user_cache_path("ml-triage") / "answers.jsonl"

    def ask(self, question: Question) -> Choices:
        self._asked += 1
        keys = (item.key for item in question.items.values())
        name = digest(self._settings.url, self._settings.name, question.prompt, *keys)
        if name in self._saved:
            return Choices(question.asked_about, self._saved[name])
        choices = asyncio.run(self._endpoint.ask(question)).choices
        if choices.failure:
            self._failures[choices.failure] += 1
        elif self._file:
            self._saved[name] = choices.picks
            with naming_file_errors(self._file), self._file.open("a", encoding="utf-8") as file:
                print(_Saved(question=name, picks=choices.picks).model_dump_json(), file=file)
        return choices

    def report_failures(self) -> None:
        """The first reason is given, since a pause after it accounts for the others."""
        if self._failures:
            counts = f"{self._failures.total():,} of {counted(self._asked, 'issue')}"
            complain(f"{counts} went without the model, so the rules chose: {next(iter(self._failures))}.")


def _read(file: Path) -> dict[str, dict[str, str]]:
    """A line that was cut short is asked again. Any other file is refused, and left as it is."""
    with naming_file_errors(file):
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch()
        lines = file.read_text(encoding="utf-8-sig", errors="replace").splitlines()
    saved = {}
    for line in lines:
        with suppress(ValidationError):
            answer = _Saved.model_validate_json(line)
            saved[answer.question] = answer.picks
    if not saved and any(line.strip() and not line.startswith('{"question"') for line in lines):
        fail(f"{file}: exists, and is not a file of a model's answers; choose another name")
    return saved
