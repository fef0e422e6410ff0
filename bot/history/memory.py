"""History in memory, for `replay`, `check` and the Action."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from datetime import datetime

from bot.coroutines import run_without_waiting
from bot.history.base import History
from bot.history.entry import Entry
from bot.history.index import Index
from bot.history.links import CloseIssues, Mark
from bot.thread import State


class MemoryHistory(History):
    """Builds its index at the first look-up after a change, so callers should add all entries first."""

    def __init__(self, entries: Iterable[Entry] = (), answers: Mapping[int, Mark] | None = None) -> None:
        self.entries = {entry.number: entry for entry in entries}
        self.answers = dict(answers or {})
        self._index: Index | None = None
        self._first_by_error: dict[str, Entry] = {}

    async def add(self, entries: Sequence[Entry]) -> None:
        self.entries |= {entry.number: entry for entry in entries}
        self._index = None

    async def mark_answers(self, marked: Mapping[int, Mark | None]) -> None:
        self.answers = {number: mark for number, mark in {**self.answers, **marked}.items() if mark}

    def find(self, entry: Entry) -> CloseIssues:
        """Does what `look_up` does, for callers that are not coroutines."""
        return run_without_waiting(self.look_up(entry))

    async def marked_answers(self) -> Mapping[int, Mark]:
        return self.answers

    def _current_index(self) -> AbstractAsyncContextManager[Index]:
        return nullcontext(self._built())

    async def _first_with_fingerprint(self, key: str) -> Entry | None:
        self._built()
        return self._first_by_error.get(key)

    async def _states_and_profiles(
        self, numbers: list[int], now: datetime
    ) -> Mapping[int, tuple[State, bytes]]:
        return {it: (self.entries[it].status.as_of(now), self.entries[it].profile) for it in numbers}

    def _built(self) -> Index:
        if self._index is None:
            self._index = Index(entry.post for entry in self.entries.values())
            newest_first = sorted(self.entries.values(), key=lambda entry: entry.order, reverse=True)
            self._first_by_error = {it.fingerprint.key: it for it in newest_first if it.fingerprint}
        return self._index
