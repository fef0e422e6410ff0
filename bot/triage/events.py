"""Which of GitHub's events start the loop. The server and the Action both read their events here."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from typing import Annotated, Any

from pydantic import BaseModel, Field

from bot.github.issue import Address
from bot.reply.commands import read_command, split_answer
from bot.reply.marker import is_marked

Id = Annotated[int, Field(gt=0, lt=2**63)]
Number = Annotated[int, Field(gt=0, lt=2**31)]
Name = Annotated[str, Field(pattern=r"^[\w-]+/[\w.-]+$")]


class BadPayload(Exception):
    pass


class IssueEvent(BaseModel):
    """Says which issue to triage. The server stores these fields in a job, so their names can't change."""

    repository: Id
    repository_name: Name
    number: Number
    opened: bool = False
    command: Id | None = None  # the comment that holds one
    comment: Id | None = None  # the comment that was just added
    updated_at: float | None = None  # the issue's, by GitHub's clock, if the event is an edit of it
    is_edit: bool = False  # whether text may have been taken out
    is_answer_edit: bool = False  # whether that may be a marked answer's, which other issues quote
    is_private: bool = True  # the repository; it is taken to be unless the payload says otherwise

    @property
    def address(self) -> Address:
        return Address(self.repository, self.repository_name, self.number)


@contextmanager
def reading_payload(event: str, payload: Any) -> Iterator[None]:
    """Turns the errors of reading a malformed payload into `BadPayload`."""
    if not isinstance(payload, dict):
        raise BadPayload("the payload is not a JSON object")
    try:
        yield
    except KeyError as error:
        raise BadPayload(f"the payload has no {error}") from None
    except (TypeError, AttributeError, ValueError):
        raise BadPayload(f"the payload is not shaped like GitHub's '{event}' event") from None


def issue_event(event: str, payload: dict[str, Any]) -> IssueEvent | None:
    """Returns None unless the event may change what the bot should say, or what history holds."""

    def found(*, opened: bool = False, command: int | None = None) -> IssueEvent:
        home, number, action = payload["repository"], payload["issue"]["number"], payload["action"]
        stamp = payload["issue"].get("updated_at") if (event, action) == ("issues", "edited") else None
        is_edit = action in ("edited", "deleted")
        return IssueEvent(
            repository=home["id"],
            repository_name=home["full_name"],
            number=number,
            opened=opened,
            command=command,
            comment=payload["comment"]["id"] if event == "issue_comment" and action == "created" else None,
            updated_at=datetime.fromisoformat(stamp).timestamp() if stamp else None,
            is_edit=is_edit,
            is_answer_edit=is_edit and event == "issue_comment" and _touches_an_answer(payload),
            is_private=home.get("private") is not False,
        )

    match event, payload["action"]:
        case "issues", "opened" if may_matter(payload):
            # A transferred issue arrives as `opened`, however old it is, with `changes.old_issue`:
            # https://docs.github.com/webhooks/webhook-events-and-payloads#issues
            return found(opened="old_issue" not in (payload.get("changes") or {}))
        # Whoever did it, history is told.
        case "issues", "edited" | "closed" | "reopened" if "pull_request" not in payload["issue"]:
            return found()
        case "issue_comment", "created" | "edited" | "deleted" if _touches_an_answer(payload):
            is_deleted = payload["action"] == "deleted"
            return found(command=None if is_deleted else payload["comment"]["id"])
        case "issue_comment", "created" if may_matter(payload) and read_command(payload["comment"]["body"]):
            return found(command=payload["comment"]["id"])
        # Only the reporter's comments change the report, even if a bot is what redacts or deletes one.
        case "issue_comment", "created" | "edited" | "deleted" if "pull_request" not in payload["issue"]:
            is_reporters = _login(payload["comment"]) == _login(payload["issue"])
            return found() if is_reporters or _overrules(payload) else None
    return None


def may_matter(payload: dict[str, Any]) -> bool:
    """Events on pull requests don't matter, nor does what a bot does on somebody else's issue."""
    issue, sender = payload["issue"], payload.get("sender") or {}
    return "pull_request" not in issue and (sender.get("type") != "Bot" or sender["login"] == _login(issue))


def _touches_an_answer(payload: dict[str, Any]) -> bool:
    """Whether the comment is marked as an answer, or was until this edit."""
    before = ((payload.get("changes") or {}).get("body") or {}).get("from")
    texts = (payload["comment"]["body"], before)
    return "pull_request" not in payload["issue"] and any(split_answer(text or "")[0] for text in texts)


def _overrules(payload: dict[str, Any]) -> bool:
    """Whether somebody else has edited or deleted what may be the bot's comment."""
    comment = payload["comment"]
    return is_marked(comment["body"] or "") and payload["sender"]["login"] != _login(comment)


def _login(post: dict[str, Any]) -> str | None:
    return post["user"]["login"] if post.get("user") else None
