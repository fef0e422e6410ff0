"""Turns an issue's JSON into a `Thread`, as the REST API, `gh` or an export spells it."""

import re
from collections.abc import Mapping
from datetime import UTC, datetime
from typing import Any

from pydantic import TypeAdapter, ValidationError

from bot.thread import GITHUB, MAINTAINERS, Comment, Person, State, Status, Thread

_TIME = TypeAdapter(datetime)
_ISSUE_PAGE = re.compile(r"(?P<site>https?://[\w.:-]+)/[^/]+/[^/]+/issues/\d+")


def opening_post(issue: Mapping[str, Any], repository: str) -> Thread:
    """Only an issue with both a number and a date gets them, since history needs both."""
    number, filed = issue.get("number"), issue.get("created_at") or issue.get("createdAt")
    created_at = _time(filed) if number else None
    if number and filed and not created_at:
        raise ValueError("`created_at` must be like 2025-01-31T09:00:00Z")
    page = _ISSUE_PAGE.fullmatch(str(issue.get("html_url") or issue.get("url")))
    return Thread(
        title=issue.get("title") or "",
        body=issue.get("body") or "",
        repository=repository,
        author=author_of(issue),
        labels=_labels(issue.get("labels")),
        number=number if created_at else None,
        created_at=created_at,
        status=_status(issue) if created_at else Status(),
        site=page["site"] if page else GITHUB,
    )


def comment_of(comment: Mapping[str, Any]) -> Comment:
    author = author_of(comment, deleted_account="ghost")
    return Comment(author, comment["body"] or "", comment["id"], bool(comment.get("minimized")))


def author_of(post: Mapping[str, Any], deleted_account: str = "") -> Person:
    """Returns the post's author, with `deleted_account` as the login of one whose account is gone.

    GitHub shows all deleted accounts alike, and a deleted commenter must not pass for a deleted reporter.
    """
    author = post.get("author") or post.get("user")
    fields = author if isinstance(author, dict) else {"login": author}  # an export gives only the login
    name = fields.get("login")
    login = name if isinstance(name, str) and name != "ghost" else deleted_account
    is_bot = login.endswith("[bot]") or fields.get("type") == "Bot" or fields.get("is_bot") is True
    return Person(login, str(post.get("author_association")).upper() in MAINTAINERS and not is_bot, is_bot)


def _labels(labels: object) -> tuple[str, ...]:
    """Returns the labels' names. An export gives names, whereas `gh` and the API give objects."""
    listed = labels if isinstance(labels, list) else ()
    return tuple(str(label.get("name") if isinstance(label, dict) else label) for label in listed)


def _status(issue: Mapping[str, Any]) -> Status:
    """Reads the issue's state and dates. They are optional, so one that can't be read is unknown."""
    state = State.of(issue.get("state"), issue.get("state_reason") or issue.get("stateReason"))
    closed_at = _time(issue.get("closed_at") or issue.get("closedAt"))
    return Status(state, closed_at, _time(issue.get("updated_at")))


def _time(value: object) -> datetime | None:
    try:
        moment = _TIME.validate_python(value)
    except ValidationError:
        return None
    return moment.replace(tzinfo=moment.tzinfo or UTC)
