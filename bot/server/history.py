"""Filling the error index from a repository's past issues. It writes nothing to GitHub."""

from http import HTTPStatus

import structlog

from bot.github.client import Client, Refused
from bot.github.issue import ISSUES_A_PAGE, read_page
from bot.server.work import sight_all
from bot.server.workers import Workers
from bot.store.index import ErrorIndex
from bot.triage import Undecided

MOST_PAGES = 3000 // ISSUES_A_PAGE  # pull requests count, since GitHub lists them among the issues

log = structlog.get_logger()


async def read_next_page(client: Client, index: ErrorIndex, workers: Workers) -> bool:
    """One page only, since the installation's replies wait meanwhile. Says whether any is left."""
    if due := await index.next_page():
        repository, page = due
        is_last = True
        try:
            threads, is_last = await read_page(client, repository, page)
            await index.note(repository.id, await workers.run(sight_all, threads))
        except (Refused, Undecided) as fault:  # the other repositories still have their turn
            if isinstance(fault, Refused) and fault.status == HTTPStatus.FORBIDDEN:
                raise  # suspended, so they would all be skipped
            log.warning("page skipped", repository=repository.name, page=page, reason=str(fault))
        is_done = is_last or page >= MOST_PAGES
        await index.turn_page(repository.id, None if is_done else page + 1)
        if is_done:
            log.info("history read", repository=repository.name, pages=page)
    return await index.next_page() is not None
