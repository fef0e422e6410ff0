"""What the loop asks of history. It is kept in the database, in memory, or in the Action's cache."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Mapping, Sequence
from datetime import datetime

from bot.history import terms
from bot.history.entry import Entry
from bot.history.links import Answer, Candidate, CloseIssues, Link, Mark, choose, first_with_same_error
from bot.history.terms import IndexedIssue
from bot.report import fingerprint
from bot.thread import State

# This rises whenever entries have to be made again.
VERSION = fingerprint.VERSION + terms.VERSION


class History(ABC):
    """The issues of one repository."""

    async def look_up(self, entry: Entry) -> CloseIssues:
        """Considers only the issues that were filed before this one."""
        answers = await self.marked_answers()
        ranked = await self._rank(entry.post, answers)
        same_error = await self._with_fingerprint(entry.fingerprint.key) if entry.fingerprint else []
        first = first_with_same_error(entry, same_error)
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
        """Those whose entries a list of issues can't replace. A history that is made from lists has none."""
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
    async def _rank(self, post: IndexedIssue, answered: Collection[int]) -> list[Candidate]: ...

    @abstractmethod
    async def _with_fingerprint(self, key: str) -> Sequence[Entry]:
        """Returns the issues whose error has this fingerprint, oldest first."""

    @abstractmethod
    async def _states_and_profiles(
        self, numbers: list[int], now: datetime
    ) -> Mapping[int, tuple[State, bytes]]:
        """Returns a pair for each of the numbers."""
