"""An issue as it stands now: all that the pure middle is told about the world."""

from dataclasses import dataclass
from datetime import datetime
from typing import NamedTuple

from bot.report.fingerprint import Fingerprint


@dataclass(frozen=True)
class Person:
    login: str = ""
    is_maintainer: bool = False
    is_bot: bool = False


@dataclass(frozen=True)
class Comment:
    author: Person
    body: str
    id: int = 0


class Sighting(NamedTuple):
    """An issue that had an error. Sightings sort oldest first."""

    created_at: datetime  # with a time zone
    number: int
    fingerprint: Fingerprint


@dataclass(frozen=True)
class Thread:
    """With only a title and a body, an issue that an outsider has just filed."""

    title: str
    body: str
    repository: str = ""  # owner/name
    author: Person = Person()
    labels: tuple[str, ...] = ()
    comments: tuple[Comment, ...] = ()
    number: int | None = None
    created_at: datetime | None = None
    latest_release: str = ""  # the repository's, as its tag

    @property
    def follow_ups(self) -> tuple[str, ...]:
        """The reporter's later comments, which are part of the report."""
        return tuple(comment.body for comment in self.comments if comment.author == self.author)

    @property
    def has_maintainer_reply(self) -> bool:
        return any(comment.author.is_maintainer for comment in self.comments)
