"""`ml-triage serve` on SQLite, with the fake GitHub on loopback, beside a bare keyword bot."""

import asyncio
import statistics
import sys
import tempfile
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from itertools import cycle, islice
from pathlib import Path

from benchmarks.figure import Figure, duration
from benchmarks.processes import Usage, usage
from benchmarks.workload import Workload, webhooks
from tests.fake_github import FakeGitHub, Issue, Repository, User
from tests.running import EXAMPLES, UNPACED, Server

KEYWORD_BOT = (sys.executable, "-m", "benchmarks.baselines.webhook")
SETTLE_SECONDS = 3
IDLE_SECONDS = 60  # a round of the server's chores
BACKLOG = 500


@dataclass(frozen=True)
class Bot:
    """A running bot, and a repository that it is on."""

    github: FakeGitHub
    server: Server
    repository: Repository

    async def answer(self, body: str) -> tuple[float, int]:
        """The seconds from webhook to comment, and the API calls of the whole job."""
        earlier = len(self.github.calls)
        seconds = await webhooks.time_to_comment(self.github, self.server, self.repository.issue(body))
        return seconds, sum(self.repository.name in call.line for call in self.github.calls[earlier:])

    def open_issues(self, load: Workload, count: int) -> Iterator[Issue]:
        for issue in islice(cycle(load.issues()), count):
            yield self.repository.issue(issue["body"], issue["title"])

    def usage(self) -> Usage:
        return usage(self.server.process.pid)


@asynccontextmanager
async def warm_bots(load: Workload) -> AsyncIterator[tuple[Bot, Bot]]:
    """Ours and the baseline, each having signed in and created its labels."""
    home = Path(tempfile.mkdtemp(dir=load.folder))
    async with FakeGitHub() as github:
        first, second = github.repository(), github.repository()
        urls = {"GITHUB_API_URL": github.url, "GITHUB_SERVER_URL": github.url}
        token = {"GITHUB_TOKEN": github.token(second, User("keywords[bot]"))}
        async with (
            Server(home, github.environment | urls | UNPACED) as ours,
            Server(home, urls | token, KEYWORD_BOT) as baseline,
        ):
            bots = Bot(github, ours, first), Bot(github, baseline, second)
            for bot in bots:
                for body in EXAMPLES.values():
                    await bot.answer(body)
            await asyncio.sleep(SETTLE_SECONDS)
            yield bots


async def comment(load: Workload) -> list[Figure]:
    async with warm_bots(load) as bots:
        bodies = islice(cycle(EXAMPLES.values()), load.scaled(60))
        rounds = [[await bot.answer(body) for bot in bots] for body in bodies]
    by_bot = list(zip(*rounds, strict=True))
    ours, baseline = (statistics.median(seconds for seconds, _ in answers) for answers in by_bot)
    calls, fewest = (max(calls for _, calls in answers) for answers in by_bot)
    return [
        _beside_keywords(
            "webhook to comment: median", duration(ours), duration(baseline), "≤ 250 ms", ours <= 0.25
        ),
        _beside_keywords("a new issue: most API calls", str(calls), str(fewest), "≤ 4", calls <= 4),
    ]


async def burst(load: Workload) -> list[Figure]:
    count = load.scaled(1000)
    async with warm_bots(load) as bots:
        # The baseline goes first, since ours is still at work after its last acknowledgement.
        baseline, ours = [
            await webhooks.burst(bot.github, bot.server, list(bot.open_issues(load, count)))
            for bot in reversed(bots)
        ]
    taken, also_taken = (sum(delivery.status == 202 for delivery in each) for each in (ours, baseline))
    slowest, other = max(ours.values()), max(baseline.values())
    name = f"a burst of {count:,}"
    return [
        _beside_keywords(f"{name}: acknowledged", f"{taken:,}", f"{also_taken:,}", "all", taken == count),
        _beside_keywords(f"{name}: slowest", duration(slowest), duration(other), "≤ 2 s", slowest <= 2),
    ]


async def idle(load: Workload) -> list[Figure]:
    seconds = load.scaled(IDLE_SECONDS)
    async with warm_bots(load) as bots:
        before = [bot.usage() for bot in bots]
        await asyncio.sleep(seconds)
        ours, baseline = after = [bot.usage() for bot in bots]
    cpu, other = ((b.cpu_seconds - a.cpu_seconds) / seconds for a, b in zip(before, after, strict=True))
    return [
        _beside_keywords("idle: share of a core", f"{cpu:.1%}", f"{other:.1%}", "< 2%", cpu < 0.02),
        _beside_keywords(
            "idle: RSS", f"{ours.rss:.0f} MB", f"{baseline.rss:.0f} MB", "< 250 MB", ours.rss < 250
        ),
        _beside_keywords(
            "idle: PSS", f"{ours.pss:.0f} MB", f"{baseline.pss:.0f} MB", "< 250 MB", ours.pss < 250
        ),
    ]


async def growth(load: Workload) -> list[Figure]:
    """The first tenth of the jobs fills the caches and the pools, and is the baseline for the rest."""
    count = load.scaled(10_000)
    async with warm_bots(load) as (bot, _):
        issues = bot.open_issues(load, count)
        before = await _usage_after(bot, islice(issues, count // 10))
        after = await _usage_after(bot, issues)
    change = after.rss / before.rss - 1
    ours, baseline = f"{after.rss:.0f} MB", f"{before.rss:.0f} MB after {count // 10:,}"
    return [Figure(f"RSS after {count:,} jobs", ours, baseline, f"{change:+.1%}", "< +5%", change < 0.05)]


async def _usage_after(bot: Bot, issues: Iterator[Issue]) -> Usage:
    while backlog := list(islice(issues, BACKLOG)):
        await webhooks.flood(bot.github, bot.server, backlog)
    await asyncio.sleep(SETTLE_SECONDS)
    return bot.usage()


def _beside_keywords(work: str, ours: str, baseline: str, bar: str, holds: bool) -> Figure:
    return Figure(work, ours, f"{baseline} with keywords", ours, bar, holds)
