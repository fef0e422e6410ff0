"""An issue as it stands now: its opening post, its labels and its comments."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

GITHUB = "https://github.com"
MAINTAINERS = ("OWNER", "MEMBER", "COLLABORATOR")  # of the values of `author_association`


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
    is_hidden: bool = False


class State(StrEnum):
    """How an issue stands. The values are stored."""

    UNKNOWN = "unknown"
    OPEN = "open"
    COMPLETED = "completed"  # GitHub's default, so it may only mean closed
    NOT_PLANNED = "not_planned"
    DUPLICATE = "duplicate"

    @property
    def wording(self) -> str:
        how = {
            State.COMPLETED: "closed",
            State.NOT_PLANNED: "closed as not planned",
            State.DUPLICATE: "closed as a duplicate",
        }
        return how.get(self, self.value)

    @classmethod
    def of(cls, state: object, reason: object) -> "State":
        """Reads GitHub's `state` and `state_reason`, which GraphQL and `gh` write in capitals."""
        match str(state).lower(), str(reason).lower():
            case "open", _:
                return cls.OPEN
            case "closed", ("not_planned" | "duplicate") as how:
                return cls(how)
            case "closed", _:
                return cls.COMPLETED
        return cls.UNKNOWN


@dataclass(frozen=True, slots=True)
class Status:
    state: State = State.UNKNOWN
    closed_at: datetime | None = None
    updated_at: datetime | None = None

    def as_of(self, moment: datetime) -> State:
        """The state as far as it was known at that moment."""
        if self.state in (State.UNKNOWN, State.OPEN):
            return self.state
        if not self.closed_at:
            return State.UNKNOWN
        return self.state if self.closed_at <= moment else State.OPEN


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
    status: Status = Status()
    is_private: bool = False  # the repository is, or may be
    site: str = GITHUB  # where the repository's pages are, which differs on Enterprise Server

    @property
    def follow_ups(self) -> tuple[str, ...]:
        """The reporter's later comments, which are part of the report."""
        return tuple(comment.body for comment in self.comments if comment.author == self.author)

    @property
    def has_maintainer_reply(self) -> bool:
        return any(comment.author.is_maintainer for comment in self.comments)
