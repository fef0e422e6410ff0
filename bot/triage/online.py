"""What the loop's sources may fetch: close issues with their endings, and the repository's API."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from http import HTTPStatus
from typing import Any

import structlog

from bot.github.client import Client, GitHubError, tolerating
from bot.github.endings import read_answer, read_endings
from bot.github.repository import Repository
from bot.history.base import History
from bot.history.entry import Entry
from bot.history.links import CloseIssues, Link
from bot.thread import State

log = structlog.get_logger()


@dataclass(frozen=True)
class Online:
    """The sources' `Host` in the server and the Action."""

    client: Client
    repository: Repository
    history: History

    async def close_issues(self, entry: Entry) -> CloseIssues | None:
        """Returns None if history failed. The rest of the reply is worth posting without the links."""
        with logging_faults("history failed"):
            found = await self.history.look_up(entry)
            # With `related: errors`, the issue with the same error is linked whatever the objection.
            likely = [link for link in found.links if link.has_same_error or not link.objection]
            others = [link for link in found.links if link not in likely]
            return found._replace(links=(*await self._bring_up_to_date(likely), *others)) if likely else found
        return None

    async def get(self, path: str) -> Any:
        with tolerating(HTTPStatus.NOT_FOUND):
            return await self.client.getitem(self.repository.path + path)
        return None

    async def _bring_up_to_date(self, links: list[Link]) -> list[Link]:
        client, repository = self.client, self.repository
        # An issue may have been closed since it was indexed, so only GitHub can say that it is still open.
        current = [replace(link, state=State.UNKNOWN) if link.state is State.OPEN else link for link in links]
        with logging_faults("endings not read"):
            current = await read_endings(client, repository, links)
        return [
            replace(link, answer=await read_answer(client, repository, link.answer)) if link.answer else link
            for link in current
        ]


@contextmanager
def logging_faults(event: str) -> Iterator[None]:
    """Logs any fault, a bug included, and carries on."""
    try:
        yield
    except Exception as fault:
        log.warning(event, reason=str(fault), exc_info=None if isinstance(fault, GitHubError) else fault)
