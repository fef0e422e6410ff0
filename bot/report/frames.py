"""The lines of a Python traceback, in each style that people paste."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bot.report.patterns import either

_PYTHON_ITSELF = re.compile(r"^<frozen |/lib/(?:python[\d.]+/)?(?:importlib/|typing\.py)")
# Other people's code, kept inside a project's folder.
_GUESTS = {"custom_nodes", "extensions", "plugins", "repositories", "third_party"}


class Frame(NamedTuple):
    path: str
    function: str
    line: int  # in the report


# Each style catches a path and a function.
_STYLES = either(
    r'File ["“]([^"”]{1,500})["”], line \d+,?(?: in ([\w.<>]+))?',  # Python, and its fault dumps
    r"File \[?(.{1,500}?\.pyx?):\d+(?:\]\([^)]*\))?(?:, in ([\w.<>]+)|$)",  # IPython 8
    r"(Cell In ?\[\d+\]|Input In \[\d+\]), (?:line \d+|in)()",
    # Older IPython, rich and pytest
    r"\[?(<ipython-input-[\w-]+>|[~/.A-Za-z][^ ]{0,300}(?: [^ ]{1,200})?\.pyx?)"
    r"(?:\]\([^)]*\))?(?::\d+:?)? in(?: ([\w.<>]+)(?=\(| \d|$)|$)",
    after="[`*]*",
)

HEADER = re.compile(r"Traceback \((?:most recent call|innermost) last\)")
HANDLING = "During handling of the above exception"
DIRECT_CAUSE = "The above exception was the direct cause"

# Numbered source as IPython and rich show it, and the markers that Python 3.11 draws under a line.
EXCERPT = re.compile(r"-*>? ?\d+(?: |$)|❱|[~^ ]+$|\(\.\.\.\)|\.\.\.<\d+ lines>|\[Previous line repeated")


_INSTALLED = re.compile(
    r"-packages[/\\]([A-Za-z]\w{1,40})[/\\][\w/\\.-]{1,200}\.py(?:\", line|:\d+,? in| in |\]\()"
)


def installed_packages(text: str) -> Iterator[str]:
    """Yields the import names of the installed packages that the frames pass through, outermost first."""
    return (found[1] for found in _INSTALLED.finditer(text))


def read_frame(text: str, line: int) -> Frame | None:
    found = _STYLES.match(text) if " in" in text or "File " in text or " In" in text else None
    if not found:
        return None
    caught = found.groups()
    path, function = next(pair for pair in zip(caught[::2], caught[1::2], strict=True) if pair[0])
    return Frame(path, function or "", line)


def calling_frame(frames: Sequence[Frame]) -> Frame | None:
    """Returns the innermost frame, skipping those that only report a missing name or module."""
    callers = (
        frame
        for frame in reversed(frames)
        if "getattr" not in frame.function and not _PYTHON_ITSELF.search(_plain(frame.path))
    )
    return next(callers, None)


def belongs_to(frame: Frame, project: str) -> bool:
    """Tells whether the frame is in the project's installed package, or in a checkout of that name."""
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
