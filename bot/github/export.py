"""Reads a repository for the commands, whose user may have no token, and so only 60 calls an hour."""

import math
import time
from collections.abc import Callable, Mapping
from http import HTTPStatus
from typing import Any, NamedTuple
from urllib.parse import quote, urlencode, urljoin

import aiohttp
from tenacity import RetryCallState

from bot.github.client import Client, RateLimited, Refused, Reply, fault_of, retry, tolerating, well_formed
from bot.github.files import SYMBOLIC_LINK
from bot.github.repository import Repository
from bot.history.links import FIRST_COMMENTS, LAST_COMMENTS
from bot.report.secrets import mask

MOST_RATE_LIMITS, MOST_FAULTS = 8, 3  # that one call waits out
_PAGE = 100
_ISSUE_IS_GONE = HTTPStatus.MOVED_PERMANENTLY, HTTPStatus.NOT_FOUND, HTTPStatus.GONE
_COMMENT_KEYS = "html_url", "created_at", "updated_at", "author_association", "minimized", "reactions", "pin"

Row = dict[str, Any]  # a line of an export, whose keys are part of the public interface


class FoundRepository(NamedTuple):
    repository: Repository
    is_private: bool
    default_branch: str


class PatientClient(Client):
    """Waits out rate limits and brief faults, and tells the user that it is waiting."""

    def __init__(
        self, session: aiohttp.ClientSession, api_url: str, token: str | None, say: Callable[[str], None]
    ) -> None:
        super().__init__(session, api_url, oauth_token=token)
        self.most_rate_limits = MOST_RATE_LIMITS
        self.reserved_calls = 0.0  # the quota counts as spent once only these are left
        self._say = say

    @property
    def calls_left(self) -> float:
        return self.rate_limit.remaining if self.rate_limit else math.inf

    async def _request(self, method: str, url: str, headers: Mapping[str, str], body: bytes = b"") -> Reply:
        if self.reserved_calls and self.rate_limit and self.calls_left <= self.reserved_calls:
            wait = self.rate_limit.reset_datetime.timestamp() - time.time()
            raise RateLimited("the quota is spent", wait=wait)
        return await retry(lambda: self._send(method, url, headers, body), self._is_hopeless, self._announce)

    def _is_hopeless(self, state: RetryCallState) -> bool:
        is_limited = isinstance(fault_of(state), RateLimited)
        return state.attempt_number > (self.most_rate_limits if is_limited else MOST_FAULTS)

    def _announce(self, state: RetryCallState) -> None:
        if isinstance(fault_of(state), RateLimited):
            hint = "" if self.oauth_token else " GITHUB_TOKEN would raise the limit."
            self._say(f"Rate limited; carrying on in {state.upcoming_sleep:,.0f} s.{hint}")


async def find_repository(client: Client, name: str) -> FoundRepository:
    """Follows GitHub's redirect from a former name. The client refuses one that leads out of its API."""
    try:
        found = await client.getitem(f"/repos/{name}")
    except Refused as refusal:
        if not refusal.location:
            raise
        found = await client.getitem(urljoin(client.base_url, refusal.location))
    repository = Repository(found["id"], found["full_name"])
    return FoundRepository(repository, found["private"] is not False, found["default_branch"])


@well_formed
async def list_paths(client: Client, found: FoundRepository) -> list[str]:
    """Lists the default branch's files in one call. GitHub cuts a very long list short."""
    branch = quote(found.default_branch)
    tree = await client.getitem(f"{found.repository.path}/git/trees/{branch}?recursive=1")
    return [it["path"] for it in tree["tree"] if it["type"] == "blob" and it["mode"] != SYMBOLIC_LINK]


def oldest_issues(since: str | None) -> str:
    """Returns the first cursor for all issues, or for those changed `since` then.

    The oldest come first, so that an issue which is filed meanwhile shifts no page.
    """
    query = {"state": "all", "sort": "created", "direction": "asc", "per_page": _PAGE}
    return urlencode(query | ({"since": since} if since else {}))


async def read_page(client: Client, repository: str, cursor: str) -> tuple[list[Row], str | None]:
    """Returns the issues on one page, and the next page's cursor."""
    items, following = await client.get_page(f"/repos/{repository}/issues?{cursor}")
    return [_exported(item) for item in items if "pull_request" not in item], following


async def read_exported(client: Client, repository: str, number: int) -> Row:
    issue = await client.getitem(f"/repos/{repository}/issues/{number}")
    if "pull_request" in issue:
        raise Refused("it is a pull request")
    return _exported(issue)


@well_formed
async def read_comments(client: Client, repository: str, number: int) -> list[Row]:
    """Returns the comments that the server would read, in four calls at most. GraphQL would need a token."""
    path, has_more = f"/repos/{repository}/issues/{number}", None
    comments: list[Row] = []
    with tolerating(*_ISSUE_IS_GONE):
        comments, has_more = await client.get_page(f"{path}/comments?per_page={_PAGE}")
    if has_more:
        issue = await client.getitem(path)
        first, last = (math.ceil((issue["comments"] - back) / _PAGE) for back in (LAST_COMMENTS - 1, 0))
        for page in range(max(first, 2), last + 1):
            comments += (await client.get_page(f"{path}/comments?per_page={_PAGE}&page={page}"))[0]
        comments = comments[:FIRST_COMMENTS] + comments[FIRST_COMMENTS:][-LAST_COMMENTS:]
        if (pinned := issue.get("pinned_comment")) and all(it["id"] != pinned["id"] for it in comments):
            comments.append(pinned)
    return [
        {key: comment.get(key) for key in _COMMENT_KEYS}
        | {"user": {key: (comment["user"] or {}).get(key) for key in ("login", "type")}}
        | {"body": mask(comment["body"] or "")}
        for comment in comments
    ]


def _exported(issue: Mapping[str, Any]) -> Row:
    return {
        "number": issue["number"],
        "url": issue.get("html_url"),
        "created_at": issue.get("created_at", ""),
        "title": mask(issue["title"]),
        "body": mask(issue["body"] or ""),
        "labels": [label["name"] for label in issue["labels"]],
        "author": (issue["user"] or {}).get("login"),
    } | {key: issue.get(key) for key in ("state", "state_reason", "closed_at", "author_association")}
