"""Reads opening posts for `export` and `preview`, whose user would rather wait than start again."""

from collections.abc import Callable, Mapping
from typing import Any, TypedDict
from urllib.parse import urlencode

import aiohttp
from tenacity import RetryCallState

from bot.github.client import Client, RateLimited, Refused, fault_of, retry
from bot.report.secrets import mask

MOST_RATE_LIMITS, MOST_FAULTS = 8, 3  # that one call waits out


class ExportedIssue(TypedDict):
    """One line of an export. Its keys are part of the public interface."""

    repo: str
    number: int
    url: str | None
    created_at: str
    title: str
    body: str
    labels: list[str]
    state: str
    state_reason: str | None
    closed_at: str | None
    author: str | None
    author_association: str | None


class PatientClient(Client):
    """Waits out rate limits and brief faults, and tells the user that it is waiting."""

    def __init__(
        self, session: aiohttp.ClientSession, api_url: str, token: str | None, say: Callable[[str], None]
    ) -> None:
        super().__init__(session, api_url, oauth_token=token)
        self.most_rate_limits = MOST_RATE_LIMITS
        self._say = say

    async def _request(
        self, method: str, url: str, headers: Mapping[str, str], body: bytes = b""
    ) -> tuple[int, Mapping[str, str], bytes]:
        return await retry(lambda: self._send(method, url, headers, body), self._is_hopeless, self._announce)

    def _is_hopeless(self, state: RetryCallState) -> bool:
        is_limited = isinstance(fault_of(state), RateLimited)
        return state.attempt_number > (self.most_rate_limits if is_limited else MOST_FAULTS)

    def _announce(self, state: RetryCallState) -> None:
        if isinstance(fault_of(state), RateLimited):
            hint = "" if self.oauth_token else " GITHUB_TOKEN would raise the limit."
            self._say(f"Rate limited; carrying on in {state.upcoming_sleep:,.0f} s.{hint}")


def oldest_issues(since: str | None) -> str:
    """Returns the first cursor for all issues, or for those changed `since` then.

    The oldest come first, so that an issue which is filed meanwhile shifts no page.
    """
    query = {"state": "all", "sort": "created", "direction": "asc", "per_page": "100"}
    return urlencode(query | ({"since": since} if since else {}))


async def read_page(client: Client, repository: str, cursor: str) -> tuple[list[ExportedIssue], str | None]:
    """Returns the issues on one page, and the next page's cursor."""
    items, following = await client.get_page(f"/repos/{repository}/issues?{cursor}")
    return [_exported(repository, item) for item in items if "pull_request" not in item], following


async def read_exported(client: Client, repository: str, number: int) -> ExportedIssue:
    issue = await client.getitem(f"/repos/{repository}/issues/{number}")
    if "pull_request" in issue:
        raise Refused("it is a pull request")
    return _exported(repository, issue)


def _exported(repository: str, issue: Mapping[str, Any]) -> ExportedIssue:
    return ExportedIssue(
        repo=repository,
        number=issue["number"],
        url=issue.get("html_url"),
        created_at=issue.get("created_at", ""),
        title=mask(issue["title"]),
        body=mask(issue["body"] or ""),
        labels=[label["name"] for label in issue["labels"]],
        state=issue["state"],
        state_reason=issue.get("state_reason"),
        closed_at=issue.get("closed_at"),
        author=(issue["user"] or {}).get("login"),
        author_association=issue.get("author_association"),
    )
