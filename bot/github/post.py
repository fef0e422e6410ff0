"""Turns an issue's JSON into a `Thread`, as the REST API, `gh` or an export spells it."""

import re
from collections.abc import Mapping
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from pydantic import TypeAdapter, ValidationError

from bot.history.links import EarlierComment
from bot.thread import GITHUB, MAINTAINERS, Comment, Person, State, Status, Thread

_TIME = TypeAdapter(datetime)
_ISSUE_PAGE = re.compile(r"(?P<site>https?://[\w.:-]+)/[^/]+/[^/]+/issues/\d+")
_COMMENT_PAGE = re.compile(r"https?://[\w.:-]+/[\w.-]+/[\w.-]+/issues/\d+#issuecomment-\d+", re.ASCII)
# `gh` drops the "[bot]" from a login, and some bots run under a person's kind of account.
_BOTS_LOGIN = re.compile(r"(?i)(?:[-_]|ro|ci|google|merge)bot$|butler$|^(?:github-actions|stale|dosubot)$")
_REACTIONS = ("+1", "THUMBS_UP"), ("hooray", "HOORAY"), ("-1", "THUMBS_DOWN")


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


def earlier_comments(items: object) -> list[EarlierComment]:
    """Reads a thread as REST, GraphQL or `gh` gives it. A comment with no text or no date is left out."""
    listed = [it for it in items if isinstance(it, dict)] if isinstance(items, list) else []
    maintainers = {person.login for person in map(author_of, listed) if person.is_maintainer}
    comments = []
    for item in listed:
        created_at, body = _time(item.get("created_at") or item.get("createdAt")), item.get("body")
        if not (created_at and body and isinstance(body, str)):
            continue
        author, pin = author_of(item), _fields(item.get("pin"))
        pinned_by = str(_fields(pin.get("pinned_by")).get("login"))
        page = _COMMENT_PAGE.fullmatch(str(item.get("html_url") or item.get("url")))
        comment = EarlierComment(
            replace(author, is_bot=author.is_bot or bool(_BOTS_LOGIN.search(author.login))),
            body,
            created_at,
            page[0] if page else "",
            is_hidden=bool(item.get("minimized") or item.get("isMinimized")),
            reactions=_reactions(item),
            pinned_by=Person(pinned_by, pinned_by in maintainers) if pin else None,
            changed_at=_time(item.get("updated_at") or item.get("updatedAt")),
            pinned_at=_time(pin.get("pinned_at")),
        )
        comments.append(comment)
    return sorted(comments, key=lambda comment: comment.created_at)


def _reactions(comment: Mapping[str, Any]) -> tuple[int, int, int]:
    counts, groups = _fields(comment.get("reactions")).copy(), comment.get("reactionGroups")
    for group in map(_fields, groups if isinstance(groups, list) else ()):
        reactors = _fields(group.get("reactors") or group.get("users"))
        counts[str(group.get("content"))] = reactors.get("totalCount")
    found = (counts.get(in_rest) or counts.get(in_graphql) for in_rest, in_graphql in _REACTIONS)
    up, hooray, down = (max(count, 0) if isinstance(count, int) else 0 for count in found)
    return up, hooray, down


def _fields(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def author_of(post: Mapping[str, Any], deleted_account: str = "") -> Person:
    """Returns the post's author, with `deleted_account` as the login of one whose account is gone.

    GitHub shows all deleted accounts alike, and a deleted commenter must not pass for a deleted reporter.
    """
    author = post.get("author") or post.get("user")
    fields = author if isinstance(author, dict) else {"login": author}  # an export gives only the login
    name = fields.get("login")
    login = name if isinstance(name, str) and name != "ghost" else deleted_account
    is_bot = login.endswith("[bot]") or fields.get("type") == "Bot" or fields.get("is_bot") is True
    association = post.get("author_association") or post.get("authorAssociation")
    return Person(login, str(association).upper() in MAINTAINERS and not is_bot, is_bot)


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
        return moment.replace(tzinfo=moment.tzinfo or UTC).astimezone(UTC)
    except (ValidationError, OverflowError):
        return None
