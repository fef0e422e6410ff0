"""Unexplained errors: those that recur in a repository, each with a signature drafted for it."""

import re
import time
from contextlib import suppress
from typing import Any, NamedTuple

from aiohttp import web

from bot.decide.reason import Undecided
from bot.server.context import CONTEXT
from bot.server.sandbox.worker import WorkerFailed
from bot.server.web.pages.listing import Pager, Selection, file_called
from bot.server.web.pages.tasks import draft_from
from bot.store.retention import DAY, KEEP_DAYS
from bot.store.unexplained import RECENT_DAYS, Recurring, UnexplainedErrors
from bot.triage.workers import Workers
from bot.workshop.draft import Draft

routes = web.RouteTableDef()


class Card(NamedTuple):
    error: Recurring
    repository: Any
    draft: Draft | None

    @property
    def path(self) -> str:
        """The draft's file. Its name ends in the error's key, since two errors may start alike."""
        message = self.draft.error if self.draft else ""
        words = re.findall(r"[a-z0-9]{1,15}", re.sub(r"^\w+: (?=.*\w)", "", message).lower())
        return f"signatures/known-issue/{'-'.join([*words[:6], self.error.keys[0][:4]])}.yaml"

    @property
    def existing(self) -> str | None:
        """The repository's file that the draft would replace, if any.

        Just after an upgrade its files may not be listed yet, so its signatures' ids are checked too.
        """
        signature = self.path.removeprefix("signatures/").removesuffix(".yaml")
        is_in_use = signature in (self.repository.in_use or ())
        return file_called(self.path, self.repository) or (self.path if is_in_use else None)

    @property
    def is_new(self) -> bool:
        """Whether the error first appeared after the latest release. That takes reading all past issues."""
        released_at = self.repository.released_at or 0
        is_known = self.repository.is_history_read and released_at > time.time() - KEEP_DAYS * DAY
        return bool(is_known and self.error.first_at > released_at)


@routes.get("/errors")
async def errors(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    selection, pager = await Selection.of(request), Pager(request, 10)
    found = pager.page(await UnexplainedErrors(context.database).recurring(selection.scope, *pager.window))
    repositories = selection.by_id
    # The drafts are made one at a time, which leaves a worker free for replies.
    cards = [
        Card(error, repositories[error.repository], await _draft(error, context.workers))
        for error in found.rows
        if error.repository in repositories
    ]
    return selection.render("errors.html", errors=found, cards=cards, recent_days=RECENT_DAYS)


async def _draft(error: Recurring, workers: Workers) -> Draft | None:
    with suppress(Undecided, WorkerFailed):
        return await workers.run(draft_from, error.examples)
    return None
