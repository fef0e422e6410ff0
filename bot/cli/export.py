"""`ml-triage export`: a repository's issues, as JSON Lines. `preview` uses the same exporter."""

import json
import re
import sys
from contextlib import nullcontext
from pathlib import Path

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from bot.cli.failure import complain, fail, naming_file_errors
from bot.cli.github import ask_github
from bot.github.client import Client
from bot.github.export import oldest_issues, read_page
from bot.github.history import first_issues

_REPOSITORY = re.compile(r"(?:https://github\.com/)?([\w-]+/(?!\.+/?$)[\w.-]+?)(?:\.git)?/?", re.ASCII)
_END = "end"  # stands last among the cursors once the last page has been saved


def run(name: str, output: Path | None) -> None:
    with naming_file_errors(output) if output else nullcontext():
        export = Export(repository_named(name), output)
        ask_github(export.repository, export.add_all)
    complain(export)


def repository_named(name: str) -> str:
    found = _REPOSITORY.fullmatch(name)
    return found[1] if found else fail(f"{name}: write the repository as OWNER/REPO")


class Export:
    """Adds the issues that a file lacks, a page at a time, so that the next run carries on from any stop."""

    def __init__(self, repository: str, path: Path | None) -> None:
        """With no path, the issues go to standard output."""
        self.repository, self._path = repository, path
        self._filed = _saved_in(path, self.repository) if path and path.is_file() else {}
        self.had, self.added = len(self._filed), 0

    def __str__(self) -> str:
        where = f" to {self._path}" if self._path else ""
        had = f", which already had {self.had:,}" if self.had else ""
        return f"Saved {self.added:,} issues{where}{had}."

    async def add_all(self, client: Client) -> None:
        """Reads from the oldest issue up. Only a file that was filled in that order shows where to resume."""
        dates = list(self._filed.values())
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
        with Progress(
            *columns, console=console, transient=True, redirect_stdout=False, disable=is_off
        ) as bar:
            task = bar.add_task(self.repository, total=most)
            while cursors[0] != _END and not (most and self.added >= most):
                issues, following = await read_page(client, self.repository, cursors[0])
                new = [issue for issue in issues if issue["number"] not in self._filed]
                with self._path.open("a", encoding="utf-8") if self._path else nullcontext() as file:
                    print("".join(json.dumps(issue) + "\n" for issue in new), end="", file=file, flush=True)
                self._filed |= {issue["number"]: issue["created_at"] for issue in new}
                self.added += len(new)
                has_caught_up = len(cursors) > 1 and len(new) < len(issues)
                cursors = cursors[1:] if has_caught_up else [following, *cursors[1:]] if following else [_END]
                if bookmarks:
                    bookmarks.write_text("\n".join(cursors) + "\n")
                bar.update(task, completed=self.added)


def _saved_in(path: Path, repository: str) -> dict[int, str]:
    """When each issue in an earlier export was filed. Any other file is left as it is."""
    saved = {}
    with path.open("rb") as file:
        for number, line in enumerate(file, 1):
            try:
                row = json.loads(line)
                saved[row["number"]] = str(row["created_at"])
                is_ours = row["repo"].lower() == repository.lower() and line.endswith(b"\n")
            except (ValueError, LookupError, TypeError, AttributeError):
                is_ours = False
            if not is_ours:
                fail(f"{path}:{number}: not a whole line of an export of {repository}, so nothing was added")
    return saved
