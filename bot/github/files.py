"""Lists a repository's rule files, issue forms and FAQ by hash, so that only new ones are downloaded."""

import base64
from collections.abc import Iterable, Mapping, MutableMapping
from enum import StrEnum
from http import HTTPStatus
from typing import Any, NamedTuple
from urllib.parse import quote

from bot.decide.reason import Reason, Undecided
from bot.github.client import Client, expecting, tolerating, well_formed
from bot.github.folder import NAME, OWNERS, PARENT, ROOT, Files
from bot.github.repository import Repository
from bot.rules.issue_forms import FORMS_FOLDER, forms_among
from bot.rules.loading import LARGEST_FILE, MOST_FILES, is_rule_file, usual_name

LARGEST_FOLDER = 8 * 2**20

SYMBOLIC_LINK = "120000"  # its mode in git
_OVERSIZE = bytes(LARGEST_FILE + 1)  # stands in for a file that the loader would refuse anyway


class Blob(NamedTuple):
    repository_path: str
    sha: str
    size: int


Listing = Mapping[str, Blob]  # by the same paths as `Files`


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
    """Lists the rule files and the issue forms that apply to the repository."""
    return await add_owners_files(client, repository, await list_own_files(client, repository))


async def add_owners_files(client: Client, repository: Repository, own: Listing) -> Listed:
    """Fills in what the repository lacks from its owner's `.github` repository.

    GitHub shows the owner's issue forms only if that repository is public, so only then are they used.
    """
    forms = _forms(own)
    owners: Listing = {}
    if not (config_files(own) and forms):
        with tolerating(HTTPStatus.MOVED_PERMANENTLY):
            owners = await _list(client, _owners_path(repository))
    if not forms and _forms(owners) and await is_public(client, _owners_path(repository)):
        forms = _forms(owners)
    listed = await _choose_rule_files(client, repository, rule_files(own), rule_files(owners))
    return listed._replace(listing={**listed.listing, **forms})


async def _choose_rule_files(client: Client, repository: Repository, own: Listing, owners: Listing) -> Listed:
    """A public repository would publish a private folder, so it gets only config.yaml from one."""
    if config_files(own) or not owners:
        return Listed(own, Origin.OWN)
    if own:
        return Listed(with_owners(own, owners), Origin.OWNERS_MODE if config_files(owners) else Origin.OWN)
    if owners == config_files(owners) or await is_public(client, _owners_path(repository)):
        return Listed(owners, Origin.OWNERS_FOLDER)
    if await is_public(client, repository.path):
        return Listed(config_files(owners), Origin.OWNERS_CONFIG)
    return Listed(owners, Origin.OWNERS_FOLDER, must_stay_private=True)


def with_owners(own: Listing, owners: Listing) -> Listing:
    """The owner's files stand in where there are none. Without a config.yaml, the owner's mode holds."""
    if not own or config_files(own):
        return own or owners
    return {**own, **{OWNERS + path: blob for path, blob in config_files(owners).items()}}


async def list_own_files(client: Client, repository: Repository, commit: str | None = None) -> Listing:
    """Lists the repository's own rule files and forms at `commit`, or else on the default branch."""
    return await _list(client, repository.path, _at(commit))


@well_formed
async def list_faq(client: Client, home: Repository, paths: Iterable[str], commit: str | None) -> Listing:
    """Lists those of the paths that are files. GitHub answers for a symbolic link with its target's path."""
    listing = {}
    for path in paths:
        with tolerating(HTTPStatus.NOT_FOUND):
            match await client.getitem(f"{home.path}/contents/{quote(path)}{_at(commit)}"):
                case {"type": "file"} as file if file["path"] == path:
                    listing[ROOT + path] = Blob(home.path, file["sha"], file["size"])
    return listing


def _at(commit: str | None) -> str:
    return f"?ref={commit}" if commit else ""


def _owners_path(repository: Repository) -> str:
    return f"/repos/{repository.name.partition('/')[0]}/.github"


@well_formed
async def is_public(client: Client, path: str) -> bool:
    with expecting():
        return (await client.getitem(path))["private"] is False


def is_owners(repository: Repository) -> bool:
    return repository.name.lower().endswith("/.github")


async def read_files(client: Client, listing: Listing, contents: MutableMapping[Blob, bytes]) -> Files:
    """Downloads what `contents` lacks. Each file is kept there at once, so a fault midway loses none."""
    limited = rule_files(listing)  # the forms and the FAQ are few, and must not silence the bot
    if len(limited) > MOST_FILES:
        raise TooLarge(f"{MOST_FILES:,} files")
    if sum(min(blob.size, LARGEST_FILE) for blob in limited.values()) > LARGEST_FOLDER:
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


def rule_files(listing: Listing) -> Listing:
    return {path: blob for path, blob in listing.items() if not path.startswith(ROOT)}


def _forms(listing: Listing) -> Listing:
    return {path: blob for path, blob in listing.items() if path.startswith(ROOT + FORMS_FOLDER)}


def config_files(listing: Listing) -> Listing:
    """There may be both a config.yaml and a config.yml, which the loader then refuses."""
    return {path: blob for path, blob in listing.items() if usual_name(path) == "config.yaml"}


async def _folders(client: Client, path: str, query: str) -> dict[str, str]:
    """Returns the hash of each folder in `.github`, by its name.

    Only a 404, or a list without the rule folder, means that there is none. `mode: shadow` may be in it.
    """
    with tolerating(HTTPStatus.NOT_FOUND):
        match await client.getitem(f"{path}/contents/{PARENT}{query}"):
            case [_, *_] as entries:  # git has no empty folders
                return {it["name"]: it["sha"] for it in entries if it["type"] == "dir"}
            case {"type": "file" | "symlink" | "submodule"}:
                return {}
        raise ValueError("neither a folder nor a file")
    return {}


@well_formed
async def _list(client: Client, path: str, query: str = "") -> Listing:
    """Reads only the two folders' trees, since a whole repository's tree can exceed the API's limit."""
    folders, entries = await _folders(client, path, query), {}
    if sha := folders.get(NAME):
        files = await _tree(client, f"{path}/git/trees/{sha}?recursive=1")
        entries = {name: entry for name, entry in files.items() if is_rule_file(name)}
    if sha := folders.get(FORMS_FOLDER.removeprefix(f"{PARENT}/")):
        files = await _tree(client, f"{path}/git/trees/{sha}")
        names = forms_among(name for name, entry in files.items() if entry["mode"] != SYMBOLIC_LINK)
        entries |= {f"{ROOT}{FORMS_FOLDER}/{name}": files[name] for name in names}
    return {name: Blob(path, entry["sha"], entry["size"]) for name, entry in entries.items()}


async def _tree(client: Client, url: str) -> dict[str, Any]:
    """Returns each file's entry by its path: https://docs.github.com/rest/git/trees#get-a-tree"""
    with expecting():
        tree = await client.getitem(url)
    if not tree["tree"]:
        raise ValueError("an empty folder")
    if tree["truncated"]:
        raise TooLarge(f"{MOST_FILES:,} files")
    return {entry["path"]: entry for entry in tree["tree"] if entry["type"] == "blob"}
