"""Ways for a reply to go wrong."""

import asyncio
import random
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from aiohttp import web

from tests.fake_github.replies import DOCUMENTED


@dataclass(eq=False)
class Fault:
    """Spoils the calls that match `call`, a regex on "METHOD /path"."""

    call: str
    status: int | None = None  # None lets the real reply through
    message: str = "Something went wrong"
    headers: dict[str, str] = field(default_factory=dict)
    is_stored: bool = False  # whether the call takes effect all the same
    times: float = 1
    chance: float = 1
    meanwhile: Callable[[], Awaitable[object]] | None = None  # runs before the reply is sent
    hits: int = 0
    errors: tuple[str, ...] = ()  # the messages of a 422
    page: str | None = None  # a body to send in place of GitHub's JSON, as a proxy might

    def strikes(self, call: str, dice: random.Random) -> bool:
        return self.hits < self.times and bool(re.search(self.call, call)) and dice.random() < self.chance

    async def spoil(self, reply: Callable[[], Awaitable[web.StreamResponse]]) -> web.StreamResponse:
        self.hits += 1
        real = await reply() if self.is_stored else None
        if self.meanwhile:
            await asyncio.shield(self.meanwhile())
        if self.status is None:
            return real if real is not None else await reply()
        if self.page is not None:
            kind = "application/json" if self.page.startswith(("[", "{")) else "text/html"
            return web.Response(status=self.status, text=self.page, content_type=kind)
        errors = {"errors": [{"code": "custom", "message": it} for it in self.errors]} if self.errors else {}
        body = {"message": self.message} | DOCUMENTED | errors
        return web.json_response(body, status=self.status, headers=self.headers)
