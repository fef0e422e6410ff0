"""The kinds of job. A job holds ids and no text.

It is stored as JSON and may outlive an upgrade, so a `task` or a field is never renamed, and a new field
needs a default.
"""

import time
from collections.abc import Callable
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BaseModel, Field, TypeAdapter

from bot.github.issue import Address
from bot.github.repository import Repository
from bot.triage.events import Id, IssueEvent, Name, Number

COMMANDS = "commands"  # in the name of each lane for commands


class _Job(BaseModel, extra="allow"):  # so that a later release's fields outlast a retry by this one
    is_background: ClassVar[bool] = False  # if so, it has a lane of its own, so that no reply waits for it

    delivery: str = Field(pattern=r"^[[:graph:]]{1,100}$")
    installation: Id
    attempt: int = 0
    misses: int = 0  # how many of its attempts ended in `Missing`

    @property
    def key(self) -> str:
        """Names the job, and stays the same for each of its attempts."""
        return f"{self.installation}/{self.delivery}"

    @property
    def id(self) -> str:
        """A job with the id of a stored one is not stored again."""
        return f"{self.key}/{self.attempt}"

    @property
    def lane(self) -> str:
        """The jobs of a lane run one at a time."""
        return f"{self.installation}/{'background' if self.is_background else 'replies'}"

    def again(self, *, missed: bool = False) -> Self:
        return self.model_copy(update={"attempt": self.attempt + 1, "misses": self.misses + missed})


class RepositoryJob(_Job):
    repository: Id
    repository_name: Name

    @property
    def home(self) -> Repository:
        return Repository(self.repository, self.repository_name)


class _Deletion(_Job):
    """Deletes the rows of a whole installation, of some of its repositories, or of one issue."""

    repositories: list[Id] | None = None
    number: Number | None = None


class TriageIssue(RepositoryJob, IssueEvent):
    """Run the loop for this issue."""

    task: Literal["look"] = "look"
    received_at: float = Field(default_factory=time.time)

    @property
    def lane(self) -> str:
        """Each issue has a lane for its commands, so that they never wait for another issue's model call."""
        issues_lane = f"{self.installation}/{COMMANDS}/{self.repository}/{self.number}"
        return issues_lane if self.command else super().lane


class CheckLabels(RepositoryJob):
    """A person took a label off this issue, or put one on. See whether the bot's labels are there."""

    task: Literal["check-labels"] = "check-labels"
    number: Number

    @property
    def address(self) -> Address:
        return Address(self.repository, self.repository_name, self.number)


class CheckPullRequest(RepositoryJob):
    """Check this pull request, if it changes rule files."""

    is_background = True
    task: Literal["check-pull-request"] = "check-pull-request"
    commit: str = Field(pattern=r"^[0-9a-f]{40,64}$")
    number: Number | None = None  # None for the one that this commit was last checked for


class Welcome(_Job):
    """The App has been given these repositories, or is no longer suspended."""

    task: Literal["welcome"] = "welcome"
    repositories: list[tuple[Id, Name]]


class Refresh(RepositoryJob):
    """This repository's name, visibility or rule files may have changed."""

    task: Literal["refresh"] = "refresh"
    # The Markdown files of a push that changed nothing else of note. It is queued only if one is an FAQ.
    only_if_faq: frozenset[str] = Field(frozenset(), exclude=True)


class Forget(_Deletion):
    """Delete what is stored about these."""

    task: Literal["forget"] = "forget"


# Other jobs queue the remaining kinds, and give them their own delivery id.


class ReadHistory(_Job):
    """Read one more page of the installation's past issues."""

    is_background = True
    task: Literal["read-history"] = "read-history"
    step: int = 1

    @property
    def key(self) -> str:
        return f"{super().key}/history-{self.step}"


class ReadFiles(RepositoryJob):
    """Read this repository's rule files now, and not at its next issue."""

    is_background = True
    task: Literal["read-files"] = "read-files"

    @property
    def key(self) -> str:
        return f"{super().key}/files-{self.repository}"


class Sweep(_Deletion):
    """After `Forget`, delete what a background job was storing at that moment."""

    is_background = True
    task: Literal["sweep"] = "sweep"

    @property
    def key(self) -> str:
        return f"{super().key}/sweep"


_FromWebhook = TriageIssue | CheckLabels | CheckPullRequest | Welcome | Refresh | Forget
Job = Annotated[_FromWebhook | ReadHistory | ReadFiles | Sweep, Field(discriminator="task")]
load_job: Callable[[Any], Job] = TypeAdapter(Job).validate_python


def conflict(first: Job, second: Job) -> bool:
    """Whether two jobs of one installation may both change an issue's comment or record."""
    match first, second:
        case TriageIssue() as one, TriageIssue() as other:
            return (one.repository, one.number) == (other.repository, other.number)
        case (TriageIssue() as triage, Forget() as forget) | (Forget() as forget, TriageIssue() as triage):
            is_in_repository = forget.repositories is None or triage.repository in forget.repositories
            return is_in_repository and forget.number in (None, triage.number)
    return False
