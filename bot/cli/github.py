"""How commands reach GitHub: at GITHUB_API_URL, as the owner of GITHUB_TOKEN or as nobody."""

import asyncio
import os
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import replace
from http import HTTPStatus
from typing import TypeVar

from bot.cli.failure import complain, fail, model_settings
from bot.cli.issues import ISSUE_URL
from bot.github.client import GitHubError, open_session
from bot.github.export import PatientClient, read_exported
from bot.github.post import opening_post
from bot.thread import Thread

T = TypeVar("T")

CAUSES: dict[int | None, str] = {
    HTTPStatus.MOVED_PERMANENTLY: "it has moved; give its new address",
    HTTPStatus.UNAUTHORIZED: "GitHub wants a valid GITHUB_TOKEN",
    HTTPStatus.NOT_FOUND: "not found; if it is private, set GITHUB_TOKEN to a token that can read its issues",
}


def ask_github(subject: str, work: Callable[[PatientClient], Awaitable[T]]) -> T:
    """Runs `work`, and ends the command with one line about `subject` if GitHub won't answer."""
    api_url = os.environ.get("GITHUB_API_URL") or "https://api.github.com"
    token = os.environ.get("GITHUB_TOKEN", "").strip()
    if not re.match(r"https?://\S+$", api_url):
        fail("GITHUB_API_URL: write it like https://HOST/api/v3")
    if not re.fullmatch(r"[!-~]*", token):
        fail("GITHUB_TOKEN: holds a space or another character that no token has")

    async def connected() -> T:
        async with open_session() as session:
            return await work(PatientClient(session, api_url, token or None, complain))

    try:
        return asyncio.run(connected())
    except GitHubError as error:
        fail(f"{subject}: {CAUSES.get(error.status, error)}")
    except (ValueError, LookupError, TypeError):
        fail(f"{subject}: the answer was not a GitHub API's; check GITHUB_API_URL")


def fetch_post(url: str) -> Thread:
    """The address gives only the repository and the number. Its host is never called."""
    found = ISSUE_URL.fullmatch(url)
    if not found:
        fail(f"{url}: not an issue's URL, which ends in /OWNER/REPO/issues/NUMBER")
    if found["host"].lower().removeprefix("www.") != "github.com" and not os.environ.get("GITHUB_API_URL"):
        fail(f"{url}: not on github.com, so set GITHUB_API_URL to that server's API")
    issue = ask_github(url, lambda client: read_exported(client, found["repository"], int(found["number"])))
    as_filed = replace(opening_post(issue, found["repository"]), labels=())
    return replace(as_filed, is_private=is_private(found["repository"])) if model_settings() else as_filed


def is_private(repository: str) -> bool:
    """If GitHub won't say, it is taken to be."""

    async def read(client: PatientClient) -> bool:
        client.most_rate_limits = 0
        with suppress(GitHubError):
            return (await client.getitem(f"/repos/{repository}"))["private"] is not False
        return True

    return bool(os.environ.get("GITHUB_TOKEN", "").strip()) and ask_github(repository, read)
