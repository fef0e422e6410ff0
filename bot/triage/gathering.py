"""Gathers for a reply from history and from GitHub. The server and the Action both do so here."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar

import structlog
from tenacity import stop_after_attempt, stop_before_delay

from bot.decide.gathering import Comments, Gatherer
from bot.github.answers import is_a_persons_text, read_answer
from bot.github.client import REQUEST_SECONDS, Client, GitHubError, retry
from bot.github.endings import has_commit, read_comments, read_endings, read_posts, read_state
from bot.github.repository import Repository, read_labels
from bot.history.base import History
from bot.history.entry import Entry
from bot.history.links import Answer, CloseIssues, Fix, Link, Mark
from bot.reply.label import Label
from bot.sources.version import ProjectVersion
from bot.thread import State, Thread

T = TypeVar("T")

MOST_COMPARISONS = 4  # for one fix
# The reply waits meanwhile, so this allows for one call that times out, and not for a long rate limit.
_GIVE_UP = stop_after_attempt(3) | stop_before_delay(REQUEST_SECONDS + 5)

log = structlog.get_logger()


@dataclass(frozen=True)
class LiveGatherer(Gatherer):
    """A lasting fault costs only the part that failed, since the rest of the reply is worth posting."""

    client: Client
    repository: Repository
    history: History
    entry: Entry  # the new issue's

    async def _close_issues(self, thread: Thread) -> CloseIssues | None:
        with logging_faults("history failed"):
            return await self.history.look_up(self.entry)
        return None

    async def _posts(self, numbers: Sequence[int]) -> dict[int, Thread]:
        return await self._ask(read_posts, numbers) or {}

    async def _labels(self) -> Sequence[Label]:
        return await self._ask(read_labels) or ()

    async def _with_endings(self, links: Sequence[Link], thread: Thread) -> Sequence[Link]:
        """Gives what one GraphQL query says, and never history's own state, which may be stale."""
        return await self._ask(read_endings, links) or [replace(it, state=State.UNKNOWN) for it in links]

    async def _comments(self, numbers: Sequence[int], thread: Thread) -> Comments:
        return await self._ask(read_comments, numbers) or {}

    async def _completed(self, link: Link, thread: Thread, version: ProjectVersion) -> Link:
        state = await self._ask(read_state, link.number) if link.state is State.UNKNOWN else link.state
        if not (state or link.is_posted):
            return replace(link, objection="GitHub doesn't show it")
        return replace(
            link,
            state=state or State.UNKNOWN,
            answer=link.answer and await self._answer(link.answer.mark),
            fix=link.fix and replace(link.fix, release=await self._release_with(link.fix, version)),
        )

    async def _answer(self, mark: Mark) -> Answer | None:
        """An answer that a bot may have rewritten is linked, and not quoted."""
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
