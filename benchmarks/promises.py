"""Do the promises hold when people's actions, pushes and GitHub's faults come in any order?

python -m benchmarks.promises [--steps 100000] [--seed 0]
"""

import argparse
import asyncio
import tempfile
from collections import Counter
from contextlib import closing
from unittest.mock import patch

import sqlalchemy as sa
import structlog

from bot.store.database import Database
from tests.fake_github import FakeGitHub
from tests.triage.simulation import simulate
from tests.triaging import Bot


async def run(folder: str, steps: int, seed: int) -> Counter[str]:
    with closing(Database(sa.make_url(f"sqlite:///{folder}/db"))) as database:
        database.migrate()
        async with FakeGitHub() as github, Bot(github, database) as bot:
            return await simulate(bot, steps, seed)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0, help="the first episode's")
    options = parser.parse_args()
    structlog.configure(logger_factory=structlog.ReturnLoggerFactory())
    with (
        tempfile.TemporaryDirectory() as folder,
        patch("bot.triage.load.REQUEST_SECONDS", 0),
        patch("bot.github.client.back_off", return_value=0),
    ):
        counts = asyncio.run(run(folder, options.steps, options.seed))
    for name, number in counts.most_common():
        print(f"{number:9,}  {name}")


if __name__ == "__main__":
    main()
