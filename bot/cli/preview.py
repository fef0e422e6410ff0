"""`ml-triage preview`: exports a repository's newest issues, replays them, and writes the page."""

import os
from functools import partial
from pathlib import Path

from bot.cli import replay
from bot.cli.asking import Asking
from bot.cli.export import Export, repository_named
from bot.cli.failure import complain, fail, naming_file_errors, require_folder
from bot.cli.github import CAUSES, ask_github, is_private
from bot.cli.page import Page
from bot.github.client import RateLimited, Unavailable
from bot.github.export import PatientClient


def run(
    name: str, most: int, config: Path | None, folder: Path, model_issues: int, answers: Path | None
) -> None:
    asking = Asking.of(model_issues, answers)
    repository = repository_named(name)
    stem = repository.lower().replace("/", "-")
    issues, page = folder / f"{stem}.jsonl", folder / f"{stem}.html"
    require_folder(config)
    with naming_file_errors(folder):
        folder.mkdir(parents=True, exist_ok=True)
        Page.check(page)
        export = Export(repository, issues)
        fault = ask_github(repository, partial(_add_issues, export, most, issues.with_suffix(".cursors")))
    if not export.had + export.added:
        fail(f"{repository}: there is no issue to replay")
    complain(export)
    if asking and is_private(repository):
        complain(f"{repository} is private, so the model is asked only if its config has `model: true`.")
        asking = asking._replace(is_private=True)
    replay.run([issues], config, None, page, min(os.cpu_count() or 1, 4), asking, print_json=False)
    print(f"\nTo read the replies, open {page.resolve().as_uri()}", flush=True)
    if fault:
        fail(f"{repository}: {fault}\nThe page shows the issues saved so far. Run this again to resume.")


async def _add_issues(
    export: Export, most: int, bookmarks: Path, client: PatientClient
) -> Unavailable | None:
    """Returns a lasting fault, if there are issues to make a page of all the same."""
    client.most_rate_limits = 0
    try:
        await export.add_newest(client, most, bookmarks)
    except RateLimited as limit:
        minutes = round((limit.wait or 60) / 60) or 1
        hint = "" if client.oauth_token else ", or set GITHUB_TOKEN"
        complain(
            f"GitHub's quota ran out after {export.added:,} issues. "
            f"For more, run this again in {minutes} min{hint}."
        )
    except Unavailable as fault:
        if not export.had + export.added or fault.status in CAUSES:
            raise
        return fault
    return None
