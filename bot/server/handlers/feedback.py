"""Collects feedback on the bot's replies: reactions and removed labels. It never writes to GitHub."""

import asyncio
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import structlog

from bot.github.app import App
from bot.github.client import Client, GitHubError, RateLimited, Refused, back_off
from bot.github.issue import Address, read_issue, read_thumbs
from bot.server.jobs.types import CheckLabels
from bot.store.feedback import Feedback
from bot.store.pace import Pace

ROUND_SECONDS = 15
MOST_A_ROUND = 5  # comments polled for each installation, which is 1,200 an hour

log = structlog.get_logger()


async def check_labels(job: CheckLabels, client: Client, feedback: Feedback) -> None:
    """Records which of the bot's labels people have removed from the issue.

    Only the issue's timeline says who added a label. Most issues have no label from the bot, and those cost
    no API call.
    """
    if await feedback.has_label(job.address):
        issue = await read_issue(client, job.address)
        thumbs = issue.own_comment.thumbs if issue.own_comment else None
        await feedback.note(job.address, thumbs, issue.labels.removed_by_people)
    log.info("labels checked", issue=str(job.address))


@dataclass(frozen=True)
class Reactions:
    """Polls the reactions to the bot's comments, outside the job queue so that no reply waits for a poll.

    GitHub has no webhook event for reactions:
    https://docs.github.com/en/webhooks/webhook-events-and-payloads
    """

    app: App
    feedback: Feedback
    pace: Pace

    async def poll(self) -> None:
        due = defaultdict(list)
        for row in await self.feedback.due(MOST_A_ROUND):
            due[row.installation].append(row)
        await asyncio.gather(*(self._poll_installation(*each) for each in due.items()))

    async def _poll_installation(self, installation: int, rows: Sequence[Any]) -> None:
        if await self.pace.wait(installation):
            return
        for row in rows:
            try:
                if await self.feedback.claim(row):
                    await self._poll_comment(row)
            except GitHubError as fault:  # the comment's next poll makes up for this one
                log.info("poll skipped", installation=installation, reason=str(fault))
                if isinstance(fault, RateLimited):
                    await self.pace.pause(installation, back_off(fault, 0))
                if not isinstance(fault, Refused):
                    return

    async def _poll_comment(self, row: Any) -> None:
        address = Address(row.repository, row.name, row.number)
        # Jobs reuse this client, so it must pace their writes.
        spend = partial(self.pace.spend, row.installation)
        async with self.app.installation(row.installation, before_write=spend) as client:
            if client.is_short_of_calls:
                return
            thumbs = await read_thumbs(client, address, row.comment)
        await (self.feedback.note(address, thumbs) if thumbs else self.feedback.stop_polling(row))
