"""The queue and its jobs in this process, for what would take days to see from outside."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from dbos import DBOS

from bot.server.events import Look
from bot.server.folders import Folders
from bot.server.jobs import ATTEMPTS, Jobs
from bot.server.queue import Queue
from bot.server.workers import Workers
from bot.store.pace import Pace


@pytest.fixture
async def queue(bot, sqlite):
    queue = Queue(sqlite)
    await sqlite.call(queue.migrate)
    workers = Workers()
    await queue.start(
        Jobs(bot.app, sqlite, Pace(sqlite, 100, 100), queue, workers, Folders(sqlite, workers)).run
    )
    yield queue
    await queue.stop(0)
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor())  # dbos took it over, and shut it


async def statuses():
    return sorted(job.status for job in await DBOS.list_workflows_async())


async def test_a_job_gives_up_at_last_and_only_finished_jobs_are_pruned(
    queue, github, repository, monkeypatch
):
    def look(delivery, **more):
        number = repository.issue("").number
        ids = {"installation": repository.installation.id, "repository": repository.id, "number": number}
        return Look(delivery=delivery, repository_name=repository.name, **ids, **more)

    github.fail("issues/1$", 500)
    await queue.add(look("hopeless", attempt=ATTEMPTS - 1))
    await queue.add(look("fine"))
    await queue.add(look("later"), delay=3600)
    async with asyncio.timeout(60):
        while {"ENQUEUED", "PENDING"}.intersection(await statuses()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    await queue.prune()
    assert await statuses() == ["DELAYED", "DELAYED", "ERROR", "SUCCESS"]  # one is to read the history

    monkeypatch.setattr("bot.server.queue.KEEP_FINISHED", timedelta(seconds=-1))
    await queue.prune()
    assert await statuses() == ["DELAYED", "DELAYED"]
