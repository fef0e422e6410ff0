"""Decides issues with files of issues as their history, for `replay` and `check --history`."""

import pickle
import sqlite3
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from itertools import groupby, repeat
from pathlib import Path
from typing import NamedTuple

from bot.cli.batch import Batch
from bot.cli.failure import fail
from bot.cli.issues import Issue
from bot.decide.analysis import Analysis
from bot.decide.phases import analyse, dry_run
from bot.decide.plan import Plan
from bot.decide.state import IssueState
from bot.history.entry import Entry
from bot.history.links import CloseIssues
from bot.history.memory import MemoryHistory
from bot.report.secrets import mask
from bot.rules import Rules
from bot.sources.source import Offline
from bot.thread import Thread

_LEAST_SHARED = 1000  # a repository with fewer issues than this is not worth starting processes for


class Analysed(NamedTuple):
    issue: Issue  # with at most the start of its body
    analyses: list[Analysis]  # one for each folder of rules
    entry: Entry | None


class Replayed(NamedTuple):
    issue: Issue
    plans: list[Plan]  # one for each folder of rules


def replay(batch: Batch, shown_length: int = 0) -> Iterator[Replayed]:
    """Rows may come in any order, so they wait on disk. Memory holds one repository's history at a time.

    Each issue that is yielded keeps only `shown_length` characters of its body.
    """
    with closing(sqlite3.connect("")) as spool:  # an empty name makes a temporary file
        spool.executescript(
            "CREATE TABLE analysed (row INTEGER PRIMARY KEY, value);"
            "CREATE TABLE entries (row INTEGER PRIMARY KEY, repository, value);"
            "CREATE TABLE earlier (row INTEGER PRIMARY KEY, value);"
        )
        for row, (issue, analyses, entry) in enumerate(
            batch.map(partial(_analyse, shown_length=shown_length))
        ):
            spool.execute("INSERT INTO analysed VALUES (?, ?)", (row, pickle.dumps((issue, analyses))))
            if entry:
                repository = ascii(issue.repository)
                spool.execute("INSERT INTO entries VALUES (?, ?, ?)", (row, repository, pickle.dumps(entry)))

        entries = spool.execute("SELECT repository, row, value FROM entries ORDER BY repository, row")
        for _, group in groupby(entries, key=lambda columns: columns[0]):
            own = {row: pickle.loads(value) for _, row, value in group}
            found = map(pickle.dumps, _look_up_all(list(own.values()), batch.jobs))
            spool.executemany("INSERT INTO earlier VALUES (?, ?)", zip(own, found, strict=True))

        query = (
            "SELECT analysed.value, earlier.value FROM analysed LEFT JOIN earlier USING (row) ORDER BY row"
        )
        for analysed, stored in spool.execute(query):
            issue, analyses = pickle.loads(analysed)
            yield _decide(issue, analyses, batch.rules, pickle.loads(stored) if stored else None)


def load_history(batch: Batch, file: Path, thread: Thread) -> tuple[MemoryHistory, Thread]:
    """Returns the history of the thread's repository, and the thread as one of that repository's issues."""
    wanted = thread.repository.lower()
    rows = [row for row in batch.map(_analyse) if row.entry]
    rows = [row for row in rows if not wanted or row.issue.thread.repository.lower() in (wanted, "")]
    if not rows:
        fail(f"{file}: holds no issue{f' of {wanted}' if wanted else ''} with `number` and `created_at`")
    if not wanted and len({row.issue.repository for row in rows}) > 1:
        fail(f"{file}: holds more than one repository's issues; give the issue as a URL, or one export")
    history = MemoryHistory(row.entry for row in rows if row.entry)
    return history, replace(
        thread,
        repository=thread.repository or rows[0].issue.thread.repository,
        number=thread.number or max(history.entries) + 1,
        created_at=thread.created_at or datetime.now(UTC),
    )


def _analyse(issue: Issue, folders: Sequence[Rules], shown_length: int = 0) -> Analysed:
    thread = issue.thread
    analyses = [analyse(IssueState(thread), rules) for rules in folders]
    body = mask(thread.body)[:shown_length] if shown_length else ""
    slim = issue._replace(thread=replace(thread, title=mask(thread.title), body=body))
    return Analysed(slim, analyses, analyses[0].entry)


def _decide(
    issue: Issue, analyses: list[Analysis], folders: list[Rules], close: CloseIssues | None
) -> Replayed:
    pairs, host = zip(folders, analyses, strict=True), Offline(lambda _: close)
    return Replayed(issue, [dry_run(issue.thread, rules, host, analysis) for rules, analysis in pairs])


def _look_up_all(entries: list[Entry], jobs: int) -> Iterator[CloseIssues]:
    if jobs == 1 or len(entries) < _LEAST_SHARED:
        return map(MemoryHistory(entries).find, entries)
    with ProcessPoolExecutor(jobs) as pool:
        shares = [*map(iter, pool.map(_look_up_share, repeat(entries), range(jobs), repeat(jobs)))]
    return (next(shares[at % jobs]) for at in range(len(entries)))


def _look_up_share(entries: list[Entry], share: int, shares: int) -> list[CloseIssues]:
    return [*map(MemoryHistory(entries).find, entries[share::shares])]
