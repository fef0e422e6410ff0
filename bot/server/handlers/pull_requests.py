"""The check run on a pull request that changes a repository's rule files.

A fork's files are fetched by their blob hashes and parsed in a worker. They are never used to triage an
issue.
"""

from contextlib import suppress
from dataclasses import dataclass
from http import HTTPStatus

from bot.decide.reason import Reason, Undecided
from bot.github.checks import changed_files, last_checked, post_check
from bot.github.client import Client, tolerating
from bot.github.files import Listing, TooLarge, add_owners_files, list_own_files, rule_files
from bot.github.folder import FOLDER, Files
from bot.github.history import first_issues, read_issues
from bot.github.repository import Repository
from bot.history.base import History
from bot.history.links import CloseIssues
from bot.review.verdict import Verdict, reject
from bot.server.handlers.rule_files import RuleFileCache
from bot.server.sandbox.tasks import effect_of, lint_change
from bot.thread import Thread
from bot.triage.backfill import Backfill
from bot.triage.workers import Workers

MOST_NEW_FILES = 200  # each costs a call of the installation's quota, and anyone can open a pull request
RECENT_ISSUES = 100
RECENT_PAGES = 3  # pull requests take up some of each


@dataclass(frozen=True)
class PullRequestCheck:
    client: Client
    repository: Repository
    rule_files: RuleFileCache
    workers: Workers
    history: History

    async def run(self, number: int | None, commit: str) -> str:
        """Returns the check's title, or the reason why there is no check."""
        number = number or await last_checked(self.client, self.repository, commit)
        if not number:
            return "this commit has no check to run again"
        changed = await changed_files(self.client, self.repository, number)
        if not changed:
            return f"it changes no rule file in {FOLDER}"
        try:
            verdict = await self._judge(commit, changed)
        except Undecided as limit:
            verdict = Verdict(False, "Not checked", f"The files could not be checked: {limit}.")
        await post_check(self.client, self.repository, number, commit, verdict)
        return verdict.title

    async def _judge(self, commit: str, changed: set[str]) -> Verdict:
        before, after, is_own = await self._both_sides(commit, changed)
        problems, replies = await self.workers.run(lint_change, before, after) if is_own else ([], "")
        try:
            threads = await self._recent_issues()
            effect = await self.workers.run(effect_of, before, after, threads, await self._look_up(threads))
        except Undecided as limit:
            # Lint reports the repository's own config.yaml, and a pull request can't mend its owner's.
            is_config = limit.reason is Reason.BROKEN_CONFIG
            why = "the config is broken" if is_config else str(limit)
            effect = Verdict(is_config, "Not compared", f"Recent issues were not compared: {why}.")
        return reject(problems, replies, effect.summary) if problems else effect._replace(details=replies)

    async def _both_sides(self, commit: str, changed: set[str]) -> tuple[Files, Files, bool]:
        """Returns the files before and after the change, and whether the latter are the repository's own.

        The two sets differ only in the changed paths, so a branch that is behind the default branch isn't
        blamed for the commits that it lacks.
        """
        after = await list_own_files(self.client, self.repository, commit)
        default = await list_own_files(self.client, self.repository)
        new = {blob.sha for blob in after.values()} - {blob.sha for blob in default.values()}
        if len(new) > MOST_NEW_FILES:
            raise TooLarge(f"{MOST_NEW_FILES} new or changed files")
        before = {path: blob for path, blob in after.items() if path not in changed}
        before |= {path: blob for path, blob in default.items() if path in changed}
        return await self._read(before, commit), await self._read(after, commit), bool(rule_files(after))

    async def _read(self, own: Listing, commit: str | None = None) -> Files:
        listed = await add_owners_files(self.client, self.repository, own)
        listing = await self.rule_files.with_faq(self.client, self.repository, listed.listing, commit)
        return await self.rule_files.read(self.client, listing)

    async def _look_up(self, threads: list[Thread]) -> dict[int, CloseIssues]:
        """Returns each thread's close issues. It indexes them first, since history may lack them."""
        files: Files = ()
        with suppress(Undecided):
            files = await self._read(await list_own_files(self.client, self.repository))
        entries = await Backfill(self.client, self.repository, self.history, self.workers, files).add(threads)
        return {entry.number: await self.history.look_up(entry) for entry in entries}

    async def _recent_issues(self) -> list[Thread]:
        recent: dict[int | None, Thread] = {}
        cursor: str | None = first_issues()
        with tolerating(HTTPStatus.GONE):  # issues are switched off
            for _ in range(RECENT_PAGES):
                if cursor and len(recent) < RECENT_ISSUES:
                    threads, cursor = await read_issues(self.client, self.repository, cursor)
                    recent |= {thread.number: thread for thread in threads}
        return list(recent.values())[:RECENT_ISSUES]
