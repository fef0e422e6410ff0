"""Lists a repository's rule files with their hashes and sizes, so that only new ones are downloaded."""

import base64
from collections.abc import Mapping, MutableMapping
from enum import StrEnum
from http import HTTPStatus
from typing import NamedTuple

from bot.decide.reason import Reason, Undecided
from bot.github.client import Client, expecting, tolerating, well_formed
from bot.github.folder import NAME, OWNERS, PARENT, Files
from bot.github.repository import Repository
from bot.rules.loading import LARGEST_FILE, MOST_FILES, is_rule_file, usual_name

LARGEST_FOLDER = 8 * 2**20

_OVERSIZE = bytes(LARGEST_FILE + 1)  # stands in for a file that the loader would refuse anyway


class Blob(NamedTuple):
    repository_path: str
    sha: str
    size: int


Listing = Mapping[str, Blob]  # by path within the folder


class TooLarge(Undecided):
    def __init__(self, limit: str) -> None:
        super().__init__(Reason.FOLDER_TOO_LARGE, limit)


class Origin(StrEnum):
    """Where a repository's rule files come from. The values are stored."""

    OWN = "own"  # its own folder, or nowhere
    OWNERS_FOLDER = "owners-folder"
    OWNERS_MODE = "owners-mode"  # its own folder, and the mode from its owner's
    OWNERS_CONFIG = "owners-config"  # only its owner's config.yaml, since the rest of that folder is private


class Listed(NamedTuple):
    listing: Listing
    origin: Origin
    must_stay_private: bool = False  # these files apply only as long as the repository is private


async def list_files(client: Client, repository: Repository) -> Listed:
    """Lists the rule files that apply to the repository."""
    return await add_owners_files(client, repository, await list_own_files(client, repository))


async def add_owners_files(client: Client, repository: Repository, own: Listing) -> Listed:
    """A public repository would publish a private folder, so it gets only config.yaml from one."""
    owners = {} if _config(own) else await _list_owners_files(client, repository)
    if own or not owners:
        return Listed(with_owners(own, owners), Origin.OWNERS_MODE if _config(owners) else Origin.OWN)
    if owners == _config(owners) or await _is_public(client, _owners_path(repository)):
        return Listed(owners, Origin.OWNERS_FOLDER)
    if await _is_public(client, repository.path):
        return Listed(_config(owners), Origin.OWNERS_CONFIG)
    return Listed(owners, Origin.OWNERS_FOLDER, must_stay_private=True)


def with_owners(own: Listing, owners: Listing) -> Listing:
    """The owner's files stand in where there are none. Without a config.yaml, the owner's mode holds."""
    if not own:
        return owners
    return own if _config(own) else {**own, **{OWNERS + path: blob for path, blob in _config(owners).items()}}


async def list_own_files(client: Client, repository: Repository, commit: str | None = None) -> Listing:
    """Lists the repository's own rule files at `commit`, or else on the default branch."""
    return await _list(client, repository.path, f"?ref={commit}" if commit else "")


async def _list_owners_files(client: Client, repository: Repository) -> Listing:
    """Lists the rule files in the owner's `.github` repository."""
    with tolerating(HTTPStatus.MOVED_PERMANENTLY):
        return await _list(client, _owners_path(repository))
    return {}


def _owners_path(repository: Repository) -> str:
    return f"/repos/{repository.name.partition('/')[0]}/.github"


@well_formed
async def _is_public(client: Client, path: str) -> bool:
    with expecting():
        return (await client.getitem(path))["private"] is False


def is_owners(repository: Repository) -> bool:
    return repository.name.lower().endswith("/.github")


async def read_files(client: Client, listing: Listing, contents: MutableMapping[Blob, bytes]) -> Files:
    """Downloads what `contents` lacks. Each file is kept there at once, so a fault midway loses none."""
    if len(listing) > MOST_FILES:
        raise TooLarge(f"{MOST_FILES:,} files")
    if sum(min(blob.size, LARGEST_FILE) for blob in listing.values()) > LARGEST_FOLDER:
        raise TooLarge(f"{LARGEST_FOLDER // 2**20} MiB")
    files = []
    for path, blob in sorted(listing.items()):
        if (content := contents.get(blob)) is None:
            content = contents[blob] = await _download(client, blob)
        files.append((path, content))
    return tuple(files)


@well_formed
async def _download(client: Client, blob: Blob) -> bytes:
    if blob.size > LARGEST_FILE:
        return _OVERSIZE
    with expecting():
        reply = await client.getitem(f"{blob.repository_path}/git/blobs/{blob.sha}")
    if len(content := base64.b64decode(reply["content"])) != blob.size:
        raise ValueError("the blob is cut short")
    return content


def _config(listing: Listing) -> Listing:
    """There may be both a config.yaml and a config.yml, which the loader then refuses."""
    return {path: blob for path, blob in listing.items() if usual_name(path) == "config.yaml"}


async def _folder_sha(client: Client, path: str, query: str) -> str | None:
    """Only a 404, or a list without the folder, means that there is none. `mode: shadow` may be in it."""
    with tolerating(HTTPStatus.NOT_FOUND):
        match await client.getitem(f"{path}/contents/{PARENT}{query}"):
            case [_, *_] as entries:  # git has no empty folders
                return next((it["sha"] for it in entries if (it["name"], it["type"]) == (NAME, "dir")), None)
            case {"type": "file" | "symlink" | "submodule"}:
                return None
        raise ValueError("neither a folder nor a file")
    return None


@well_formed
async def _list(client: Client, path: str, query: str = "") -> Listing:
    """Reads only the rule folder's tree, since a whole repository's tree can exceed the API's limit.

    https://docs.github.com/rest/git/trees#get-a-tree
    """
    if not (sha := await _folder_sha(client, path, query)):
        return {}
    with expecting():
        tree = await client.getitem(f"{path}/git/trees/{sha}?recursive=1")
    if not tree["tree"]:
        raise ValueError("an empty folder")
    if tree["truncated"]:
        raise TooLarge(f"{MOST_FILES:,} files")
    return {
        entry["path"]: Blob(path, entry["sha"], entry["size"])
        for entry in tree["tree"]
        if entry["type"] == "blob" and is_rule_file(entry["path"])
    }
