"""Where a repository keeps its rule files. It is apart from `files`, so that a worker needs no aiohttp."""

PARENT, NAME = ".github", "ml-triage"
FOLDER = f"{PARENT}/{NAME}"

Files = tuple[tuple[str, bytes], ...]  # each one's path within the folder, and its content
