"""What history costs: in `replay`, and in a server whose repository has 50,000 issues indexed."""

import asyncio
import statistics
from collections.abc import Iterator
from contextlib import closing
from datetime import timedelta
from itertools import cycle, islice

from benchmarks.bots import Bot, warm_bots
from benchmarks.figure import Figure, at_most, duration
from benchmarks.processes import race
from benchmarks.rows.commands import replay_command
from benchmarks.workload import Issue, Workload, webhooks
from benchmarks.workload.issues import FIRST_DAY
from bot.decide.phases import dry_run
from bot.disk import load_rules
from bot.history.entry import Entry
from bot.server.settings import read_settings
from bot.sources.case import read_case
from bot.store.database import Database
from bot.store.history import StoredHistory
from bot.store.indexes import IndexCache
from bot.thread import Thread
from tests.fake_github import STRANGER, Repository
from tests.running import EXAMPLES


def replay(load: Workload) -> Iterator[Figure]:
    """One repository's issues, which repeat the file's as often as it takes."""

    def dated(count: int) -> Iterator[Issue]:
        for number, issue in enumerate(islice(cycle(load.issues()), count), 1):
            filed = FIRST_DAY + timedelta(hours=number)
            yield issue | {
                "repo": "example/heron",
                "id": number,
                "number": number,
                "created_at": filed.isoformat(),
            }

    count = load.scaled(10_000)
    undated = load.write("undated", (issue | {"created_at": None} for issue in dated(count)))
    files = undated, load.write("dated", dated(count)), load.write("tenfold", dated(10 * count))
    without, once, tenfold = (timing.seconds for timing in race(*map(replay_command, files), rounds=1))
    yield at_most(3, f"replay of {count:,} dated issues", once, without, "without history")
    yield at_most(20, f"replay of {10 * count:,} dated issues", tenfold, once, "for a tenth")


async def server(load: Workload, database: str) -> list[Figure]:
    rules, count = load_rules(), load.scaled(50_000)
    threads = [Thread(issue["title"], issue["body"]) for issue in islice(load.issues(), load.scaled(8000))]
    entries = [
        read_case(Thread(it.title, it.body, number=1, created_at=FIRST_DAY), rules).entry() for it in threads
    ]
    # These get a comment whether or not it has a link, and the index holds copies of them to link.
    answerable = (thread for thread in threads if dry_run(thread, rules).comment)
    posts = [*islice(answerable, load.scaled(100)), Thread("It fails", EXAMPLES["abi-symbol"])]
    async with warm_bots(load, database) as (bot, _):
        large = bot.repositories[0]
        await _fill(bot, large, entries, count)
        cold = await bot.answer(large.issue(EXAMPLES["abi-symbol"]))
        answers, peak = [], 0.0
        for post in posts:
            answers.append(await bot.answer(large.issue(post.body, post.title)))
            peak = max(peak, bot.usage().megabytes)
        links = sum(any("graphql" in call for call in answer.calls) for answer in answers)

        # The first round fills the bounded caches, and the allocator's free lists.
        idle = [(await bot.rest()).megabytes]
        for _ in range(2):
            added = [bot.github.repository() for _ in range(load.scaled(70))]
            await asyncio.gather(*(webhooks.install(bot.github, bot.server, each) for each in added))
            for repository in added:
                await _fill(bot, repository, entries, load.scaled(500))
                await webhooks.time_to_comment(
                    bot.github, bot.server, repository.issue(EXAMPLES["abi-symbol"])
                )
            idle.append((await bot.rest()).megabytes)
    median, name = statistics.median(answer.seconds for answer in answers), f"{count:,} indexed"
    return [
        Figure(
            f"{name}: median",
            duration(median),
            f"{links} of {len(posts)} link",
            duration(median),
            "≤ 150 ms",
            median <= 0.15,
        ),
        Figure(f"{name}: the first, which loads the index", duration(cold.seconds)),
        Figure(f"{name}: memory", f"{peak:.0f} MB", "", f"{peak:.0f} MB", "< 400 MB", peak < 400),
        Figure(f"idle, with {len(added)} more repositories", f"{idle[1]:.0f} MB", f"{idle[0]:.0f} MB before"),
        Figure(
            f"idle, with {len(added)} more again",
            f"{idle[2]:.0f} MB",
            f"{idle[1]:.0f} MB before",
            f"{idle[2] / idle[1] - 1:+.1%}",
            "< +2%",
            idle[2] < 1.02 * idle[1],
        ),
    ]


async def _fill(bot: Bot, repository: Repository, entries: list[Entry], count: int) -> None:
    """Stores the entries directly, since the server would pace its reading over many minutes."""
    numbered = [
        entry._replace(
            number=repository.issue("", by=STRANGER).number, created_at=FIRST_DAY + timedelta(minutes=at)
        )
        for at, entry in enumerate(islice(cycle(entries), count))
    ]
    with closing(Database(read_settings(bot.server.environment).database_url)) as database:
        history = StoredHistory(database, IndexCache(database), repository.installation.id, repository.id)
        for start in range(0, count, 500):
            await history.add(numbered[start : start + 500])
