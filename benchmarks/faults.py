"""Is every issue answered exactly once, with GitHub failing and the server being killed?

python -m benchmarks.faults [--issues 1000] [--kills 10] [--installations 10] [--seed 1] [--postgres]
"""

import argparse
import asyncio
import random
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

from tests.fake_github import FakeGitHub, Fault, Issue, Repository
from tests.running import EXAMPLES, UNPACED, Postgres, Server, free_port, until

SECONDS_BETWEEN_ISSUES = 0.1
PATIENCE_SECONDS = 1200


async def run(
    folder: Path,
    issues: int,
    kills: int,
    installations: int,
    seed: int,
    environment: dict[str, str] | None = None,
) -> dict[str, int]:
    """Returns what was counted. Every other kill falls between a stored comment and GitHub's reply."""
    dice = random.Random(seed)
    async with FakeGitHub(seed) as github:
        faults = spoil_a_tenth(github)
        repositories = [github.repository() for _ in range(installations)]
        environment = github.environment | UNPACED | {"PORT": str(free_port())} | (environment or {})
        async with Server(folder, environment) as server:
            github.webhooks.url = server.url
            started = time.monotonic()
            filed: dict[Issue, str] = {}
            filing = asyncio.create_task(file_issues(github, repositories, issues, filed, dice))
            mid_post = 0
            for kill in range(kills):
                await until(lambda kill=kill: len(filed) >= issues * (kill + 0.5) / kills, PATIENCE_SECONDS)
                if kill % 2 == 0:
                    mid_post += await kill_mid_post(github, server)
                else:
                    await asyncio.sleep(dice.random())
                await server.kill()
                await server.start()
            await filing
            deadline = time.monotonic() + PATIENCE_SECONDS
            while time.monotonic() < deadline and not is_settled(github, server):  # noqa: ASYNC110
                await asyncio.sleep(0.2)
            return count(filed) | {
                "kills": kills,
                "kills between a post and its reply": mid_post,
                "API calls": len(github.calls),
                **{name: fault.hits for name, fault in faults.items()},
                "webhooks that failed": sum(not 200 <= d.status < 300 for d in github.webhooks.deliveries),
                "seconds": round(time.monotonic() - started),
            }


def spoil_a_tenth(github: FakeGitHub) -> dict[str, Fault]:
    """A call that changes nothing is the same stored or not, so only the 502s on writes are named apart."""
    forever = float("inf")
    return {
        "answered 429": github.fail("", 429, headers={"Retry-After": "1"}, chance=1 / 30, times=forever),
        "answered 500": github.fail("", 500, chance=1 / 29, times=forever),
        "reads answered 502": github.fail("^GET", 502, chance=1 / 28, times=forever),
        "writes stored, yet answered 502": github.fail(
            "^(?!GET)", 502, is_stored=True, chance=1 / 28, times=forever
        ),
    }


async def file_issues(
    github: FakeGitHub,
    repositories: list[Repository],
    issues: int,
    filed: dict[Issue, str],
    dice: random.Random,
) -> None:
    for _ in range(issues):
        category = dice.choice(sorted(EXAMPLES))
        issue = dice.choice(repositories).issue(EXAMPLES[category])
        filed[issue] = category
        await github.webhooks.opened(issue)
        await asyncio.sleep(SECONDS_BETWEEN_ISSUES)


async def kill_mid_post(github: FakeGitHub, server: Server) -> int:
    """False if no comment was left to post."""
    trap = github.fail("POST .*/comments$", is_stored=True, meanwhile=server.kill)
    await asyncio.wait([asyncio.create_task(server.process.wait())], timeout=30)
    github.faults.remove(trap)
    return trap.hits


def is_settled(github: FakeGitHub, server: Server) -> bool:
    """Every job has ended, so a second comment can't still be on its way."""
    ended = {line["delivery"] for line in server.logged("looked")}
    return {delivery.guid for delivery in github.webhooks.deliveries} <= ended


def count(filed: dict[Issue, str]) -> dict[str, int]:
    counts = Counter({"issues": len(filed), "lost": 0, "answered twice": 0, "labelled first": 0})
    for issue, category in filed.items():
        counts["lost"] += not issue.replies or category not in issue.labels
        counts["answered twice"] += len(issue.replies) > 1
        counts["labelled first"] += issue.writes[:1] == ["label"]
    return dict(counts)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    for name, default in {"issues": 1000, "kills": 10, "installations": 10, "seed": 1}.items():
        parser.add_argument(f"--{name}", type=int, default=default)
    parser.add_argument(
        "--postgres", action="store_true", help="start a PostgreSQL server, in place of SQLite"
    )
    options = vars(parser.parse_args())
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        if options.pop("postgres"):
            options["environment"] = {"DATABASE_URL": stack.enter_context(Postgres()).new_database()}
        counts = asyncio.run(run(folder, **options))
    for name, number in counts.items():
        print(f"{number:7,}  {name}")
    sys.exit(1 if counts["lost"] or counts["answered twice"] or counts["labelled first"] else 0)


if __name__ == "__main__":
    main()
