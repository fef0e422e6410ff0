"""Hands each job to its handler, with a client for the job's installation if it needs one."""

import asyncio
import itertools
from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeVar

import structlog

from bot.github.app import App
from bot.github.client import Client, RateLimited, Unavailable, back_off
from bot.server.handlers.feedback import check_labels
from bot.server.handlers.issues import triage_issue
from bot.server.handlers.past_issues import PastIssues
from bot.server.handlers.pull_requests import PullRequestCheck
from bot.server.handlers.repositories import RepositoryHandlers
from bot.server.handlers.resources import Resources
from bot.server.jobs import types as jobs
from bot.server.jobs.queue import Queue
from bot.store.feedback import Feedback
from bot.store.pace import Pace

J = TypeVar("J", bound=jobs.Job)

log = structlog.get_logger()


class Dispatcher:
    def __init__(self, app: App, pace: Pace, queue: Queue, resources: Resources) -> None:
        self.app, self.pace, self.queue, self.resources = app, pace, queue, resources
        self._repositories = RepositoryHandlers(resources, queue)

    async def handle(self, job: jobs.Job) -> None:
        if isinstance(job, jobs.TriageIssue | jobs.Forget):
            await self.queue.wait_for_turn(job)
        match job:
            case jobs.TriageIssue():
                await self._on_github(job, self._triage)
            case jobs.CheckLabels():
                await self._on_github(job, partial(check_labels, feedback=Feedback(self.resources.database)))
            case jobs.CheckPullRequest():
                await self._on_github(job, self._check)
            case jobs.Welcome():
                await self._repositories.welcome(job)
            case jobs.Refresh():
                await self._repositories.refresh(job)
            case jobs.Forget():
                if job.repositories is None:
                    self.app.sign_out(job.installation)
                await self._repositories.forget(job)
            case jobs.ReadHistory():
                await self._on_github(job, PastIssues(self.resources, self.queue).read_page)
            case jobs.ReadFiles():
                await self._on_github(job, self._repositories.read_files)
            case jobs.Sweep():
                await self._repositories.sweep(job)

    async def _on_github(self, job: J, handler: Callable[[J, Client], Awaitable[None]]) -> None:
        """The job waits out a rate limit before it reads anything, so that what it writes is never stale."""
        spend = partial(self.pace.spend, job.installation)
        for earlier_limits in itertools.count():
            await asyncio.sleep(await self.pace.wait(job.installation))
            try:
                async with self.app.installation(job.installation, before_write=spend) as client:
                    if isinstance(job, jobs.RepositoryJob):
                        job.repository_name = await self._repositories.follow_rename(job.home, client)
                    await handler(job, client)
                return
            except RateLimited as limit:  # the pause is stored, so that every process observes it
                seconds = back_off(limit, earlier_limits)
                log.info("waiting", reason=str(limit), seconds=round(seconds, 1))
                await self.pace.pause(job.installation, seconds)

    async def _triage(self, job: jobs.TriageIssue, client: Client) -> None:
        plan = await triage_issue(job, client, self.resources)
        await self._repositories.catch_up(job)
        log.info("looked", issue=str(job.address), outcome=plan.explanation, shadow=bool(plan.shadow))
        if plan.is_postponed:  # the job is retried until the rules say whether the bot may write
            raise Unavailable(plan.explanation)

    async def _check(self, job: jobs.CheckPullRequest, client: Client) -> None:
        history = self.resources.history(job.installation, job.repository)
        check = PullRequestCheck(client, job.home, self.resources.rule_files, self.resources.workers, history)
        outcome = await check.run(job.number, job.commit)
        log.info("checked", repository=job.repository_name, commit=job.commit, outcome=outcome)
