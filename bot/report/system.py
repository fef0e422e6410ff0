"""Which operating system the failure happened on."""

import re
from typing import Literal

from bot.report.fields import Field

System = Literal["linux", "macos", "windows"]

_TRACES: dict[System, re.Pattern[str]] = {
    "windows": re.compile(
        r":(?<=\b[A-Za-z]:)(?:\\[\w$]|/Users/)|\.(?:dll|pyd|exe)\b|WinError|\\site-packages|win_amd64"
    ),
    "macos": re.compile(
        r"/(?:(?<![\w:]/)Users/|opt/homebrew|Library/(?:Fra|Pyt|Dev)|usr/local/Cellar)|\.dylib|appnope|macosx_|darwin"
    ),
    "linux": re.compile(
        r"/(?:home/|root/|content/|mnt/|usr/lib|dist-packages|opt/(?:conda|rocm))|\.so\.\d|linux-gnu"
    ),
}
_NAMES: dict[System, re.Pattern[str]] = {
    "windows": re.compile(r"\b(?:windows(?! subsystem)|win ?(?:7|10|11|64))\b"),
    "macos": re.compile(r"\b(?:mac ?os|os ?x|macbook|mac|darwin|apple silicon)\b"),
    "linux": re.compile(r"\b(?:linux|ubuntu|debian|centos|rhel|red ?hat|fedora|manjaro|wsl|colab|jetson)"),
}
_QUESTION = re.compile(r"\b(?:os|operating systems?|platform)\b")


def read_system(output: str, fields: list[Field], prose: str, whole: str) -> System | None:
    """Paths in the output come first: a Windows user's container fails as Linux."""
    stated = " ".join(field.answer for field in fields if _QUESTION.search(field.label))
    return _traced(output) or _named(stated) or _named(prose) or _traced(whole)


def _traced(text: str) -> System | None:
    traces = {system: len(trace.findall(text)) for system, trace in _TRACES.items()}
    return max(traces, key=traces.__getitem__) if any(traces.values()) else None


def _named(text: str) -> System | None:
    text = text.lower()
    named = [system for system, name in _NAMES.items() if name.search(text)]
    if "wsl" in text:
        return "linux"
    return named[0] if len(named) == 1 else None
