"""What the loop asks of history. It is kept in the database, in memory, or in the Action's cache."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from datetime import datetime
from typing import TYPE_CHECKING

from bot.history import terms
from bot.history.entry import Entry
from bot.history.links import Answer, CloseIssues, Link, Mark, choose
from bot.history.terms import IndexedIssue
from bot.report import fingerprint
from bot.thread import State

if TYPE_CHECKING:  # the workers import this module, and have no use for numpy
    from bot.history.index import Index

# This rises whenever entries have to be made again.
VERSION = fingerprint.VERSION + terms.VERSION


class History(ABC):
    """The issues of one repository."""

    async def look_up(self, entry: Entry) -> CloseIssues:
        """Finds the issues that are close to this one, among those that were filed before it."""
        answers = await self.marked_answers()
        first = await self._first_with_fingerprint(entry.fingerprint.key) if entry.fingerprint else None
        if first and not (first.order < entry.order and first.number < entry.number):
            first = None
        async with self._current_index() as index:
            ranked = index.rank(entry.post, answers)
            if first and index.is_commonplace(entry.shape, entry.post):
                first = None
        numbers = [it.number for it in ranked if it.is_close] + ([first.number] if first else [])
        kept = await self._states_and_profiles(numbers, entry.created_at) if numbers else {}
        states = {it.number: State.UNKNOWN for it in ranked} | {number: it[0] for number, it in kept.items()}
        known = {
            number: Link(number, state, answer=Answer(answers[number]) if number in answers else None)
            for number, state in states.items()
        }
        first_post = IndexedIssue(first.number, 0, kept[first.number][1]) if first else None
        return choose(entry.post, ranked, first_post, known)

    async def with_error_in_comments(self, numbers: Collection[int]) -> set[int]:
        """Returns those of the issues whose error came from a comment.

        GitHub's list of issues has no comments, so it must not replace their entries. A history that is
        made only from that list has no such issue.
        """
        return set()

    @abstractmethod
    async def add(self, entries: Sequence[Entry]) -> None:
        """Keeps these entries, in place of any older ones for the same issues."""

    @abstractmethod
    async def mark_answers(self, marked: Mapping[int, Mark | None]) -> None:
        """Keeps each issue's mark, by the issue's number. None takes the mark back."""

    @abstractmethod
    async def marked_answers(self) -> Mapping[int, Mark]: ...

    @abstractmethod
    def _current_index(self) -> AbstractAsyncContextManager["Index"]:
        """Lends the index, which holds every entry so far, and doesn't change until it is given back."""

    @abstractmethod
    async def _first_with_fingerprint(self, key: str) -> Entry | None:
        """Returns the oldest issue whose error has this fingerprint, as the likeliest to hold an answer."""

    @abstractmethod
    async def _states_and_profiles(
        self, numbers: list[int], now: datetime
    ) -> Mapping[int, tuple[State, bytes]]:
        """Returns each of these issues' state at that moment, and its profile."""
