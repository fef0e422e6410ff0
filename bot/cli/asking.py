"""Decides a replay's issues with the earlier ones that they may link, and asks the model about the newest."""

import pickle
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from datetime import datetime
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Self

from rich.console import Console
from rich.progress import track

from bot.choose.choices import Choices
from bot.choose.question import Question
from bot.cli.failure import model_settings, say_if_kept_from_model
from bot.cli.issues import IssueRow
from bot.decide.gathering import SavedIssues
from bot.decide.phases import dry_run
from bot.decide.plan import Plan
from bot.github.post import earlier_comments
from bot.history.links import CloseIssues
from bot.model.settings import ModelSettings
from bot.rules import Rules

# Given an issue's number and a time, this returns its comments, or None if the saved ones reach that time.
FetchComments = Callable[[int, datetime], object]


class Asking(NamedTuple):
    settings: ModelSettings
    newest: int  # how many issues
    answers: Path | None  # the file that keeps them; None for the usual one

    @classmethod
    def of(cls, newest: int, answers: Path | None) -> Self | None:
        """Returns None unless the environment names a model."""
        settings = model_settings()
        return cls(settings, newest, answers) if settings and newest else None


class Posts:
    """Keeps every issue's text on disk, since the reply to a later issue may have to read it."""

    def __init__(self, spool: sqlite3.Connection, fetch: FetchComments | None) -> None:
        self._spool, self._fetch = spool, fetch or (lambda *_: None)
        self._private: set[str] = set()  # the repositories that any row calls private
        self._labels: dict[str, set[str]] = defaultdict(set)  # as far as each repository's rows show them
        spool.executescript(
            "CREATE TABLE posts (row INTEGER PRIMARY KEY, repository, number, filed, value, comments);"
            "CREATE INDEX posts_by_number ON posts (repository, number);"
        )

    def add(self, row: int, issue: IssueRow) -> None:
        thread = issue.thread
        filed = thread.created_at.timestamp() if thread.created_at else None
        values = (
            row,
            ascii(issue.repository),
            thread.number,
            filed,
            pickle.dumps(thread),
            pickle.dumps(issue.comments),
        )
        self._spool.execute("INSERT INTO posts VALUES (?, ?, ?, ?, ?, ?)", values)
        self._labels[ascii(issue.repository)].update(issue.labels or ())
        if thread.is_private:
            self._private.add(ascii(issue.repository))

    def newest_first(self, task: str, most: int = -1) -> Iterable[int]:
        """Yields the rows' numbers, and shows progress. Without dates, the last rows count as newest."""
        query, console = "SELECT row FROM posts ORDER BY filed DESC, row DESC LIMIT ?", Console(stderr=True)
        rows = [row for (row,) in self._spool.execute(query, (most,))]
        return track(rows, task, console=console, transient=True, disable=not console.is_terminal)

    def ask(
        self, asking: Asking, folders: Sequence[Rules], close_to: Callable[[int], CloseIssues | None]
    ) -> dict[int, list[Plan]]:
        """Returns the newest rows' plans, one for each folder."""
        from bot.cli.model import Model  # it brings aiohttp, which is slow to import

        model, plans = Model(asking.settings, asking.answers or Model.usual_file()), {}
        say_if_kept_from_model(folders[0], is_private=bool(self._private))
        for row in self.newest_first("Asking the model", asking.newest):
            with suppress(TimeoutError):  # a slow pattern in an earlier issue leaves this one to the rules
                plans[row] = self.plans(row, folders, close_to(row), model.ask)
        model.report_failures()
        return plans

    def plans(
        self,
        row: int,
        folders: Sequence[Rules],
        close: CloseIssues | None,
        ask: Callable[[Question], Choices] | None = None,
    ) -> list[Plan]:
        """Returns the row's plan under each folder's rules."""
        post = self._spool.execute("SELECT repository, value FROM posts WHERE row = ?", (row,))
        repository, value = post.fetchone()
        thread = replace(pickle.loads(value), is_private=repository in self._private)
        saved = SavedIssues(
            lambda _: close,
            partial(self._read, "value", repository),
            sorted(self._labels[repository]),
            lambda number: earlier_comments(
                self._fetch(number, thread.created_at) or self._read("comments", repository, number)
            ),
        )
        return [dry_run(thread, rules, saved, ask) for rules in folders]

    def _read(self, column: str, repository: str, number: int) -> Any:
        query = f"SELECT {column} FROM posts WHERE repository = ? AND number = ?"
        found = self._spool.execute(query, (repository, number)).fetchone()
        return pickle.loads(found[0]) if found else None
