"""Reads one issue's opening post: from a file, an export or standard input, or from GitHub."""

import io
import re
import sys
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from bot.cli.failure import fail, naming_file_errors
from bot.cli.issues import LONGEST_TEXT, TOO_LONG, BadRow, read_issues
from bot.thread import Thread

# An export starts with gzip's two bytes, here as UTF-8 decodes them, or is JSON with a title and a body.
_EXPORT = re.compile(r'\x1f\ufffd|\s*+\[?\s*+\{(?=.*?"title"\s*:)(?=.*?"body"\s*:)', re.DOTALL)


def is_url(source: str) -> bool:
    return source.lower().startswith(("https://", "http://"))


def read_post(source: str, number: int | None, title: str) -> Thread:
    if is_url(source):
        from bot.cli.github import fetch_post  # it brings aiohttp, which is slow to import

        thread, _ = fetch_post(source)
    else:
        with naming_file_errors(Path(source)):
            file = sys.stdin.buffer if source == "-" else Path(source).open("rb")  # noqa: SIM115
            thread = Thread("", _read_text(source, file)) if number is None else _find(source, file, number)
    return replace(thread, title=title or thread.title)


def _read_text(name: str, file: BinaryIO) -> str:
    with io.TextIOWrapper(file, encoding="utf-8-sig", errors="replace") as text:
        body = text.read(LONGEST_TEXT + 1)
    if _EXPORT.match(body):
        fail(f"{name}: a file of issues; give one's number after it")
    if len(body) > LONGEST_TEXT:
        fail(f"{name}: {TOO_LONG}")
    if body.count("\0") > len(body) // 10:
        fail(f"{name}: not UTF-8 text; save it as UTF-8")
    return body


def _find(name: str, file: BinaryIO, number: int) -> Thread:
    rows = read_issues(name, io.BufferedReader(file))  # type: ignore[arg-type]
    found: dict[str, Thread] = {}
    first_mistake = None
    for row in rows:
        if isinstance(row, BadRow):
            first_mistake = first_mistake or row.message
        elif row.number == number:
            found.setdefault(row.repository, row.thread)
    if len(found) > 1:
        fail(f"{name}: more than one repository in it has an issue {number}")
    return found.popitem()[1] if found else fail(first_mistake or f"{name}: holds no issue {number}")
