"""What a source is, and what it may ask of the program that runs it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, ClassVar, Protocol, Self

from bot.history.entry import Entry
from bot.history.links import CloseIssues, Link
from bot.reply.label import Label
from bot.reply.section import Section
from bot.sources.case import Case
from bot.sources.version import ProjectVersion
from bot.thread import Thread


class Host(Protocol):
    """A source's only way out of the pure core. A method returns nothing where the host can't tell."""

    async def close_issues(self, entry: Entry, *, with_posts: bool) -> CloseIssues | None:
        """`with_posts` adds the opening post of each one that a model may choose."""

    async def complete_links(self, links: Sequence[Link], version: ProjectVersion) -> Sequence[Link]:
        """Adds what takes further calls, for the links to post, and drops any whose issue is gone."""

    async def labels(self) -> Sequence[Label]:
        """Lists the repository's own labels."""

    async def get(self, path: str) -> Any:
        """Reads a path of the repository's REST API, such as `/milestones`."""


@dataclass(frozen=True)
class Offline:
    """The host of a dry run, which has at most some files of issues."""

    find: Callable[[Entry], CloseIssues | None] = lambda _: None
    post_of: Callable[[int], Thread | None] = lambda _: None
    label_names: Sequence[str] = ()

    @classmethod
    def knowing(cls, found: CloseIssues | None) -> Self:
        """For an issue that has been looked up already."""
        return cls(lambda _: found)

    async def close_issues(self, entry: Entry, *, with_posts: bool) -> CloseIssues | None:
        if not ((found := self.find(entry)) and with_posts):
            return found
        return found._replace(links=tuple(self._with_post(link, entry) for link in found.links))

    async def complete_links(self, links: Sequence[Link], version: ProjectVersion) -> Sequence[Link]:
        return links

    async def labels(self) -> Sequence[Label]:
        return [Label(name, "ededed", "") for name in self.label_names]

    async def get(self, path: str) -> Any:
        return None

    def _with_post(self, link: Link, entry: Entry) -> Link:
        post = self.post_of(link.number)
        return replace(link, post=post, state=post.status.as_of(entry.created_at)) if post else link


@dataclass(frozen=True)
class Source:
    """An instance is what one source has found about one issue. It travels between processes.

    A source that needs only the report defines `read`, and returns its sections from there.
    """

    name: ClassVar[str]  # stored in markers, and names its row of feedback

    sections: tuple[Section, ...] = ()
    keeps_old_sections: bool = False  # what an existing comment has from this source stays as it is

    @classmethod
    def read(cls, case: Case) -> Self | None:
        """Returns what the report shows, or the query to fetch with; or None if the source doesn't apply."""
        raise NotImplementedError

    async def fetch(self, host: Host) -> Self:
        return self

    def propose(self) -> Iterable[Section]:
        """Returns all that was found. A section that the rules would not choose says why, in `withheld`."""
        return self.sections

    async def confirm(self, host: Host, chosen: Sequence[Section]) -> Self:
        """Fetches what only the chosen sections need."""
        return self

    def join(self, chosen: Sequence[Section]) -> Iterable[Section]:
        """Returns the sections to post, for a source whose wording depends on which were chosen."""
        return chosen
