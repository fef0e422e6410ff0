"""Made-up issues, grown from the grammar in issues.yaml. They are the same on every run."""

import random
import re
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path

import yaml

from benchmarks.workload import Issue

GRAMMAR: dict[str, list[str]] = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text("utf-8"))
KINDS = {"form": 30, "crash": 14, "build": 9, "wrong_result": 15, "question": 17, "proposal": 10, "note": 5}
LONGEST_BODY = 262_144  # GitHub's
FIRST_DAY = datetime(2024, 1, 1, tzinfo=UTC)

_SLOT = re.compile(r"\$(\w+)(?:([*+])(\d+))?;?")


def generate(count: int) -> Iterator[Issue]:
    dice = random.Random(1)
    for number, kind in enumerate(dice.choices(list(KINDS), list(KINDS.values()), k=count), 1):
        yield {
            "id": number,
            "repo": "example/heron",
            "number": number,
            "created_at": (FIRST_DAY + timedelta(hours=2 * number)).isoformat(),
            "title": grow(f"{kind}_title", dice),
            "body": grow(kind, dice)[:LONGEST_BODY],
        }


def grow(name: str, dice: random.Random) -> str:
    def fill(slot: re.Match[str]) -> str:
        inner, joint, median = slot.groups()
        if inner.isdecimal():
            return str(dice.randrange(10 ** (int(inner) - 1), 10 ** int(inner)))
        # As in real reports, most logs are short and a few are enormous.
        times = round(int(median) * dice.lognormvariate(0, 1.2 if joint == "*" else 0.6)) if joint else 1
        return ("\n" if joint == "*" else " ").join(grow(inner, dice) for _ in range(max(1, times)))

    return _SLOT.sub(fill, dice.choice(GRAMMAR[name]).rstrip("\n"))
