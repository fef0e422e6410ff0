"""Which webhooks matter, and the job that each becomes.

A job holds ids and no text. It is stored as JSON and may outlive an upgrade, so a new field needs a default.
"""

from collections.abc import Callable
from typing import Annotated, Any, Literal, NamedTuple, TypeVar

from pydantic import BaseModel, Field

from bot.github.checks import CHECK_NAME
from bot.github.files import FOLDER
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
    def id(self) -> str:
        """A job with the id of a stored one is not stored again."""
        return f"{self.installation}/{self.delivery}/{self.attempt}"


class Look(_Job):
    """Look at this issue again."""

    task: Literal["look"] = "look"
    repository: Id
    repository_name: Name
    number: Number
    opened: bool = False
    command: Id | None = None  # the comment that holds one


class Forget(_Job):
    """Delete what is stored about an installation, some of its repositories, or one issue."""

    task: Literal["forget"] = "forget"
    repositories: list[Id] | None = None
    number: Number | None = None


class Refresh(_Job):
    """The installation's rule files may have changed."""

    task: Literal["refresh"] = "refresh"


class Check(_Job):
    """Check this pull request, if it changes rule files."""

    task: Literal["check"] = "check"
    repository: Id
    repository_name: Name
    number: Number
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
    def id(self) -> str:
        return f"{super().id}/{self.step}"


Job = Annotated[Look | Forget | Refresh | Check | Welcome | ReadHistory, Field(discriminator="task")]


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

    def job_on(self, number: Any, kind: Callable[..., J], **fields: Any) -> J:
        """A job about one issue or pull request."""
        home = self.payload["repository"]
        return self.job(
            kind, repository=home["id"], repository_name=home["full_name"], number=number, **fields
        )


def _about_an_issue(hook: _Webhook) -> Job | None:
    def look(**why: Any) -> Look:
        return hook.job_on(payload["issue"]["number"], Look, **why)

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
            return hook.job(Refresh)
        case "repository", "edited" if "default_branch" in (payload.get("changes") or {}):
            return hook.job(Refresh)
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
    return hook.job(Refresh)


def _about_a_pull_request(hook: _Webhook) -> Job | None:
    subject = hook.payload.get(hook.event) or {}
    match hook.event, hook.payload["action"]:
        case "pull_request", "opened" | "reopened" | "synchronize" if subject:
            return hook.job_on(subject["number"], Check, commit=subject["head"]["sha"])
        case "check_run", "rerequested" if subject["name"] == CHECK_NAME:
            return hook.job_on(subject["external_id"], Check, commit=subject["head_sha"])
        case "check_suite", "rerequested" if subject["pull_requests"]:
            return hook.job_on(subject["pull_requests"][0]["number"], Check, commit=subject["head_sha"])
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
