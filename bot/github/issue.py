"""Reading an issue as it is now: its thread, the bot's own comment, and what people did to its labels."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from http import HTTPStatus
from typing import Any, NamedTuple

from bot.decide.state import LabelHistory
from bot.github.client import Client, Refused, expecting, tolerating, well_formed
from bot.github.post import comment_of, opening_post
from bot.github.repository import Repository
from bot.reply.marker import is_marked
from bot.thread import Thread

MAX_EVENTS = 2_000
MAX_CHARACTERS = 4_000_000  # in all of an issue's comments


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
    """On the bot's comment. The bot reacts only to commands, so none is its own."""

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


@well_formed
async def read_issue(client: Client, address: Address) -> Issue:
    with expecting():
        return await _read_issue(client, address)


async def _read_issue(client: Client, address: Address) -> Issue:
    path, issue = address.path, None
    with tolerating(HTTPStatus.MOVED_PERMANENTLY):
        issue = dict(await client.getitem(path))
    if issue is None:
        raise Refused("the issue was transferred")
    if "pull_request" in issue:
        raise Refused("it is a pull request")
    timeline = await _list(client, f"{path}/timeline")
    events = Counter(event.get("event") for event in timeline)
    # The timeline has the comments too, but only this list is known to say which are hidden.
    comments = await _list(client, f"{path}/comments") if issue["comments"] or "commented" in events else []
    own = [comment for comment in comments if _login(comment["user"]) == client.login]
    thread = replace(
        opening_post(issue, address.repository),
        comments=tuple(comment_of(comment) for comment in comments if comment not in own),
    )
    return Issue(
        address,
        thread,
        is_open=issue["state"] == "open" and not issue["locked"],
        own_comment=_first_marked(own),
        comment_ids=frozenset(comment["id"] for comment in comments),
        deletions=events["comment_deleted"],
        labels=_label_history(thread.labels, timeline, client.login),
    )


async def read_thumbs(client: Client, address: Address, comment: int) -> Thumbs | None:
    """None if the comment is gone."""
    with tolerating(HTTPStatus.NOT_FOUND):
        return await client.get_conditionally(f"{address.home.path}/issues/comments/{comment}", _thumbs)
    return None


async def _list(client: Client, path: str) -> list[Any]:
    items: list[Any] = []
    characters, query = 0, "per_page=100"
    while query:
        page, following = await client.get_page(f"{path}?{query}")
        items, query = items + page, following or ""
        characters += sum(len(item.get("body") or "") for item in page)
        if len(items) > MAX_EVENTS or characters > MAX_CHARACTERS:
            raise Refused(
                f"the thread is over the limit of {MAX_EVENTS:,} events or {MAX_CHARACTERS:,} characters"
            )
    return items


def _first_marked(own: Sequence[Any]) -> OwnComment | None:
    """Anyone can paste a marker, and every workflow shares one login, so the comment is known by both."""
    for comment in own:
        if is_marked(comment["body"] or ""):
            return OwnComment(
                comment["id"], comment["body"], bool(comment.get("minimized")), _thumbs(comment)
            )
    return None


def _thumbs(comment: Mapping[str, Any]) -> Thumbs:
    reactions = comment.get("reactions") or {}
    return Thumbs(reactions.get("+1", 0), reactions.get("-1", 0))


def _label_history(present: Sequence[str], timeline: Sequence[Any], bot: str) -> LabelHistory:
    added, touched, removed = set(), set(), set()
    for event in timeline:
        if event.get("event") in ("labeled", "unlabeled"):
            name = event["label"]["name"].lower()
            if _login(event.get("actor")) != bot:
                touched.add(name)
                if event["event"] == "unlabeled" and (event.get("actor") or {}).get("type") != "Bot":
                    removed.add(name)
            elif event["event"] == "labeled":
                added.add(name)
            else:
                added.discard(name)
    now = frozenset(name.lower() for name in present)
    return LabelHistory(now, frozenset(added), frozenset(touched), frozenset((removed & added) - now))


def _login(user: Mapping[str, str] | None) -> str:
    return user["login"] if user else "ghost"
