"""Fills history from a repository's past: first its issues, then the comments that are marked as answers.

It writes nothing to GitHub. The server runs one step in each job, and the Action as many as its quota allows.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime

from bot.decide.reason import Undecided
from bot.decide.state import IssueState
from bot.github.answers import maintainers_marks, read_answer
from bot.github.client import Client, Missing, Refused
from bot.github.folder import Files
from bot.github.history import first_comments, first_issues, read_issues, read_marked_comments
from bot.github.issue import Address
from bot.github.repository import Repository
from bot.history.base import History
from bot.history.entry import Entry
from bot.thread import Comment, Thread
from bot.triage import tasks
from bot.triage.load import load_report
from bot.triage.workers import Workers

MOST_ISSUES = 50_000
ISSUES_A_TASK = 10  # so that a reply never waits long for the worker


@dataclass(frozen=True)
class Progress:
    """The cursor of each list's next page, which is None once that list has been read."""

    issues: str | None = first_issues()
    comments: str | None = first_comments()
    issues_read: int = 0

    @classmethod
    def since(cls, moment: datetime) -> "Progress":
        """Returns the cursors that read only what has changed since that moment."""
        return cls(first_issues(moment), first_comments(moment))

    @property
    def is_done(self) -> bool:
        return not (self.issues or self.comments)


@dataclass(frozen=True)
class Backfill:
    client: Client
    repository: Repository
    history: History
    workers: Workers
    files: Files

    async def step(self, progress: Progress) -> Progress:
        """Reads one page. Reading a page twice does no harm."""
        if progress.issues:
            threads, following = await read_issues(self.client, self.repository, progress.issues)
            threads = threads[: MOST_ISSUES - progress.issues_read]
            await self._read_comments_again(await self.add(threads))
            count = progress.issues_read + len(threads)
            return replace(progress, issues=following if count < MOST_ISSUES else None, issues_read=count)
        assert progress.comments
        marked, following = await read_marked_comments(self.client, self.repository, progress.comments)
        await self._mark_answers(marked)
        return replace(progress, comments=following)

    async def add(self, threads: list[Thread]) -> list[Entry]:
        """Returns each opening post's entry. It stores each, unless history has an error from a comment."""
        states = [*map(IssueState, threads)]
        chunks = (states[at : at + ISSUES_A_TASK] for at in range(0, len(states), ISSUES_A_TASK))
        entries = [entry for chunk in chunks for entry in await self._entries(chunk)]
        fuller = await self.history.with_error_in_comments([entry.number for entry in entries])
        await self.history.add([entry for entry in entries if entry.number not in fuller])
        return entries

    async def _mark_answers(self, marked: Mapping[Comment, int]) -> None:
        """Comments come in the order of their last edit, so a thread's later mark may be known already."""
        numbers = {comment.id: number for comment, number in marked.items()}
        marks = await maintainers_marks(self.client, self.repository, [*marked])
        kept = await self.history.marked_answers() if marks else {}
        for number, mark in {numbers[it.comment_id]: it for it in marks}.items():
            known = kept.get(number, mark)
            is_later = known.comment_id > mark.comment_id
            if not (is_later and await read_answer(self.client, self.repository, known)):
                await self.history.mark_answers({number: mark})

    async def _read_comments_again(self, entries: list[Entry]) -> None:
        """A list of issues has no comments, and the rules may now judge an error in one differently."""
        for number in await self.history.with_error_in_comments([entry.number for entry in entries]):
            with suppress(Missing, Refused):  # it has gone since
                state = await load_report(self.client, Address(*self.repository, number))
                await self.history.add(await self._entries([state]))

    async def _entries(self, states: list[IssueState]) -> list[Entry]:
        """If a limit is reached, the pack alone is tried, and then each issue by itself."""
        for files in dict.fromkeys((self.files, ())):
            with suppress(Undecided):
                return await self.workers.run(tasks.entries, states, files)
        return [entry for state in states for entry in await self._entries([state])] if states[1:] else []
