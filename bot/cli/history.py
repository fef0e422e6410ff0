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

from bot.cli.asking import Asking, Posts
from bot.cli.batch import Batch
from bot.cli.failure import fail
from bot.cli.issues import IssueRow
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
    issue: IssueRow  # with at most the start of its body
    analyses: list[Analysis]  # one for each folder of rules
    whole: Thread | None  # only for a model

    @property
    def entry(self) -> Entry | None:
        return self.analyses[0].entry


class Replayed(NamedTuple):
    issue: IssueRow
    plans: list[Plan]  # one for each folder of rules
    by_rules: Plan | None = None  # the first folder's plan without the model, if a model got this issue


def replay(batch: Batch, shown_length: int = 0, asking: Asking | None = None) -> Iterator[Replayed]:
    """Rows may come in any order, so they wait on disk. Memory holds one repository's history at a time.

    Each issue that is yielded keeps only `shown_length` characters of its body.
    """
    with closing(sqlite3.connect("")) as spool:  # an empty name makes a temporary file
        spool.executescript(
            "CREATE TABLE analysed (row INTEGER PRIMARY KEY, value);"
            "CREATE TABLE entries (row INTEGER PRIMARY KEY, repository, value);"
            "CREATE TABLE earlier (row INTEGER PRIMARY KEY, value);"
        )
        posts, work = Posts(spool), partial(_analyse, shown_length=shown_length, keep_whole=bool(asking))
        for row, (issue, analyses, whole) in enumerate(batch.map(work)):
            if whole:
                posts.add(row, issue, whole)
            spool.execute("INSERT INTO analysed VALUES (?, ?)", (row, pickle.dumps((issue, analyses))))
            if entry := analyses[0].entry:
                repository = ascii(issue.repository)
                spool.execute("INSERT INTO entries VALUES (?, ?, ?)", (row, repository, pickle.dumps(entry)))

        entries = spool.execute("SELECT repository, row, value FROM entries ORDER BY repository, row")
        for _, group in groupby(entries, key=lambda columns: columns[0]):
            own = {row: pickle.loads(value) for _, row, value in group}
            found = map(pickle.dumps, _look_up_all(list(own.values()), batch.jobs))
            spool.executemany("INSERT INTO earlier VALUES (?, ?)", zip(own, found, strict=True))

        def close_to(row: int) -> CloseIssues | None:
            stored = spool.execute("SELECT value FROM earlier WHERE row = ?", (row,))
            return next((pickle.loads(value) for (value,) in stored), None)

        with_model = posts.ask(asking, batch.rules, close_to) if asking else {}
        for row, analysed in spool.execute("SELECT row, value FROM analysed ORDER BY row"):
            issue, analyses = pickle.loads(analysed)
            host, folders = Offline.knowing(close_to(row)), zip(batch.rules, analyses, strict=True)
            plans = [dry_run(issue.thread, rules, host, analysis) for rules, analysis in folders]
            yield Replayed(issue, with_model[row], plans[0]) if row in with_model else Replayed(issue, plans)


def load_history(
    batch: Batch, file: Path, thread: Thread, *, with_posts: bool
) -> tuple[Offline, Thread, dict[int | None, Thread]]:
    """Returns a host with the history of the thread's repository, the thread as its issue, and the others."""
    wanted = thread.repository.lower()
    rows = [row for row in batch.map(partial(_analyse, keep_whole=with_posts)) if row.entry]
    rows = [row for row in rows if not wanted or row.issue.thread.repository.lower() in (wanted, "")]
    if not rows:
        fail(f"{file}: holds no issue{f' of {wanted}' if wanted else ''} with `number` and `created_at`")
    if not wanted and len({row.issue.repository for row in rows}) > 1:
        fail(f"{file}: holds more than one repository's issues; give the issue as a URL, or one export")
    history = MemoryHistory(row.entry for row in rows if row.entry)
    posts = {row.issue.thread.number: row.whole for row in rows}
    labels = sorted({label for row in rows for label in row.issue.labels or ()})
    thread = replace(
        thread,
        repository=thread.repository or rows[0].issue.thread.repository,
        number=thread.number or max(history.entries) + 1,
        created_at=thread.created_at or datetime.now(UTC),
    )
    earlier = {row.issue.thread.number: row.issue.thread for row in rows}
    return Offline(history.find, posts.get, labels), thread, earlier


def _analyse(
    issue: IssueRow, folders: Sequence[Rules], shown_length: int = 0, keep_whole: bool = False
) -> Analysed:
    thread = issue.thread
    analyses = [analyse(IssueState(thread), rules) for rules in folders]
    body = mask(thread.body)[:shown_length] if shown_length else ""
    slim = issue._replace(thread=replace(thread, title=mask(thread.title), body=body))
    return Analysed(slim, analyses, thread if keep_whole else None)


def _look_up_all(entries: list[Entry], jobs: int) -> Iterator[CloseIssues]:
    if jobs == 1 or len(entries) < _LEAST_SHARED:
        return map(MemoryHistory(entries).find, entries)
    with ProcessPoolExecutor(jobs) as pool:
        shares = [*map(iter, pool.map(_look_up_share, repeat(entries), range(jobs), repeat(jobs)))]
    return (next(shares[at % jobs]) for at in range(len(entries)))


def _look_up_share(entries: list[Entry], share: int, shares: int) -> list[CloseIssues]:
    return [*map(MemoryHistory(entries).find, entries[share::shares])]
