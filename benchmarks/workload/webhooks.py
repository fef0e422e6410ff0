"""Opening issues on the fake GitHub, and timing what a server does about them."""

import asyncio
import time
from collections.abc import Iterable

from tests.fake_github import FakeGitHub, Issue, Repository
from tests.fake_github.webhooks import Delivery
from tests.running import Server, until

CONNECTIONS = 32
PATIENCE_SECONDS = 3600  # a long run has to outlast a busy spell of the machine


async def install(github: FakeGitHub, server: Server, repository: Repository) -> None:
    """Give the App a repository, and wait until its past is read."""
    added = [{"id": repository.id, "full_name": repository.name}]
    payload = repository.payload(action="added", repositories_added=added)
    await github.webhooks.send("installation_repositories", payload, server.url)
    await until(lambda: server.logged("history read", repository=repository.name), PATIENCE_SECONDS)


async def time_to_comment(github: FakeGitHub, server: Server, issue: Issue) -> float:
    sent = time.monotonic()
    await server.outcome(await github.webhooks.opened(issue, server.url))
    return github.calls_to(f"POST /repos/{issue.repository.name}/issues/{issue.number}/comments")[0].at - sent


async def burst(github: FakeGitHub, server: Server, issues: Iterable[Issue]) -> dict[Delivery, float]:
    """Send webhooks as fast as they are taken. Gives the seconds that each waited for its reply."""
    waiting, seconds = iter(issues), {}

    async def connection() -> None:
        for issue in waiting:
            sent = time.monotonic()
            delivery = await github.webhooks.opened(issue, server.url)
            seconds[delivery] = time.monotonic() - sent

    await asyncio.gather(*(connection() for _ in range(CONNECTIONS)))
    return seconds


async def flood(github: FakeGitHub, server: Server, issues: Iterable[Issue]) -> list[float]:
    """A burst, and then the wait for all its jobs. The server asks again for a webhook that timed out."""
    seconds = await burst(github, server, issues)
    for delivery in seconds:
        await server.outcome(delivery, PATIENCE_SECONDS)
    return list(seconds.values())
