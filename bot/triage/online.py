"""What the loop's sources may fetch: close issues with their endings, and the repository's API."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from http import HTTPStatus
from typing import Any, TypeVar

import structlog
from tenacity import stop_after_attempt, stop_before_delay

from bot.github.answers import is_a_persons_text, read_answer
from bot.github.client import REQUEST_SECONDS, Client, GitHubError, retry, tolerating
from bot.github.endings import has_commit, read_endings, read_state
from bot.github.repository import Repository, read_labels
from bot.history.base import History
from bot.history.entry import Entry
from bot.history.links import Answer, CloseIssues, Fix, Link, Mark
from bot.reply.label import Label
from bot.sources.version import ProjectVersion
from bot.thread import State

T = TypeVar("T")

MOST_COMPARISONS = 4  # for one fix
# The reply waits meanwhile, so this allows for one call that times out, and not for a long rate limit.
_GIVE_UP = stop_after_attempt(3) | stop_before_delay(REQUEST_SECONDS + 5)

log = structlog.get_logger()


@dataclass(frozen=True)
class Online:
    """The sources' `Host` in the server and the Action. A lasting fault costs only the part that failed."""

    client: Client
    repository: Repository
    history: History

    async def close_issues(self, entry: Entry, *, with_posts: bool) -> CloseIssues | None:
        """Returns None if history failed. The rest of the reply is worth posting without the links."""
        with logging_faults("history failed"):
            found = await self.history.look_up(entry)
            offered = found.for_a_model if with_posts else ()
            # With `related: errors`, the issue with the same error is linked whatever the objection.
            likely = [it for it in found.links if it.has_same_error or not it.objection or it in offered]
            current = {link.number: link for link in await self._query(likely, with_posts)}
            return found._replace(links=tuple(current.get(link.number, link) for link in found.links))
        return None

    async def _query(self, links: Sequence[Link], with_posts: bool) -> list[Link]:
        """Returns every link with what one GraphQL query says, and never with history's own stale state."""
        endings = await self._ask(read_endings, links, with_posts) if links else None
        return endings or [replace(link, state=State.UNKNOWN) for link in links]

    async def complete_links(self, links: Sequence[Link], version: ProjectVersion) -> list[Link]:
        """Makes the REST calls for the links to post, and drops any whose issue GitHub doesn't show."""
        return [
            replace(
                link,
                state=state,
                answer=link.answer and await self._answer(link.answer.mark),
                fix=link.fix and replace(link.fix, release=await self._release_with(link.fix, version)),
            )
            for link in links
            if (state := await self._state(link))
        ]

    async def labels(self) -> Sequence[Label]:
        return await self._ask(read_labels) or ()

    async def get(self, path: str) -> Any:
        with tolerating(HTTPStatus.NOT_FOUND):
            return await self.client.getitem(self.repository.path + path)
        return None

    async def _state(self, link: Link) -> State | None:
        return await self._ask(read_state, link.number) if link.state is State.UNKNOWN else link.state

    async def _answer(self, mark: Mark) -> Answer | None:
        """What a bot may have rewritten is linked, and not quoted."""
        answer = await self._ask(read_answer, mark)
        if answer and answer.edited_node and not await self._ask(is_a_persons_text, answer.edited_node):
            return replace(answer, text="")
        return answer

    async def _release_with(self, fix: Fix, version: ProjectVersion) -> str:
        """No endpoint lists the releases that contain a commit, so the likeliest are compared with it."""
        later = [it.tag for it in version.of_the_package(fix.releases) if it.published_at >= fix.merged_at]
        own = [tag for tag in later if version.is_release(tag)]
        tags = own + [tag for tag in later if version.is_older_than(tag) is not False]
        # The releases just after the fix may all be patches of older branches, so the newest is tried too.
        del tags[MOST_COMPARISONS - 1 : -1]
        for tag in tags if fix.commit else ():
            match await self._ask(has_commit, tag, fix.commit):
                case True:
                    return tag
                case None:  # the next comparison would keep the reply waiting as long again
                    break
        return ""

    async def _ask(self, read: Callable[..., Awaitable[T]], *arguments: object) -> T | None:
        """Retries after a passing fault, and returns None if the fault lasts."""
        with logging_faults(f"{read.__name__} failed"):
            return await retry(partial(read, self.client, self.repository, *arguments), _GIVE_UP)
        return None


@contextmanager
def logging_faults(event: str) -> Iterator[None]:
    """Logs any fault, a bug included, and carries on."""
    try:
        yield
    except Exception as fault:
        log.warning(event, reason=str(fault), exc_info=None if isinstance(fault, GitHubError) else fault)
