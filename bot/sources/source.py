"""What a source is, and what it may ask of the program that runs it."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol, Self

from bot.history.entry import Entry
from bot.history.links import CloseIssues
from bot.reply.section import Section
from bot.sources.case import Case
from bot.sources.version import ProjectVersion


class Host(Protocol):
    """A source's only way out of the pure core. Each method returns None where the host can't tell."""

    async def close_issues(self, entry: Entry, version: ProjectVersion) -> CloseIssues | None: ...

    async def get(self, path: str) -> Any:
        """Reads a path of the repository's REST API, such as `/milestones`."""


@dataclass(frozen=True)
class Offline:
    """The host of a dry run, which has at most a history in memory."""

    find: Callable[[Entry], CloseIssues | None] = lambda _: None

    async def close_issues(self, entry: Entry, version: ProjectVersion) -> CloseIssues | None:
        return self.find(entry)

    async def get(self, path: str) -> Any:
        return None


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

    def join(self, chosen: Sequence[Section]) -> Iterable[Section]:
        """Returns the sections to post, for a source whose wording depends on which were chosen."""
        return chosen
