"""Works through files of issues, in order, on one process or several."""

import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from functools import cache
from itertools import islice
from pathlib import Path
from typing import TypeVar

from rich.console import Console
from rich.markup import escape
from rich.progress import Progress

from bot.cli.failure import RuleSource, complain, load, rules_from
from bot.cli.issues import TOO_SLOW, BadRow, IssueRow, read_issues
from bot.review.compare import counted
from bot.rules import Rules

T = TypeVar("T")
IssueOrBadRow = IssueRow | BadRow
Work = Callable[[IssueRow, Sequence[Rules]], T]  # not a lambda, since it goes to another process

_CHUNK = 100
_worker_rules = cache(load)


class Batch:
    """Names and skips each bad row or rule file. If there was one, `finish` exits with status 1."""

    def __init__(self, files: Sequence[Path], configs: Sequence[RuleSource], jobs: int) -> None:
        self.rules = [rules_from(config) for config in configs]
        self.jobs = jobs
        self._files, self._configs = files, configs
        self._has_failed = any(rules.problems for rules in self.rules)

    def map(self, work: Work[T]) -> Iterator[T]:
        console = Console(stderr=True, soft_wrap=True)
        # Results may be printed meanwhile. They go above the bar on a terminal, and must stay in a pipe.
        with Progress(
            console=console,
            transient=True,
            redirect_stdout=sys.stdout.isatty(),
            disable=not console.is_terminal,
        ) as progress:
            rows = _without_repeats(row for path in self._files for row in _read(path, progress))
            in_turn = (_try(work, row, self.rules) for row in rows)
            for result in in_turn if self.jobs == 1 else self._in_parallel(work, rows):
                if isinstance(result, BadRow):
                    complain(result.message)
                    self._has_failed = True
                else:
                    yield result

    def finish(self) -> None:
        if self._has_failed:
            raise SystemExit(1)

    def _in_parallel(self, work: Work[T], rows: Iterator[IssueOrBadRow]) -> Iterator[T | BadRow]:
        """Reads only a few chunks ahead of the results, so that memory doesn't grow with the file."""
        pending: deque[Future[list[T | BadRow]]] = deque()
        with ProcessPoolExecutor(self.jobs) as pool:
            while chunk := list(islice(rows, _CHUNK)):
                pending.append(pool.submit(_try_chunk, work, chunk, self._configs))
                if len(pending) > 2 * self.jobs:
                    yield from pending.popleft().result()
            for future in pending:
                yield from future.result()


def _read(path: Path, progress: Progress) -> Iterator[IssueOrBadRow]:
    try:
        file = sys.stdin.buffer if str(path) == "-" else path.open("rb")
    except OSError as error:
        yield BadRow(f"{path}: {error.strerror}")
        return
    size = path.stat().st_size if path.is_file() else None
    task = progress.add_task(escape(path.name), total=size)
    for row in read_issues(str(path), file):  # type: ignore[arg-type]
        if size and not (file.closed or progress.disable):
            progress.update(task, completed=file.tell())
        yield row
    file.close()


def _without_repeats(rows: Iterator[IssueOrBadRow]) -> Iterator[IssueOrBadRow]:
    """Skips a copy of any earlier row, and an issue that its own file repeats, even with other text."""
    seen: set[int] = set()  # hashes, so that memory holds no row
    repeats = 0
    for row in rows:
        keys = set()
        if isinstance(row, IssueRow):
            keys.add(hash((repr(row.id) if row.has_id else row.place, row.thread, row.labels)))
            if row.thread.number:
                keys.add(hash((row.file, row.repository, row.thread.number, row.thread.created_at)))
        if seen.isdisjoint(keys):
            yield row
        else:
            repeats += 1
        seen |= keys
    if repeats:
        complain(f"Skipped {counted(repeats, 'repeated row')}.")


def _try(work: Work[T], row: IssueOrBadRow, rules: Sequence[Rules]) -> T | BadRow:
    if isinstance(row, BadRow):
        return row
    try:
        return work(row, rules)
    except TimeoutError as slow:
        return BadRow(f"{row.place}: {TOO_SLOW}: {slow}")


def _try_chunk(work: Work[T], rows: list[IssueOrBadRow], configs: Sequence[RuleSource]) -> list[T | BadRow]:
    rules = [_worker_rules(config) for config in configs]
    return [_try(work, row, rules) for row in rows]
