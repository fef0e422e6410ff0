"""A regex for each label, and a few for the error and the versions.

python -m benchmarks.baselines.keywords FILE
"""

import gzip
import json
import re
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

LABELS = {  # the first whose patterns all match
    "out-of-memory": [r"out of memory|\boom\b|MemoryError|resource ?exhausted"],
    "abi-symbol": [r"undefined symbol|symbol lookup error"],
    "cuda-library": [r"libcu[a-z]+\.so\S* cannot open|could not load \S*cud\w+\.dll"],
    "parallel-map-hang": [r"\b(?:hang(?:s|ing)?|frozen|deadlocks?|stalls?)\b", r"workers|num_proc|parallel"],
}
PACKAGES = ("python", "torch", "tensorflow", "cuda")
ERROR_LINE = re.compile(r"^.*\w(?:Error|Exception)\b.*", re.MULTILINE)

_LABELS = {label: [re.compile(each, re.IGNORECASE) for each in rule] for label, rule in LABELS.items()}
_VERSIONS = {name: re.compile(name + r"[^\d\n]{0,32}(\d+(?:\.\d+){1,2})", re.IGNORECASE) for name in PACKAGES}


def judge(issue: dict[str, Any]) -> dict[str, Any]:
    text = f"{issue['title']}\n{issue['body']}"
    labels = (label for label, patterns in _LABELS.items() if all(each.search(text) for each in patterns))
    return {
        "label": next(labels, None),
        "error": ERROR_LINE.findall(text)[-1:],
        "versions": {name: found[1] for name, each in _VERSIONS.items() if (found := each.search(text))},
    }


def read_issues(path: Path) -> Iterator[dict[str, Any]]:
    with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as lines:
        yield from (json.loads(line) for line in lines if line.strip())


if __name__ == "__main__":
    for issue in read_issues(Path(sys.argv[1])):
        print(json.dumps(judge(issue)))
