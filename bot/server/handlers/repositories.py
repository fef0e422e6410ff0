"""Handles repositories being added, their rule files changing, and their removal."""

from collections.abc import Sequence

import structlog

from bot.decide.reason import Undecided
from bot.github.client import Client
from bot.github.files import is_owners
from bot.github.repository import Repository, current_name
from bot.server.handlers.resources import Resources
from bot.server.jobs.queue import Queue
from bot.server.jobs.types import Forget, ReadFiles, ReadHistory, Refresh, Sweep, TriageIssue, Welcome
from bot.server.sandbox.tasks import diagnosis_digest
from bot.store.progress import StoredProgress
from bot.store.quotes import drop_quotes
from bot.store.repositories import Repositories
from bot.store.retention import forget, sweep

STEP_SECONDS = 2  # between two repositories' files
CATCH_UP_SECONDS = 60

log = structlog.get_logger()


class RepositoryHandlers:
    def __init__(self, resources: Resources, queue: Queue) -> None:
        self.database, self.queue = resources.database, queue
        self.rule_files, self.workers = resources.rule_files, resources.workers
        self.known = Repositories(resources.database)

    async def welcome(self, job: Welcome) -> None:
        added = [Repository(*each) for each in job.repositories]
        await self.known.expire_rule_files(job.installation)  # the owner's `.github` may be among them
        # A repository may have been transferred, or renamed while the App was suspended.
        renamed = [each for each in added if await self.known.has_other_name(each)]
        everyone = await self.known.of(job.installation) if any(map(is_owners, added)) else []
        await self._queue_reading(job, renamed + everyone)
        await self._begin_history(job, added)
        await self._queue_history(job)
        log.info("welcomed", repositories=len(added))

    async def catch_up(self, job: TriageIssue) -> None:
        """Queues the past issues of a repository whose `installation` webhook never arrived."""
        if not await StoredProgress(self.database, job.installation).has_begun(job.repository):
            # The job comes first, since a job that is repeated after the next line would queue none.
            await self._queue_history(job, CATCH_UP_SECONDS)
            await self._begin_history(job, [job.home])

    async def follow_rename(self, repository: Repository, client: Client) -> str:
        """Returns the repository's name. If the job's differs from the stored one, it asks GitHub."""
        if await self.known.has_other_name(repository):
            repository = repository._replace(name=await current_name(client, repository))
            await self.known.rename(repository)
        return repository.name

    async def refresh(self, job: Refresh) -> None:
        await self.known.expire_rule_files(job.installation)
        everyone = await self.known.of(job.installation) if is_owners(job.home) else []
        await self._queue_reading(job, [job.home, *(each for each in everyone if each.id != job.repository)])
        log.info("refreshed")

    async def read_files(self, job: ReadFiles, client: Client) -> None:
        """Reads the rule files. If they may explain other errors now, past issues are read again."""
        progress = StoredProgress(self.database, job.installation)
        try:
            # A reply may have listed the files just after the push, from a replica that didn't have it yet.
            current = await self.rule_files.current(client, job.installation, job.home, afresh=True)
            rules = await self.workers.run(diagnosis_digest, current.files)
            # The job comes first, since a crash between the two would otherwise leave no job to read them.
            delivery = f"{job.delivery}-{job.repository}"  # an owner's push is read for each repository
            await self.queue.add(ReadHistory(delivery=delivery, installation=job.installation))
            await progress.reread_issues(job.repository, rules)
        except Undecided:  # the pack alone reads issues until the files are mended, even to what they were
            await progress.forget_rules(job.repository)
        log.info("files read", repository=job.repository_name)

    async def forget(self, job: Forget) -> None:
        await forget(self.database, job.installation, job.repositories, job.number)
        if job.repositories and job.number:
            await drop_quotes(self.database, job.repositories[0], job.number)
        if job.repositories is None:
            await self.queue.forget(job.installation)
        elif job.number is None:  # one of them may be the owner's `.github`
            await self.known.expire_rule_files(job.installation)
        await self.queue.add(Sweep(**job.model_dump(exclude={"task", "attempt", "misses"})))
        log.info("forgot", repositories=job.repositories, number=job.number)

    async def sweep(self, job: Sweep) -> None:
        await sweep(self.database, job.installation, job.repositories, job.number)
        if job.repositories is None:
            await self.queue.forget(job.installation)
        elif job.number is None:  # one that has been added again has just lost its index
            progress = StoredProgress(self.database, job.installation)
            if await progress.restart(job.repositories):
                await self._queue_history(job)
        log.info("swept")

    async def _begin_history(self, job: Welcome | TriageIssue, added: Sequence[Repository]) -> None:
        for repository in added:
            # The progress comes first, since that is what keeps a sweep from deleting the repository.
            await StoredProgress(self.database, job.installation).begin(repository.id)
            await self.known.add(job.installation, repository)

    async def _queue_history(self, job: Welcome | TriageIssue | Sweep, delay: float = 0) -> None:
        await self.queue.add(ReadHistory(delivery=job.delivery, installation=job.installation), delay)

    async def _queue_reading(self, job: Welcome | Refresh, repositories: Sequence[Repository]) -> None:
        origin = job.model_dump(include={"delivery", "installation"})
        for position, (number, name) in enumerate(repositories):
            reading = ReadFiles(**origin, repository=number, repository_name=name)
            # GitHub's replicas can lag behind a push.
            await self.queue.add(reading, 1 + position * STEP_SECONDS)
