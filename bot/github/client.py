"""The API client. Whatever goes wrong is an error whose class says what to do next."""

import asyncio
import json
import time
from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import wraps
from http import HTTPStatus
from typing import Any, ParamSpec, TypeVar, cast

import aiohttp
from cachetools import LRUCache, TTLCache
from gidgethub import sansio
from gidgethub.abc import GitHubAPI
from tenacity import AsyncRetrying, RetryCallState, retry_if_exception, stop_after_attempt

from bot.proxy import proxy_for

T = TypeVar("T")
P = ParamSpec("P")

REQUEST_SECONDS = 10  # GitHub abandons a request after this long
ROLE_SECONDS = 300
_QUOTA_MARGIN = 10  # calls; a page of past issues may take a few
_MOST_ETAGS = 250  # about as many comments as an installation can post while a token lasts
_LASTING_FIELD_ERRORS = ("NOT_FOUND", "FORBIDDEN")  # of GraphQL

BeforeWrite = Callable[[], Awaitable[None]]  # may raise, to hold a write back
Reply = tuple[int, Mapping[str, str], bytes]  # its status, headers and body


class GitHubError(Exception):
    def __init__(self, message: str, *, status: int | None = None, wait: float | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.wait = wait  # seconds before it is worth trying again, where that is known
        self.is_from_github = False  # and not from a proxy in between
        self.location = ""  # where a redirect leads


class Refused(GitHubError):
    """Asking again would get the same answer: the issue is gone, the repository is archived, and so on."""


class Unavailable(GitHubError):
    """Try again later. A write may have been stored all the same."""


class Missing(Unavailable):
    """What was asked for isn't there. It may be gone, or a replica may lag, so it is worth a few tries."""


class Unconfirmed(Unavailable):
    """An earlier write failed, and it is too soon to tell whether GitHub stored it all the same."""


class RateLimited(GitHubError):
    """Nothing was stored, and the whole installation has to wait."""


def back_off(fault: BaseException | None, earlier_faults: int) -> float:
    """Seconds to wait before the next try: what GitHub said, else twice as long each time."""
    told = fault.wait if isinstance(fault, GitHubError) else None
    if isinstance(fault, RateLimited):
        return min(60 << earlier_faults, 3600) if told is None else told
    return max(min(1 << earlier_faults, 600), told or 0)


async def retry(
    call: Callable[[], Awaitable[T]],
    stop: Callable[[RetryCallState], bool],
    before_sleep: Callable[[RetryCallState], None] | None = None,
) -> T:
    """Repeats a call after each passing fault, until `stop` says to give up. Both hooks are tenacity's."""

    def is_passing(fault: BaseException) -> bool:
        # The next attempt would send the same credentials, so a 401 is final here.
        return isinstance(fault, Unavailable | RateLimited) and fault.status != HTTPStatus.UNAUTHORIZED

    async def attempt() -> T:  # tenacity awaits only what it can see is a coroutine function
        return await call()

    retrying = AsyncRetrying(
        retry=retry_if_exception(is_passing),
        wait=lambda state: back_off(fault_of(state), state.attempt_number - 1),
        stop=stop,
        before_sleep=before_sleep,
        reraise=True,
    )
    return await retrying(attempt)


def fault_of(state: RetryCallState) -> BaseException | None:
    return state.outcome.exception() if state.outcome else None


@contextmanager
def tolerating(*statuses: HTTPStatus) -> Iterator[None]:
    """Carry on after a refusal with one of these statuses."""
    try:
        yield
    except Refused as refusal:
        if refusal.status not in statuses:
            raise


@contextmanager
def expecting() -> Iterator[None]:
    """For calls about something that GitHub has just named, where a 404 may only mean that a replica lags."""
    try:
        yield
    except Refused as refusal:
        if refusal.status != HTTPStatus.NOT_FOUND:
            raise
        raise Missing(str(refusal), status=refusal.status) from None


def well_formed(read: Callable[P, Awaitable[T]]) -> Callable[P, Awaitable[T]]:
    """A reply of the wrong shape, such as a proxy's page, becomes a passing fault."""

    @wraps(read)
    async def checked(*arguments: P.args, **options: P.kwargs) -> T:
        try:
            return await read(*arguments, **options)
        except (LookupError, TypeError, AttributeError, ValueError) as error:
            problem = f"the reply is not shaped like GitHub's ({type(error).__name__})"
            raise Unavailable(f"{read.__name__}: {problem}") from error

    return checked


def open_session(*observers: aiohttp.TraceConfig) -> aiohttp.ClientSession:
    timeout = aiohttp.ClientTimeout(total=REQUEST_SECONDS)
    return aiohttp.ClientSession(timeout=timeout, trace_configs=list(observers))


class Client(GitHubAPI):
    """Talks to `api_url` and nowhere else. `credentials` are gidgethub's: a token, or an App's id and key."""

    def __init__(
        self,
        session: aiohttp.ClientSession,
        api_url: str,
        *,
        login: str = "",
        before_write: BeforeWrite | None = None,
        retries: int = 0,
        is_api: bool = True,  # and not GitHub's site, where people sign in
        **credentials: Any,
    ) -> None:
        super().__init__("ml-triage", base_url=api_url.rstrip("/") + "/", **credentials)
        self.login = login  # whose name the writes appear under
        self.known_labels: dict[int, set[str]] = {}  # by repository id, in lower case
        self.roles: TTLCache[tuple[int, str], bool] = TTLCache(1000, ROLE_SECONDS)  # see `bot.github.roles`
        self._session = session
        self._tagged: LRUCache[str, tuple[str, Any]] = LRUCache(_MOST_ETAGS)
        self._proxy = proxy_for(self.base_url)
        # This version is supported the longest. An Enterprise Server may not know it, so it gets none:
        # https://docs.github.com/rest/about-the-rest-api/api-versions
        has_version = is_api and not self.base_url.endswith("/api/v3/")
        self._version = {"X-GitHub-Api-Version": "2026-03-10"} if has_version else {}
        self._before_write = before_write
        self._retries = retries  # only for a client whose every call is safe to repeat

    @property
    def is_short_of_calls(self) -> bool:
        """Whether less than a quarter of the quota is left."""
        quota = self.rate_limit
        if quota is None or quota.reset_datetime.timestamp() < time.time():
            return False
        return quota.remaining < quota.limit / 4

    @property
    def seconds_until_half_quota(self) -> float:
        """How long work that may use only half of the quota has to wait. Usually that is 0."""
        quota = self.rate_limit
        if quota is None or quota.remaining > quota.limit / 2 + _QUOTA_MARGIN:
            return 0
        return max(0, quota.reset_datetime.timestamp() - time.time())

    async def get_page(self, url: str) -> tuple[Any, str | None]:
        """Returns one page of a list, and the query of the next page if there is one."""
        items, self.rate_limit, following = sansio.decipher_response(*await self._get(url, {}))
        if not isinstance(items, list):
            raise Unavailable(f"GET {url}: the reply is not a list")
        return items, following and following.partition("?")[2]

    async def get_conditionally(self, url: str, keep: Callable[[Any], T]) -> T:
        """Returns what `keep` takes from the reply. Reading an unchanged item again costs no quota.

        An ETag holds only for the token that it was given to, so each client keeps its own:
        https://github.com/eclipse-csi/otterdog/issues/201
        """
        etag, kept = self._tagged.get(url, ("", None))
        status, headers, body = await self._get(url, {"if-none-match": etag} if etag else {})
        if status != HTTPStatus.NOT_MODIFIED:
            item, self.rate_limit, _ = sansio.decipher_response(status, headers, body)
            kept = keep(item)
            self._tagged[url] = headers.get("etag", ""), kept
        return cast(T, kept)

    async def query(self, query: str, **variables: object) -> Any:
        """Runs a GraphQL query. What was not found, or may not be read, is null in the result.

        gidgethub's own method drops the data if any part was not found, and mixes up the two APIs' quotas.
        """
        # Enterprise Server has REST at /api/v3, and GraphQL at /api/graphql.
        url = self.base_url.removesuffix("v3/") + "graphql"
        headers = sansio.create_headers(self.requester, oauth_token=self.oauth_token)
        headers["content-type"] = "application/json"
        body = json.dumps({"query": query, "variables": variables}).encode()
        _, _, content = await self._exchange("POST", url, headers, body)
        reply = json.loads(content)
        errors = [it for it in reply.get("errors", ()) if it.get("type") not in _LASTING_FIELD_ERRORS]
        if not errors:
            return reply["data"]
        # A query that doesn't fit the schema is never run. A rate limit, too, arrives with status 200:
        # https://docs.github.com/graphql/overview/rate-limits-and-query-limits-for-the-graphql-api
        kind = Refused if "data" not in reply and "locations" in errors[0] else Unavailable
        raise kind(f"POST /graphql: {errors[0].get('message')}")

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    async def _get(self, url: str, conditions: dict[str, str]) -> Reply:
        """For what gidgethub's methods leave out: a reply's status and headers."""
        headers = sansio.create_headers(self.requester, oauth_token=self.oauth_token) | conditions
        return await self._request("GET", sansio.format_url(url, {}, base_url=self.base_url), headers)

    async def _request(self, method: str, url: str, headers: Mapping[str, str], body: bytes = b"") -> Reply:
        """This and `sleep` are the two methods that gidgethub has a subclass provide."""
        stop = stop_after_attempt(1 + self._retries)
        return await retry(lambda: self._send(method, url, headers, body), stop)

    async def _send(self, method: str, url: str, headers: Mapping[str, str], body: bytes) -> Reply:
        if not url.startswith(self.base_url):
            raise Refused(f"{url} is outside GITHUB_API_URL")
        if method != "GET" and self._before_write:
            await self._before_write()
        return await self._exchange(method, url, headers, body)

    async def _exchange(self, method: str, url: str, headers: Mapping[str, str], body: bytes) -> Reply:
        call = f"{method} /{url.removeprefix(self.base_url)}"
        headers = {**headers, **self._version}
        try:
            # A followed redirect turns a POST into a GET that seems to succeed.
            async with self._session.request(
                method, url, headers=headers, data=body, allow_redirects=False, proxy=self._proxy
            ) as response:
                content = await response.read()
        except (aiohttp.ClientError, TimeoutError) as error:
            raise Unavailable(f"{call}: {str(error) or 'timed out'}") from None
        if response.status >= HTTPStatus.MULTIPLE_CHOICES and response.status != HTTPStatus.NOT_MODIFIED:
            status, message, wait = response.status, await _message(response), _wait(response.headers)
            kind = _kind(status, message.lower(), wait)
            fault = kind(f"{call}: {status} {message}", status=status, wait=wait)
            fault.is_from_github = b'"documentation_url"' in content
            fault.location = response.headers.get("location", "")
            raise fault
        return response.status, response.headers, content


async def _message(response: aiohttp.ClientResponse) -> str:
    """A 422 gives its cause only in `errors`."""
    try:
        reply = await response.json()
        details = (it.get("message") if isinstance(it, dict) else it for it in reply.get("errors", ()))
        return ": ".join(map(str, (reply["message"], *filter(None, details))))
    except (aiohttp.ContentTypeError, ValueError, LookupError, TypeError, AttributeError):
        return response.reason or ""


def _kind(status: int, message: str, wait: float | None) -> type[GitHubError]:
    """GitHub documents the statuses, and only some of the messages; the others are reported by its users:
    https://docs.github.com/rest/using-the-rest-api/troubleshooting-the-rest-api
    """
    match status:
        case 429:
            return RateLimited
        case 403 if wait is not None or "rate limit" in message or "abuse" in message:
            return RateLimited
        case 422 if "submitted too quickly" in message:
            return RateLimited
        case 422 if "could not resolve to a node" in message:
            return Missing
        case 410 if not ("deleted" in message or "disabled" in message):
            return Unavailable  # the API's version has ended, and an upgrade gets the job through
        case 401 | 408:  # a 401 passes with a new token, or when the operator mends the key
            return Unavailable
    return Unavailable if status >= HTTPStatus.INTERNAL_SERVER_ERROR else Refused


def _wait(headers: Mapping[str, str]) -> float | None:
    if headers.get("retry-after", "").isdecimal():
        return max(1.0, float(headers["retry-after"]))
    if headers.get("x-ratelimit-remaining") == "0" and headers.get("x-ratelimit-reset", "").isdecimal():
        return max(1.0, float(headers["x-ratelimit-reset"]) - time.time())
    return None
