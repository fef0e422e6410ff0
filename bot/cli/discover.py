"""`ml-triage discover`: the errors that recur and that no signature explains."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from bot.cli.batch import Batch
from bot.cli.issues import Issue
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


def run(files: list[Path], config: Path | None, top: int, jobs: int, *, print_json: bool) -> None:
    batch = Batch(files, [config], jobs)
    groups = recurring(filter(None, batch.map(_unexplained)))
    for shape, issues in groups[:top]:
        if print_json:
            ids = [issue.id for issue in issues]
            print(json.dumps({"error": str(shape), "frame": shape.frame or None, "issues": ids}))
        else:
            print(_describe(shape, issues), end="\n\n")
    if not print_json:
        print(
            f"Unexplained errors that recur: {len(groups):,}" + (f"; {top} shown." if groups[top:] else ".")
        )
    batch.finish()


def _unexplained(issue: Issue, folders: Sequence[Rules]) -> tuple[Shape, _Mention] | None:
    shape = unexplained(issue.thread, folders[0])
    return (shape, _Mention(issue.id, issue.url or issue.name, mask(issue.thread.title))) if shape else None


def _describe(shape: Shape, issues: list[_Mention]) -> str:
    lines = [f"{len(issues)} issues: {one_line(str(shape), 200)}"]
    if shape.frame:
        lines.append(f"raised in {one_line(shape.frame)}")
    lines += [f"{one_line(issue.name, 200)}  {one_line(issue.title, 70)}" for issue in issues[:_MOST_LISTED]]
    if more := issues[_MOST_LISTED:]:
        lines.append(f"and {len(more):,} more")
    return "\n    ".join(lines)
