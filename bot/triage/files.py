"""Adds the FAQ to a repository's files. config.yaml names the FAQ, and only a worker may parse that."""

from collections.abc import MutableMapping

from bot.github.client import Client
from bot.github.files import Blob, Listing, config_files, list_faq, read_files
from bot.github.repository import Repository
from bot.triage.tasks import faq_named_in
from bot.triage.workers import Workers


async def with_faq(
    client: Client,
    repository: Repository,
    listing: Listing,
    contents: MutableMapping[Blob, bytes],
    workers: Workers,
    commit: str | None = None,
) -> Listing:
    """Adds the files that `faq` names, as they are at `commit`, or else on the default branch."""
    config = await read_files(client, config_files(listing), contents)
    paths = await workers.run(faq_named_in, config) if config else ()
    return {**listing, **await list_faq(client, repository, paths, commit)}
