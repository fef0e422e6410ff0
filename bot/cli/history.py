"""Decides issues with files of issues as their history, for `replay` and `check --history`."""

import pickle
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace
from datetime import UTC, datetime
from functools import partial
from itertools import groupby, repeat
from pathlib import Path
from typing import Any, NamedTuple, Self, cast

from rich.console import Console
from rich.progress import track

from bot.choose.question import Ask
from bot.cli.batch import Batch
from bot.cli.failure import fail, model_settings, say_if_kept_from_model
from bot.cli.issues import IssueRow
from bot.decide.gathering import SavedIssues
from bot.decide.phases import dry_run
from bot.decide.plan import Plan
from bot.github.post import earlier_comments
from bot.history.entry import Entry
from bot.history.links import CloseIssues
from bot.history.memory import MemoryHistory
from bot.model.settings import ModelSettings
from bot.report.secrets import mask
from bot.rules import Rules
from bot.sources.case import read_case
from bot.thread import Thread

# Given an issue's number and a time, this returns its comments, or None if the saved ones reach that time.
FetchComments = Callable[[int, datetime], object]

_LEAST_SHARED = 1000  # a repository with fewer issues than this is not worth starting processes for
_TABLES = """
    CREATE TABLE decided (row INTEGER PRIMARY KEY, value);
    CREATE TABLE entries (row INTEGER PRIMARY KEY, repository, value);
    CREATE TABLE earlier (row INTEGER PRIMARY KEY, value);
    CREATE TABLE posts (row INTEGER PRIMARY KEY, repository, number, filed, thread, comments);
    CREATE INDEX posts_by_number ON posts (repository, number);
"""


class Asking(NamedTuple):
    settings: ModelSettings
    newest: int  # how many issues
    answers: Path | None  # the file that keeps them; None for the usual one

    @classmethod
    def of(cls, newest: int, answers: Path | None) -> Self | None:
        """Returns None unless the environment names a model."""
        settings = model_settings()
        return cls(settings, newest, answers) if settings and newest else None


class Replayed(NamedTuple):
    issue: IssueRow
    plans: list[Plan]  # one for each folder of rules
    by_rules: Plan | None = None  # the first folder's plan without the model, if a model got this issue


def replay(
    batch: Batch, shown_length: int, asking: Asking | None, fetch: FetchComments | None
) -> Iterator[Replayed]:
    """Yields each issue with its plans, in the order of the rows.

    Each issue is first decided with no history. Only the few that could get a link are decided again.
    Rows are yielded at once until one has a date or may go to a model.
    An issue that is yielded keeps only `shown_length` characters of its body.
    """
    with closing(sqlite3.connect("")) as database:  # an empty name makes a temporary file
        spool = _Spool(database, batch.rules, fetch)
        work = partial(_decide_alone, shown_length=shown_length, keep_whole=bool(asking))
        has_to_wait = False
        for row, (issue, plans, whole) in enumerate(batch.map(work)):
            if has_to_wait := has_to_wait or whole is not None:
                spool.add(row, issue, plans, whole)
            else:
                yield Replayed(issue, plans)
        spool.find_close_issues(batch.jobs)
        with_model = spool.ask(asking) if asking else {}
        # This pass only fetches, so that it is the oldest issues that go without if the quota runs out.
        for row in spool.newest_first("Reading comments") if fetch else ():
            spool.with_links(row, [])
        for row, decided in database.execute("SELECT row, value FROM decided ORDER BY row"):
            issue, plans = pickle.loads(decided)
            plans = spool.with_links(row, plans)
            yield Replayed(issue, with_model[row], plans[0]) if row in with_model else Replayed(issue, plans)


class _Spool:
    """Keeps the rows on disk, since they come in any order. Memory holds only one repository's history."""

    def __init__(self, db: sqlite3.Connection, folders: list[Rules], fetch: FetchComments | None) -> None:
        self._db, self._folders, self._fetch = db, folders, fetch or (lambda *_: None)
        self._private: set[str] = set()  # the repositories that any row calls private
        self._labels: dict[str, set[str]] = defaultdict(set)  # as far as each repository's rows show them
        db.executescript(_TABLES)

    def add(self, row: int, issue: IssueRow, plans: list[Plan], whole: IssueRow | None) -> None:
        """`whole` has the issue's text and comments, which the reply to a later issue may have to read."""
        execute, repository, thread = self._db.execute, ascii(issue.repository), issue.thread
        execute("INSERT INTO decided VALUES (?, ?)", (row, pickle.dumps((issue, plans))))
        if entry := plans[0].analysis and plans[0].analysis.entry:
            execute("INSERT INTO entries VALUES (?, ?, ?)", (row, repository, pickle.dumps(entry)))
        if whole:
            filed = thread.created_at.timestamp() if thread.created_at else None
            post = row, repository, thread.number, filed, *map(pickle.dumps, (whole.thread, whole.comments))
            execute("INSERT INTO posts VALUES (?, ?, ?, ?, ?, ?)", post)
            self._labels[repository].update(issue.labels or ())
            if thread.is_private:
                self._private.add(repository)

    def find_close_issues(self, jobs: int) -> None:
        entries = self._db.execute("SELECT repository, row, value FROM entries ORDER BY repository, row")
        for _, group in groupby(entries, key=lambda columns: columns[0]):
            own = {row: pickle.loads(value) for _, row, value in group}
            found = map(pickle.dumps, _look_up_all(list(own.values()), jobs))
            self._db.executemany("INSERT INTO earlier VALUES (?, ?)", zip(own, found, strict=True))

    def newest_first(self, task: str, most: int = -1) -> Iterable[int]:
        """Yields the rows' numbers, and shows progress. Without dates, the last rows count as newest."""
        query, console = "SELECT row FROM posts ORDER BY filed DESC, row DESC LIMIT ?", Console(stderr=True)
        rows = [row for (row,) in self._db.execute(query, (most,))]
        return track(rows, task, console=console, transient=True, disable=not console.is_terminal)

    def ask(self, asking: Asking) -> dict[int, list[Plan]]:
        """Returns the plans that the model's choices give the newest rows."""
        from bot.cli.model import Model  # it brings aiohttp, which is slow to import

        model, plans = Model(asking.settings, asking.answers or Model.usual_file()), {}
        say_if_kept_from_model(self._folders[0], is_private=bool(self._private))
        for row in self.newest_first("Asking the model", asking.newest):
            with suppress(TimeoutError):  # a slow pattern in an earlier issue leaves this one to the rules
                plans[row] = self._decide(row, self._close_to(row), model.ask)
        model.report_failures()
        return plans

    def with_links(self, row: int, plans: list[Plan]) -> list[Plan]:
        """Decides the row again if it may get a link. Otherwise its plans only list the close issues."""
        if (close := self._close_to(row)) and close.may_be_linked:
            with suppress(TimeoutError):
                return self._decide(row, close)
        return [_with_close_issues(plan, close) for plan in plans] if close else plans

    def _decide(self, row: int, close: CloseIssues | None, ask: Ask | None = None) -> list[Plan]:
        post = self._db.execute("SELECT repository, thread FROM posts WHERE row = ?", (row,))
        repository, pickled = post.fetchone()
        thread = replace(pickle.loads(pickled), is_private=repository in self._private)

        def read(column: str, number: int) -> Any:
            query = f"SELECT {column} FROM posts WHERE repository = ? AND number = ?"
            return self._load(query, repository, number)

        def comments_of(number: int) -> Any:
            return earlier_comments(self._fetch(number, thread.created_at) or read("comments", number))

        labels = sorted(self._labels[repository])
        saved = SavedIssues(lambda _: close, partial(read, "thread"), labels, comments_of)
        return [dry_run(thread, rules, saved, ask) for rules in self._folders]

    def _close_to(self, row: int) -> CloseIssues | None:
        return cast(CloseIssues | None, self._load("SELECT value FROM earlier WHERE row = ?", row))

    def _load(self, query: str, *parameters: object) -> Any:
        found = self._db.execute(query, parameters).fetchone()
        return pickle.loads(found[0]) if found else None


def load_history(batch: Batch, file: Path, thread: Thread) -> tuple[SavedIssues, Thread]:
    """Returns the saved issues of the thread's repository, and the thread as the newest of them."""
    wanted = thread.repository.lower()
    dated = [(issue, entry) for issue, entry in batch.map(_with_entry) if entry]
    rows = [row for row in dated if not wanted or row[0].thread.repository.lower() in (wanted, "")]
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
    plans = [dry_run(thread, rules) for rules in folders]
    return slim, plans, issue if keep_whole or thread.number else None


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
