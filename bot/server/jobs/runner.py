"""Runs a job's handler, and decides what happens when it fails."""

import random
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass

import structlog
from sqlalchemy.exc import IntegrityError, OperationalError, SQLAlchemyError

from bot.github.client import GitHubError, Missing, Refused, Unconfirmed, back_off
from bot.server.jobs.queue import Queue
from bot.server.jobs.types import Job
from bot.server.sandbox.worker import WorkerFailed
from bot.store.database import Database
from bot.store.failures import Failures, JobState
from bot.store.records import Overtaken

MOST_MISSES = 6  # about a minute of them, after which what is `Missing` is taken to be gone
ATTEMPTS = 400  # about three days of retries
# An IntegrityError means that two lanes indexed the same issue at the same moment.
PASSING_FAULTS = (GitHubError, OperationalError, IntegrityError, WorkerFailed, Overtaken)

log = structlog.get_logger()


class GaveUp(Exception):
    """Marks the job as failed in dbos.

    It omits the cause, which dbos would store unmasked. The `failures` table holds the masked cause.
    """


@dataclass(frozen=True)
class Runner:
    database: Database
    queue: Queue
    handle: Callable[[Job], Awaitable[None]]

    async def run(self, job: Job) -> None:
        with structlog.contextvars.bound_contextvars(delivery=job.delivery, installation=job.installation):
            try:
                await self.handle(job)
                if job.attempt:
                    await Failures(self.database).remove(job.key)
            except Exception as fault:  # bugs are retried too, since the next release may fix them
                if isinstance(fault, Refused) or (isinstance(fault, Missing) and job.misses >= MOST_MISSES):
                    await self._note_failure(job, JobState.REFUSED, fault)
                    log.warning("refused", reason=str(fault))
                else:
                    await self._retry(job, fault)

    async def _retry(self, job: Job, fault: Exception) -> None:
        """Queues the next attempt as a new job, so that the installation's other jobs can run meanwhile."""
        why = {"reason": str(fault), "exc_info": None if isinstance(fault, PASSING_FAULTS) else fault}
        if job.attempt + 1 >= ATTEMPTS:
            await self._note_failure(job, JobState.GAVE_UP, fault)
            log.error("gave up", **why)
            raise GaveUp(f"after {ATTEMPTS} attempts") from None
        await self._note_failure(job, JobState.RETRYING, fault)
        seconds = back_off(fault, job.attempt) * random.uniform(1, 1.2)  # jitter spreads the retries out
        log.warning("will retry", seconds=round(seconds, 1), **why)
        await self.queue.add_until_stored(job.again(missed=isinstance(fault, Missing)), seconds)

    async def _note_failure(self, job: Job, state: JobState, fault: Exception) -> None:
        reason = str(fault) if isinstance(fault, GitHubError) else f"{type(fault).__name__}: {fault}"
        with suppress(SQLAlchemyError):  # the failure is also logged
            failures = Failures(self.database)
            if isinstance(fault, Unconfirmed):  # the error of the write itself tells the operator more
                reason = await failures.reason_of(job.key) or reason
            await failures.add(job.key, job.model_dump(), state, reason)
