"""Made-up signatures, in about the forms and the proportions of the built-in pack.

No two have the same text. They use the words of the made-up issues, so that none is trivial to rule out.
"""

import itertools
import random
from pathlib import Path
from typing import Any

import yaml

from benchmarks.workload.issues import GRAMMAR

FAULTS = ("is corrupt", "was not found", "does not match", "is too large", "failed to load", "is out of date")


def write_signatures(config: Path, count: int) -> None:
    dice = random.Random(1)
    subjects = dice.sample(list(itertools.permutations(GRAMMAR["word"], 2)), count)
    for owner, part in subjects:
        fault = dice.choice(FAULTS)
        when, example = dice.choice(_forms(owner, part, fault))
        signature = {
            "title": f"The {owner}'s {part} {fault}",
            "when": when,
            "advice": f"Delete the {part}, and build the {owner} again with the release that will read it.",
            "needs": ["framework"],
            "must-match": example,
        }
        path = config / "signatures" / owner / f"{part}.yaml"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(yaml.safe_dump(signature))


def _forms(owner: str, part: str, fault: str) -> list[tuple[list[dict[str, Any]], str]]:
    """Conditions, each with an issue that meets them."""
    text, name = f"{owner} {part} {fault}", f"{owner}_{part}"
    error = f"RuntimeError: {text}"
    symbol = f"_ZN{len(owner)}{owner}{len(part)}{part}Ev"
    return [
        ([{"error": text}], error),
        ([{"error": [text, f"/cannot (read|open) the {owner} {part}/"]}], error),
        ([{"error": rf"/{owner} {part} (?P<id>\d+) {fault}/"}], f"ValueError: {owner} {part} 7 {fault}"),
        ([{"error": rf"/\b{name}\w*\W+(it )?{fault}/"}], f"OSError: {name}: {fault}"),
        ([{"error": f"/{text}/"}, {"installed": "torch>=2.1"}], f"torch 2.4.0\n\n{error}"),
        ([{"symbol": f"/^{owner}::{part}/"}], f"ImportError: ops.so: undefined symbol: {symbol}"),
        ([{"log": rf"/{owner} {part} .{{0,40}}{fault}/"}], f"```\n{error}\n```"),
        ([{"any": [{"error": text}, {"log": f"/{name}: (aborted|giving up)/"}]}], error),
        (
            [{"prose": f"/{part} (stalls|never finishes)/"}, {"code": rf"/\b{name}\(/"}],
            f"The {part} stalls.\n\n```python\nrows = {name}(data)\n```",
        ),
    ]
