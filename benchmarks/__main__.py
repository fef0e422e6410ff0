"""Measures ml-triage beside its baselines, and exits with 1 if a figure misses its bar."""

import argparse
import asyncio
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from subprocess import CalledProcessError

from rich.console import Console
from rich.table import Table

from benchmarks.bots import DATABASES
from benchmarks.figure import Figure
from benchmarks.rows import commands, history, server
from benchmarks.workload import Workload
from benchmarks.workload.issues import generate
from tests.running import Postgres

ISSUES = 8000
COMMAND_ROWS = {
    "replay": commands.replay,
    "jobs": commands.jobs,
    "issues": commands.issues,
    "body": commands.body,
    "signatures": commands.signatures,
    "check": commands.check,
    "history": history.replay,
}
SERVER_ROWS = {
    "comment": server.comment,
    "model": server.model,
    "burst": server.burst,
    "idle": server.idle,
    "growth": server.growth,
    "index": history.server,
}
ROWS = [*COMMAND_ROWS, *SERVER_ROWS]


def main() -> None:
    options = read_options()
    figures: list[Figure] = []
    with tempfile.TemporaryDirectory() as folder:
        load = prepare(options.issues, Path(folder), options.scale)
        try:
            for name in options.rows or ROWS:
                print(f"Measuring {name}…", end=" ", file=sys.stderr, flush=True)
                started = time.monotonic()
                figures += measure(name, load, options.databases)
                print(f"{time.monotonic() - started:.0f} s", file=sys.stderr)
        except CalledProcessError as failure:
            sys.exit(str(failure))
        finally:  # minutes of figures are worth seeing, even after a failure or Ctrl-C
            Console(width=None if sys.stdout.isatty() else 180).print(tabulate(figures))
    sys.exit(not all(figure.holds for figure in figures))


def measure(name: str, load: Workload, databases: Iterable[str]) -> Iterator[Figure]:
    if name in COMMAND_ROWS:
        yield from COMMAND_ROWS[name](load)
        return
    for database in databases:
        for figure in asyncio.run(SERVER_ROWS[name](load, database)):
            yield figure._replace(work=f"{database}, {figure.work}")


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"by default, all of: {', '.join(ROWS)}")
    parser.add_argument("--issues", type=Path, metavar="FILE", help="JSON Lines, or .gz; by default, made up")
    parser.add_argument(
        "--scale",
        type=float,
        default=1,
        help="0.1 makes a quick trial, with rough figures; 10 takes growth through 100,000 jobs",
    )
    parser.add_argument("--database", choices=DATABASES, help="for the server's rows; by default, each")
    options = parser.parse_args()
    options.databases = [options.database] if options.database else DATABASES
    if "postgresql" in options.databases and not Postgres.programs():
        if options.database:
            parser.error("PostgreSQL's programs are not installed")
        print("PostgreSQL's programs are not installed, so only SQLite is measured.", file=sys.stderr)
        options.databases = ["sqlite"]
    if unknown := [name for name in options.rows if name not in ROWS]:
        parser.error(f"no row is named {unknown[0]}; choose from {', '.join(ROWS)}")
    if not 0.01 <= options.scale <= 100:
        parser.error("--scale must be from 0.01 to 100")
    return options


def prepare(file: Path | None, folder: Path, scale: float) -> Workload:
    load = Workload((file or folder).resolve(), folder, scale)
    if file is None:
        return replace(load, file=load.write("issues", generate(load.scaled(ISSUES))))
    try:
        sizes = [len(issue["title"] + issue["body"]) for issue in load.issues()]
    except (OSError, EOFError) as error:
        sys.exit(f"{file}: {getattr(error, 'strerror', None) or error}")
    except (ValueError, TypeError, KeyError):
        sys.exit(f"{file}: each line must be a JSON object with `title` and `body`")
    return load if sizes else sys.exit(f"{file}: holds no issues")


def tabulate(figures: Iterable[Figure]) -> Table:
    table = Table("Work", "ml-triage", "Baseline", "Figure", "Bar", "Holds", box=None)
    for *cells, holds in figures:
        table.add_row(*cells, ("[green]yes" if holds else "[bold red]NO") if cells[-1] else "")
    return table


if __name__ == "__main__":
    main()
