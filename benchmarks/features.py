"""What does each of the project's own sources cost, on small input and on ten times as much?

python -m benchmarks.features [FEATURE ...]
"""

import asyncio
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from pathlib import Path
from typing import NamedTuple

from benchmarks.figure import duration
from benchmarks.rows.commands import replay_command
from tests.fake_github import STRANGER, FakeGitHub, Issue, Repository, User
from tests.fake_model import FakeModel
from tests.running import UNPACED
from tests.serving import Running
from tests.triaging import SAME_WISH, WISH, report
from tests.workflow import Runner

ROUNDS = 5
REPLAYED = 100  # issues
RULES = ".github/ml-triage"
FIELD = "- {{type: textarea, id: f{0}, attributes: {{label: Detail {0}, description: Say what you saw.}}}}\n"
FORM = "description: A fault\nbody:\n" + "".join(map(FIELD.format, range(8)))
ANSWER = "{{title: Part {0}, kind: answer, applies-to: A reporter who uses part {0}, advice: Use the next.}}"

Send = Callable[[str, dict], Awaitable[object]]


class Input(NamedTuple):
    files: dict[str, str] = {}  # noqa: RUF012
    comments: int = 0  # in the earlier issue's thread
    follow_ups: int = 0  # each with an error; the last one is timed
    has_model: bool = False


FEATURES: dict[str, Callable[[int], Input]] = {
    "none": lambda _: Input(),
    "comments": lambda times: Input(comments=100 * times),
    "comments+model": lambda times: Input(comments=100 * times, has_model=True),
    "forms+model": lambda times: Input(
        {f".github/ISSUE_TEMPLATE/{it}.yml": f"name: Bug {it}\n{FORM}" for it in range(3 * times)},
        has_model=True,
    ),
    "faq+model": lambda times: Input(
        {
            f"{RULES}/config.yaml": "faq: FAQ.md",
            "FAQ.md": "".join(f"## Why part {it}?\n{'It is so. ' * 40}\n" for it in range(12 * times)),
            **{f"{RULES}/signatures/question/{it}.yaml": ANSWER.format(it) for it in range(3 * times)},
        },
        has_model=True,
    ),
    "follow-ups": lambda times: Input(follow_ups=10 * times),
}


def fill(repository: Repository, given: Input) -> Issue:
    repository.push(given.files)
    earlier = repository.issue(*WISH, by=STRANGER)
    for number in range(given.comments):
        earlier.comment(f"Step {number} merged it for me. " * 20, STRANGER).reactions = ["+1"] * (number % 5)
    return earlier


async def reply_seconds(repository: Repository, given: Input, send: Send) -> float:
    """Times a whole job, which ends after its last label."""
    await send("issues", fill(repository, given).payload("opened"))
    seconds = []
    for person in range(ROUNDS):
        issue = repository.issue(*SAME_WISH, by=User(f"person{person}"))
        event = "issues", issue.payload("opened")
        if given.follow_ups:
            *_, last = (
                issue.comment(report(f"gear {it} slips"), issue.user) for it in range(given.follow_ups)
            )
            issue.comments.pop()
            await send(*event)
            issue.comments.append(last)
            event = "issue_comment", issue.payload("created", last)
        started = time.monotonic()
        await send(*event)
        seconds.append(time.monotonic() - started)
    return statistics.median(seconds)


def replay_seconds(given: Input, variables: dict[str, str], home: Path) -> float:
    for path, text in {f"{RULES}/config.yaml": "", **given.files}.items():
        (home / path).parent.mkdir(parents=True, exist_ok=True)
        (home / path).write_text(text)
    comments = [{"body": "Merging works. " * 40, "created_at": "2025-01-02T00:00:00Z"}] * given.comments
    rows = [{"title": WISH[1], "body": WISH[0], "created_at": "2025-01-01T00:00:00Z", "comments": comments}]
    rows += [{"title": SAME_WISH[1], "body": SAME_WISH[0], "created_at": "2025-02-01T00:00:00Z"}] * REPLAYED
    lines = (json.dumps(row | {"number": at, "author": f"p{at}"}) for at, row in enumerate(rows, 1))
    (file := home / "issues.jsonl").write_text("\n".join(lines))
    command = (*replay_command(file), "--config", home / RULES, "--answers", home / "answers.jsonl")
    started = time.monotonic()
    subprocess.run(command, env=os.environ | variables, check=True, stdout=subprocess.DEVNULL)
    return time.monotonic() - started


async def measure(given: Input, home: Path) -> list[str]:
    async with FakeGitHub() as github, FakeModel(otherwise=lambda answers: answers[0]) as model:
        variables = model.environment if given.has_model else {}
        async with Running(home, github, UNPACED | variables) as server:
            seconds = [await reply_seconds(github.repository(), given, server.hears)]
        runner = Runner(github, repository := github.repository(), Path(sys.prefix), home)
        runner.inputs = dict(zip(("model-url", "model", "model-key"), variables.values(), strict=False))
        seconds.append(await reply_seconds(repository, given, runner.run))
        if not given.follow_ups:  # `replay` reads only opening posts
            seconds.append(await asyncio.to_thread(replay_seconds, given, variables, home))
    return [*map(duration, seconds)]


async def main() -> None:
    print(f"{'':<20}{'Server':>10}{'Action':>10}{'replay':>10}")
    for name in sys.argv[1:] or FEATURES:
        for times in (1, 10) if name != "none" else (1,):
            with tempfile.TemporaryDirectory() as home:
                figures = await measure(FEATURES[name](times), Path(home))
            print(f"{f'{name} ×{times}':<20}", *(f"{it:>9}" for it in figures), flush=True)


if __name__ == "__main__":
    asyncio.run(main())
