"""Doing a job, and what happens when it fails."""

import asyncio
import itertools
import random
from dataclasses import dataclass
from functools import partial

import structlog
from anyio import BrokenWorkerProcess
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from bot.github.app import App
from bot.github.client import GitHubError, RateLimited, Refused, back_off
from bot.github.issue import Address
from bot.server.events import Forget, Job, Look
from bot.server.queue import Queue
from bot.server.workers import Workers
from bot.store.database import Database
from bot.store.memory import Overtaken, StoredMemory, forget
from bot.store.pace import Pace
from bot.triage import triage

ATTEMPTS = 400  # about three days of them
PASSING_FAULTS = (GitHubError, OperationalError, BrokenWorkerProcess, Overtaken)

log = structlog.get_logger()


class GaveUp(Exception):
    """Marks the job as failed. The cause is in the log, where it is masked; dbos would store it as it is."""


@dataclass(frozen=True)
class Jobs:
    app: App
    database: Database
    pace: Pace
    queue: Queue
    workers: Workers

    async def run(self, job: Job) -> None:
        with structlog.contextvars.bound_contextvars(delivery=job.delivery, installation=job.installation):
            try:
                await (self._look(job) if isinstance(job, Look) else self._forget(job))
            except Refused as refusal:
                log.warning("refused", reason=str(refusal))
            except Exception as fault:  # a bug too: the next release may get through
                await self._retry(job, fault)

    async def _look(self, job: Look) -> None:
        """Wait for the installation's turn before reading, so that what is written is never stale."""
        address = Address(job.repository, job.repository_name, job.number)
        spend = partial(self.pace.spend, job.installation)
        for strikes in itertools.count():
            await asyncio.sleep(await self.pace.wait(job.installation))
            memory = StoredMemory(self.database, job.installation, address)
            try:
                async with self.app.installation(job.installation, before_write=spend) as client:
                    outcome = await triage(
                        client, address, memory, self.workers.decide, opened=job.opened, command=job.command
                    )
            except RateLimited as limit:
                seconds = back_off(limit, strikes)
                log.info("waiting", reason=str(limit), seconds=round(seconds, 1))
                await self.pace.pause(job.installation, seconds)
            else:
                log.info("looked", issue=str(address), outcome=outcome)
                return

    async def _forget(self, job: Forget) -> None:
        await forget(self.database, job.installation, job.repositories, job.number)
        if job.repositories is None:
            self.app.sign_out(job.installation)
            await self.pace.forget(job.installation)
            await self.queue.forget(job.installation)
        log.info("forgot", repositories=job.repositories, number=job.number)

    async def _retry(self, job: Job, fault: Exception) -> None:
        """Queue the next attempt as a job of its own, so that the installation's others go on meanwhile."""
        why = {"reason": str(fault), "exc_info": None if isinstance(fault, PASSING_FAULTS) else fault}
        if job.attempt + 1 >= ATTEMPTS:
            log.error("gave up", **why)
            raise GaveUp(f"after {ATTEMPTS} attempts") from None
        seconds = back_off(fault, job.attempt) * random.uniform(1, 1.2)  # so that retries don't come in step
        log.warning("will retry", seconds=round(seconds, 1), **why)
        while True:
            try:
                return await self.queue.add(job.model_copy(update={"attempt": job.attempt + 1}), seconds)
            except SQLAlchemyError:  # this job must not end until the next is stored
                await asyncio.sleep(1)
