"""History in memory, for `replay`, `check` and the Action."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from datetime import datetime

from bot.coroutines import run_without_waiting
from bot.history.base import History
from bot.history.entry import Entry
from bot.history.index import Index
from bot.history.links import Candidate, CloseIssues, Mark
from bot.history.terms import IndexedIssue
from bot.thread import State


class MemoryHistory(History):
    """The first look-up after a change builds the index again, so this suits adding before looking up."""

    def __init__(self, entries: Iterable[Entry] = (), answers: Mapping[int, Mark] | None = None) -> None:
        self.entries = {entry.number: entry for entry in entries}
        self.answers = dict(answers or {})
        self._index: Index | None = None
        self._by_error: dict[str, list[Entry]] = {}

    async def add(self, entries: Sequence[Entry]) -> None:
        self.entries |= {entry.number: entry for entry in entries}
        self._index = None

    async def mark_answers(self, marked: Mapping[int, Mark | None]) -> None:
        self.answers = {number: mark for number, mark in {**self.answers, **marked}.items() if mark}

    def find(self, entry: Entry) -> CloseIssues:
        """The same as `look_up`, for callers that are not coroutines."""
        return run_without_waiting(self.look_up(entry))

    async def marked_answers(self) -> Mapping[int, Mark]:
        return self.answers

    async def _rank(self, post: IndexedIssue, answered: Collection[int]) -> list[Candidate]:
        return self._built().rank(post, answered)

    async def _with_fingerprint(self, key: str) -> Sequence[Entry]:
        self._built()
        return self._by_error.get(key, [])

    async def _states_and_profiles(
        self, numbers: list[int], now: datetime
    ) -> Mapping[int, tuple[State, bytes]]:
        return {it: (self.entries[it].status.as_of(now), self.entries[it].profile) for it in numbers}

    def _built(self) -> Index:
        if self._index is None:
            self._index = Index(entry.post for entry in self.entries.values())
            self._by_error = defaultdict(list)
            for entry in sorted(self.entries.values(), key=lambda entry: entry.order):
                if entry.fingerprint:
                    self._by_error[entry.fingerprint.key].append(entry)
        return self._index
