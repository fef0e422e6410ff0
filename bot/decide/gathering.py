"""All that is fetched for a reply. `bot.triage.gathering` asks GitHub, and `SavedIssues` reads files."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from bot.history.links import (
    FIRST_COMMENTS,
    LAST_COMMENTS,
    MOST_LINKS,
    TOO_MANY,
    Answer,
    CloseIssues,
    EarlierComment,
    Link,
    Mark,
)
from bot.reply.commands import split_answer
from bot.reply.label import Label
from bot.sources.source import Gathered
from bot.sources.version import ProjectVersion
from bot.thread import Thread

Comments = Mapping[int, Sequence[EarlierComment]]  # by the number of their issue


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
                done.append(await self._completed(link, thread, version))
        if any(link.answer for link in done if not link.objection):
            return done
        unread = [link.number for link in done if not link.objection and link.may_point_to != ""]
        comments = await self._comments(unread, thread) if unread else {}
        return [replace(link, comments=tuple(comments.get(link.number, ()))) for link in done]

    @abstractmethod
    async def _close_issues(self, thread: Thread) -> CloseIssues | None: ...

    @abstractmethod
    async def _posts(self, numbers: Sequence[int]) -> dict[int, Thread]: ...

    @abstractmethod
    async def _labels(self) -> Sequence[Label]: ...

    @abstractmethod
    async def _with_endings(self, links: Sequence[Link], thread: Thread) -> Sequence[Link]: ...

    @abstractmethod
    async def _comments(self, numbers: Sequence[int], thread: Thread) -> Comments:
        """Returns the first and the last comments of each of these issues."""

    @abstractmethod
    async def _completed(self, link: Link, thread: Thread, version: ProjectVersion) -> Link:
        """Adds what takes calls for each link, such as its marked answer and the release that has its fix."""


@dataclass(frozen=True)
class SavedIssues(Gatherer):
    """Gathers for a dry run, which has at most some files of issues."""

    close_to: Callable[[Thread], CloseIssues | None] = lambda _: CloseIssues()
    post_of: Callable[[int], Thread | None] = lambda _: None
    label_names: Sequence[str] = ()
    comments_of: Callable[[int], Sequence[EarlierComment]] = lambda _: ()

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

    async def _completed(self, link: Link, thread: Thread, version: ProjectVersion) -> Link:
        """Looks for a marked answer in the issue's comments, since a file has no list of marks."""
        for comment in self._before(link.number, thread):
            is_marked, text = split_answer(comment.body)
            if is_marked and comment.author.is_maintainer and comment.url and not comment.is_hidden:
                link = replace(link, answer=Answer(Mark(0), comment.url, text, created_at=comment.created_at))
        return link if link.answer and link.answer.url else replace(link, answer=None)

    async def _comments(self, numbers: Sequence[int], thread: Thread) -> Comments:
        threads = {number: self._before(number, thread) for number in numbers}
        for comments in threads.values():
            middle = slice(FIRST_COMMENTS, -LAST_COMMENTS)
            comments[middle] = [comment for comment in comments[middle] if comment.pinned_by]
        return threads

    def _before(self, number: int, thread: Thread) -> list[EarlierComment]:
        """Returns the issue's comments as they stood when the new one was filed, less those edited since."""
        filed = thread.created_at
        return [
            replace(it, pinned_by=None) if it.pinned_at and it.pinned_at > filed else it
            for it in self.comments_of(number)
            if filed and (it.changed_at or it.created_at) < filed
        ]
