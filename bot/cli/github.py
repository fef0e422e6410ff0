"""Lets commands call GitHub, at GITHUB_API_URL and with GITHUB_TOKEN if it is set."""

import asyncio
import os
import re
from collections.abc import Awaitable, Callable
from dataclasses import replace
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple, TypeVar

from bot.cli.failure import RuleSource, complain, fail, load, model_settings
from bot.cli.issues import ISSUE_URL
from bot.decide.reason import Undecided
from bot.github.client import GitHubError, RateLimited, open_session
from bot.github.export import PatientClient, find_repository, read_exported
from bot.github.files import Blob, config_files, list_files, read_files
from bot.github.folder import FOLDER, OWNERS
from bot.github.post import opening_post
from bot.github.repository import Repository
from bot.rules import RulesError
from bot.rules.loading import read_settings
from bot.thread import Thread
from bot.triage.files import with_faq
from bot.triage.workers import InProcess

T = TypeVar("T")

CAUSES: dict[int | None, str] = {
    HTTPStatus.MOVED_PERMANENTLY: "it has moved; give its new address",
    HTTPStatus.UNAUTHORIZED: "GitHub wants a valid GITHUB_TOKEN",
    HTTPStatus.NOT_FOUND: "not found; if it is private, set GITHUB_TOKEN to a token that can read its issues",
}


class Config(NamedTuple):
    """The rules for a repository on GitHub, and whether a model may be asked about its issues."""

    source: RuleSource
    needs_opt_in: bool = False  # the repository has opted out or may have, so only `model: true` allows it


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


def require_known_host(address: str, host: str) -> None:
    """An address's own host is never called, so any but github.com needs GITHUB_API_URL."""
    if host.lower().removeprefix("www.") != "github.com" and not os.environ.get("GITHUB_API_URL"):
        fail(f"{address}: not on github.com, so set GITHUB_API_URL to that server's API")


def fetch_post(url: str) -> tuple[Thread, Repository]:
    """Returns the opening post as it was filed, which is without labels, and its repository."""
    parts = ISSUE_URL.fullmatch(url)
    if not parts:
        fail(f"{url}: not an issue's URL, which ends in /OWNER/REPO/issues/NUMBER")
    require_known_host(url, parts["host"])

    async def read(client: PatientClient) -> tuple[Thread, Repository]:
        repository, is_private, _ = await find_repository(client, parts["repository"])
        issue = await read_exported(client, repository.name, int(parts["number"]))
        return replace(opening_post(issue, repository.name), labels=(), is_private=is_private), repository

    return ask_github(url, read)


async def read_config(client: PatientClient, repository: Repository, folder: Path | None) -> Config:
    """Reads the repository's files as the server would. With a folder, only their `model: false` counts."""
    if folder and not model_settings():
        return Config(folder)
    client.most_rate_limits, contents = 0, dict[Blob, bytes]()
    try:
        listing = (await list_files(client, repository)).listing
        if folder:
            named = config_files({path.removeprefix(OWNERS): blob for path, blob in listing.items()})
            if read_settings(FOLDER, dict(await read_files(client, named, contents))).model is not False:
                return Config(folder)
            return without_own_files(folder, f"{repository.name} has `model: false`")
        if len(listing) > client.calls_left / 2:
            hint = "" if client.oauth_token else "; GITHUB_TOKEN would raise the limit"
            raise RateLimited(f"there are {len(listing):,}, and only {client.calls_left:,} calls left{hint}")
        listing = await with_faq(client, repository, listing, contents, InProcess())
        load(files := await read_files(client, listing, contents))
    except (GitHubError, Undecided, RulesError) as error:
        return without_own_files(folder, f"{repository.name}'s own files could not be used: {error}")
    return Config(files)


def without_own_files(folder: Path | None, reason: str) -> Config:
    """Says why the model is held back, for a repository that has `model: false` or may have it."""
    if not folder:
        complain(f"{reason}\nSo only the built-in rules apply, and no model is asked.")
    elif model_settings():
        complain(f"{reason}\nSo the model is asked only if {folder} has `model: true`.")
    return Config(folder, needs_opt_in=True)
