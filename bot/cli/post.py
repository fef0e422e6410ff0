"""Reads one issue's opening post: from a file, from standard input, or from GitHub."""

import io
import sys
from dataclasses import replace
from pathlib import Path

from bot.cli.failure import fail, naming_file_errors
from bot.cli.issues import LONGEST_TEXT, TOO_LONG
from bot.thread import Thread


def read_post(source: str, title: str) -> Thread:
    if not source.lower().startswith(("https://", "http://")):
        return Thread(title, _read_file(source))
    from bot.cli.github import fetch_post  # it brings aiohttp, which is slow to import

    thread = fetch_post(source)
    return replace(thread, title=title or thread.title)


def _read_file(file: str) -> str:
    with naming_file_errors(Path(file)):
        content = sys.stdin.buffer if file == "-" else Path(file).open("rb")  # noqa: SIM115
        with io.TextIOWrapper(content, encoding="utf-8-sig", errors="replace") as text:
            body = text.read(LONGEST_TEXT + 1)
    if len(body) > LONGEST_TEXT:
        fail(f"{file}: {TOO_LONG}")
    if body.count("\0") > len(body) // 10:
        fail(f"{file}: not UTF-8 text; save it as UTF-8")
    return body
