"""Decides a replay's issues beside their earlier ones, and puts the newest to the model."""

import pickle
import sqlite3
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple, Self

from rich.console import Console
from rich.progress import track

from bot.choose.choices import Choices
from bot.choose.question import Question
from bot.cli.failure import model_settings
from bot.cli.issues import IssueRow
from bot.decide.gathering import SavedIssues
from bot.decide.phases import dry_run
from bot.decide.plan import Plan
from bot.github.post import earlier_comments
from bot.history.links import CloseIssues
from bot.model.settings import ModelSettings
from bot.rules import Rules


class Asking(NamedTuple):
    settings: ModelSettings
    newest: int  # how many issues
    answers: Path | None  # the file that keeps them; None for the usual one
    is_private: bool = False  # the issues' repository

    @classmethod
    def of(cls, newest: int, answers: Path | None) -> Self | None:
        """Returns None unless the environment names a model."""
        settings = model_settings()
        return cls(settings, newest, answers) if settings and newest else None


class Posts:
    """Every issue's text waits on disk, since any may be an earlier one that a later reply has to read."""

    def __init__(self, spool: sqlite3.Connection) -> None:
        self._spool = spool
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

    def ask(
        self, asking: Asking, folders: Sequence[Rules], close_to: Callable[[int], CloseIssues | None]
    ) -> dict[int, list[Plan]]:
        """Returns the newest rows' plans, one for each folder. Without dates, the last rows are newest."""
        from bot.cli.model import Model  # it brings aiohttp, which is slow to import

        model, console = Model(asking.settings, asking.answers or Model.usual_file()), Console(stderr=True)
        query = "SELECT row FROM posts ORDER BY filed DESC, row DESC LIMIT ?"
        newest = [row for (row,) in self._spool.execute(query, (asking.newest,))]
        plans, is_off = {}, not console.is_terminal
        for row in track(newest, "Asking the model", console=console, transient=True, disable=is_off):
            with suppress(TimeoutError):  # a slow pattern in an earlier issue leaves this one to the rules
                plans[row] = self.plans(row, folders, close_to(row), model.ask, is_private=asking.is_private)
        model.report_failures()
        return plans

    def plans(
        self,
        row: int,
        folders: Sequence[Rules],
        close: CloseIssues | None,
        ask: Callable[[Question], Choices] | None = None,
        is_private: bool = False,
    ) -> list[Plan]:
        """Returns the row's plan under each folder's rules."""
        post = self._spool.execute("SELECT repository, value FROM posts WHERE row = ?", (row,))
        repository, value = post.fetchone()
        thread = replace(pickle.loads(value), is_private=is_private)
        saved = SavedIssues(
            lambda _: close,
            partial(self._read, "value", repository),
            sorted(self._labels[repository]),
            lambda number: earlier_comments(self._read("comments", repository, number)),
        )
        return [dry_run(thread, rules, saved, ask) for rules in folders]

    def _read(self, column: str, repository: str, number: int) -> Any:
        query = f"SELECT {column} FROM posts WHERE repository = ? AND number = ?"
        found = self._spool.execute(query, (repository, number)).fetchone()
        return pickle.loads(found[0]) if found else None
