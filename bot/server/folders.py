"""Each repository's rule files and latest release, kept so that a new issue costs no call for them.

They are kept in memory only: an example in a signature may hold a secret, and masking it would change it.
"""

from dataclasses import dataclass

import structlog
from cachetools import LRUCache, TTLCache

from bot.github.client import Client
from bot.github.files import Files, Listing, check_limits, download, list_own_files, list_owners_files
from bot.github.repository import Repository, latest_release
from bot.server.work import problems_in
from bot.server.workers import Workers
from bot.store.database import Database
from bot.store.editions import current_edition

KEEP_SECONDS = 3600  # no webhook tells of a release, nor of a push to a repository that the App is not on
MOST_REPOSITORIES = 10_000
CONTENT_BYTES = 64 * 2**20

log = structlog.get_logger()


@dataclass
class _Known:
    listing: Listing
    release: str
    are_problems_logged: bool = False


class Folders:
    def __init__(self, database: Database, workers: Workers) -> None:
        self._database = database
        self._workers = workers
        self._known: TTLCache[tuple[int, str, Repository], _Known] = TTLCache(MOST_REPOSITORIES, KEEP_SECONDS)
        self._contents: LRUCache[tuple[int, str], bytes] = LRUCache(CONTENT_BYTES, lambda it: len(it) + 200)

    async def current(self, client: Client, installation: int, repository: Repository) -> tuple[Files, str]:
        """The files that the repository is triaged by, and the tag of its latest release."""
        key = installation, await current_edition(self._database, installation), repository
        known = self._known.get(key)
        if known is None:
            listing = await list_own_files(client, repository) or await list_owners_files(client, repository)
            known = self._known[key] = _Known(listing, await latest_release(client, repository))
        files = await self.read(client, repository, known.listing)
        if files and not known.are_problems_logged:
            for problem in await self._workers.run(problems_in, files):
                log.warning("left out", repository=repository.name, problem=str(problem))
            known.are_problems_logged = True
        return files, known.release

    async def read(self, client: Client, repository: Repository, listing: Listing) -> Files:
        """Each file is kept as it arrives, so a job that fails midway loses none."""
        check_limits(listing)
        files = []
        for path, blob in sorted(listing.items()):
            content = self._contents.get((repository.id, blob.sha))
            if content is None:
                content = self._contents[repository.id, blob.sha] = await download(client, blob)
            files.append((path, content))
        return tuple(files)
