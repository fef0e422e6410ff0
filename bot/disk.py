"""Reads rule files, issue forms and the FAQ from disk, so that the pure packages never have to."""

import os
from collections.abc import Iterable
from itertools import islice
from pathlib import Path

from bot.rules.issue_forms import FORMS_FOLDER, forms_among
from bot.rules.loading import LARGEST_FILE, MOST_FILES, Folder, faq_paths, is_rule_file, lay_over, load_pack
from bot.rules.rules import Rules

PACK = Path(__file__).resolve().parents[1] / "signatures"


def load_rules(own: Path | None = None, *, trust_pack: bool = True) -> Rules:
    """Loads the built-in pack, and lays over it the files of a folder shaped like .github/ml-triage/."""
    pack = load_pack(Folder(str(PACK), read_rule_files(PACK), is_trusted=trust_pack))
    if not own:
        return pack
    files, root = read_rule_files(own), repository_of(own)
    others = _read_forms_and_faq(root, faq_paths(str(own), files)) if root else {}
    return lay_over(pack, Folder(str(own), files), others)


def repository_of(folder: Path) -> Path | None:
    """Returns the checkout whose .github/ml-triage this folder is, if it is one."""
    folder = Path(os.path.abspath(folder))  # noqa: PTH100 (`resolve` would follow a link out of the checkout)
    return folder.parents[1].resolve() if folder.match(".github/ml-triage") else None


def read_rule_files(root: Path) -> dict[str, bytes]:
    paths = (path for path in root.rglob("*") if is_rule_file(path.name) and path.is_file())
    # One file past the limit is enough for `Folder` to refuse.
    return {"/".join(path.parts[len(root.parts) :]): _read(path) for path in islice(paths, MOST_FILES + 1)}


def _read_forms_and_faq(root: Path, faq: Iterable[str]) -> dict[str, bytes]:
    forms = forms_among(path.name for path in (root / FORMS_FOLDER).glob("*") if is_plain_file(path))
    paths = (*(f"{FORMS_FOLDER}/{name}" for name in forms), *faq)
    return {path: _read(root / path) for path in paths if is_plain_file(root / path)}


def is_plain_file(path: Path) -> bool:
    """No symbolic link is followed, since one could lead out of the repository."""
    return path.is_file() and path.resolve() == path


def _read(path: Path) -> bytes:
    with path.open("rb") as file:
        return file.read(LARGEST_FILE + 1)  # one byte past the limit is enough for the loader to refuse
