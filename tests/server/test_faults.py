"""Nothing lost: an acknowledged webhook is acted on, whatever crashes."""

import asyncio
import json
import signal

import pytest

from benchmarks import faults
from tests.running import EXAMPLES, UNPACED, Server

REPORT = EXAMPLES["out-of-memory"]


@pytest.mark.ci
async def test_a_small_run_of_the_fault_benchmark(tmp_path):
    counts = await faults.run(tmp_path, issues=12, kills=2, installations=4, seed=3)
    assert counts["kills between a post and its reply"] == 1
    assert counts["answered 429"] + counts["answered 500"] > 0
    assert [counts[name] for name in ("issues", "lost", "answered twice", "labelled first")] == [12, 0, 0, 0]


async def test_two_processes_outlast_their_database_and_then_each_other(tmp_path, github, postgres):
    environment = github.environment | UNPACED | {"DATABASE_URL": postgres.new_database()}
    servers = first, second = Server(tmp_path, environment), Server(tmp_path, environment)
    repositories = [github.repository() for _ in range(4)]

    async def file_issues(to):
        issues = [repository.issue(REPORT) for repository in repositories for _ in range(3)]
        return [
            await github.webhooks.opened(issue, to[index % len(to)].url) for index, issue in enumerate(issues)
        ]

    async def finish(deliveries):
        assert {delivery.status for delivery in deliveries} == {202}
        wanted = {delivery.guid for delivery in deliveries}
        await second.until(
            lambda: wanted <= {line["delivery"] for s in servers for line in s.logged("looked")}
        )

    try:
        await asyncio.gather(first.start(), second.start())  # on an empty database, so both migrate
        await finish(await file_issues(servers))
        assert first.logged("looked")
        assert second.logged("looked")

        # The database crashes between comments' posts and their replies, with more jobs waiting.
        crashed = asyncio.Event()
        held = github.fail("POST .*/comments", is_stored=True, meanwhile=crashed.wait, times=4)
        deliveries = await file_issues(servers)
        await first.until(lambda: held.hits == 4)
        await asyncio.to_thread(postgres.crash)
        try:
            crashed.set()
            status, text = await first.request("GET", "/healthz")
            assert (status, json.loads(text)["database"]) == (503, "down")
            refused = await github.webhooks.opened(repositories[0].issue(REPORT), first.url)
            assert refused.status == 503
        finally:
            await asyncio.to_thread(postgres.start)
        github.webhooks.url = second.url
        await finish([*deliveries, await github.webhooks.send_again(refused)])
        github.webhooks.url = first.url
        assert (await github.webhooks.send_again(refused)).status == 202
        assert (await first.request("GET", "/healthz"))[0] == 200
        github.webhooks.url = second.url

        # The first dies for good in the middle of its jobs. The second is paused, to keep it from them.
        second.process.send_signal(signal.SIGSTOP)
        trap = github.fail("POST .*/comments", is_stored=True, meanwhile=first.kill)
        issue = repositories[0].issue(REPORT)
        delivery = await github.webhooks.opened(issue, first.url)
        await first.until(lambda: trap.hits)
        await first.ended()
        second.process.send_signal(signal.SIGCONT)
        await finish([delivery, *await file_issues([second])])
        assert second.logged("took over from a dead process")
    finally:
        await asyncio.gather(first.kill(), second.kill())

    for repository in repositories:
        assert [issue.writes for issue in repository.issues.values()] == [["comment", "label"]] * len(
            repository.issues
        )
    assert "database-password" not in first.output + second.output


async def test_sigterm_does_not_wait_for_a_database_that_is_down(tmp_path, github, repository, postgres):
    async with Server(tmp_path, github.environment | {"DATABASE_URL": postgres.new_database()}) as server:
        await server.outcome(await github.webhooks.opened(repository.issue(REPORT), server.url))
        await asyncio.to_thread(postgres.crash)
        try:
            await server.until(lambda: server.logged("chore failed"))
            assert await server.kill(signal.SIGTERM) == 0
        finally:
            await asyncio.to_thread(postgres.start)
