"""`ml-triage serve` and the keyword bot, running side by side, with the fake GitHub on loopback."""

import asyncio
import sys
import tempfile
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import ExitStack, asynccontextmanager
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy as sa

from benchmarks.processes import Usage, is_at_rest, usage
from benchmarks.workload import Workload, webhooks
from bot.server.sandbox.pool import IDLE_SECONDS
from bot.server.settings import read_settings
from tests.fake_github import FakeGitHub, Issue, Repository, User
from tests.running import EXAMPLES, UNPACED, Postgres, Server, until

KEYWORD_BOT = (sys.executable, "-m", "benchmarks.baselines.webhook")
DATABASES = ("sqlite", "postgresql")
INSTALLATIONS = 10


class Answered(NamedTuple):
    seconds: float  # from the webhook to the comment
    calls: list[str]  # the whole job's


@dataclass(frozen=True)
class Bot:
    """A running bot, and the repositories that it is on. Each is in an installation of its own."""

    github: FakeGitHub
    server: Server
    repositories: list[Repository]
    postgres: Postgres | None = None

    async def answer(self, issue: Issue) -> Answered:
        earlier = len(self.github.calls)
        seconds = await webhooks.time_to_comment(self.github, self.server, issue)
        lines = (call.line for call in self.github.calls[earlier:])
        return Answered(seconds, [line for line in lines if "/app/hook/" not in line])  # that is a chore's

    def open_issues(self, load: Workload, count: int) -> Iterator[Issue]:
        for repository, issue in islice(zip(cycle(self.repositories), cycle(load.issues())), count):
            yield repository.issue(issue["body"], issue["title"])

    async def rest(self) -> Usage:
        """What it uses after an idle spell, in which it stops its spare workers."""
        await asyncio.sleep(3 * IDLE_SECONDS)
        await until(lambda: is_at_rest(self.server.process.pid), webhooks.PATIENCE_SECONDS)
        return self.usage()

    def usage(self) -> Usage:
        return usage(self.server.process.pid)

    def database_cpu_seconds(self) -> float:
        return usage(self.postgres.pid).cpu_seconds if self.postgres else 0

    def database_bytes(self) -> int:
        if self.postgres:
            return self._query("SELECT pg_database_size(current_database())")[0]
        return self._query("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")[0]

    def stored_deliveries(self) -> set[str]:
        names = self._query(f"SELECT workflow_uuid FROM {'dbos.' if self.postgres else ''}workflow_status")
        return {name.split("/")[1] for name in names}

    def _query(self, sql: str) -> Sequence[Any]:
        url = read_settings(self.server.environment).database_url
        with sa.create_engine(url, poolclass=sa.NullPool).connect() as connection:
            return connection.exec_driver_sql(sql).scalars().all()


@asynccontextmanager
async def warm_bots(
    load: Workload, database: str, variables: Mapping[str, str] | None = None
) -> AsyncIterator[tuple[Bot, Bot]]:
    """Ours and the baseline, each having answered an issue in each of its repositories."""
    home = Path(tempfile.mkdtemp(dir=load.folder))
    with ExitStack() as stack:
        postgres = stack.enter_context(Postgres(fsync=True)) if database == "postgresql" else None
        url = postgres.new_database() if postgres else f"sqlite:///{home}/db"
        async with FakeGitHub() as github:
            repositories, other = [github.repository() for _ in range(INSTALLATIONS)], github.repository()
            token = github.token(other, User("keywords[bot]"))
            async with (
                Server(
                    home, github.environment | UNPACED | {"DATABASE_URL": url} | dict(variables or {})
                ) as server,
                Server(home, github.environment | {"GITHUB_TOKEN": token}, KEYWORD_BOT) as baseline,
            ):
                github.webhooks.url = server.url  # where a failed webhook is sent again
                await asyncio.gather(*(webhooks.install(github, server, each) for each in repositories))
                bots = Bot(github, server, repositories, postgres), Bot(github, baseline, [other])
                for bot in bots:
                    for repository, body in zip(bot.repositories, cycle(EXAMPLES.values())):
                        await bot.answer(repository.issue(body))
                yield bots
