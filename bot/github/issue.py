"""Reading an issue as it is now: its thread, the bot's own comment, and what people did to its labels."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from http import HTTPStatus
from typing import Any, NamedTuple

from bot.decide.state import LabelHistory
from bot.github.client import Client, Refused, expecting, tolerating, well_formed
from bot.github.labels import LABEL_EVENTS, read_label_history
from bot.github.post import comment_of, opening_post
from bot.github.repository import Repository
from bot.reply.marker import is_marked
from bot.thread import Comment, Thread

MAX_EVENTS = 2_000
MAX_CHARACTERS = 4_000_000  # in all of an issue's comments
LIMITS = f"{MAX_EVENTS:,} events or {MAX_CHARACTERS:,} characters"


@dataclass(frozen=True)
class Address:
    repository_id: int
    repository: str  # owner/name
    number: int

    @property
    def home(self) -> Repository:
        return Repository(self.repository_id, self.repository)

    @property
    def path(self) -> str:
        return f"{self.home.path}/issues/{self.number}"

    def __str__(self) -> str:
        return f"{self.repository}#{self.number}"


class Thumbs(NamedTuple):
    """The 👍 and 👎 on the bot's comment. The bot reacts only to commands, so none is its own."""

    up: int
    down: int


@dataclass(frozen=True)
class OwnComment:
    id: int
    body: str
    is_hidden: bool
    thumbs: Thumbs


@dataclass(frozen=True)
class Issue:
    address: Address
    thread: Thread  # without the bot's own comments
    is_open: bool  # neither closed nor locked
    own_comment: OwnComment | None
    comment_ids: frozenset[int]  # the bot's own included
    deletions: int  # how many comments were deleted; the API doesn't say whose
    labels: LabelHistory
    is_too_long: bool  # the thread is over a limit, so `thread` has no comments


@well_formed
async def read_issue(client: Client, address: Address, *, to_the_end: bool = False) -> Issue:
    """Reads an issue, but no further than the limit on a thread's length.

    With `to_the_end`, it reads a thread of any length, and keeps only the bot's comment and the labels.
    """

    def is_own(item: Any) -> bool:
        return "body" in item and (item.get("user") or {}).get("login") == client.login

    def matters(item: Any) -> bool:
        return is_own(item) or item.get("event") in LABEL_EVENTS

    path, issue = address.path, None
    with expecting(), tolerating(HTTPStatus.MOVED_PERMANENTLY):
        issue = dict(await client.getitem(path))
    if issue is None:
        raise Refused("the issue was transferred")
    if "pull_request" in issue:
        raise Refused("it is a pull request")
    only = matters if to_the_end else None
    timeline = await _list(client, f"{path}/timeline", only)
    comments = [event for event in timeline if event.get("event") == "commented"]
    # The timeline has the comments too, but only this list is known to say which are hidden.
    if (issue["comments"] or comments) and (to_the_end or not _is_over_limit(timeline)):
        comments = await _list(client, f"{path}/comments", only)
    is_too_long = to_the_end or _is_over_limit(timeline) or _is_over_limit(comments)
    others = () if is_too_long else (comment for comment in comments if not is_own(comment))
    thread = replace(opening_post(issue, address.repository), comments=tuple(map(comment_of, others)))
    return Issue(
        address,
        thread,
        is_open=issue["state"] == "open" and not issue["locked"],
        own_comment=_first_marked([*filter(is_own, comments)]),
        comment_ids=frozenset(comment["id"] for comment in comments),
        deletions=sum(event.get("event") == "comment_deleted" for event in timeline),
        labels=await read_label_history(client, thread.labels, timeline),
        is_too_long=is_too_long,
    )


@well_formed
async def read_comment(client: Client, address: Address, comment: int) -> Comment:
    with expecting():
        return comment_of(await client.getitem(address.home.comment_path(comment)))


async def read_thumbs(client: Client, address: Address, comment: int) -> Thumbs | None:
    """Returns None if the comment is gone."""
    with tolerating(HTTPStatus.NOT_FOUND):
        return await client.get_conditionally(address.home.comment_path(comment), _thumbs)
    return None


async def _list(client: Client, path: str, only: Callable[[Any], bool] | None) -> list[Any]:
    """Reads pages until a limit is passed. With `only`, it reads them all and keeps what that picks."""
    items: list[Any] = []
    query: str | None = "per_page=100"
    while query and (only or not _is_over_limit(items)):
        with expecting():
            page, query = await client.get_page(f"{path}?{query}")
        items += filter(only, page) if only else page
    return items


def _is_over_limit(items: Sequence[Any]) -> bool:
    return len(items) > MAX_EVENTS or sum(len(item.get("body") or "") for item in items) > MAX_CHARACTERS


def _first_marked(own: Sequence[Any]) -> OwnComment | None:
    """Returns the first of this login's comments that has a marker, since all workflows share one login."""
    if not (first := next((it for it in own if is_marked(it["body"] or "")), None)):
        return None
    return OwnComment(first["id"], first["body"], bool(first.get("minimized")), _thumbs(first))


def _thumbs(comment: Mapping[str, Any]) -> Thumbs:
    reactions = comment.get("reactions") or {}
    return Thumbs(reactions.get("+1", 0), reactions.get("-1", 0))
