"""How long does an issue wait, for a noisy neighbour or a dead process? And how long does stopping take?

python -m benchmarks.delays     (starts a PostgreSQL server of its own)
"""

import asyncio
import signal
import statistics
import tempfile
import time
from pathlib import Path

from tests.fake_github import FakeGitHub
from tests.running import EXAMPLES, UNPACED, Postgres, Server, until

REPORT = EXAMPLES["abi-symbol"]
LARGEST_REPORT = (REPORT * (262_144 // len(REPORT)))[:262_144]
CONNECTIONS = 32


def show(name, seconds):
    print(f"{statistics.median(seconds):7.2f} {max(seconds):7.2f} {len(seconds):7,}  {name}", flush=True)


async def time_to_comment(github, server, repository):
    issue = repository.issue(REPORT)
    sent = time.monotonic()
    await server.outcome(await github.webhooks.opened(issue, server.url))
    return github.calls_to(f"POST /repos/{repository.name}/issues/{issue.number}/comments")[0].at - sent


async def flood(github, server, repository, issues, body):
    """Send webhooks as fast as they are taken, and wait for their jobs. Returns how long each took."""
    waiting, seconds, deliveries = [repository.issue(body) for _ in range(issues)], [], []

    async def connection():
        while waiting:
            sent = time.monotonic()
            deliveries.append(await github.webhooks.opened(waiting.pop(), server.url))
            seconds.append(time.monotonic() - sent)

    await asyncio.gather(*(connection() for _ in range(CONNECTIONS)))
    assert {delivery.status for delivery in deliveries} == {202}
    for delivery in deliveries:
        await server.outcome(delivery)
    return seconds


async def read_history(github, server, neighbour):
    """Add a repository to the installation that `neighbour` is in, and wait until its past is read."""
    repository = github.repository(neighbour.installation)
    for _ in range(3000):
        repository.issue(REPORT)
    added = [{"id": repository.id, "full_name": repository.name}]
    payload = repository.payload(action="added", repositories_added=added)
    await github.webhooks.send("installation_repositories", payload, server.url)
    await until(lambda: server.logged("history read", repository=repository.name), 600)


async def neighbours(github, server):
    quiet = github.repository()
    await time_to_comment(github, server, quiet)

    async def beside(name, noise):
        noise, seconds = asyncio.ensure_future(noise), []
        while not noise.done():
            seconds.append(await time_to_comment(github, server, quiet))
            await asyncio.sleep(0.1)
        show(f"webhook to comment, {name}", seconds)
        return await noise

    await beside("alone", asyncio.sleep(5))
    taken = await beside("beside a flood of 1,000", flood(github, server, github.repository(), 1000, REPORT))
    show("the flood's webhooks acknowledged", taken)
    await beside(
        "beside 50 of the largest bodies", flood(github, server, github.repository(), 50, LARGEST_REPORT)
    )
    await beside("while its own 3,000 past issues are read", read_history(github, server, quiet))
    limited = github.repository()
    github.fail(f"{limited.name}/", 429, headers={"Retry-After": "3600"})
    for _ in range(100):
        await github.webhooks.opened(limited.issue(REPORT), server.url)
    await beside("beside 100 that are rate-limited", asyncio.sleep(5))


async def takeover(github, survivor):
    """Another process dies between a post and its reply; the survivor is paused, so as not to get the job."""
    async with Server(survivor.folder, survivor.environment) as doomed:
        survivor.process.send_signal(signal.SIGSTOP)
        github.fail("POST .*/comments", is_stored=True, meanwhile=doomed.kill)
        delivery = await github.webhooks.opened(github.repository().issue(REPORT), doomed.url)
        await doomed.process.wait()
        died = time.monotonic()
        survivor.process.send_signal(signal.SIGCONT)
        await survivor.outcome(delivery)
        return time.monotonic() - died


async def stop(server):
    asked = time.monotonic()
    assert await server.kill(signal.SIGTERM) == 0
    return time.monotonic() - asked


async def main(folder, postgres):
    print(" median slowest samples  (seconds)\nSQLite")
    async with FakeGitHub() as github, Server(folder, github.environment | UNPACED) as server:
        await neighbours(github, server)
        show("SIGTERM, with a job waiting", [await stop(server)])
    print("PostgreSQL")
    environment = UNPACED | {"DATABASE_URL": postgres.new_database()}
    async with FakeGitHub() as github, Server(folder, github.environment | environment) as server:
        await neighbours(github, server)
        show("a process's death to its job's end", [await takeover(github, server) for _ in range(3)])
        postgres.crash()
        await server.until(lambda: server.logged("chore failed"))
        show("SIGTERM, with the database down", [await stop(server)])


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Postgres() as postgres:
        asyncio.run(main(Path(folder), postgres))
