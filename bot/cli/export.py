"""`ml-triage export`: a repository's issues, as JSON Lines. `preview` uses the same exporter."""

import json
import re
import shutil
import sys
from collections.abc import Mapping
from contextlib import nullcontext
from http import HTTPStatus
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from bot.cli.failure import complain, fail, naming_file_errors
from bot.cli.github import ask_github, require_known_host
from bot.github.client import Client, Refused
from bot.github.export import FoundRepository, Row, find_repository, oldest_issues, read_page
from bot.github.history import first_issues

# OWNER/REPO, or the address of any page of that repository.
_REPOSITORY = re.compile(
    r"(?:(?:https?://)?(?P<host>[\w-]+[.:][\w.:-]+)/)?"
    r"(?P<name>[\w-]+/\.*[\w-][\w.-]*?)(?:\.git)?(?(host)(?:[/?#]\S*)?|/?)",
    re.ASCII | re.IGNORECASE,
)
_END = "end"  # the last cursor becomes this once the last page has been saved


def run(name: str, output: Path | None) -> None:
    with naming_file_errors(output) if output else nullcontext():
        export = Export(repository_named(name), output)
        ask_github(export.repository, export.add_all)
    complain(export)


def repository_named(name: str) -> str:
    found = _REPOSITORY.fullmatch(name)
    if not found:
        fail(f"{name}: write the repository as OWNER/REPO")
    require_known_host(name, found["host"] or "github.com")
    return found["name"]


class Export:
    """Adds the issues that a file lacks. It saves each page at once, so the next run can resume there."""

    def __init__(self, repository: str, path: Path | None) -> None:
        """Reads what the file already has. With no path, the issues go to standard output."""
        self.repository, self._path = repository, path
        self.saved = _saved_in(path, repository) if path and path.is_file() else {}
        self.had, self.added = len(self.saved), 0
        self._shared: Row = {}  # the keys that every row has alike

    def __str__(self) -> str:
        where = f" to {self._path}" if self._path else ""
        had = f", which already had {self.had:,}" if self.had else ""
        return f"Saved {self.added:,} issues{where}{had}."

    async def find_repository(self, client: Client) -> FoundRepository:
        """Learns the repository's name and whether it is private, and brings the saved rows up to date."""
        names = {row["repo"].lower() for row in self.saved.values()} - {self.repository.lower()}
        try:
            found = await find_repository(client, self.repository)
        except Refused as refusal:
            if refusal.status == HTTPStatus.NOT_FOUND and not names:  # it may have turned private
                self.update({number: {"private": True} for number in self.saved})
            raise
        if others := names - {found.repository.name.lower()}:
            raise Refused(f"{self._path} is an export of {min(others)}, so nothing was added")
        self.repository = found.repository.name
        self._shared = {"repo": self.repository, "private": found.is_private}
        self.update({at: self._shared for at, row in self.saved.items() if row | self._shared != row})
        return found

    def update(self, changes: Mapping[int, Row]) -> None:
        """Sets keys in the rows with these numbers. A copy replaces the file, so a crash loses no row."""
        if self._path and changes:
            path = self._path.resolve()
            copy = path.with_name(f"{path.name}.new")
            with path.open("rb") as old, copy.open("w", encoding="utf-8") as new:
                shutil.copymode(path, copy)
                for row in map(json.loads, old):
                    print(json.dumps(row | changes.get(row["number"], {})), file=new)
            copy.replace(path)

    async def add_all(self, client: Client) -> None:
        """Reads from the oldest issue up. If the file's rows are in that order, it resumes at the last."""
        await self.find_repository(client)
        dates = [row["created_at"] for row in self.saved.values()]
        is_in_order = len(set(dates)) > 1 and dates == sorted(dates)
        await self._add(client, [oldest_issues(dates[-1] if is_in_order else None)])

    async def add_newest(self, client: Client, most: int, bookmarks: Path) -> None:
        """Reads from the newest issue down, and then from each place where an earlier run stopped."""
        stops = bookmarks.read_text().split() if self.had and bookmarks.is_file() else ()
        await self._add(client, [first_issues(), *stops], most, bookmarks)

    async def _add(
        self, client: Client, cursors: list[str], most: int | None = None, bookmarks: Path | None = None
    ) -> None:
        console, columns = Console(stderr=True), (*Progress.get_default_columns(), MofNCompleteColumn())
        is_off = not console.is_terminal or (not self._path and sys.stdout.isatty())
        bar = Progress(*columns, console=console, transient=True, redirect_stdout=False, disable=is_off)
        with bar:
            task = bar.add_task(self.repository, total=most)
            while cursors[0] != _END and not (most and self.added >= most):
                issues, following = await read_page(client, self.repository, cursors[0])
                new = [self._shared | issue for issue in issues if issue["number"] not in self.saved]
                with self._path.open("a", encoding="utf-8") if self._path else nullcontext() as file:
                    print("".join(json.dumps(issue) + "\n" for issue in new), end="", file=file, flush=True)
                self.saved |= {issue["number"]: {"created_at": issue["created_at"]} for issue in new}
                self.added += len(new)
                has_caught_up = len(cursors) > 1 and len(new) < len(issues)
                cursors = cursors[1:] if has_caught_up else [following, *cursors[1:]] if following else [_END]
                if bookmarks:
                    bookmarks.write_text("\n".join(cursors) + "\n")
                bar.update(task, completed=self.added)


def _saved_in(path: Path, repository: str) -> dict[int, Row]:
    """Returns the rows of an earlier export by number, without their text. Any other file is refused."""
    saved = {}
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            try:
                row = json.loads(line)
                saved[row["number"]] = {key: row.get(key) for key in ("private", "comments_read_at")}
                saved[row["number"]] |= {key: str(row[key]) for key in ("repo", "created_at")}
                is_whole = line.endswith(b"\n")
            except (ValueError, LookupError, TypeError, AttributeError):
                is_whole = False
            if not is_whole:
                fail(f"{path}:{number}: not a whole line of an export of {repository}, so nothing was added")
    return saved
