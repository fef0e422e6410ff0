"""Puts a question to the model. Whatever goes wrong becomes a reason in the bot's own words."""

import json
import time
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any, NamedTuple

import aiohttp

from bot.choose.choices import Choices
from bot.choose.question import BadAnswer, Question
from bot.model.errors import FILTERED, Down, EndpointError, TimedOut
from bot.model.settings import CONTEXT_TOKENS, TIMEOUT, URL, ModelSettings
from bot.proxy import proxy_for

SHORTEST_PAUSE, LONGEST_PAUSE = 60, 3600  # seconds for which a failing endpoint is left alone
LARGEST_REPLY = 2**20
MAX_TOKENS = 8192  # leaves room to reason; with no limit, OpenRouter wants credit for the longest reply


class Completion(NamedTuple):
    choices: Choices
    requests: int = 0  # 1 if the question was sent
    tokens: int = 0  # of the prompt and the reply, as the endpoint counts them
    fault: Down | BadAnswer | None = None


class Outage(NamedTuple):
    since: float
    reason: str
    failures: int  # in a row


class Endpoint:
    def __init__(self, settings: ModelSettings) -> None:
        self.settings = settings
        self.outage: Outage | None = None
        self.is_in_doubt = False  # its last request got no reply
        self._refused: set[str] = set()  # the optional parameters that this endpoint doesn't take
        self._paused_until = 0.0

    @property
    def is_paused(self) -> bool:
        return time.monotonic() < self._paused_until

    async def ask(self, question: Question, *, is_exam: bool = False) -> Completion:
        def failed(fault: Down | BadAnswer, requests: int = 1, tokens: int = 0) -> Completion:
            return Completion(Choices(question.asked_about, failure=str(fault)), requests, tokens, fault)

        if outage := self.outage:
            if self.is_paused:
                return failed(Down(outage.reason), requests=0)
            # This request finds out whether the endpoint is back, and the others go without meanwhile.
            self._paused_until = time.monotonic() + self.settings.timeout
        tokens = 0
        try:
            reply = await self._complete(question, is_exam)
            self._resume()
            tokens = _tokens(reply)
            return Completion(Choices(question.asked_about, question.read(_text(reply))), 1, tokens)
        except Down as fault:
            self.is_in_doubt = True
            if isinstance(fault, TimedOut) and not (is_exam or outage):
                return failed(fault)  # a pause would let one reporter take the model from the others
            # Requests that fail side by side count as one failure.
            since, _, failures = outage or (time.time(), "", 0)
            self.outage = Outage(since, str(fault), failures + 1)
            pause = SHORTEST_PAUSE << failures if fault.retry_after is None else fault.retry_after
            self._paused_until = time.monotonic() + min(pause, LONGEST_PAUSE)
            return failed(fault)
        except BadAnswer as fault:
            self._resume()
            return failed(fault, tokens=tokens)

    def _resume(self) -> None:
        self.outage, self.is_in_doubt, self._paused_until = None, False, 0

    async def _complete(self, question: Question, is_exam: bool) -> Any:
        """Sends the request again without any parameter that the server refuses.

        There is no system message, since some chat templates refuse one.
        """
        schema = {"name": "choices", "strict": True, "schema": question.schema}
        optional = {
            "temperature": 0,
            "max_tokens": MAX_TOKENS,
            "response_format": {"type": "json_schema", "json_schema": schema},
        }
        request = {"model": self.settings.name, "messages": [{"role": "user", "content": question.prompt}]}
        left_out, refused = set(self._refused), set[str]()
        while True:
            sent = {name: value for name, value in optional.items() if name not in left_out}
            reply, error = await self._post({**request, **sent})
            if not error:
                self._refused |= refused
                return reply
            if not (blamed := set(filter(error.blames, sent))):
                raise error.fault(is_exam=is_exam)
            left_out |= blamed
            refused |= blamed if error.would_recur else set()

    async def _post(self, request: Mapping[str, object]) -> tuple[Any, EndpointError | None]:
        """Each request has a connection of its own, so that a slow answer holds up no other.

        The key follows no redirect, and passes through a proxy only inside TLS.
        """
        url, key, seconds = f"{self.settings.url}/chat/completions", self.settings.key, self.settings.timeout
        try:
            async with aiohttp.request(
                "POST",
                url,
                timeout=aiohttp.ClientTimeout(total=seconds),
                json=request,
                headers={"Authorization": f"Bearer {key}"} if key else {},
                allow_redirects=False,
                proxy=proxy_for(url) if url.lower().startswith("https") else None,
            ) as response:
                body = b""
                while len(body) <= LARGEST_REPLY and (chunk := await response.content.readany()):
                    body += chunk
        except TimeoutError:
            raise TimedOut(f"it didn't answer within {seconds:g} s; if it is slow, raise {TIMEOUT}") from None
        except (aiohttp.ClientError, ValueError):
            raise Down("its endpoint could not be reached") from None
        reply = _parsed(body)
        error = EndpointError.read(response.status, reply, _seconds(response.headers.get("Retry-After", "")))
        if not (error or (isinstance(reply, dict) and "choices" in reply)):
            raise Down(f"its endpoint's reply is not a chat completion; check {URL}")
        return reply, error


def _parsed(body: bytes) -> Any:
    try:
        return json.loads(body)
    except (ValueError, RecursionError):
        return body.decode(errors="replace")


def _text(reply: Any) -> str:
    match reply:
        case {"choices": [{"finish_reason": "length"}, *_]}:
            limits = f"a context of {CONTEXT_TOKENS:,} tokens, and must reason in under {MAX_TOKENS:,}"
            raise BadAnswer(f"its answer was cut off; it needs {limits}")
        case {"choices": [{"finish_reason": "content_filter"}, *_]}:
            raise BadAnswer(FILTERED)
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
