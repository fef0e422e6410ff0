"""Whose code a frame is."""

import re
from collections.abc import Sequence

from bot.report.frames import Frame

_PYTHON_ITSELF = re.compile(r"^<frozen |/lib/(?:python[\d.]+/)?(?:importlib/|typing\.py)")
# Other people's code, kept inside a project's folder.
_GUESTS = {"custom_nodes", "extensions", "plugins", "repositories", "third_party"}


def calling_frame(frames: Sequence[Frame]) -> Frame | None:
    """The innermost, past those that only say that a name or a module is gone."""
    callers = (
        frame
        for frame in reversed(frames)
        if "getattr" not in frame.function and not _PYTHON_ITSELF.search(_plain(frame.path))
    )
    return next(callers, None)


def belongs_to(frame: Frame, project: str) -> bool:
    """It is in the project's installed package, or in a checkout that has the project's name."""
    name = _plain(project)
    _, is_installed, inside = _plain(frame.path).rpartition("_packages/")
    *folders, file = inside.split("/")
    if is_installed:
        return [*folders, file.removesuffix(".py")][0] == name
    checkouts = {name, f"{name}_main", f"{name}_master"}
    # An environment is often named after the project too, and holds Python's own library.
    is_foreign = _GUESTS.intersection(folders) or re.search(r"/lib/python\d|/envs/", inside)
    return not is_foreign and not checkouts.isdisjoint(folders)


def _plain(path: str) -> str:
    return path.lower().replace("\\", "/").replace("-", "_")
