"""Maintainers sign in with GitHub, and see only their own repositories."""

import asyncio
import sys

import pytest
from playwright.async_api import expect

from bot.server.web.pages.viewer import ACCESS_SECONDS, GITHUB_COOKIE
from tests.fake_github import FakeGitHub, User
from tests.fake_github.sign_in import CLIENT_ID, CLIENT_SECRET
from tests.running import ADMIN_TOKEN
from tests.serving import Running, folder
from tests.triaging import FILES, JAMMED, report

# The real server, except that five minutes pass in each second for whatever it caches.
FORGETFUL = """
import cachetools, functools, time, bot.cli
fast = functools.partialmethod(cachetools.TTLCache.__init__, timer=lambda: time.monotonic() * 300)
cachetools.TTLCache.__init__ = fast
bot.cli.main()
"""


@pytest.fixture(scope="module")
async def server(tmp_path_factory):
    async with FakeGitHub() as github:
        server = Running(tmp_path_factory.mktemp("home"), github)
        server.command = sys.executable, "-c", FORGETFUL, "serve"
        server.environment |= {"GITHUB_CLIENT_ID": CLIENT_ID, "GITHUB_CLIENT_SECRET": CLIENT_SECRET}
        server.environment["GITHUB_SERVER_URL"] = github.registration.site
        async with server:
            github.sign_in.callbacks = [f"{server.url}/sign-in/callback"]
            yield server
            assert "Traceback" not in server.output
            assert not any(token in server.output for token in github.sign_in.tokens)


async def sign_in(page, server, roles, path="/"):
    server.github.sign_in.person, server.github.sign_in.roles["ana"] = User("ana"), roles
    await page.goto(server.url + path)
    await page.get_by_role("link", name="Sign in with GitHub").click()
    await expect(page.get_by_role("button", name="Sign out ana")).to_be_visible()


async def fill(server, repository, word):
    """Gives the repository a row on every page."""
    repository.push(folder(FILES))
    await server.opened(repository, JAMMED, title=f"Jammed {word}")
    for _ in range(2):
        await server.opened(repository, report(f"the {word} sprocket has slipped off its chain"))
    server.github.fail(f"GET /repos/{repository.name}/issues/4$", 403, f"No {word}")
    issue = repository.issue("")
    await server.hears("issues", issue.payload("opened"))


async def test_a_maintainer_sees_nothing_of_any_other_repository(server, repository, page):
    github = server.github
    readable, foreign, second = (
        github.repository(repository.installation),
        github.repository(),
        github.repository(),
    )
    for each, word in ((repository, "own"), (readable, "hidden"), (foreign, "hidden")):
        await fill(server, each, word)
    await server.installed(second)
    await sign_in(page, server, {readable: "read", repository: "triage", second: "write"}, "/errors")
    assert page.url == f"{server.url}/errors"

    for path in ("/", "/signatures", "/errors", "/issues?q=Jammed", "/issues?q=1"):
        await page.goto(server.url + path)
        content = await page.content()
        assert repository.name in content, path
        assert not any(
            text in content for text in (readable.name, foreign.name, "hidden sprocket", "No hidden")
        ), path
    await page.goto(server.url)
    await expect(page.locator("#failures-heading")).to_have_text("Failed jobs 1")
    await expect(page.get_by_role("img", name="1 answered")).to_be_visible()
    await expect(page.locator("option")).to_have_count(3)
    await expect(page.get_by_role("link", name="Setup")).to_have_count(0)

    for path, status in [
        (f"/?repository={readable.name}", 404),
        (f"/issues/{foreign.name}/1", 404),
        (f"/issues?q={readable.name}%231", 404),
        ("/setup", 401),
        ("/metrics", 401),
        ("/playground", 200),
    ]:
        assert (await page.goto(server.url + path)).status == status, path
    ((job,),) = server.sql("SELECT id FROM failures WHERE repository = ?", readable.id)
    assert (await page.request.post(f"{server.url}/retry", form={"job": job})).status == 404
    await page.request.post(f"{server.url}/dismiss", form={"job": job})
    assert server.sql("SELECT state FROM failures WHERE id = ?", job) == [("refused",)]


async def test_lost_access_ends_by_itself(server, repository, page):
    await server.installed(repository)
    await sign_in(page, server, {repository: "admin"})
    await expect(page.locator("#repositories")).to_contain_text(repository.name)

    async def reload_until(text):
        while text not in await page.content():
            await page.wait_for_timeout(300)
            await page.reload()

    server.github.sign_in.roles["ana"] = {repository: "read"}
    await asyncio.wait_for(reload_until("No repositories of yours"), 60)
    server.github.sign_in.tokens.clear()
    await asyncio.wait_for(reload_until("Sign in with GitHub"), 60)
    assert ACCESS_SECONDS <= 600


async def test_signing_out_revokes_the_token_which_the_cookie_never_showed(server, page):
    await sign_in(page, server, {})
    (cookie,) = await page.context.cookies(server.url)
    token = next(reversed(server.github.sign_in.tokens))
    assert (cookie["name"], token in cookie["value"]) == (GITHUB_COOKIE, False)
    await page.get_by_role("button", name="Sign out").click()
    await expect(page.get_by_role("link", name="Sign in with GitHub")).to_be_visible()
    assert (await server.request("GET", "/", cookies={GITHUB_COOKIE: cookie["value"]}))[0] == 401


async def test_signing_out_ends_every_session_that_the_browser_has_had(server, page):
    server.github.sign_in.person, server.github.sign_in.roles["ana"] = User("ana"), {}
    copies = []
    for path in [f"/?token={ADMIN_TOKEN}"] * 2 + ["/sign-in/github"] * 2 + [f"/?token={ADMIN_TOKEN}"]:
        assert (await page.goto(server.url + path)).status == 200
        copies.append({cookie["name"]: cookie["value"] for cookie in await page.context.cookies(server.url)})
    await page.get_by_role("button", name="Sign out").click()
    await expect(page.get_by_label("Admin token")).to_be_visible()
    assert [(await server.request("GET", "/", cookies=copy))[0] for copy in copies] == [401] * 5


async def test_a_sign_in_that_goes_wrong_says_why(server, page):
    server.github.sign_in.person = None
    await page.goto(f"{server.url}/sign-in/github")
    await expect(page.get_by_role("alert")).to_have_text("GitHub didn't sign you in.")
    await page.goto(f"{server.url}/sign-in/callback?code=someone-elses&state=theirs")
    await expect(page.get_by_role("alert")).to_contain_text("began in another browser")

    server.github.sign_in.person = User("ana")
    server.github.fail("access_token$", 502)
    await page.goto(f"{server.url}/sign-in/github")
    await expect(page.get_by_role("alert")).to_contain_text("GitHub didn't answer")


async def test_signing_out_ends_the_session_while_github_is_failing(server, page):
    await sign_in(page, server, {})
    copy = {cookie["name"]: cookie["value"] for cookie in await page.context.cookies(server.url)}
    outage = server.github.fail("GET /user$|DELETE /applications/", 502, times=1000)
    while (await page.reload()).status != 502:
        await page.wait_for_timeout(300)
    await page.get_by_role("button", name="Sign out").click()
    await expect(page.get_by_role("link", name="Sign in with GitHub")).to_be_visible()
    outage.times = 0
    assert (await server.request("GET", "/", cookies=copy))[0] == 401


@pytest.mark.parametrize("status", [403, 404])
async def test_an_installation_that_refuses_hides_only_its_own_repositories(server, repository, page, status):
    other = server.github.repository()
    for each in (repository, other):
        await server.installed(each)
    server.github.fail(f"/user/installations/{repository.installation.id}/", status, times=1000)
    await sign_in(page, server, {repository: "admin", other: "admin"})
    await expect(page.locator("#repositories")).to_contain_text(other.name)
    assert repository.name not in await page.content()
