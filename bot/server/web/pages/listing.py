"""Helpers for the pages that list records: the repository filter, pagination and time formatting."""

import re
import time
from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Any, Generic, NamedTuple, Self, TypeVar

from aiohttp import web
from yarl import URL

from bot.rules.loading import usual_name
from bot.server.context import CONTEXT
from bot.server.web.pages.shell import render
from bot.server.web.pages.viewer import VIEWER
from bot.store.repositories import Repositories
from bot.store.retention import KEEP_DAYS
from bot.store.scope import Scope, only

T = TypeVar("T")


@dataclass(frozen=True)
class Selection:
    """The repositories that a page is about: all that its viewer may see, or the one that is named."""

    request: web.Request
    known: Sequence[Any]
    chosen: Any | None

    @classmethod
    async def of(cls, request: web.Request, name: str = "") -> Self:
        """Reads the request's selection. A repository that the viewer may not see is a 404, as if absent."""
        known = await Repositories(request.app[CONTEXT].database).within(request[VIEWER].scope)
        name = name or request.query.get("repository", "")
        chosen = next((row for row in known if row.name.lower() == name.lower()), None)
        if name and not chosen:
            absent = f"There is no repository called “{name[:200]}” among those that you can see here."
            raise web.HTTPNotFound(text=absent)
        return cls(request, known, chosen)

    @property
    def scope(self) -> Scope:
        return only(self.chosen.repository) if self.chosen else self.request[VIEWER].scope

    @property
    def by_id(self) -> dict[int, Any]:
        return {row.repository: row for row in self.known}

    def render(self, template: str, **values: object) -> web.Response:
        shared = {"selection": self, "url": self.request.rel_url, "keep_days": KEEP_DAYS}
        helpers = {"moment": _moment, "ago": _ago, "file_called": file_called}
        return render(self.request, template, status=200, **helpers, **shared, **values)


class Page(NamedTuple, Generic[T]):
    rows: Sequence[T]
    previous: URL | None
    next: URL | None


@dataclass(frozen=True)
class Pager:
    """Paginates a list, taking the page number from the query parameter named by `parameter`."""

    request: web.Request
    size: int
    parameter: str = "page"

    @property
    def number(self) -> int:
        given = self.request.query.get(self.parameter, "1")
        if not re.fullmatch(r"[1-9][0-9]{0,5}", given):
            raise web.HTTPBadRequest(text=f"“{self.parameter}” must be a page number from 1 to 999999.")
        return int(given)

    @property
    def window(self) -> tuple[int, int]:
        """The offset and limit to query with. The limit has one extra row, to detect a next page."""
        return (self.number - 1) * self.size, self.size + 1

    def page(self, rows: Sequence[T]) -> Page[T]:
        previous = self._address(self.number - 1) if self.number > 1 else None
        following = self._address(self.number + 1) if rows[self.size :] else None
        return Page(rows[: self.size], previous, following)

    def _address(self, number: int) -> URL:
        return self.request.rel_url.update_query({self.parameter: number})


def file_called(name: str, repository: Any) -> str | None:
    """The path of the repository's rule file that stands for `name`, such as config.yml for config.yaml."""
    return next((path for path in repository.files or () if usual_name(path) == name), None)


def _moment(seconds: float) -> datetime:
    return datetime.fromtimestamp(int(seconds), UTC)


def _ago(seconds: float) -> str:
    minutes = int(time.time() - seconds) // 60
    if minutes >= 24 * 60:
        return f"{_moment(seconds):%d %b %Y}".lstrip("0")
    return f"{minutes // 60} h ago" if minutes >= 60 else f"{minutes} min ago" if minutes > 0 else "just now"
