"""Reads an installation's past issues into history, one page in each job. It writes nothing to GitHub."""

import time
from contextlib import suppress
from dataclasses import dataclass

import structlog

from bot.decide.reason import Undecided
from bot.github.client import Client, Refused
from bot.github.folder import Files
from bot.github.repository import Repository
from bot.server.handlers.resources import Resources
from bot.server.jobs.queue import Queue
from bot.server.jobs.types import ReadHistory
from bot.store.database import Database
from bot.store.progress import StoredProgress, installations_to_read
from bot.store.retention import DAY
from bot.triage.backfill import Backfill

STEP_SECONDS = 1  # between two pages

log = structlog.get_logger()


@dataclass(frozen=True)
class PastIssues:
    resources: Resources
    queue: Queue

    async def read_page(self, job: ReadHistory, client: Client) -> None:
        """One job reads one page, so that a check run or a restart waits for no more than that."""
        stored = StoredProgress(self.resources.database, job.installation)
        if job.step == 1:
            await stored.restart_outdated()
        if not (wait := client.seconds_until_half_quota):
            await self._read_next_page(client, stored)
        if await stored.next_page():
            following = job.model_copy(update={"step": job.step + 1, "attempt": 0, "misses": 0})
            await self.queue.add(following, wait or STEP_SECONDS)

    async def _read_next_page(self, client: Client, stored: StoredProgress) -> None:
        if not (due := await stored.next_page()):
            return
        repository, page, progress = due
        history = self.resources.history(stored.installation, repository.id)
        try:
            files = await self._files(client, stored.installation, repository)
            backfill = Backfill(client, repository, history, self.resources.workers, files)
            progress = await backfill.step(progress)
        except Refused as refusal:  # the installation's other repositories are still read
            log.warning("history refused", repository=repository.name, page=page, reason=str(refusal))
            await stored.set_aside(repository.id)
            return
        await stored.advance(repository.id, page, progress)
        if progress.is_done:
            await history.relate_errors()
            log.info("history read", repository=repository.name, issues=progress.issues_read)

    async def _files(self, client: Client, installation: int, repository: Repository) -> Files:
        """Returns no files if they can't be used, since the pack alone is enough to index an issue."""
        with suppress(Undecided):
            return (await self.resources.rule_files.current(client, installation, repository)).files
        return ()


async def read_outdated(database: Database, queue: Queue) -> None:
    """Queues the repositories that an earlier release indexed, or that were refused, at most once a day."""
    delivery = f"outdated-{int(time.time()) // DAY}"
    for installation in await installations_to_read(database):
        await queue.add(ReadHistory(delivery=delivery, installation=installation))
