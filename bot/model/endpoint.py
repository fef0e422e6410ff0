"""Puts a question to the model. Whatever goes wrong becomes a reason in the bot's own words.

Nothing that the endpoint sends is kept or logged: an error's body may repeat the key or the prompt.
"""

import json
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from typing import Any, NamedTuple

import aiohttp

from bot.choose.choices import Choices
from bot.choose.question import BadAnswer, Question
from bot.model.settings import KEY, NAME, URL, ModelSettings
from bot.proxy import proxy_for

TIMEOUT_SECONDS = 30
SHORTEST_PAUSE, LONGEST_PAUSE = 60, 3600  # seconds for which a failing endpoint is left alone
LARGEST_REPLY = 2**20

# These are about one request, perhaps its length. A pause would let one reporter take the model from all.
_BAD_REQUEST = (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, HTTPStatus.UNPROCESSABLE_ENTITY)
_HINTS: Mapping[int, str] = {401: f"; check {KEY}", 403: f"; check {KEY}", 404: f"; check {URL} and {NAME}"}


class Completion(NamedTuple):
    choices: Choices
    tokens: int = 0  # of the prompt and the reply, as the endpoint counts them


class _Down(Exception):
    def __init__(self, reason: str, retry_after: float | None = None) -> None:
        super().__init__(reason)
        self.retry_after = retry_after


class Endpoint:
    def __init__(self, settings: ModelSettings, timeout_seconds: float = TIMEOUT_SECONDS) -> None:
        self._settings, self._timeout = settings, timeout_seconds
        self._refused: set[str] = set()  # the optional parameters that this endpoint doesn't take
        self._failures = 0  # in a row
        self._paused_until = 0.0

    @property
    def is_paused(self) -> bool:
        return time.monotonic() < self._paused_until

    async def ask(self, question: Question) -> Completion:
        if self.is_paused:
            return Completion(Choices(question.asked_about, failure="its endpoint failed a short while ago"))
        if self._failures:  # one request finds out whether it is back, and the others go without
            self._paused_until = time.monotonic() + self._timeout
        tokens, failures = 0, self._failures
        try:
            reply = await self._complete(question)
            self._failures, self._paused_until = 0, 0
            tokens = _tokens(reply)
            return Completion(Choices(question.asked_about, question.read(_text(reply))), tokens)
        except _Down as fault:
            self._failures = failures + 1  # requests that fail side by side count once
            pause = SHORTEST_PAUSE << failures if fault.retry_after is None else fault.retry_after
            self._paused_until = time.monotonic() + min(pause, LONGEST_PAUSE)
            return Completion(Choices(question.asked_about, failure=str(fault)))
        except BadAnswer as fault:
            return Completion(Choices(question.asked_about, failure=str(fault)), tokens)

    async def _complete(self, question: Question) -> Any:
        """No limit on tokens is sent: servers disagree on its name, and reasoning uses it up.

        There is no system message, which some chat templates refuse.
        """
        schema = {"name": "choices", "strict": True, "schema": question.schema}
        optional = {"temperature": 0, "response_format": {"type": "json_schema", "json_schema": schema}}
        request = {"model": self._settings.name, "messages": [{"role": "user", "content": question.prompt}]}
        while True:
            sent = {name: value for name, value in optional.items() if name not in self._refused}
            status, body = await self._post({**request, **sent})
            if status == HTTPStatus.OK:
                return _parsed(body)
            if not (named := {name for name in sent if _blames(body, name)}):
                raise BadAnswer(f"its endpoint refused the request with {status}")
            self._refused |= named

    async def _post(self, request: Mapping[str, object]) -> tuple[int, bytes]:
        """Each request has a connection of its own, so that a slow answer holds up no other.

        The key follows no redirect, and passes through a proxy only inside TLS.
        """
        url, key = f"{self._settings.url}/chat/completions", self._settings.key
        try:
            async with aiohttp.request(
                "POST",
                url,
                timeout=aiohttp.ClientTimeout(total=self._timeout),
                json=request,
                headers={"Authorization": f"Bearer {key}"} if key else {},
                allow_redirects=False,
                proxy=proxy_for(url) if url.lower().startswith("https") else None,
            ) as response:
                if (status := response.status) not in (HTTPStatus.OK, *_BAD_REQUEST):
                    reason = f"its endpoint answered {status}{_HINTS.get(status, '')}"
                    raise _Down(reason, _seconds(response.headers.get("Retry-After", "")))
                body = b""
                while len(body) <= LARGEST_REPLY and (chunk := await response.content.readany()):
                    body += chunk
                return status, body
        except TimeoutError:
            raise _Down(f"it didn't answer within {self._timeout:g} s") from None
        except (aiohttp.ClientError, ValueError):
            raise _Down("its endpoint could not be reached") from None


def _blames(error: bytes, parameter: str) -> bool:
    """Whether an error is about the parameter. One that repeats the whole request proves nothing."""
    names = (b"response_format", b"json_schema") if parameter == "response_format" else (parameter.encode(),)
    return b'"messages"' not in error and any(name in error for name in names)


def _parsed(body: bytes) -> Any:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        raise _Down(f"its endpoint's reply is not a chat completion; check {URL}") from None


def _text(reply: Any) -> str:
    match reply:
        case {"choices": [{"finish_reason": "length"}, *_]}:
            raise BadAnswer("its answer was cut off")
        case {"choices": [{"message": {"content": str(text)}}, *_]}:
            return text
        case {"choices": [{"message": {"content": [*_, {"text": str(text)}]}}, *_]}:  # after its reasoning
            return text
    raise BadAnswer("its reply held no answer")


def _tokens(reply: Any) -> int:
    match reply:
        case {"usage": {"total_tokens": int(count)}} if 0 <= count < 10**7:
            return int(count)
    return 0


def _seconds(retry_after: str) -> float | None:
    """The header holds a number of seconds, or a date."""
    with suppress(ValueError, TypeError):
        if retry_after.isdecimal():
            return float(retry_after)
        return parsedate_to_datetime(retry_after).timestamp() - time.time()
    return None
