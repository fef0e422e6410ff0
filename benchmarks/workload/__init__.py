"""What the rows are given: a file of issues, and a folder for what they make from it."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from benchmarks.baselines.keywords import read_issues

Issue = dict[str, Any]


@dataclass(frozen=True)
class Workload:
    file: Path
    folder: Path
    scale: float

    def issues(self) -> Iterator[Issue]:
        return (issue | {"body": issue["body"] or ""} for issue in read_issues(self.file))

    def scaled(self, count: int) -> int:
        return max(1, round(count * self.scale))

    def write(self, name: str, issues: Iterable[Issue]) -> Path:
        path = self.folder / f"{name}.jsonl"
        with path.open("w") as file:
            file.writelines(json.dumps(issue) + "\n" for issue in issues)
        return path
