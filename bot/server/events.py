"""Which webhooks matter, and the job that each becomes.

A job holds ids and no text. It is stored as JSON and may outlive an upgrade, so a new field needs a default.
"""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, Field

from bot.reply.commands import read_command

Id = Annotated[int, Field(gt=0, lt=2**63)]
Number = Annotated[int, Field(gt=0, lt=2**31)]


class _Job(BaseModel):
    delivery: str = Field(pattern=r"^[[:graph:]]{1,100}$")
    installation: Id
    attempt: int = 0


class Look(_Job):
    """Look at this issue again."""

    task: Literal["look"] = "look"
    repository: Id
    repository_name: str = Field(pattern=r"^[\w-]+/[\w.-]+$")
    number: Number
    opened: bool = False
    command: Id | None = None  # the comment that holds one


class Forget(_Job):
    """Delete what is stored about an installation, some of its repositories, or one issue."""

    task: Literal["forget"] = "forget"
    repositories: list[Id] | None = None
    number: Number | None = None


Job = Annotated[Look | Forget, Field(discriminator="task")]

EVENTS = {"issues", "issue_comment", "installation", "installation_repositories", "repository"}


class BadPayload(Exception):
    pass


def job_for(event: str, delivery: str, payload: Any) -> Job | None:
    """The job that a webhook calls for. Most call for none."""
    if not isinstance(payload, dict):
        raise BadPayload("the payload is not a JSON object")
    if event not in EVENTS:
        return None
    try:
        return _job_for(event, delivery, payload)
    except KeyError as error:
        raise BadPayload(f"the payload has no {error}") from None
    except (TypeError, AttributeError, ValueError):
        raise BadPayload(f"the payload is not shaped like GitHub's '{event}' event") from None


def _job_for(event: str, delivery: str, payload: dict[str, Any]) -> Job | None:
    def look(**why: Any) -> Look:
        return Look(
            delivery=delivery,
            installation=payload["installation"]["id"],
            repository=payload["repository"]["id"],
            repository_name=payload["repository"]["full_name"],
            number=payload["issue"]["number"],
            **why,
        )

    def forget(**what: Any) -> Forget:
        return Forget(delivery=delivery, installation=payload["installation"]["id"], **what)

    match event, payload["action"]:
        case "installation", "deleted":
            return forget()
        case "installation_repositories", "removed":
            return forget(repositories=[repository["id"] for repository in payload["repositories_removed"]])
        case "repository", "deleted":
            return forget(repositories=[payload["repository"]["id"]])
        case "issues", "deleted" | "transferred":
            return forget(repositories=[payload["repository"]["id"]], number=payload["issue"]["number"])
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


def _may_matter(payload: dict[str, Any]) -> bool:
    """Not a pull request, nor a bot (this one, for instance) at work on somebody else's issue."""
    issue, sender = payload["issue"], payload.get("sender") or {}
    return "pull_request" not in issue and (sender.get("type") != "Bot" or sender["login"] == _login(issue))


def _login(post: dict[str, Any]) -> str | None:
    return post["user"]["login"] if post.get("user") else None
