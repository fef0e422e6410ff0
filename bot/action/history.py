"""The Action's history: a file in the workflow's cache, with whatever has changed since it was saved.

A run that an issue event starts can only read that cache, so a scheduled run builds the file:
https://github.blog/changelog/2026-06-26-read-only-actions-cache-for-untrusted-triggers/
"""

import time
from contextlib import suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ValidationError

from bot.github.client import Client
from bot.github.folder import Files
from bot.github.history import first_issues
from bot.github.repository import Repository
from bot.history.base import VERSION
from bot.history.entry import Entry
from bot.history.links import CloseIssues, Mark
from bot.history.memory import MemoryHistory
from bot.triage.backfill import Backfill, Progress
from bot.triage.workers import InProcess

BUILD_SECONDS = 7 * 60  # the example workflow's job has ten minutes
CATCH_UP_PAGES = 2  # of each list, in a run that answers an issue
OVERLAP = timedelta(minutes=10)  # for clocks that differ, and replicas that lag
RELIST_AFTER = timedelta(days=7)  # only a list of all issues shows which were deleted or transferred


class Saved(BaseModel, ser_json_bytes="base64", val_json_bytes="base64"):
    """The file's content. Like the server's index, it holds hashes, dates and ids, and no text."""

    version: int = VERSION
    repository: int
    started_at: datetime | None = None  # when the last pass over the lists began
    progress: Progress = Progress()
    entries: list[Entry] = []
    listed_at: datetime | None = None  # when the last pass over all issues began
    unconfirmed: list[Entry] = []  # those that this pass has not come to yet
    # An earlier release kept only the comment's id.
    answers: dict[int, Annotated[Mark, BeforeValidator(lambda it: [it] if isinstance(it, int) else it)]] = {}


class CachedHistory(MemoryHistory):
    """A run that answers an issue saves nothing, and reads the file and GitHub's lists only for a look-up."""

    def __init__(self, client: Client, repository: Repository, file: Path) -> None:
        super().__init__()
        self._client, self._repository, self._file = client, repository, file
        self.files: Files = ()  # the repository's rule files, once the run has read them

    async def look_up(self, entry: Entry) -> CloseIssues:
        saved = _load(self._file, self._repository)
        await self.add([*saved.unconfirmed, *saved.entries])
        await self.mark_answers(saved.answers)
        backfill = Backfill(self._client, self._repository, self, InProcess(), self.files)
        recent = Progress.since(saved.started_at or datetime.now(UTC) - timedelta(days=30))
        for progress in replace(recent, comments=None), replace(recent, issues=None):
            for _ in range(CATCH_UP_PAGES):
                progress = progress if progress.is_done else await backfill.step(progress)
        return await super().look_up(entry)


async def build(client: Client, repository: Repository, files: Files, file: Path) -> Saved:
    """Carries on from the saved file, until it is complete, time is up, or half of the quota is spent."""
    saved = _load(file, repository)
    if not saved.started_at or saved.progress.is_done:
        _begin_pass(saved)
    history = MemoryHistory(saved.entries, saved.answers)
    backfill = Backfill(client, repository, history, InProcess(), files)
    deadline = time.monotonic() + BUILD_SECONDS
    try:
        while not (saved.progress.is_done or client.seconds_until_half_quota or time.monotonic() > deadline):
            saved.progress = await backfill.step(saved.progress)
    finally:  # the next run carries on from the page that failed
        saved.entries = [entry._replace(unexplained=None, title="") for entry in history.entries.values()]
        unseen = [entry for entry in saved.unconfirmed if entry.number not in history.entries]
        gone = set() if saved.progress.issues else {entry.number for entry in unseen}
        saved.unconfirmed = [entry for entry in unseen if entry.number not in gone]
        saved.answers = {number: mark for number, mark in history.answers.items() if number not in gone}
        _save(file, saved)
    return saved


def _begin_pass(saved: Saved) -> None:
    now = datetime.now(UTC)
    if saved.started_at:
        saved.progress = Progress.since(saved.started_at)
    if not saved.listed_at or now - saved.listed_at > RELIST_AFTER:
        saved.progress = replace(saved.progress, issues=first_issues())
        saved.listed_at, saved.unconfirmed, saved.entries = now, saved.entries, []
    saved.started_at = now - OVERLAP


def _save(file: Path, saved: Saved) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(saved.model_dump_json())


def _load(file: Path, repository: Repository) -> Saved:
    """A file that is missing, damaged, or of another version or repository, counts as empty."""
    with suppress(FileNotFoundError, ValidationError):
        saved = Saved.model_validate_json(file.read_bytes())
        if (saved.version, saved.repository) == (VERSION, repository.id):
            return saved
    return Saved(repository=repository.id)
