"""The server's look at an issue: `triage`, given a memory, the repository's rules and a place to record."""

from dataclasses import dataclass, replace

from bot.conversation import Situation, Turn, Undecided
from bot.decision import Decision
from bot.github.client import Client
from bot.github.issue import Issue
from bot.reply.response import Response
from bot.reply.seen import refer
from bot.server import metrics, work
from bot.server.folders import Folders
from bot.server.jobs import Look
from bot.server.workers import Workers
from bot.store.database import Database
from bot.store.decisions import Decisions
from bot.store.feedback import Feedback
from bot.store.index import ErrorIndex
from bot.store.memory import StoredMemory
from bot.triage import triage


@dataclass(frozen=True)
class Looker:
    job: Look
    client: Client
    database: Database
    folders: Folders
    workers: Workers

    async def look(self) -> str:
        """Says why the bot did what it did."""
        job = self.job
        memory = StoredMemory(self.database, job.installation, job.address)
        return await triage(
            self.client,
            job.address,
            memory,
            self._decide,
            opened=job.opened,
            command=job.command,
            witness=self._record,
        )

    async def _decide(self, situation: Situation) -> Turn:
        """Give the middle what the issue lacks: its repository's files, release and earlier errors."""
        job, thread = self.job, situation.thread
        index = ErrorIndex(self.database, job.installation)
        try:
            files, release = await self.folders.current(self.client, job.installation, job.home)
        except Undecided:  # later issues can still be pointed to this one
            await index.note(job.repository, await self.workers.run(work.clues_in, [thread], ()))
            raise

        situation = replace(situation, thread=replace(thread, latest_release=release))
        reading = await self.workers.run(work.read, situation, files)
        fresh = await self._compare_with_earlier(reading, index) if reading else None
        return await self.workers.run(work.reply, situation, fresh, files)

    async def _compare_with_earlier(self, reading: work.Reading, index: ErrorIndex) -> Response:
        """Index the issue's error, and point to the first issue that had it."""
        response, clues = reading
        await index.note(self.job.repository, [clues])
        if response.is_unexplained and clues.sighting:
            return refer(response, clues.sighting, await index.like(self.job.repository, clues.sighting))
        return response

    async def _record(self, issue: Issue, decision: Decision | None, posted: int | None) -> None:
        own = issue.own_comment
        if posted:
            metrics.count_comment(self.job.received_at)
        if own:  # these thumbs are for what the comment said until now
            await Feedback(self.database).note(issue.address, own.thumbs, issue.labels.removed_by_people)
        comment = own.id if own else posted
        if decision and await Decisions(self.database).add(self.job.installation, issue, decision, comment):
            metrics.count_decision(decision.category, decision.outcome)
