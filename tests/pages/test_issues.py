"""Finding an issue, and its own page."""

import time

import pytest
from playwright.async_api import expect

from tests.fake_github import MAINTAINER, STRANGER
from tests.serving import folder
from tests.triaging import FILES, JAMMED, NOISE, SAME_WISH, WISH, report


def page_of(issue):
    return f"/issues/{issue.repository.name}/{issue.number}"


async def test_one_search_finds_an_issue_by_number_url_or_title(server, repository, visit):
    repository.push(folder(FILES))
    old = repository.issue("Thanks", "The 100% flywheel wobbles")
    await server.knows(repository)
    new = await server.opened(repository, f"I have gearlib 3.0.1\n\n{JAMMED}", title="The flywheel is stuck")
    page = await visit(server, f"/?repository={repository.name}")

    async def search(text):
        await page.get_by_label("Find an issue").fill(text)
        await page.keyboard.press("Enter")

    for text, issue in [
        ("#2", new),
        (f"https://github.com/{repository.name.upper()}/issues/1#issuecomment-7", old),
        (f"{repository.name}#2", new),
        ("100% FLYWHEEL", old),
    ]:
        await search(text)
        await expect(page.locator("h1")).to_have_text(f"{issue.title} #{issue.number}")
    await expect(page.locator("main")).to_contain_text("The bot didn't see this issue opened")
    await expect(page.locator("main")).to_contain_text("Its past issues have been read: 1.")

    await search("flywheel")
    await page.get_by_role("link", name="The flywheel is stuck").click()
    await expect(page.locator(".comment")).to_contain_text("Oil the gear.")
    for fact in ("gearlib 3.0.1", "9RuntimeError: gear is jammed"):
        await expect(page.locator(".facts")).to_contain_text(fact)
    await search("9")
    await expect(page.locator("main")).to_contain_text("The bot has no record of this issue")


async def test_it_names_the_close_issues_and_forgets_text_that_is_edited_out(server, repository, visit):
    await server.opened(repository, WISH[0], title=WISH[1], by=STRANGER)
    repeat = await server.opened(repository, SAME_WISH[0], title=SAME_WISH[1])
    page = await visit(server, page_of(repeat))
    await expect(page.locator(".earlier")).to_have_text(f"#1 {WISH[1]} Linked Open")

    issue = await server.opened(repository, report("the password is swordfish, and it was refused"))
    issue.body, issue.state = "Removed.", "closed"
    await server.hears("issues", issue.payload("edited"))
    assert "swordfish" not in str(server.rows("decisions", repository))
    await visit(server, page_of(issue))
    await expect(page.locator("main")).to_contain_text("since the issue has been edited")


@pytest.mark.parametrize(
    ("settings", "body", "reason"),
    [
        ("mode: labels", JAMMED, "The mode is labels, so there is no comment"),
        ("mode: reply", f"I have gearlib 3.0.1\n\n{NOISE}", "it names no cause and nothing is missing"),
        ("mode: reply", "The export gives a wrong result.", "found no error in it to ask about"),
    ],
)
async def test_silence_has_its_true_reason(server, repository, visit, settings, body, reason):
    repository.push(folder(FILES | {"config.yaml": settings}))
    page = await visit(server, page_of(await server.opened(repository, body, title="Widgets")))
    await expect(page.locator(".decision h2")).to_contain_text(reason)
    await page.get_by_role("link", name=repository.name).click()
    await expect(page.locator(".reason")).to_contain_text(reason, ignore_case=True)


async def test_a_refused_label_is_shown_so_until_again_mends_it(server, repository, visit):
    repository.push(folder(FILES))
    issues = [repository.issue(f"I have gearlib 3.0.1\n\n{JAMMED}") for _ in range(2)]
    for issue in issues:
        server.github.fail(f"POST /repos/{repository.name}/issues/{issue.number}/labels", 403, "Forbidden")
        await server.hears("issues", issue.payload("opened"))
    page = await visit(server, f"/?repository={repository.name}")
    await expect(page.get_by_text("gears: not applied")).to_have_count(2)

    await server.hears(
        "issue_comment", issues[0].payload("created", issues[0].comment("/triage again", MAINTAINER))
    )
    await page.reload()
    await expect(page.get_by_text("gears: not applied")).to_have_count(1)
    await expect(page.locator("#failures .title")).to_have_text([f"{repository.name}#2"])
    await page.get_by_role("button", name="Dismiss").click()
    await expect(page.locator("#failures")).to_have_count(0)


async def test_a_wait_for_a_rate_limit_is_shown(server, repository, visit):
    await server.knows(repository)
    server.sql("INSERT INTO pauses VALUES (?, ?)", repository.installation.id, time.time() + 900)
    for path in (f"/?repository={repository.name}", f"/issues/{repository.name}/1"):
        page = await visit(server, path)
        await expect(page.locator("main")).to_contain_text("Its jobs are waiting on a rate limit, until")


async def test_long_ids_fit_a_phone_and_a_new_repository_keeps_the_filter(server, repository, visit, page):
    name = "a" * 45
    signature = FILES["signatures/gears/jammed.yaml"]
    repository.push(
        folder({"details.yaml": FILES["details.yaml"], f"signatures/{name}/{name * 3}.yaml": signature})
    )
    issue = await server.opened(repository, JAMMED, title=name * 3)
    await server.hears("issue_comment", issue.payload("created", issue.comment("/triage wrong", MAINTAINER)))
    await server.installed(server.github.repository())
    await page.set_viewport_size({"width": 320, "height": 640})
    for path in (page_of(issue), "/signatures", "/playground/keys", "/?outcome=answered"):
        await visit(server, path)
        assert await page.evaluate("document.documentElement.scrollWidth") == 320, path

    await page.get_by_label("Repository", exact=True).select_option(repository.name)
    await page.get_by_role("button", name="Show").click()
    await page.wait_for_url("**repository=*")
    await expect(page.get_by_role("link", name="Answered", exact=True)).to_have_attribute(
        "aria-current", "true"
    )
