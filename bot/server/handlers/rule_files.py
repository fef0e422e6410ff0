"""Keeps each repository's rule files, issue forms, FAQ and latest release, so a new issue costs no call.

They are kept in memory only: an example in a signature may hold a secret, and masking it would change it.
"""

import asyncio
from dataclasses import dataclass
from weakref import WeakValueDictionary

import structlog
from cachetools import LRUCache, TTLCache

from bot.decide.reason import Reason, Undecided
from bot.github.client import Client
from bot.github.files import Blob, Listed, Listing, list_files, read_files, rule_files
from bot.github.folder import ROOT, Files, RuleFiles
from bot.github.repository import LatestRelease, Repository, latest_release
from bot.store.database import Database
from bot.store.feedback import TOPIC
from bot.store.repositories import Repositories
from bot.triage.files import with_faq
from bot.triage.tasks import Validation, validate
from bot.triage.workers import Workers

KEEP_SECONDS = 3600  # no webhook tells of a release, nor of a push to a repository that the App is not on
MOST_REPOSITORIES = 10_000
CONTENT_BYTES = 64 * 2**20

log = structlog.get_logger()


@dataclass
class _Known:
    listed: Listed
    release: LatestRelease
    is_loaded: bool = False
    fault: str = ""  # what is wrong with config.yaml


class RuleFileCache:
    def __init__(self, database: Database, workers: Workers) -> None:
        self._stored = Repositories(database)
        self._workers = workers
        self._known: TTLCache[tuple[int, str, Repository], _Known] = TTLCache(MOST_REPOSITORIES, KEEP_SECONDS)
        self._contents: LRUCache[Blob, bytes] = LRUCache(CONTENT_BYTES, lambda it: len(it) + 200)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    async def current(
        self,
        client: Client,
        installation: int,
        repository: Repository,
        *,
        afresh: bool = False,
        is_public: bool = False,
    ) -> RuleFiles:
        """Raises `Undecided` if the files can't be used. Each new reading is stored, for the pages.

        `is_public` comes from a webhook, and makes up for a lost one that said so earlier.
        """
        try:
            async with self._locks.setdefault(repository.id, asyncio.Lock()):  # or two lanes would both pay
                known = await self._list(client, installation, repository, afresh)
                if is_public and known.listed.must_stay_private:
                    known = await self._list(client, installation, repository, afresh=True)
                files = await self.read(client, known.listed.listing)
                if not (is_cached := known.is_loaded):
                    found = await self._workers.run(validate, files)
                    await self._store(installation, repository, known, found)
                    known.is_loaded, known.fault = True, "" if found.settings else str(found.problems[0])
        except Undecided as limit:
            await self._stored.add(installation, repository, mode=None, problems=[str(limit)])
            raise
        if known.fault:
            raise Undecided(Reason.BROKEN_CONFIG, known.fault)
        return RuleFiles(files, known.release.tag, is_cached)

    async def read(self, client: Client, listing: Listing) -> Files:
        return await read_files(client, listing, self._contents)

    async def with_faq(
        self, client: Client, repository: Repository, listing: Listing, commit: str | None = None
    ) -> Listing:
        return await with_faq(client, repository, listing, self._contents, self._workers, commit)

    async def _list(self, client: Client, installation: int, repository: Repository, afresh: bool) -> _Known:
        key = installation, await self._stored.cache_version(installation), repository
        known = self._known.get(key)
        if known and not afresh:
            return known
        listed = await list_files(client, repository)
        listed = listed._replace(listing=await self.with_faq(client, repository, listed.listing))
        if not known or known.listed != listed:
            known = self._known[key] = _Known(listed, await latest_release(client, repository))
        return known

    async def _store(self, installation: int, home: Repository, known: _Known, found: Validation) -> None:
        settings = found.settings
        faq = settings.faq if settings else ()  # a push may add one that is missing
        await self._stored.add(
            installation,
            home,
            mode=settings and settings.mode,
            allows_model=settings and settings.model,
            problems=[*map(str, found.problems)],
            origin=known.listed.origin,
            files=[*rule_files(known.listed.listing), *(ROOT + path for path in faq)],
            needing_a_model=found.needing_a_model,
            in_use=settings and [*found.signatures, *(TOPIC + it for it in found.topics), *found.rows],
            release=known.release.tag,
            released_at=known.release.published_at,
        )
        for problem in found.problems if settings else ():
            log.warning("left out", repository=home.name, problem=str(problem))
