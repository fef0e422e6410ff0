"""`ml-triage discover`: the errors that recur and that no signature explains."""

import json
from collections.abc import Sequence
from datetime import date
from pathlib import Path
from typing import NamedTuple

from bot.cli.batch import Batch
from bot.cli.issues import IssueRow
from bot.history.shape import Shape
from bot.reply.quoting import one_line
from bot.report.secrets import mask
from bot.rules import Rules
from bot.workshop.discover import recurring, unexplained

_MOST_LISTED = 5  # issues under one error; the JSON has them all


class _Mention(NamedTuple):
    id: object
    name: str
    title: str
    filed: date | None


def run(files: list[Path], config: Path | None, top: int, jobs: int, *, print_json: bool) -> None:
    batch = Batch(files, [config], jobs)
    groups = recurring(filter(None, batch.map(_unexplained)))
    for shape, issues in groups[:top]:
        if print_json:
            first, last = _span(issues) or (None, None)
            error = {"error": str(shape), "frame": shape.frame or None, "issues": [it.id for it in issues]}
            print(json.dumps(error | {"first": first, "last": last}))
        else:
            print(_describe(shape, issues), end="\n\n")
    if not print_json:
        ending = f"; {top} shown." if groups[top:] else "."
        print(f"Unexplained errors that recur: {len(groups):,}{ending}")
    batch.finish()


def _unexplained(issue: IssueRow, folders: Sequence[Rules]) -> tuple[Shape, _Mention] | None:
    shape = unexplained(issue.thread, folders[0])
    filed = issue.thread.created_at.date() if issue.thread.created_at else None
    name = issue.url or issue.name
    return (shape, _Mention(issue.id, name, mask(issue.thread.title), filed)) if shape else None


def _span(issues: list[_Mention]) -> tuple[str, str] | None:
    days = [str(issue.filed) for issue in issues if issue.filed]
    return (min(days), max(days)) if days else None


def _describe(shape: Shape, issues: list[_Mention]) -> str:
    when = f", {' to '.join(dict.fromkeys(span))}" if (span := _span(issues)) else ""
    lines = [f"{len(issues)} issues{when}: {one_line(str(shape), 200)}"]
    if shape.frame:
        lines.append(f"raised in {one_line(shape.frame)}")
    for issue in sorted(issues, key=lambda issue: issue.filed or date.min, reverse=True)[:_MOST_LISTED]:
        lines.append(f"{issue.filed or ''}  {one_line(issue.name, 200)}  {one_line(issue.title, 70)}".strip())
    if more := issues[_MOST_LISTED:]:
        lines.append(f"and {len(more):,} more")
    return "\n    ".join(lines)
