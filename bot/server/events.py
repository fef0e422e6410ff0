"""Which webhooks matter, and the job that each becomes.

A job holds ids and no text. It is stored as JSON and may outlive an upgrade, so a new field needs a default.
"""

import time
from collections.abc import Callable
from typing import Annotated, Any, Literal, NamedTuple, Self, TypeVar

from pydantic import BaseModel, Field, TypeAdapter

from bot.github.checks import CHECK_NAME
from bot.github.files import FOLDER
from bot.github.issue import Address
from bot.github.repository import Repository
from bot.reply.commands import read_command

J = TypeVar("J")
Id = Annotated[int, Field(gt=0, lt=2**63)]
Number = Annotated[int, Field(gt=0, lt=2**31)]
Name = Annotated[str, Field(pattern=r"^[\w-]+/[\w.-]+$")]

MOST_COMMITS = 2048  # that a push's payload lists


class _Job(BaseModel):
    delivery: str = Field(pattern=r"^[[:graph:]]{1,100}$")
    installation: Id
    attempt: int = 0

    @property
    def key(self) -> str:
        """The same for each of its attempts."""
        return f"{self.installation}/{self.delivery}"

    @property
    def id(self) -> str:
        """A job with the id of a stored one is not stored again."""
        return f"{self.key}/{self.attempt}"

    def again(self) -> Self:
        return self.model_copy(update={"attempt": self.attempt + 1})


class _RepositoryJob(_Job):
    repository: Id
    repository_name: Name

    @property
    def home(self) -> Repository:
        return Repository(self.repository, self.repository_name)


class _IssueJob(_RepositoryJob):
    number: Number  # or a pull request's

    @property
    def address(self) -> Address:
        return Address(self.repository, self.repository_name, self.number)


class Look(_IssueJob):
    """Look at this issue again."""

    task: Literal["look"] = "look"
    opened: bool = False
    command: Id | None = None  # the comment that holds one
    received_at: float = Field(default_factory=time.time)


class CheckLabels(_IssueJob):
    """A person took a label off this issue. See whether it was the bot's."""

    task: Literal["labels"] = "labels"


class Forget(_Job):
    """Delete what is stored about an installation, some of its repositories, or one issue."""

    task: Literal["forget"] = "forget"
    repositories: list[Id] | None = None
    number: Number | None = None


class Refresh(_RepositoryJob):
    """This repository's name or rule files may have changed."""

    task: Literal["refresh"] = "refresh"


class ReadFiles(_RepositoryJob):
    """Read this repository's rule files now, and not at its next issue. It comes of another job."""

    task: Literal["files"] = "files"

    @property
    def key(self) -> str:
        return f"{super().key}/files-{self.repository}"


class Check(_IssueJob):
    """Check this pull request, if it changes rule files."""

    task: Literal["check"] = "check"
    commit: str = Field(pattern=r"^[0-9a-f]{40,64}$")


class Welcome(_Job):
    """The App has been given these repositories, or is no longer suspended."""

    task: Literal["welcome"] = "welcome"
    repositories: list[tuple[Id, Name]]


class ReadHistory(_Job):
    """Read one more page of the installation's past issues. It comes of another job, not of a webhook."""

    task: Literal["history"] = "history"
    step: int = 1

    @property
    def key(self) -> str:
        return f"{super().key}/history-{self.step}"


Job = Annotated[
    Look | CheckLabels | Forget | Refresh | ReadFiles | Check | Welcome | ReadHistory,
    Field(discriminator="task"),
]
load_job: Callable[[Any], Job] = TypeAdapter(Job).validate_python


class BadPayload(Exception):
    pass


def job_for(event: str, delivery: str, payload: Any) -> Job | None:
    """The job that a webhook calls for. Most call for none."""
    if not isinstance(payload, dict):
        raise BadPayload("the payload is not a JSON object")
    if event not in EVENTS:
        return None
    try:
        return EVENTS[event](_Webhook(event, delivery, payload))
    except KeyError as error:
        raise BadPayload(f"the payload has no {error}") from None
    except (TypeError, AttributeError, ValueError):
        raise BadPayload(f"the payload is not shaped like GitHub's '{event}' event") from None


class _Webhook(NamedTuple):
    event: str
    delivery: str
    payload: dict[str, Any]

    def job(self, kind: Callable[..., J], **fields: Any) -> J:
        return kind(delivery=self.delivery, installation=self.payload["installation"]["id"], **fields)

    def job_here(self, kind: Callable[..., J], **fields: Any) -> J:
        """A job in the webhook's repository."""
        home = self.payload["repository"]
        return self.job(kind, repository=home["id"], repository_name=home["full_name"], **fields)


def _about_an_issue(hook: _Webhook) -> Job | None:
    def look(**why: Any) -> Look:
        return hook.job_here(Look, number=payload["issue"]["number"], **why)

    payload = hook.payload
    match hook.event, payload["action"]:
        case "issues", "deleted" | "transferred":
            return hook.job(
                Forget, repositories=[payload["repository"]["id"]], number=payload["issue"]["number"]
            )
        case "issues", "opened" if _may_matter(payload):
            # A transferred issue arrives as `opened`, however old it is.
            return look(opened="old_issue" not in (payload.get("changes") or {}))
        case "issues", "edited" | "reopened" if _may_matter(payload):
            return look()
        case "issues", "unlabeled" if _may_matter(payload):
            return hook.job_here(CheckLabels, number=payload["issue"]["number"])
        case "issue_comment", "created" if _may_matter(payload) and read_command(payload["comment"]["body"]):
            return look(command=payload["comment"]["id"])
        case "issue_comment", "created" | "edited" | "deleted" if _may_matter(payload):
            # Only the reporter's comments change the report.
            return look() if _login(payload["comment"]) == _login(payload["issue"]) else None
    return None


def _about_repositories(hook: _Webhook) -> Job | None:
    payload = hook.payload
    match hook.event, payload["action"]:
        case "installation" | "installation_repositories", "created" | "added" | "unsuspend":
            added = payload.get("repositories") or payload.get("repositories_added") or []
            return hook.job(Welcome, repositories=[(each["id"], each["full_name"]) for each in added])
        case "installation", "deleted":
            return hook.job(Forget)
        case "installation_repositories", "removed":
            return hook.job(Forget, repositories=[each["id"] for each in payload["repositories_removed"]])
        case "repository", "deleted":
            return hook.job(Forget, repositories=[payload["repository"]["id"]])
        case "repository", "renamed":
            return hook.job_here(Refresh)
        case "repository", "edited" if "default_branch" in (payload.get("changes") or {}):
            return hook.job_here(Refresh)
    return None


def _about_a_push(hook: _Webhook) -> Job | None:
    push = hook.payload
    if "ref" not in push or push["ref"] != f"refs/heads/{push['repository']['default_branch']}":
        return None
    commits = push.get("commits") or []
    lists_every_change = not push.get("forced") and 0 < len(commits) < MOST_COMMITS
    paths = (
        path for each in commits for how in ("added", "modified", "removed") for path in each.get(how, ())
    )
    if lists_every_change and not any(path.startswith(FOLDER) for path in paths):
        return None
    return hook.job_here(Refresh)


def _about_a_pull_request(hook: _Webhook) -> Job | None:
    subject = hook.payload.get(hook.event) or {}
    match hook.event, hook.payload["action"]:
        case "pull_request", "opened" | "reopened" | "synchronize" if subject:
            return hook.job_here(Check, number=subject["number"], commit=subject["head"]["sha"])
        case "check_run", "rerequested" if subject["name"] == CHECK_NAME:
            return hook.job_here(Check, number=subject["external_id"], commit=subject["head_sha"])
        case "check_suite", "rerequested" if subject["pull_requests"]:
            return hook.job_here(
                Check, number=subject["pull_requests"][0]["number"], commit=subject["head_sha"]
            )
    return None


EVENTS = {
    **dict.fromkeys(("issues", "issue_comment"), _about_an_issue),
    **dict.fromkeys(("installation", "installation_repositories", "repository"), _about_repositories),
    **dict.fromkeys(("pull_request", "check_run", "check_suite"), _about_a_pull_request),
    "push": _about_a_push,
}


def _may_matter(payload: dict[str, Any]) -> bool:
    """Not a pull request, nor a bot (this one, for instance) at work on somebody else's issue."""
    issue, sender = payload["issue"], payload.get("sender") or {}
    return "pull_request" not in issue and (sender.get("type") != "Bot" or sender["login"] == _login(issue))


def _login(post: dict[str, Any]) -> str | None:
    return post["user"]["login"] if post.get("user") else None
