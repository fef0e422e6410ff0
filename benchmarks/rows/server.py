"""`ml-triage serve` on one kind of database, beside a bare keyword bot."""

import asyncio
import statistics
import sys
import time
from collections.abc import Iterator
from itertools import chain, islice
from operator import itemgetter

from benchmarks.bots import Bot, warm_bots
from benchmarks.figure import Figure, duration
from benchmarks.workload import Workload, webhooks
from bot.decide.phases import dry_run
from bot.disk import load_rules
from bot.thread import Thread
from tests.fake_github import Issue
from tests.fake_model import FakeModel
from tests.running import EXAMPLES

IDLE_SECONDS = 60  # a round of the server's chores
BACKLOG = 500
JOBS_A_READING = 5000
MOST_FRESH_MEGABYTES = 250
MOST_USED_MEGABYTES = 300


async def comment(load: Workload, database: str) -> list[Figure]:
    async with warm_bots(load, database) as bots:
        posts = list(islice(_answerable(load, bots[0].repositories[0].name), load.scaled(100)))
        rounds = [
            [await bot.answer(bot.repositories[0].issue(post.body, post.title)) for bot in bots]
            for post in posts
        ]
        first = await bots[0].answer(bots[0].github.repository().issue(EXAMPLES["abi-symbol"]))
    ours, baseline = zip(*rounds, strict=True)
    median, other = (statistics.median(each.seconds for each in answers) for answers in (ours, baseline))
    slowest, another = (max(each.seconds for each in answers) for answers in (ours, baseline))
    calls, fewest = (max(_count(each.calls) for each in answers) for answers in (ours, baseline))
    return [
        _beside("webhook to comment: median", duration(median), duration(other), "≤ 250 ms", median <= 0.25),
        _beside("webhook to comment: slowest", duration(slowest), duration(another)),
        _beside("REST calls: most, besides creating labels", str(calls), str(fewest), "≤ 4", calls <= 4),
        _beside("API calls: an installation's first issue", str(len(first.calls)), str(fewest)),
    ]


async def model(load: Workload, database: str) -> list[Figure]:
    async with (
        FakeModel(otherwise=itemgetter(0)) as fake,  # it takes all that it is offered, so there is a comment
        warm_bots(load, database, fake.environment) as (asking, _),
        warm_bots(load, database) as (plain, _),
    ):
        seconds = {asking.server: [], plain.server: []}
        for post in islice(_answerable(load, plain.repositories[0].name), load.scaled(100)):
            for bot in asking, plain:
                answered = await bot.answer(bot.repositories[0].issue(post.body, post.title))
                seconds[bot.server].append(answered.seconds)
        memory = [(await bot.rest()).megabytes for bot in (asking, plain)]
    medians = [1000 * statistics.median(each) for each in seconds.values()]
    return [
        _added("with a model: median", *medians, 50, "ms"),
        _added("with a model: memory", *memory, 30, "MB"),
    ]


async def burst(load: Workload, database: str) -> list[Figure]:
    count = load.scaled(1000)
    async with warm_bots(load, database) as (bot, keywords):
        baseline = await webhooks.burst(bot.github, keywords.server, list(keywords.open_issues(load, count)))
        issues, started = list(bot.open_issues(load, count)), time.monotonic()
        ours = await webhooks.burst(bot.github, bot.server, issues)
        seconds = time.monotonic() - started
        await bot.server.kill()
        kept = len(bot.stored_deliveries() & {delivery.guid for delivery in ours})
    taken, also_taken = (sum(delivery.status == 202 for delivery in each) for each in (ours, baseline))
    slowest, other = max(ours.values()), max(baseline.values())
    name = f"a burst of {count:,}"
    return [
        _beside(f"{name}: acknowledged", f"{taken:,}", f"{also_taken:,}", "all", taken == count),
        _beside(f"{name}: slowest", duration(slowest), duration(other), "≤ 2 s", slowest <= 2),
        Figure(f"{name}: stored, after kill -9", f"{kept:,}", "", f"{kept:,}", "all", kept == count),
        Figure(f"{name}: acknowledged a second", f"{count / seconds:,.0f}"),
    ]


async def idle(load: Workload, database: str) -> list[Figure]:
    seconds = load.scaled(IDLE_SECONDS)
    async with warm_bots(load, database) as bots:
        before = await asyncio.gather(*(bot.rest() for bot in bots))
        await asyncio.sleep(seconds)
        ours, baseline = after = [bot.usage() for bot in bots]
    cpu, other = ((b.cpu_seconds - a.cpu_seconds) / seconds for a, b in zip(before, after, strict=True))
    bar = f"< {MOST_FRESH_MEGABYTES} MB", ours.megabytes < MOST_FRESH_MEGABYTES
    return [
        _beside("idle: share of a core", f"{cpu:.1%}", f"{other:.1%}", "< 3%", cpu < 0.03),
        _beside("idle: memory", f"{ours.megabytes:.0f} MB", f"{baseline.megabytes:.0f} MB", *bar),
    ]


async def growth(load: Workload, database: str) -> list[Figure]:
    """Prints each reading as it is taken, so that a long run that is cut short still says something."""
    count = load.scaled(10_000)
    async with warm_bots(load, database) as (bot, _):
        fresh, size, cpu = await bot.rest(), bot.database_bytes(), bot.database_cpu_seconds()
        issues, seconds, rested, busy = bot.open_issues(load, count), 0.0, [], []
        for done in range(0, count, JOBS_A_READING):
            seconds += await _work_through(bot, islice(issues, JOBS_A_READING))
            busy.append(bot.usage().megabytes)
            rested.append((await bot.rest()).megabytes)
            reading = f"{rested[-1]:.0f} MB at rest, {busy[-1]:.0f} MB as the last job ended"
            print(
                f"\n{min(count, done + JOBS_A_READING):,} jobs: {reading}",
                end=" ",
                file=sys.stderr,
                flush=True,
            )
        server_cpu = bot.usage().cpu_seconds - fresh.cpu_seconds
        size, cpu = bot.database_bytes() - size, bot.database_cpu_seconds() - cpu
    most = f"{max(rested):.0f} MB"
    return [
        Figure(
            f"memory at rest through {count:,} jobs: most",
            most,
            f"{fresh.megabytes:.0f} MB at first",
            most,
            f"< {MOST_USED_MEGABYTES} MB",
            max(rested) < MOST_USED_MEGABYTES,
        ),
        Figure("memory as a burst ends: most", f"{max(busy):.0f} MB"),
        Figure("new issues a second", f"{count / seconds:.0f}"),
        Figure("an issue: the server's CPU", duration(server_cpu / count)),
        *([Figure("an issue: the database's CPU", duration(cpu / count))] if bot.postgres else []),
        Figure("an issue: stored", f"{size / count:,.0f} B"),
    ]


def _answerable(load: Workload, repository: str) -> Iterator[Thread]:
    """The issues that get a comment. The examples come last, so that there are always some."""
    rules = load_rules()
    posts = chain(
        (Thread(issue["title"], issue["body"], repository) for issue in load.issues()),
        (Thread("It fails", body, repository) for body in EXAMPLES.values()),
    )
    return (post for post in posts if dry_run(post, rules).comment)


def _count(calls: list[str]) -> int:
    """The calls on the REST quota. A comment with links also takes a GraphQL query, which has its own."""
    return sum("/issues/" in call or not call.endswith(("/labels", "/graphql")) for call in calls)


async def _work_through(bot: Bot, issues: Iterator[Issue]) -> float:
    started = time.monotonic()
    while backlog := list(islice(issues, BACKLOG)):
        await webhooks.flood(bot.github, bot.server, backlog)
    return time.monotonic() - started


def _added(work: str, ours: float, without: float, most: int, unit: str) -> Figure:
    more = ours - without
    texts = f"{ours:.0f} {unit}", f"{without:.0f} {unit} without", f"{more:+.0f} {unit}"
    return Figure(work, *texts, f"≤ {most} {unit} more", more <= most)


def _beside(work: str, ours: str, baseline: str, bar: str = "", holds: bool = True) -> Figure:
    return Figure(work, ours, f"{baseline} with keywords", ours if bar else "", bar, holds)
