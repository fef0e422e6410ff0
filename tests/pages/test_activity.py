"""The Activity page and the metrics, of one running server."""

import pytest
from playwright.async_api import expect
from prometheus_client.parser import text_string_to_metric_families

from bot.reply.outcome import Outcome
from bot.server.web.pages.activity import Chart
from bot.store.decisions import Tally
from tests.running import ADMIN, EXAMPLES
from tests.serving import folder
from tests.triaging import FILES, JAMMED, NOISE, QUESTION

TOKEN = "ghp_" + "a1B2" * 9


def only(repository):
    return f"/?repository={repository.name}"


async def test_with_no_repository_it_says_what_to_do(server, visit):
    page = await visit(server, "/")
    await expect(page.get_by_role("link", name="Install the App")).to_have_attribute("href", "/setup")


async def test_each_decision_is_shown_once_with_its_reason(server, repository, visit):
    repository.push(folder(FILES))
    await server.opened(server.github.repository(repository.installation), QUESTION, title="A neighbour's")
    await server.opened(repository, QUESTION, title=f"<img src=x> {TOKEN}")
    await server.opened(repository, NOISE)
    answered = await server.opened(repository, JAMMED, title="Stuck")
    await server.hears("issues", answered.payload("opened"))

    page = await visit(server, "/")
    await page.get_by_label("Repository", exact=True).select_option(repository.name)
    await page.get_by_role("button", name="Show").press("Enter")
    decisions = page.locator("#decisions .record")
    await expect(decisions).to_contain_text(
        ["matches gears/jammed", "asks for gearlib", "<img src=x> [masked]"]
    )
    await expect(decisions.locator("> .badge")).to_have_text(["Answered", "Asked", "Left alone"])
    link = f"/issues/{repository.name}/{answered.number}"
    await expect(page.get_by_role("link", name="Stuck")).to_have_attribute("href", link)
    await expect(page.get_by_role("img", name="1 answered, 1 asked, 1 left alone")).to_be_visible()
    await expect(page.locator(".chart rect")).to_have_count(3)

    await page.get_by_role("link", name="Asked", exact=True).click()
    await expect(decisions).to_contain_text(["gears/odd-noise"])
    await expect(decisions).to_have_count(1)

    await page.get_by_role("link", name="Signatures").click()
    await page.wait_for_url(f"**/signatures?repository={repository.name}")


@pytest.mark.parametrize(("most", "ceiling"), [(0, 2), (5, 6), (20, 20), (21, 30), (101, 200)])
def test_the_charts_scale_is_round_and_holds_the_busiest_day(most, ceiling):
    assert Chart([Tally(1, 0, Outcome.ASKED, most)], first_day=0).ceiling == ceiling


async def test_the_mode_and_the_problems_follow_each_push(server, repository, visit):
    repository.push(folder({"config.yaml": "mode: labels", "signatures/gears/typo.yaml": "titel: A typo"}))
    await server.knows(repository)
    page = await visit(server, only(repository))
    card = page.locator("#repositories")
    await expect(card).to_contain_text("Labels only")
    await expect(card).to_contain_text("typo.yaml:1: unknown key titel")
    await expect(page.locator("#decisions")).to_contain_text("No decisions yet")

    await server.reread(repository, {"config.yaml": "mood: shadow"})
    await page.reload()
    await expect(card).to_contain_text("Silent")
    await expect(card).to_contain_text("config.yaml:1: unknown key mood")

    await server.reread(repository, {"config.yaml": "", "signatures/gears/typo.yaml": None})
    await page.reload()
    await expect(card).to_contain_text("Replying")
    await expect(card).to_contain_text("No problems")


async def test_a_push_to_the_owners_folder_reaches_the_others(server, repository):
    owners = server.github.repository(repository.installation)
    owners.name, repository.name = "guild/.github", "guild/tools"
    await server.opened(repository, QUESTION)
    await server.pushed(owners, {"config.yaml": "mode: shadow"})
    await server.until(lambda: server.rows("repositories", repository, "mode") == [("shadow",)] * 2)


async def test_shadow_mode_shows_the_reply_and_fits_a_phone(server, repository, visit):
    repository.push(folder(FILES | {"config.yaml": "mode: shadow"}))
    await server.opened(repository, JAMMED, title="x" * 200)
    page = await visit(server, only(repository))
    await page.set_viewport_size({"width": 360, "height": 700})
    await expect(page.locator(".comment strong").first).to_have_text("Cause: A jammed gear")
    assert await page.evaluate("document.documentElement.scrollWidth") == 360


async def test_decisions_are_paged(server, repository, visit):
    for _ in range(26):
        await server.opened(repository, QUESTION)
    page = await visit(server, only(repository))
    await expect(page.locator("#decisions .record")).to_have_count(25)
    await page.get_by_role("link", name="Next").click()
    await expect(page.locator("#decisions .title")).to_have_text(["It fails #1"])


@pytest.mark.parametrize(
    ("status", "state", "event"), [(403, "Refused", "refused"), (503, "Retrying", "will retry")]
)
async def test_a_failed_job_shows_at_once_and_can_be_retried(server, repository, visit, status, state, event):
    server.github.fail(
        f"POST .*{repository.name}/labels",
        status,
        f"No: {TOKEN}",
        {"Retry-After": "3600"} if status == 503 else {},
    )
    issue = repository.issue(EXAMPLES["abi-symbol"])
    delivery = await server.github.webhooks.opened(issue, server.url)
    await server.until(lambda: server.logged(event, delivery=delivery.guid))
    page = await visit(server, only(repository))
    await expect(page.locator("#failures .record > .badge")).to_have_text(state)
    await expect(page.locator("#failures")).to_contain_text(f"{status} No: [masked]")

    await page.get_by_role("button", name="Retry").click()
    await expect(page.get_by_role("status")).to_contain_text("back in the queue")
    await server.until(lambda: not server.rows("failures", repository))
    assert issue.writes == ["comment", "label"]
    await page.get_by_role("link", name="look again").click()
    await expect(page.locator("#failures")).to_have_count(0)
    await expect(page.locator("#decisions .record")).to_have_count(1)


async def test_dismissing_after_a_retry_does_not_say_that_the_job_is_queued(server, repository, visit):
    server.github.fail(f"POST .*{repository.name}/labels", 403, times=2)
    await server.hears("issues", repository.issue(EXAMPLES["abi-symbol"]).payload("opened"))
    page = await visit(server, only(repository))
    await page.get_by_role("button", name="Retry").click()
    await expect(page.get_by_role("status")).to_be_visible()
    await server.until(lambda: server.rows("failures", repository, "state") == [("refused",)])
    await page.reload()
    await page.get_by_role("button", name="Dismiss").click()
    await expect(page.locator("#failures")).to_have_count(0)
    assert "back in the queue" not in await page.content()


@pytest.mark.parametrize(
    ("path", "form", "status", "says"),
    [
        ("/?page=0", None, 400, "must be a page number"),
        ("/?failures=" + "9" * 30, None, 400, "must be a page number"),
        ("/signatures?page=%C2%B2", None, 400, "must be a page number"),
        ("/?outcome=closed", None, 400, "answered, asked, left-alone"),
        ("/errors?repository=%00<b>", None, 404, "&lt;b&gt;"),
        ("/?page=999&failures=9&repositories=99", None, 200, "No more decisions"),
        ("/retry", {"job": "\0"}, 400, "id of a failed job"),
        ("/retry", {"job": "1/none"}, 404, "may have succeeded"),
    ],
)
async def test_a_bad_request_is_told_why(server, repository, path, form, status, says):
    await server.opened(repository, QUESTION)
    got, text = await server.request("POST" if form else "GET", path, data=form, headers=ADMIN)
    assert (got, says in text) == (status, True)


async def test_the_metrics_count_what_happened(server, repository):
    async def samples():
        _, text = await server.request("GET", "/metrics", headers=ADMIN)
        return {
            (sample.name.removeprefix("ml_triage_"), *sample.labels.values()): sample.value
            for family in text_string_to_metric_families(text)
            for sample in family.samples
        }

    before = await samples()
    repository.push(folder(FILES))
    quota = {"x-ratelimit-remaining": "7", "x-ratelimit-reset": "9999999999"}
    server.github.fail(f"{repository.name}/releases", 404, headers=quota)
    for body in (JAMMED, EXAMPLES["out-of-memory"], QUESTION):
        issue = await server.opened(repository, body)
        await server.hears("issues", issue.payload("opened"))
    after = await samples()
    expected = {
        ("deliveries_total", "queued"): 6,
        ("decisions_total", "custom", "answered"): 1,
        ("decisions_total", "out-of-memory", "answered"): 1,
        ("decisions_total", "none", "left-alone"): 1,
        ("time_to_comment_seconds_count",): 2,
        ("github_calls_total", "POST", "200"): 2,
    }
    assert {key: after[key] - before.get(key, 0) for key in expected} == expected
    assert after["github_quota_remaining",] == 7
    assert not [name for name, *_ in after if name.endswith("_created")]
    assert after["queue_depth", "delayed"] >= 1  # its past is still to be read


async def test_it_says_when_an_owners_private_folder_is_held_back(server, repository, visit):
    owners = server.github.repository(repository.installation)
    owners.name, owners.is_private = "owner/.github", True
    owners.push(folder(FILES))
    await server.opened(repository, JAMMED)
    page = await visit(server, f"/?repository={repository.name}")
    await expect(page.locator("#repositories")).to_contain_text("so it takes only the config from there")
