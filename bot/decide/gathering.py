"""All that is fetched for a reply. `bot.triage.gathering` asks GitHub, and `SavedIssues` reads files."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.history.links import MOST_LINKS, TOO_MANY, CloseIssues, Link
from bot.reply.label import Label
from bot.sources.source import Gathered
from bot.sources.version import ProjectVersion
from bot.thread import Thread


class Wanted(NamedTuple):
    """What the repository's settings call for on one issue."""

    close_issues: bool
    labels: bool
    model: bool  # the model may be asked, and so needs the close issues' posts
    must_be_public: bool  # config.yaml doesn't allow a private repository's text to be sent


@dataclass(frozen=True, kw_only=True)
class Gatherer(ABC):
    latest_release: str = ""

    async def gather(self, thread: Thread, wanted: Wanted) -> Gathered:
        """Fetches what the sources need before anything is chosen."""
        close = await self._close_issues(thread) if wanted.close_issues else None
        if close and wanted.model and (offered := close.for_a_model):
            posts = await self._posts([link.number for link in offered])
            close = close._replace(links=tuple(replace(it, post=posts.get(it.number)) for it in close.links))
        return Gathered(close, tuple(await self._labels()) if wanted.labels else (), self.latest_release)

    async def look_into(self, links: Sequence[Link], thread: Thread, version: ProjectVersion) -> list[Link]:
        """Completes the links that a comment is about to give. One that it won't give gets an objection."""
        numbers, done = {link.number for link in links}, list[Link]()
        for link in await self._with_endings(links, thread):
            if link.original in numbers and not link.answer:
                done.append(
                    replace(link, objection=f"it is a duplicate of #{link.original}, which is linked")
                )
            elif sum(not it.objection for it in done) == MOST_LINKS:
                done.append(replace(link, objection=TOO_MANY))
            else:
                done.append(await self._completed(link, version))
        return done

    @abstractmethod
    async def _close_issues(self, thread: Thread) -> CloseIssues | None: ...

    @abstractmethod
    async def _posts(self, numbers: Sequence[int]) -> dict[int, Thread]: ...

    @abstractmethod
    async def _labels(self) -> Sequence[Label]: ...

    @abstractmethod
    async def _with_endings(self, links: Sequence[Link], thread: Thread) -> Sequence[Link]: ...

    async def _completed(self, link: Link, version: ProjectVersion) -> Link:
        """Adds what takes calls for each link, such as the release that has its fix."""
        return link


@dataclass(frozen=True)
class SavedIssues(Gatherer):
    """Gathers for a dry run, which has at most some files of issues."""

    close_to: Callable[[Thread], CloseIssues | None] = lambda _: CloseIssues()
    post_of: Callable[[int], Thread | None] = lambda _: None
    label_names: Sequence[str] = ()

    async def _close_issues(self, thread: Thread) -> CloseIssues | None:
        return self.close_to(thread)

    async def _posts(self, numbers: Sequence[int]) -> dict[int, Thread]:
        return {number: post for number in numbers if (post := self.post_of(number))}

    async def _labels(self) -> Sequence[Label]:
        return [Label(name, "ededed", "") for name in self.label_names]

    async def _with_endings(self, links: Sequence[Link], thread: Thread) -> Sequence[Link]:
        """Gives each issue's state as it was when the new one was filed."""
        posts, filed = await self._posts([link.number for link in links]), thread.created_at
        states = {number: post.status.as_of(filed) for number, post in posts.items() if filed}
        return [replace(link, state=states.get(link.number, link.state)) for link in links]
