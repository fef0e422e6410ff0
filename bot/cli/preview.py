"""`ml-triage preview`: exports a repository's newest issues, replays them, and writes the page."""

import json
import os
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from bot.cli import replay
from bot.cli.export import Export, repository_named
from bot.cli.failure import complain, fail, load, naming_file_errors
from bot.cli.github import CAUSES, Config, ask_github, read_config, without_own_files
from bot.cli.history import Asking
from bot.cli.page import Page
from bot.github.client import GitHubError, RateLimited, Refused, Unavailable
from bot.github.export import PatientClient, Row, list_paths, read_comments
from bot.review.compare import counted
from bot.rules.faq import likely_faq_files

_FOLDER_IN_A_CLONE = Path("ml-triage-preview")
_CALLS_FOR_COMMENTS = 15  # kept back while issues are read, but at most a quarter of the calls left


def run(
    name: str, most: int, folder: Path | None, output: Path | None, model_issues: int, answers: Path | None
) -> None:
    asking, repository = Asking.of(model_issues, answers), repository_named(name)
    given = load(folder).settings
    with naming_file_errors(output or Path()):
        issues = _place(f"{repository.lower().replace('/', '-')}.jsonl", output)
        Page.check(page := issues.with_suffix(".html"))
        export = Export(repository, issues)
        fetch = partial(_fetch, export, most, issues.with_suffix(".cursors"), folder)
        (config, needs_opt_in), faq, fault = ask_github(repository, fetch)
    if not export.saved:
        if not fault:
            complain(f"{repository}: there is no issue to replay")
        raise SystemExit(1)
    complain(export)
    comments, jobs = _Comments(export), min(os.cpu_count() or 1, 4)
    asking = None if needs_opt_in and not given.model else asking
    try:
        replay.run([issues], config, None, page, jobs, asking, print_json=False, fetch=comments.fetch)
    finally:
        with naming_file_errors(issues):
            comments.save()
    if faq:
        print(f"\nTo let a model link your FAQ, put this in the config:\nfaq: {json.dumps(faq)}")
    print(f"\nTo read the replies, open {page.resolve().as_uri()}", flush=True)
    if isinstance(fault, Unavailable):
        fail(f"{repository}: {fault}\nThe page shows the issues saved so far. Run this again to resume.")


def _place(name: str, output: Path | None) -> Path:
    """Returns the export's path. In a clone, a new export gets a folder that git ignores."""
    folder = (output or Path()).resolve()
    is_in_clone = any((it / ".git").exists() for it in (folder, *folder.parents))
    folder = output or (_FOLDER_IN_A_CLONE if is_in_clone and not Path(name).exists() else Path())
    if not folder.is_dir():
        folder.mkdir(parents=True)
        if is_in_clone:
            (folder / ".gitignore").write_text("*\n")
    return folder / name


async def _fetch(
    export: Export, most: int, bookmarks: Path, folder: Path | None, client: PatientClient
) -> tuple[Config, list[str], GitHubError | None]:
    """Saves issues. Returns the config, the FAQ files to suggest, and any fault that cut the work short."""
    client.most_rate_limits, config, faq, fault = 0, None, [], None
    try:
        found = await export.find_repository(client)
        config = await read_config(client, found.repository, folder)
        if config.source is not None and not load(config.source).settings.faq:
            with suppress(Refused, Unavailable):
                faq = likely_faq_files(await list_paths(client, found))
        client.reserved_calls = min(_CALLS_FOR_COMMENTS, client.calls_left / 4)
        await export.add_newest(client, most, bookmarks)
    except (RateLimited, Unavailable) as error:
        if isinstance(fault := error, RateLimited):
            complain(f"GitHub's quota ran out after {export.added:,} issues. {_how_to_resume(fault, client)}")
        elif not export.saved or fault.status in CAUSES:
            raise
    if export.saved and not config:
        config = without_own_files(folder, f"{export.repository}'s own files could not be read.")
    return config or Config(folder), faq, fault


def _how_to_resume(limit: GitHubError, client: PatientClient) -> str:
    minutes, hint = round((limit.wait or 60) / 60), "" if client.oauth_token else ", or set GITHUB_TOKEN"
    return f"For more, run this again in {max(minutes, 1)} min{hint}."


class _Comments:
    """Reads the comments of the issues that replies link, until the quota runs out or GitHub fails."""

    def __init__(self, export: Export) -> None:
        self._export, self._read, self._unread = export, dict[int, Row](), set[int]()
        self._started, self._fault = datetime.now(UTC).isoformat(timespec="seconds"), ""

    def fetch(self, number: int, filed: datetime) -> object:
        """Returns the comments, or None if the saved ones were read after the linking issue was filed."""
        read_at = self._export.saved[number].get("comments_read_at")
        if number not in self._read and str(read_at or "") < filed.isoformat():
            if not self._fault:
                ask_github(self._export.repository, partial(self._read_from_github, number))
            if self._fault:
                self._unread.add(number)
        return self._read.get(number, {}).get("comments")

    def save(self) -> None:
        self._export.update(self._read)
        if self._unread:
            issues = counted(len(self._unread), "issue")
            complain(f"The links to {issues} point to no comment, since {self._fault}")

    async def _read_from_github(self, number: int, client: PatientClient) -> None:
        client.most_rate_limits = 0
        try:
            comments = await read_comments(client, self._export.repository, number)
            self._read[number] = {"comments": comments, "comments_read_at": self._started}
        except RateLimited as limit:
            self._fault = f"GitHub's quota ran out. {_how_to_resume(limit, client)}"
        except GitHubError as error:
            self._fault = f"GitHub failed: {error}"
