import time

import aiohttp
import pytest

from bot.github.app import App
from bot.github.client import Client, RateLimited, Refused, Unavailable, back_off, open_session
from tests.running import free_port
from tests.triaging import QUESTION


@pytest.fixture
async def client(github):
    async with open_session() as session:
        yield Client(session, github.url)


@pytest.mark.parametrize(
    ("status", "message", "headers", "kind", "wait"),
    [
        (429, "Slow down", {"Retry-After": "7"}, RateLimited, 7),
        (429, "Slow down", {"Retry-After": "soon"}, RateLimited, None),
        (403, "You have exceeded a secondary rate limit", {}, RateLimited, None),
        (403, "Slow down", {"Retry-After": "30"}, RateLimited, 30),
        (403, "Resource not accessible by integration", {"X-RateLimit-Remaining": "12"}, Refused, None),
        (404, "Not Found", {}, Refused, None),
        (410, "Issues are disabled", {}, Refused, None),
        (410, "This issue was deleted", {}, Refused, None),
        (410, "This API version is no longer supported", {}, Unavailable, None),
        (408, "Request Timeout", {}, Unavailable, None),
        (403, "You have triggered an abuse detection mechanism", {}, RateLimited, None),
        (401, "Bad credentials", {}, Unavailable, None),
        (503, "Down", {"Retry-After": "3"}, Unavailable, 3),
        (520, "Not a standard status", {}, Unavailable, None),
    ],
)
async def test_each_failure_says_what_to_do_next(client, github, status, message, headers, kind, wait):
    github.fail("GET /app", status, message, headers)
    with pytest.raises(kind, match=f"GET /app: {status} {message}") as caught:
        await client.getitem("/app")
    assert caught.value.wait == wait


async def test_a_spent_quota_waits_for_its_reset(client, github):
    headers = {"X-RateLimit-Remaining": "0", "X-RateLimit-Reset": str(int(time.time()) + 900)}
    github.fail("GET /app", 403, "API rate limit exceeded", headers)
    with pytest.raises(RateLimited) as caught:
        await client.getitem("/app")
    assert caught.value.wait == pytest.approx(900, abs=60)


def test_waits_double_up_to_a_limit_unless_github_says_how_long():
    assert [back_off(Unavailable(""), faults) for faults in (0, 1, 2, 399)] == [1, 2, 4, 600]
    assert [back_off(RateLimited(""), faults) for faults in (0, 1, 99)] == [60, 120, 3600]
    assert (back_off(RateLimited("", wait=5), 9), back_off(Unavailable("", wait=5), 0)) == (5, 5)


async def test_no_connection_is_worth_another_try():
    async with open_session() as session:
        with pytest.raises(Unavailable):
            await Client(session, f"http://127.0.0.1:{free_port()}").getitem("/app")


async def test_nothing_is_sent_outside_the_api_url(client, github):
    with pytest.raises(Refused, match="outside GITHUB_API_URL"):
        await client.getitem(github.url.replace("/api/v3", "/elsewhere"))
    assert github.calls == []


async def test_a_redirected_post_is_not_taken_for_a_success(client, github):
    github.fail("POST", 301, headers={"Location": f"{github.url}/app"})
    with pytest.raises(Refused):
        await client.post("/app/hook/deliveries/1/attempts", data=b"")
    assert len(github.calls) == 1


@pytest.mark.parametrize(("lifetime", "tokens"), [(3600, 1), (60, 3)])
async def test_a_token_is_kept_until_it_nearly_expires(bot, repository, lifetime, tokens):
    repository.installation.token_seconds = lifetime
    for _ in range(3):
        await bot.opens(repository, QUESTION)
    assert len(repository.installation.tokens) == tokens


@pytest.mark.parametrize(("young_seconds", "tokens"), [(1000, 1), (0, 2)])
async def test_a_refused_token_is_replaced_unless_it_is_new(
    bot, github, repository, monkeypatch, young_seconds, tokens
):
    monkeypatch.setattr("bot.github.app.YOUNG_SECONDS", young_seconds)
    github.fail("GET /repos", 401, "Bad credentials")
    with pytest.raises(Unavailable):
        await bot.opens(repository, QUESTION)
    await bot.opens(repository, QUESTION)
    assert len(repository.installation.tokens) == tokens


async def test_new_credentials_are_used_at_once(github, repository):
    async with open_session() as session:
        app = App(session, github.url, "1", github.private_key)
        with pytest.raises(Unavailable, match="401"):
            await app.client.getitem("/app")
        app.use_credentials(github.app_id, github.private_key)
        async with app.installation(repository.installation.id) as client:
            assert client.oauth_token in repository.installation.tokens


@pytest.mark.parametrize(("no_proxy", "is_proxied"), [("", True), ("127.0.0.1", False)])
async def test_the_proxy_variables_are_followed_and_netrc_is_not(
    github, monkeypatch, tmp_path, no_proxy, is_proxied
):
    """The fake is the proxy, and nothing listens at the API's own address."""
    (tmp_path / "netrc").write_text("default login someone password something")
    for name, value in {"http_proxy": github.url, "no_proxy": no_proxy, "NETRC": tmp_path / "netrc"}.items():
        monkeypatch.setenv(name, str(value))
    async with open_session() as session:
        client = Client(session, f"http://127.0.0.1:{free_port()}/api/v3", oauth_token="ghs_token")
        with pytest.raises(Refused if is_proxied else Unavailable):
            await client.getitem("/user")
    assert len(github.calls) == is_proxied


async def test_github_itself_is_asked_for_the_newest_api_version(github):
    sent = []

    async def note(_session, _context, call):
        sent.append(call.headers.get("X-GitHub-Api-Version"))

    trace = aiohttp.TraceConfig()
    trace.on_request_start.append(note)
    async with open_session(trace) as session:
        for url in (github.url.removesuffix("/api/v3"), github.url):
            with pytest.raises(Refused):
                await Client(session, url).getitem("/user")
    assert sent == ["2026-03-10", None]
