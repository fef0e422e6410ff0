"""Reads an endpoint's error, and says in the bot's own words what caused it.

Servers disagree on the status for one cause, so the error's message is read too. It is never kept or logged,
since it may repeat the key or the prompt.
"""

import re
from collections.abc import Mapping
from http import HTTPStatus
from typing import Any, NamedTuple, Self

from bot.choose.question import BadAnswer
from bot.model.settings import CONTEXT_TOKENS, KEY, NAME, URL

# A reporter's text can provoke these statuses, so they don't show that the endpoint is down.
_ABOUT_THE_REQUEST = (400, 403, 413, 422)
_CAUSES: Mapping[int, str] = {
    401: f"its key is wrong; check {KEY}",
    402: "its account has too little credit",
    403: f"its endpoint answered 403; check what {KEY} may use",
    404: f"its endpoint answered 404; check {URL} and {NAME}",
    429: "its account has reached a rate limit or a quota",
}
FILTERED = "its endpoint's content filter refused the request"

_FILTER = re.compile(r"content_filter|content.(management.)?policy|flagged|moderation|guardrail", re.I)
_CONTEXT = re.compile(r"context.(length|size|window)|maximum model length|prompt is too long", re.I)
# Gemini answers a wrong key with 400. Only the message's start counts, since the rest may quote the prompt.
_WRONG_KEY = re.compile(r"API key (not valid|expired)|Please pass a valid API key|Missing .*Authorization")
_ECHO = re.compile(r"""messages['"]:""")
_BAD_SCHEMA = re.compile(r"invalid.(json.)?schema", re.I)


class Down(Exception):
    """The endpoint would fail any other request too."""

    def __init__(self, reason: str, retry_after: float | None = None) -> None:
        super().__init__(reason)
        self.retry_after = retry_after


class TimedOut(Down):
    """Either the endpoint hangs, or a reporter's text has kept the model thinking."""


class EndpointError(NamedTuple):
    status: int
    text: str  # its message, and then its other fields
    retry_after: float | None

    @classmethod
    def read(cls, status: int, reply: Any, retry_after: float | None) -> Self | None:
        """Returns None for a success. OpenRouter may send an error with 200, and Gemini puts it in a list."""
        match reply:
            case {"error": dict(error)} | [{"error": dict(error)}] | {"choices": [{"error": dict(error)}]}:
                if status == HTTPStatus.OK:
                    status = int(error["code"]) if error.get("code") in range(400, 600) else 502
                return cls(status, f"{error.get('message')} {error}", retry_after)
        return None if status == HTTPStatus.OK else cls(status, str(reply), retry_after)

    def blames(self, parameter: str) -> bool:
        """Whether leaving the parameter out might help. An error that repeats the request proves nothing."""
        if self.status not in _ABOUT_THE_REQUEST or _ECHO.search(self.text) or _FILTER.search(self.text):
            return False
        if parameter == "max_tokens" and _CONTEXT.search(self.text):  # vLLM counts it against the context
            return True
        return parameter in self.text or (parameter == "response_format" and "json_schema" in self.text)

    @property
    def would_recur(self) -> bool:
        """Whether another request would be refused for the same parameter."""
        return not (_CONTEXT.search(self.text) or _BAD_SCHEMA.search(self.text))

    def fault(self, *, is_exam: bool) -> Down | BadAnswer:
        """The exam holds no reporter's text, so a 403 for it is about the key."""
        cause = _CAUSES.get(self.status, f"its endpoint answered {self.status}")
        if self.status not in _ABOUT_THE_REQUEST:
            return Down(cause, self.retry_after)
        if _FILTER.search(self.text):
            return BadAnswer(FILTERED)
        if _CONTEXT.search(self.text):
            return BadAnswer(f"its context is too small; give it {CONTEXT_TOKENS:,} tokens")
        if _WRONG_KEY.match(self.text):
            return Down(_CAUSES[HTTPStatus.UNAUTHORIZED])
        return Down(cause) if is_exam and self.status == HTTPStatus.FORBIDDEN else BadAnswer(cause)
