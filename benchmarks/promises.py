"""Do the promises hold when people's actions, pushes and GitHub's faults come in any order?

python -m benchmarks.promises [--steps 100000] [--seed 0] [--model]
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
from tests.fake_model import FakeModel
from tests.triage.simulation import simulate
from tests.triaging import Bot


async def run(folder: str, steps: int, seed: int, has_model: bool) -> Counter[str]:
    with closing(Database(sa.make_url(f"sqlite:///{folder}/db"))) as database:
        database.migrate()
        async with (
            FakeGitHub() as github,
            FakeModel() as model,
            Bot(github, database, model.limited(database) if has_model else None) as bot,
        ):
            return await simulate(bot, steps, seed, model if has_model else None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0, help="the first episode's")
    parser.add_argument("--model", action="store_true", help="with one that answers at random")
    options = parser.parse_args()
    structlog.configure(logger_factory=structlog.ReturnLoggerFactory())
    with (
        tempfile.TemporaryDirectory() as folder,
        patch("bot.triage.load.REQUEST_SECONDS", 0),
        patch("bot.github.client.back_off", return_value=0),
    ):
        counts = asyncio.run(run(folder, options.steps, options.seed, options.model))
    for name, number in counts.most_common():
        print(f"{number:9,}  {name}")


if __name__ == "__main__":
    main()
