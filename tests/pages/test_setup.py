import asyncio
import html
import json
import re
import sqlite3
from contextlib import closing

import pytest
from playwright.async_api import expect

from bot.github.manifest import SUBSCRIPTIONS
from bot.server.addresses import why_unreachable
from bot.server.jobs.events import EVENTS
from bot.server.web.pages.setup import STATE
from tests.fake_github import User, registration
from tests.running import ADMIN, ADMIN_TOKEN, EXAMPLES, Server, without_app


async def come_back(server, code, state=None):
    query = {"code": code, "state": STATE.make(ADMIN_TOKEN) if state is None else state}
    status, page = await server.request("GET", "/setup/created", params=query, headers=ADMIN)
    return status, html.unescape(page)


async def is_answered(server, github):
    issue = github.repository().issue(EXAMPLES["abi-symbol"])
    delivery = await github.webhooks.opened(issue, to=server.url)
    return delivery.status == 202 and await server.outcome(delivery) and issue.writes == ["comment", "label"]


async def test_from_the_printed_link_to_the_first_reply(tmp_path, github, page):
    async with Server(tmp_path, without_app(github) | {"ML_TRIAGE_ADMIN_TOKEN": ""}) as server:
        link = await server.until(lambda: re.search(r"http://\S+/setup\?token=(\w+)\n", server.output))
        await page.goto(link[0])
        assert page.url == f"{server.url}/setup"

        await page.get_by_label("Public address").fill("localhost:8080")
        await page.get_by_role("button", name="Continue").click()
        await expect(page.get_by_role("alert")).to_contain_text("GitHub can't reach localhost")
        await page.get_by_label("Public address").fill(" Triage.example.org/ ")
        await page.get_by_role("button", name="Continue").click()
        await expect(page.get_by_role("button", name="Create the App for your account")).to_be_enabled()
        await page.wait_for_load_state()
        await page.get_by_label("Organisation").fill(" @Acme ")
        await expect(page.get_by_role("button", name="Create the App for your account")).to_be_disabled()
        await page.get_by_role("button", name="Apply").click()
        await page.get_by_role("button", name="Create the App for Acme").click()
        await page.get_by_role("button", name="Create GitHub App").click()

        app = github.registration
        install = f"{app.site}/apps/{registration.SLUG}/installations/new"
        await expect(page.get_by_role("link", name="Install")).to_have_attribute("href", install)
        assert (app.organisation, app.manifest["public"]) == ("Acme", False)
        assert app.manifest["hook_attributes"]["url"] == "https://triage.example.org/webhook"
        assert (app.permissions, app.events) == (registration.PERMISSIONS, registration.EVENTS)
        assert await is_answered(server, github)
        github.sign_in.person = User("ana")
        await page.get_by_role("button", name="Sign out").click()
        await page.get_by_role("link", name="Sign in with GitHub").click()
        await expect(page.get_by_role("button", name="Sign out ana")).to_be_visible()
        assert server.output.count(link[1]) == 1
        assert app.webhook_secret not in server.output + await page.content()
        assert {file.stat().st_mode & 0o777 for file in tmp_path.rglob("*.sqlite*")} == {0o600}

        await server.kill()
        await server.start()
        assert await is_answered(server, github)
        await server.until(lambda: f"{server.url}/?token=" in server.output)


async def test_every_process_goes_live_and_a_second_setup_changes_nothing(tmp_path, github, postgres):
    environment = without_app(github) | {
        "DATABASE_URL": postgres.new_database(),
        "ML_TRIAGE_PUBLIC_URL": "https://triage.example.org/",
    }
    async with Server(tmp_path, environment) as first, Server(tmp_path, environment) as second:
        _, page = await first.request("GET", "/setup", headers=ADMIN)
        assert f'action="{github.registration.site}/settings/apps/new?state=' in page
        assert 'name="address"' not in page

        together = [come_back(first, github.registration.new_code()) for _ in range(2)]
        assert sorted(status for status, _ in await asyncio.gather(*together)) == [200, 409]
        await first.kill()
        async with asyncio.timeout(60):
            while "missing" in (await second.request("GET", "/healthz"))[1]:  # noqa: ASYNC110
                await asyncio.sleep(0.1)

        github.registration.webhook_secret = "another App's"
        status, page = await come_back(second, github.registration.new_code())
        assert (status, "already has a GitHub App" in page) == (409, True)
        assert await is_answered(second, github)


async def test_an_app_without_a_secret_waits_for_one_from_the_environment(tmp_path, github):
    secret, github.registration.webhook_secret = github.registration.webhook_secret, None
    async with Server(tmp_path, without_app(github)) as server:
        assert "no webhook secret" in (await come_back(server, github.registration.new_code()))[1]
        assert not await is_answered(server, github)
        await server.kill()
        server.environment |= {"GITHUB_APP_ID": github.app_id, "GITHUB_WEBHOOK_SECRET": secret}
        await server.start()
        assert await is_answered(server, github)


async def test_an_app_from_the_environment_gets_its_install_link_from_github(tmp_path, github):
    async with Server(tmp_path, github.environment) as server:
        _, page = await server.request("GET", "/setup", headers=ADMIN)
        assert "/installations/new" in page
        assert f"add the callback URL <code>{server.url}/sign-in/callback" in page
        assert (await come_back(server, github.registration.new_code()))[0] == 409
        github.fail("GET /app$", 401)
        assert (
            "ml-triage doctor</code> to see why" in (await server.request("GET", "/setup", headers=ADMIN))[1]
        )


async def test_a_return_that_goes_wrong_stores_nothing_and_says_why(new_server):
    github = new_server.github
    code = github.registration.new_code()
    for state in ("", "1.2", STATE.make("another token")):
        status, page = await come_back(new_server, code, state)
        assert (status, "state in this link is wrong" in page) == (400, True)
    assert not github.calls_to("conversions")
    assert "no code" in (await come_back(new_server, ""))[1]
    assert "GitHub refused the code" in (await come_back(new_server, "expired"))[1]
    github.fail("conversions", 502)
    assert "Keep the App, and reload" in (await come_back(new_server, code))[1]
    assert "missing" in (await new_server.request("GET", "/healthz"))[1]


async def test_it_is_public_only_by_choice(new_server):
    form = {"address": "triage.example.org", "public": "on"}
    _, page = await new_server.request("POST", "/setup", data=form, headers=ADMIN)
    assert json.loads(html.unescape(re.search('name="manifest" value="(.*?)"', page)[1]))["public"] is True


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ({"address": "http://127.0.0.1:8080"}, "this machine only"),
        ({"address": "http://[::1]/"}, "this machine only"),
        ({"address": "App.LOCALHOST"}, "this machine only"),
        ({"address": "https://example.org/triage"}, "leave the path out"),
        ({"address": "example.org", "organisation": "https://github.com/"}, "organisation's address"),
        ({"address": ""}, "Not a web address"),
        ({"address": "two words"}, "Not a web address"),
        ({"address": "https://example.org/?token=x"}, "only the server's address"),
        ({"address": "example.org", "organisation": "Acme Labs"}, "organisation's address on GitHub"),
    ],
)
async def test_a_choice_that_cannot_work_is_refused_with_the_cause(new_server, form, cause):
    status, page = await new_server.request("POST", "/setup", data=form, headers=ADMIN)
    assert (status, cause in html.unescape(page), 'name="manifest"' in page) == (422, True, False)


@pytest.mark.parametrize("address", ["http://192.168.1.20:8080", "https://laptop", "https://laptop.local"])
def test_a_private_address_will_do_only_for_enterprise_server(address):
    assert "private network" in why_unreachable(address, "https://github.com")
    assert why_unreachable(address, "https://git.example.org") is None


def test_the_app_subscribes_to_what_the_server_acts_on():
    unasked = {"installation", "installation_repositories", "check_run", "check_suite"}
    assert set(SUBSCRIPTIONS) == EVENTS.keys() - unasked


@pytest.mark.parametrize(
    ("address", "organisation"),
    [
        ("https:/triage.example.org", "acme/trainer"),
        ("https//triage.example.org/setup", "https://github.com/orgs/acme/repositories"),
        ("HTTPS://triage.example.org/webhook/", "github.com/acme/trainer/issues"),
        ("triage.example.org", "https://github.com/organizations/acme/settings/profile"),
        ("triage.example.org", "https://github.com/acme?tab=repositories"),
    ],
)
async def test_what_people_paste_is_mended(new_server, visit, address, organisation):
    page = await visit(new_server, "/setup")
    await page.get_by_label("Public address").fill(address)
    await page.get_by_label("Organisation").fill(organisation)
    await page.get_by_role("button", name="Continue").click()
    await expect(page.get_by_role("button", name="Create the App for acme", exact=True)).to_be_visible()
    await expect(page.locator(".facts code")).to_have_text("https://triage.example.org/webhook")


async def test_a_restart_during_the_return_keeps_the_app_and_a_deleted_one_is_replaced(
    tmp_path, github, page
):
    async with Server(tmp_path, without_app(github) | {"ML_TRIAGE_ADMIN_TOKEN": ""}) as server:
        link = await server.until(lambda: re.search(r"http://\S+\?token=\w+", server.output))
        state = STATE.make("the token of the run before")
        await page.goto(f"{server.url}/setup/created?code={github.registration.new_code()}&state={state}")
        await expect(page.locator(".notice")).to_contain_text("GitHub has created the App")
        await page.get_by_label("Admin token").fill(link[0])
        await page.keyboard.press("Enter")
        await page.get_by_role("button", name="Yes, use that App").click()
        await expect(page.get_by_role("link", name="Install")).to_be_visible()
        assert await is_answered(server, github)
        assert (await page.request.post(f"{server.url}/setup/again")).status == 409

        deleted = github.fail("GET /app$", 404, "Integration not found", times=3)
        await page.reload()
        await expect(page.locator(".masthead .badge")).to_have_text("Not set up")
        assert (await page.request.post(f"{server.url}/setup/again")).status == 409
        await page.get_by_label("The App was deleted").check()
        await page.get_by_role("button", name="Start again").click()
        await expect(page.get_by_label("Public address")).to_be_visible()
        assert deleted.hits == 3

        github.registration.webhook_secret = github.webhooks.secret = "the new App's"
        await page.goto(f"{server.url}/setup/created?code={github.registration.new_code()}")
        await page.get_by_role("button", name="Yes, use that App").click()
        await expect(page.locator(".masthead .badge")).to_have_text("Live")
        assert await is_answered(server, github)


async def test_a_key_that_the_database_refuses_is_kept_for_a_reload(tmp_path, github, visit):
    environment = without_app(github) | {"DATABASE_URL": f"sqlite:///{tmp_path}/db"}
    async with Server(tmp_path, environment) as server:
        with closing(sqlite3.connect(tmp_path / "db")) as database:
            # SQLite gives this the same class of error as a lock, and without the wait.
            database.execute("CREATE TRIGGER jam BEFORE INSERT ON credentials BEGIN DELETE FROM absent; END")
            code, state = github.registration.new_code(), STATE.make(ADMIN_TOKEN)
            page = await visit(server, f"/setup/created?code={code}&state={state}")
            await expect(page.locator("main")).to_contain_text("Nothing is lost")
            await expect(page.get_by_role("link", name="Go to Setup")).to_be_visible()
            database.execute("DROP TRIGGER jam")
        await page.reload()
        await expect(page.get_by_role("link", name="Install")).to_be_visible()


async def test_back_from_github_shows_the_choices_which_no_link_can_make(new_server, visit):
    page = await visit(new_server, "/setup?address=example.org&answers=example.org")
    await expect(page.get_by_label("Public address")).to_be_empty()
    await page.get_by_label("Public address").fill("triage.example.org")
    await page.get_by_role("button", name="Continue").click()
    await page.get_by_role("button", name="Create the App").click()
    await expect(page.get_by_role("button", name="Create GitHub App")).to_be_visible()
    await page.go_back()
    await expect(page.locator(".facts code")).to_have_text("https://triage.example.org/webhook")


async def test_a_proxy_or_a_double_click_never_costs_the_app(tmp_path, github, visit):
    async with Server(tmp_path, without_app(github)) as server:
        code = github.registration.new_code()
        for status, body in [
            (403, "<h1>Blocked</h1>"),
            (404, "<h1>Not Found</h1>"),
            (404, '{"message": "Not Found"}'),
            (200, "<h1>Log in</h1>"),
            (200, '{"id": 7}'),
        ]:
            github.fail("conversions", status, page=body)
            page = await visit(server, f"/setup/created?code={code}")
            await page.get_by_role("button", name="Yes, use that App").click()
            await expect(page.locator("main")).to_contain_text("Keep the App, and reload this page")

        await visit(server, f"/setup/created?code={code}")
        github.fail("conversions", is_stored=True, meanwhile=lambda: asyncio.sleep(0.5))
        await page.get_by_role("button", name="Yes, use that App").evaluate(
            "button => { button.click(); setTimeout(() => button.click(), 100) }"
        )
        await expect(page.get_by_role("link", name="Install")).to_be_visible()

        for status, body in [(404, "<h1>No such site</h1>"), (200, "{")]:
            github.fail("GET /app$", status, page=body)
            await page.reload()
            await expect(page.get_by_role("alert")).to_contain_text("GitHub didn't confirm the App")


async def test_after_back_the_form_shows_the_choices_that_create_would_use(new_server, visit):
    page = await visit(new_server, "/setup")
    await page.get_by_label("Public address").fill("triage.example.org")
    await page.get_by_role("button", name="Continue").click()
    await page.get_by_label("Organisation").fill("acme")
    await page.get_by_label("Make the App public").check()
    await page.get_by_role("button", name="Apply").click()
    await expect(page.get_by_role("button", name="Create the App for acme")).to_be_enabled()
    await page.go_back()
    await expect(page.get_by_role("button", name="Create the App for your account")).to_be_enabled()
    assert await page.get_by_label("Organisation").input_value() == ""
    assert not await page.get_by_label("Make the App public").is_checked()
