"""Where a repository keeps its rule files. This is separate from `files`, so workers don't import aiohttp."""

from typing import NamedTuple

PARENT, NAME = ".github", "ml-triage"
FOLDER = f"{PARENT}/{NAME}"
# Among `Files`, this starts the path of the owner's config.yaml. Only its `mode` and `model: false` apply.
OWNERS = "../"
# Among `Files`, this starts the path of an issue form or an FAQ, which is given from the repository's root.
ROOT = "/"

Files = tuple[tuple[str, bytes], ...]  # each file's path within the folder, and its content


class RuleFiles(NamedTuple):
    """The files and the release that a repository's issues are triaged by."""

    files: Files
    latest_release: str  # its tag
    is_cached: bool = False  # if not, reading them took calls, and the issue may have changed meanwhile
