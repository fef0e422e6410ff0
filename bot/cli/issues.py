"""Reads files of issues: JSON Lines or a JSON array, gzipped or not. It holds one row at a time."""

import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import IO, Annotated, Any, NamedTuple

from pydantic import Field, TypeAdapter, ValidationError

from bot.github.post import opening_post
from bot.rules.patterns import TIMEOUT_SECONDS
from bot.thread import Thread

LONGEST_TEXT = 2_000_000  # characters; GitHub allows an eighth of this
_LONGEST_LINE = 20 * LONGEST_TEXT
_LARGEST_NUMBER = 2**31 - 1  # GitHub's GraphQL schema gives an issue's number 32 bits
_DEEPEST = 200  # levels of JSON in an array's item
_CHUNK = 2**16
_MOST_BAD_AT_START = 1000

_NOT_ISSUES = "not JSON Lines or a JSON array, in UTF-8, of objects with `title` and `body`"
TOO_LONG = f"longer than the limit of {LONGEST_TEXT:,} characters"
TOO_SLOW = f"a pattern ran past its limit of {TIMEOUT_SECONDS} s"

ISSUE_URL = re.compile(
    r"https?://(?P<host>[\w.:-]+)/(?P<repository>[\w-]+/(?!\.+/)[\w.-]+)/issues/(?P<number>\d{1,10})/?(?:[?#]\S*)?",
    re.ASCII | re.IGNORECASE,
)
# JSON Lines with a bad first row may start with a bracket too, but no comma comes before its next object.
_ARRAY = re.compile(r"\s*+\[(?!.*[^,:[\s]\s*\n\s*\{)")
_NUMBER = TypeAdapter[int](Annotated[int, Field(ge=0, le=_LARGEST_NUMBER)])


class IssueRow(NamedTuple):
    id: object
    place: str  # file:row
    thread: Thread
    url: str
    file: str
    number: int | None  # the thread has it only if the row is dated
    labels: frozenset[str] | None  # the maintainers' own, in lower case; None if the row doesn't say
    has_id: bool  # otherwise `id` is the row's position
    comments: object = None  # as the row has them; they are read only if a later issue links this one

    @property
    def repository(self) -> str:
        """Names the issue's history, which is its repository or, where that is unknown, its file."""
        return self.thread.repository.lower() or f"file {self.file}"

    @property
    def name(self) -> str:
        """The issue as people refer to it, such as owner/repo#12."""
        return f"{self.thread.repository}#{self.thread.number}" if self.thread.number else str(self.id)


class BadRow(NamedTuple):
    message: str


class _Parsed(NamedTuple):
    place: str
    position: int
    value: Any  # a `BadRow` where the text is not JSON

    @property
    def is_issue(self) -> bool:
        return isinstance(self.value, dict) and bool(self.value.keys() & {"title", "body"})


def read_issues(name: str, file: io.BufferedReader) -> Iterator[IssueRow | BadRow]:
    content = gzip.GzipFile(fileobj=file) if file.peek(2).startswith(b"\x1f\x8b") else file
    try:
        with io.TextIOWrapper(content, encoding="utf-8-sig", errors="replace") as text:
            head = text.read(_CHUNK)
            rows = (_items if _ARRAY.match(head) else _lines)(name, head, text)
            start = []
            for row in islice(rows, _MOST_BAD_AT_START):
                start.append(row)
                if row.is_issue:
                    break
            if start and not start[-1].is_issue:
                yield BadRow(f"{name}: {_NOT_ISSUES}")
            else:
                yield from (_issue(name, row) for row in chain(start, rows))
    except (OSError, EOFError, zlib.error) as error:
        yield BadRow(f"{name}: {error}")
    except MemoryError:
        yield BadRow(f"{name}: a row is too large for the memory there is")


def _lines(name: str, head: str, text: IO[str]) -> Iterator[_Parsed]:
    read_line = partial(text.readline, _LONGEST_LINE)
    for number, line in enumerate(chain(io.StringIO(head + read_line()), iter(read_line, "")), 1):
        place = f"{name}:{number}"
        if len(line) >= _LONGEST_LINE:
            raise OSError(f"line {number} is longer than the limit of {_LONGEST_LINE:,} characters")
        try:
            if line.strip():
                yield _Parsed(place, number, json.loads(line))
        except (ValueError, RecursionError) as error:
            yield _Parsed(place, number, BadRow(f"{place}: not valid JSON: {getattr(error, 'msg', error)}"))


def _items(name: str, head: str, text: IO[str]) -> Iterator[_Parsed]:
    """Yields the items of one JSON array, or of several in a row, as `gh api --paginate` prints them."""
    # Imported here, so that `check` starts sooner. The C backend fails on half of a surrogate pair.
    from ijson import JSONError, ObjectBuilder, from_iter
    from ijson.backends.python import basic_parse

    # The parser frees its buffer only when a piece ends outside a string, as most do after an object.
    chunks = chain([head], iter(partial(text.read, _CHUNK), ""))
    pieces = from_iter(piece.encode() for chunk in chunks for piece in chunk.rpartition("},") if piece)
    number, depth, item = 1, 0, ObjectBuilder()
    try:
        for event, value in basic_parse(pieces, multiple_values=True, use_float=True):
            if event == ("end_array" if depth else "start_array") and depth <= 1:
                depth = 1 - depth
                continue
            if not 0 < depth <= _DEEPEST:
                raise JSONError
            depth += event.startswith("start_") - event.startswith("end_")
            item.event(event, value)
            if depth == 1:
                yield _Parsed(f"{name}: item {number}", number, item.value)
                number, item = number + 1, ObjectBuilder()
    except (JSONError, ValueError):
        place = f"{name}: item {number}"
        yield _Parsed(place, number, BadRow(f"{place}: not valid JSON, so the rest was not read"))


def _issue(name: str, parsed: _Parsed) -> IssueRow | BadRow:
    place, position, row = parsed
    if isinstance(row, BadRow):
        return row
    if not parsed.is_issue:
        return BadRow(f"{place}: expected an object with `title` and `body`")
    for key in ("title", "body", "repo"):
        if not isinstance(row.get(key), str | None):
            return BadRow(f"{place}: `{key}` must be text or null")
        if len(row.get(key) or "") > LONGEST_TEXT:
            return BadRow(f"{place}: `{key}` is {TOO_LONG}")
    # `gh issue list` names the repository only in the address.
    url = ISSUE_URL.fullmatch(str(row.get("html_url") or row.get("url")))
    try:
        number = _number(row)
        thread = opening_post(row | {"number": number}, row.get("repo") or (url["repository"] if url else ""))
    except ValueError as error:
        return BadRow(f"{place}: {error}")
    labels = frozenset(map(str.lower, thread.labels)) if isinstance(row.get("labels"), list) else None
    ids = [row[key] for key in ("id", "number") if row.get(key) is not None]
    as_filed = replace(thread, labels=(), is_private=bool(row.get("private")))
    issue_id, address, comments = ids[0] if ids else position, url[0] if url else "", row.get("comments")
    return IssueRow(issue_id, place, as_filed, address, name, number, labels, bool(ids), comments)


def _number(row: dict[str, Any]) -> int | None:
    """Returns the issue's number. A row with no date may have text there, such as "BUG-7", as its name."""
    number, is_dated = row.get("number"), row.get("created_at") or row.get("createdAt")
    try:
        return _NUMBER.validate_python(number) if number not in (None, "") else None
    except ValidationError:
        if isinstance(number, str) and not is_dated:
            return None
        raise ValueError(f"`number` must be a whole number, at most {_LARGEST_NUMBER:,}") from None
