"""`ml-triage replay`: the answers to many issues."""

import json
import sys
from collections import Counter, deque
from collections.abc import Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from bot.answer import answer
from bot.cli.failure import complain, rules_from
from bot.cli.issues import TOO_SLOW, BadRow, Issue, read_issues
from bot.cli.result import as_json
from bot.rules import Rules, load_rules

Result = dict[str, Any] | BadRow

_BATCH = 100
_worker_rules = cache(load_rules)


def run(files: list[Path], config: Path | None, jobs: int, *, print_json: bool) -> None:
    rules = rules_from(config)
    outcomes: Counter[str] = Counter()
    has_failed = bool(rules.problems)
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=print_json or not console.is_terminal) as progress:
        rows = (row for path in files for row in _read(path, progress))
        results = (_judge(row, rules) for row in rows) if jobs == 1 else _in_parallel(rows, config, jobs)
        for result in results:
            if isinstance(result, BadRow):
                complain(result.message)
                has_failed = True
            elif print_json:
                print(json.dumps(result))
            else:
                outcomes[_outcome(result)] += 1
    if not print_json:
        Console().print(_summary(outcomes))
    if has_failed:
        raise SystemExit(1)


def _read(path: Path, progress: Progress) -> Iterator[Issue | BadRow]:
    try:
        file = sys.stdin.buffer if str(path) == "-" else path.open("rb")
    except OSError as error:
        yield BadRow(f"{path}: {error.strerror}")
        return
    size = path.stat().st_size if path.is_file() else None
    task = progress.add_task(path.name, total=size)
    for row in read_issues(str(path), file):  # type: ignore[arg-type]
        if size and not file.closed:
            progress.update(task, completed=file.tell())
        yield row
    file.close()


def _judge(row: Issue | BadRow, rules: Rules) -> Result:
    if isinstance(row, BadRow):
        return row
    try:
        return as_json(row.id, answer(row.thread, rules))
    except TimeoutError:
        return BadRow(f"{row.place}: {TOO_SLOW}")


def _judge_batch(rows: list[Issue | BadRow], config: Path | None) -> list[Result]:
    return [_judge(row, _worker_rules(config)) for row in rows]


def _in_parallel(rows: Iterator[Issue | BadRow], config: Path | None, jobs: int) -> Iterator[Result]:
    """In order, and only a few batches ahead, so that memory doesn't grow with the file."""
    pending: deque[Future[list[Result]]] = deque()
    with ProcessPoolExecutor(jobs) as pool:
        while batch := list(islice(rows, _BATCH)):
            pending.append(pool.submit(_judge_batch, batch, config))
            if len(pending) > 2 * jobs:
                yield from pending.popleft().result()
        for future in pending:
            yield from future.result()


def _outcome(result: dict[str, Any]) -> str:
    if result["category"]:
        return str(result["signature"] or f"{result['category']} (a tie, so no cause)")
    return "(a request, with no signature)" if result["comment"] else "(quiet)"


def _summary(outcomes: Counter[str]) -> Table:
    total = outcomes.total()
    table = Table(box=None, show_footer=True)
    table.add_column("Signature", "All", overflow="fold")
    table.add_column("Issues", f"{total:,}", justify="right")
    table.add_column("Share", justify="right")
    for outcome, count in sorted(
        outcomes.items(), key=lambda item: (item[0].startswith("("), -item[1], item[0])
    ):
        table.add_row(outcome, f"{count:,}", f"{count / total:.1%}")
    return table
