"""Decides issues with files of issues as their history, for `replay` and `check --history`."""

import pickle
import sqlite3
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from itertools import groupby, repeat
from pathlib import Path
from typing import NamedTuple

from bot.cli.asking import Asking, FetchComments, Posts
from bot.cli.batch import Batch
from bot.cli.failure import fail
from bot.cli.issues import IssueRow
from bot.decide.gathering import SavedIssues
from bot.decide.phases import dry_run
from bot.decide.plan import Plan
from bot.github.post import earlier_comments
from bot.history.entry import Entry
from bot.history.links import CloseIssues
from bot.history.memory import MemoryHistory
from bot.report.secrets import mask
from bot.rules import Rules
from bot.sources.case import read_case
from bot.thread import Thread

_LEAST_SHARED = 1000  # a repository with fewer issues than this is not worth starting processes for


class Replayed(NamedTuple):
    issue: IssueRow
    plans: list[Plan]  # one for each folder of rules
    by_rules: Plan | None = None  # the first folder's plan without the model, if a model got this issue


def replay(
    batch: Batch, shown_length: int, asking: Asking | None, fetch: FetchComments | None
) -> Iterator[Replayed]:
    """Yields each issue with its plans, in the order of the rows.

    Rows may come in any order, so they wait on disk, and memory holds one repository's history at a time.
    Each issue is first decided with no history. Only the few that could get a link are decided again.
    An issue that is yielded keeps only `shown_length` characters of its body.
    """
    with closing(sqlite3.connect("")) as spool:  # an empty name makes a temporary file
        spool.executescript(
            "CREATE TABLE decided (row INTEGER PRIMARY KEY, value);"
            "CREATE TABLE entries (row INTEGER PRIMARY KEY, repository, value);"
            "CREATE TABLE earlier (row INTEGER PRIMARY KEY, value);"
        )
        posts = Posts(spool, fetch)
        work = partial(_decide_alone, shown_length=shown_length, keep_whole=bool(asking))
        for row, (issue, plans, whole) in enumerate(batch.map(work)):
            if whole:
                posts.add(row, whole)
            spool.execute("INSERT INTO decided VALUES (?, ?)", (row, pickle.dumps((issue, plans))))
            if entry := plans[0].analysis and plans[0].analysis.entry:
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
        # This pass only fetches, so that it is the oldest issues that go without if the quota runs out.
        for row in posts.newest_first("Reading comments") if fetch else ():
            if (close := close_to(row)) and close.may_be_linked:
                with suppress(TimeoutError):
                    posts.plans(row, batch.rules, close)
        for row, decided in spool.execute("SELECT row, value FROM decided ORDER BY row"):
            issue, plans = pickle.loads(decided)
            if close := close_to(row):
                plans = [_with_close_issues(plan, close) for plan in plans]
                with suppress(TimeoutError):
                    plans = posts.plans(row, batch.rules, close) if close.may_be_linked else plans
            yield Replayed(issue, with_model[row], plans[0]) if row in with_model else Replayed(issue, plans)


def load_history(batch: Batch, file: Path, thread: Thread) -> tuple[SavedIssues, Thread]:
    """Returns the saved issues of the thread's repository, and the thread as the newest of them."""
    wanted = thread.repository.lower()
    rows = [(issue, entry) for issue, entry in batch.map(_with_entry) if entry]
    rows = [
        (issue, entry)
        for issue, entry in rows
        if not wanted or issue.thread.repository.lower() in (wanted, "")
    ]
    if not rows:
        fail(f"{file}: holds no issue{f' of {wanted}' if wanted else ''} with `number` and `created_at`")
    if not wanted and len({issue.repository for issue, _ in rows}) > 1:
        fail(f"{file}: holds more than one repository's issues; give the issue as a URL, or one export")
    history = MemoryHistory(entry for _, entry in rows)
    posts = {issue.thread.number: issue.thread for issue, _ in rows}
    comments = {issue.thread.number: issue.comments for issue, _ in rows}
    labels = sorted({label for issue, _ in rows for label in issue.labels or ()})
    thread = replace(
        thread,
        repository=thread.repository or rows[0][0].thread.repository,
        number=thread.number or max(history.entries) + 1,
        created_at=thread.created_at or datetime.now(UTC),
        is_private=thread.is_private or any(issue.thread.is_private for issue, _ in rows),
    )

    def close_to(thread: Thread) -> CloseIssues | None:
        entry = read_case(thread, batch.rules[0]).entry()
        return history.find(entry) if entry else None

    return SavedIssues(close_to, posts.get, labels, lambda it: earlier_comments(comments[it])), thread


def _decide_alone(
    issue: IssueRow, folders: Sequence[Rules], shown_length: int, keep_whole: bool
) -> tuple[IssueRow, list[Plan], IssueRow | None]:
    """Decides the issue with no history. Also returns its whole row, if that may be needed again."""
    thread = issue.thread
    body = mask(thread.body)[:shown_length] if shown_length else ""
    slim = issue._replace(thread=replace(thread, title=mask(thread.title), body=body), comments=None)
    return (
        slim,
        [dry_run(thread, rules) for rules in folders],
        issue if keep_whole or thread.number else None,
    )


def _with_close_issues(plan: Plan, close: CloseIssues) -> Plan:
    if not (plan.analysis and plan.analysis.close_issues):  # its rules have links switched off
        return plan
    return replace(plan, analysis=replace(plan.analysis, close_issues=close))


def _with_entry(issue: IssueRow, folders: Sequence[Rules]) -> tuple[IssueRow, Entry | None]:
    return issue, read_case(issue.thread, folders[0]).entry()


def _look_up_all(entries: list[Entry], jobs: int) -> Iterator[CloseIssues]:
    if jobs == 1 or len(entries) < _LEAST_SHARED:
        return map(MemoryHistory(entries).find, entries)
    with ProcessPoolExecutor(jobs) as pool:
        shares = [*map(iter, pool.map(_look_up_share, repeat(entries), range(jobs), repeat(jobs)))]
    return (next(shares[at % jobs]) for at in range(len(entries)))


def _look_up_share(entries: list[Entry], share: int, shares: int) -> list[CloseIssues]:
    return [*map(MemoryHistory(entries).find, entries[share::shares])]
