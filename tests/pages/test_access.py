import time
from unittest.mock import patch

import aiohttp
import pytest
from playwright.async_api import Error, expect

from bot.server.web.pages.setup import STATE
from bot.server.web.pages.viewer import COOKIE, SESSION
from tests.pages.conftest import PLAIN_HOST
from tests.running import ADMIN, ADMIN_TOKEN


def expired_session():
    with patch("time.time", return_value=time.time() - SESSION.seconds - 1):
        return SESSION.make(ADMIN_TOKEN)


CLOSED = [
    "/",
    "/signatures",
    "/errors",
    "/playground",
    "/setup",
    "/setup/created",
    "/metrics",
    "/issues",
    "/unknown",
]


@pytest.mark.parametrize("path", CLOSED)
async def test_without_the_token_the_answer_is_401(new_server, path):
    for method in ("GET", "HEAD", "POST"):
        assert (await new_server.request(method, path))[0] == 401
    assert (await new_server.request("GET", path, headers=ADMIN))[0] != 401


async def test_app_engines_start_request_gets_the_404_that_it_takes_for_a_success(new_server):
    assert (await new_server.request("GET", "/_ah/start"))[0] == 404


@pytest.mark.parametrize(
    "attempt",
    [
        {"headers": {"Authorization": "Bearer "}},
        {"headers": {"Authorization": f"Bearer {ADMIN_TOKEN[:-1]}"}},
        {"headers": {"Authorization": "Bearer pässword"}},
        {"params": {"token": ""}},
        {"cookies": {COOKIE: ADMIN_TOKEN}},
        {"cookies": {COOKIE: SESSION.make("an earlier token")}},
        {"cookies": {COOKIE: expired_session()}},
        {"cookies": {COOKIE: STATE.make(ADMIN_TOKEN)}},  # which GitHub gets to see
    ],
)
async def test_nothing_else_stands_in_for_the_token(new_server, attempt):
    assert (await new_server.request("GET", "/playground", **attempt))[0] == 401


async def test_signing_in_by_keyboard_leads_to_the_page_that_was_asked_for(new_server, page):
    await page.goto(f"{new_server.url}/playground")
    await expect(page.get_by_label("Admin token")).to_be_focused()
    await page.keyboard.type("wrong\n")
    await expect(page.get_by_role("alert")).to_contain_text("not the admin token")
    await expect(page.get_by_label("Admin token")).to_be_focused()
    await page.keyboard.type(f" {ADMIN_TOKEN} \n")
    await page.wait_for_url("**/playground")

    (cookie,) = await page.context.cookies()
    assert (cookie["httpOnly"], cookie["sameSite"]) == (True, "Lax")
    assert ADMIN_TOKEN not in cookie["value"] + new_server.output
    await page.keyboard.press("Tab")
    await expect(page.get_by_text("Skip to content")).to_be_in_viewport()


@pytest.mark.parametrize("destination", ["//example.org", "/\\example.org", "https://example.org", "/\t/x"])
async def test_signing_in_never_leads_to_another_site(new_server, destination):
    form, headers = {"token": ADMIN_TOKEN, "next": destination}, {"X-Forwarded-Proto": "https"}
    url = f"{new_server.url}/sign-in"
    async with aiohttp.request("POST", url, data=form, headers=headers, allow_redirects=False) as reply:
        assert reply.headers["Location"] == "/"
        assert reply.cookies[COOKIE]["secure"]


async def test_a_form_cannot_be_posted_from_another_site(new_server, visit):
    """From another port of the same host, so the browser does send the cookie."""
    page = await visit(new_server, "/playground")
    await page.goto(new_server.github.url)
    await page.set_content(f'<form method="post" action="{new_server.url}/playground"><button>Go</button>')
    await page.get_by_role("button").click()
    await expect(page.get_by_text("posted from another site")).to_be_visible()


async def test_over_plain_http_the_origin_decides(new_server):
    for origin, status in [("http://example.org", 403), ("null", 403), (new_server.url, 200)]:
        options = {"headers": ADMIN | {"Origin": origin}, "data": {"address": "triage.example.org"}}
        assert (await new_server.request("POST", "/setup", **options))[0] == status


async def test_the_policy_allows_nothing_inline_or_from_another_site(new_server):
    async with aiohttp.request("GET", new_server.url) as reply:
        policy = dict(part.split(maxsplit=1) for part in reply.headers["Content-Security-Policy"].split(";"))
        assert reply.headers["Referrer-Policy"] == "same-origin"
    assert policy.pop("form-action") == f"'self' {new_server.github.registration.site}"
    assert policy["default-src"] == policy["frame-ancestors"] == "'none'"
    assert set(policy.values()) == {"'none'", "'self'"}


async def test_every_page_fits_a_phone_and_has_a_dark_look(new_server, visit, page):
    await page.set_viewport_size({"width": 320, "height": 640})
    await page.emulate_media(color_scheme="dark")
    for path in ("/", "/signatures", "/errors", "/playground?example=abi-symbol", "/setup"):
        await visit(new_server, path)
        await expect(page.locator("nav [aria-current=page]")).to_have_attribute(
            "href", path.partition("?")[0]
        )
        await expect(page.locator("body")).to_have_css("background-color", "rgb(14, 16, 21)")
        assert await page.evaluate("document.documentElement.scrollWidth") == 320, path


@pytest.mark.parametrize("path", ["/sign-in", "/sign-out", "/retry"])
async def test_a_forms_address_from_history_leads_to_activity(new_server, page, path):
    await page.goto(new_server.url + path)
    await page.get_by_label("Admin token").fill(ADMIN_TOKEN)
    await page.keyboard.press("Enter")
    await expect(page.get_by_role("heading", name="Activity")).to_be_visible()

    await page.get_by_role("button", name="Sign out").click()
    await expect(page.get_by_label("Admin token")).to_be_visible()
    assert (await page.goto(new_server.url)).status == 401


async def test_a_webhook_at_another_path_is_not_blamed_on_its_secret(new_server):
    assert (await new_server.request("POST", "/bot/webhook", headers={"X-GitHub-Event": "issues"}))[0] == 404


@pytest.mark.parametrize(("host", "has_scripts"), [("127.0.0.1", False), (PLAIN_HOST, True)])
async def test_going_back_after_signing_out_shows_no_text(new_server, browser, host, has_scripts):
    async with await browser.new_context(java_script_enabled=has_scripts) as context:
        page = await context.new_page()
        await page.goto(f"{new_server.url.replace('127.0.0.1', host)}/playground?token={ADMIN_TOKEN}")
        await page.get_by_label("Body").fill("A private log")
        for button in ("Show the reply", "Sign out"):
            async with page.expect_navigation():
                await page.get_by_role("button", name=button).click()
        if has_scripts:
            await page.go_back(wait_until="commit")
            await page.wait_for_url("**/playground")
        else:  # the browser offers to send the form again
            async with page.expect_event("load"):
                with pytest.raises(Error, match="ERR_CACHE_MISS"):
                    await page.go_back()
            await page.reload()
        await expect(page.get_by_label("Admin token")).to_be_visible()
        assert "A private log" not in await page.content()
