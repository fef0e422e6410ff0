"""Doing a job, and what happens when it fails."""

import asyncio
import itertools
import random
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

import structlog
from anyio import BrokenWorkerProcess
from sqlalchemy.exc import OperationalError, SQLAlchemyError

from bot.conversation import Situation, Turn
from bot.github.app import App
from bot.github.client import Client, GitHubError, RateLimited, Refused, back_off
from bot.github.files import TooLarge
from bot.github.issue import Address
from bot.github.repository import Repository
from bot.server import work
from bot.server.events import Check, Forget, Job, Look, ReadHistory, Refresh, Welcome
from bot.server.folders import Folders
from bot.server.history import read_next_page
from bot.server.pull_requests import Checker
from bot.server.queue import Queue
from bot.server.workers import Workers
from bot.store.database import Database
from bot.store.editions import new_edition
from bot.store.index import ErrorIndex
from bot.store.memory import Overtaken, StoredMemory, forget
from bot.store.pace import Pace
from bot.triage import Undecided, triage

J = TypeVar("J", bound=Job)

PAGE_SECONDS = 2  # between pages of history, which leaves most of the quota and of the time to replies
CATCH_UP_SECONDS = 60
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
    folders: Folders

    async def run(self, job: Job) -> None:
        with structlog.contextvars.bound_contextvars(delivery=job.delivery, installation=job.installation):
            try:
                await self._do(job)
            except Refused as refusal:
                log.warning("refused", reason=str(refusal))
            except Exception as fault:  # a bug too: the next release may get through
                await self._retry(job, fault)

    def chores(self) -> dict[Callable[[], Awaitable[None]], float]:
        """The periodic work that goes with the jobs, and the seconds between runs of each."""
        return {}

    async def _do(self, job: Job) -> None:
        match job:
            case Look():
                await self._on_github(job, self._look)
            case Check():
                await self._on_github(job, self._check)
            case ReadHistory():
                await self._on_github(job, self._read_history)
            case Welcome():
                await self._welcome(job)
            case Refresh():
                await new_edition(self.database, job.installation)
                log.info("refreshed")
            case Forget():
                await self._forget(job)

    async def _on_github(self, job: J, do: Callable[[J, Client], Awaitable[None]]) -> None:
        """Wait for the installation's turn before reading, so that what is written is never stale."""
        spend = partial(self.pace.spend, job.installation)
        for strikes in itertools.count():
            await asyncio.sleep(await self.pace.wait(job.installation))
            try:
                async with self.app.installation(job.installation, before_write=spend) as client:
                    await do(job, client)
                return
            except RateLimited as limit:
                seconds = back_off(limit, strikes)
                log.info("waiting", reason=str(limit), seconds=round(seconds, 1))
                await self.pace.pause(job.installation, seconds)

    async def _look(self, job: Look, client: Client) -> None:
        address = Address(job.repository, job.repository_name, job.number)
        memory = StoredMemory(self.database, job.installation, address)
        decide = partial(self._decide, job, client)
        outcome = await triage(client, address, memory, decide, opened=job.opened, command=job.command)
        await self._catch_up(job)
        log.info("looked", issue=str(address), outcome=outcome)

    async def _decide(self, job: Look, client: Client, situation: Situation) -> Turn:
        """Give the middle what the issue lacks: its repository's files, release and earlier errors."""
        index = ErrorIndex(self.database, job.installation)
        found = await self.workers.run(work.sight_all, [situation.thread])
        await index.note(job.repository, found)
        own = found[job.number]
        sightings = await index.like(job.repository, own) if own else ()
        try:
            files, release = await self.folders.current(client, job.installation, _repository(job))
        except TooLarge as limit:
            raise Undecided(str(limit)) from None
        thread = replace(situation.thread, sightings=sightings, latest_release=release)
        return await self.workers.run(work.decide, replace(situation, thread=thread), files)

    async def _check(self, job: Check, client: Client) -> None:
        checker = Checker(client, _repository(job), self.folders, self.workers)
        outcome = await checker.check(job.number, job.commit)
        log.info("checked", pull_request=f"{job.repository_name}#{job.number}", outcome=outcome)

    async def _welcome(self, job: Welcome) -> None:
        await new_edition(self.database, job.installation)  # the owner's `.github` may be among them
        index = ErrorIndex(self.database, job.installation)
        await index.begin_history([Repository(*each) for each in job.repositories])
        await self.queue.add(ReadHistory(delivery=job.delivery, installation=job.installation))
        log.info("welcomed", repositories=len(job.repositories))

    async def _catch_up(self, job: Look) -> None:
        """Read the past of a repository that was never welcomed, or that an older fingerprint indexed."""
        index = ErrorIndex(self.database, job.installation)
        if not await index.has_history(job.repository):
            later = ReadHistory(delivery=job.delivery, installation=job.installation)
            await self.queue.add(later, CATCH_UP_SECONDS)
            await index.begin_history([_repository(job)])

    async def _read_history(self, job: ReadHistory, client: Client) -> None:
        if await read_next_page(client, ErrorIndex(self.database, job.installation), self.workers):
            await self.queue.add(job.model_copy(update={"step": job.step + 1, "attempt": 0}), PAGE_SECONDS)

    async def _forget(self, job: Forget) -> None:
        await forget(self.database, job.installation, job.repositories, job.number)
        if job.repositories is None:
            self.app.sign_out(job.installation)
            await self.pace.forget(job.installation)
            await self.queue.forget(job.installation)
        elif job.number is None:
            await new_edition(self.database, job.installation)  # the owner's `.github` may be among them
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


def _repository(job: Look | Check) -> Repository:
    return Repository(job.repository, job.repository_name)
