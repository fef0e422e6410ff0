"""An issue's page gives the reason that applied, and advice that works."""

import time
from datetime import timedelta

import pytest
from playwright.async_api import expect

from tests.fake_github import MAINTAINER, STRANGER
from tests.pages.test_issues import page_of
from tests.serving import folder
from tests.triaging import FILES, JAMMED, QUESTION, SAME_WISH, WISH, report

LINKING = FILES | {"config.yaml": ""}
LOST = report("the flywheel spindle came off its bearing during warmup")
UNLESS = {
    "signatures/gears/jammed.yaml": FILES["signatures/gears/jammed.yaml"] + "\nunless: {title: nightly}"
}
NO_DRIVER = "```\nRuntimeError: Found no NVIDIA driver on your system.\n```"


def fact(page, name):
    return page.locator(f"dt:text-is('{name}') + dd")


@pytest.mark.parametrize(
    ("files", "title", "body", "reason", "line"),
    [
        ({}, "[Feature] More gears", "Please.", "A proposal", "[Feature] More gears"),
        ({}, "Widgets", f"{JAMMED}\n\nI have opened a PR.", "It names its own fix", "I have opened a PR."),
        ({}, "Widgets", f"{LOST}\n\nThe root cause is a bolt.", "speaks of a cause", "is a bolt."),
        (
            {},
            "Widgets",
            f"{LOST}\n\nIs there a workaround?",
            "speaks of a fix or a workaround",
            "a workaround?",
        ),
        ({}, "Widgets", f"{LOST}\n\nWe should retry it.", "proposes a change", "retry it."),
        ({}, "Widgets", f"{LOST}\n\nSee https://example.org/blob/a.py#L7", "lines of source code", "a.py#L7"),
        ({}, "Widgets", report("no flywheel; please install one"), "the error itself says", "install one"),
        (UNLESS, "Nightly", JAMMED, "An unless rules out gears/jammed", "Nightly"),
        ({}, "Widgets", f"{NO_DRIVER}\n\nThis is a regression.", "calls this a regression", "a regression."),
        ({"config.yaml": "disable: gears/jammed"}, "Widgets", JAMMED, "switched off", "gear is jammed"),
        ({"signatures/gears/jammed.yaml": "title: [a"}, "Widgets", JAMMED, "gears/jammed is broken", None),
    ],
)
async def test_the_reason_comes_with_its_line(server, repository, visit, files, title, body, reason, line):
    repository.push(folder(FILES | files))
    page = await visit(server, page_of(await server.opened(repository, body, title=title)))
    await expect(page.locator(".decision h2")).to_contain_text(reason)
    await expect(fact(page, "Shown by")).to_contain_text([line] if line else [])


@pytest.mark.parametrize(
    ("first", "second", "reason"),
    [
        ((LOST, "The flywheel"), (LOST, "It falls apart"), "The same error appears in #1"),
        (WISH, SAME_WISH, "an announcement; it gets a link since it is close to #1"),
    ],
)
async def test_a_link_is_explained_once_and_outlasts_edits(server, repository, visit, first, second, reason):
    repository.push(folder(LINKING))
    old = await server.opened(repository, first[0], title=first[1], by=STRANGER)
    issue = await server.opened(repository, second[0], title=second[1])
    await server.hears("issue_comment", issue.payload("created", issue.comment("Any news?")))
    page = await visit(server, page_of(issue))
    await expect(page.locator(".decision h2")).to_contain_text([reason])
    await expect(page.locator(".decision")).to_have_count(1)

    answer = issue.comment("Wait.\n/triage answer", MAINTAINER)
    await server.hears("issue_comment", issue.payload("edited", answer))
    await page.reload()
    await expect(page.locator(".comment").first).to_contain_text("#1")

    old.close("not_planned")
    await server.hears("issues", old.payload("closed"))
    issue.title, issue.state = "Retitled", "closed"
    await server.hears("issues", issue.payload("edited"))
    await page.reload()
    await expect(page.locator(".earlier")).to_have_text(f"#1 {first[1]} Linked Closed as not planned")
    await expect(fact(page, "Error read")).to_have_count(0)


async def test_a_close_issue_that_was_not_linked_says_why(server, repository, visit):
    await server.opened(repository, WISH[0], title=WISH[1])
    page = await visit(server, page_of(await server.opened(repository, SAME_WISH[0], title=SAME_WISH[1])))
    await expect(page.locator(".earlier")).to_contain_text(f"{WISH[1]} Open · not linked: the reporter")


async def test_text_that_was_not_read_has_no_error_read(server, repository, visit):
    repository.push(folder({"config.yaml": "mood: reply"}))
    page = await visit(server, page_of(await server.opened(repository, JAMMED)))
    await expect(page.locator(".decision h2")).to_contain_text("The config is broken")
    await expect(fact(page, "Error read")).to_have_count(0)


@pytest.mark.parametrize("action", ["deleted", "edited"])
async def test_a_comment_that_a_person_overruled_says_so(server, repository, visit, action):
    repository.push(folder(FILES))
    issue = await server.opened(repository, JAMMED)
    reply = issue.reply
    issue.delete_comment(reply) if action == "deleted" else reply.edit(f"No.\n{reply.body}", MAINTAINER)
    server.sql("UPDATE issues SET posting_at = 1")  # as if it was posted long ago
    await server.hears("issue_comment", issue.payload(action, reply, MAINTAINER))
    page = await visit(server, page_of(issue))
    await expect(page.locator(".comment > header").first).to_contain_text(f"has since been {action}")


async def test_a_new_issue_with_no_decision_says_what_held_it_up(server, repository, visit):
    repository.push(folder(FILES))
    issue = repository.issue(JAMMED)
    server.github.fail(f"POST /repos/{repository.name}/issues/1/comments", 403, "Forbidden")
    await server.hears("issues", issue.payload("opened"))
    page = await visit(server, page_of(issue))
    heading = page.locator("section.card h2")
    await expect(heading).to_contain_text("since its job failed")

    for change, expected in [
        ("DELETE FROM failures WHERE installation = ?", "has not finished with this issue"),
        (f"INSERT INTO pauses VALUES (?, {time.time() + 900})", "waiting on a rate limit"),
        ("UPDATE posts SET created_at = 1 WHERE installation = ?", "no decision here in the last 90 days"),
    ]:
        server.sql(change, repository.installation.id)
        await page.reload()
        await expect(heading).to_contain_text(expected)


async def test_again_is_advised_only_where_it_works_and_wherever_it_is_needed(server, repository, visit):
    repository.push(folder(FILES | {"config.yaml": "mode: shadow"}))
    closed = repository.issue(QUESTION)
    closed.close()
    await server.knows(repository)
    page = await visit(server, page_of(closed))
    await expect(page.locator("main")).to_contain_text("It is closed")
    await expect(page.locator("main")).not_to_contain_text("/triage")

    issue = await server.opened(repository, JAMMED)
    await visit(server, page_of(issue))
    await expect(page.locator(".notice")).to_contain_text("Once that mode ends, comment /triage again")
    await server.reread(repository, {"config.yaml": "mode: reply"})
    await page.reload()
    await expect(page.locator(".notice")).to_contain_text("To have the bot answer it now")
    await server.hears("issue_comment", issue.payload("created", issue.comment("/triage again", MAINTAINER)))
    await page.reload()
    await expect(page.locator(".notice")).to_have_count(0)


async def test_a_deleted_issues_answer_is_no_longer_quoted(server, repository, visit):
    old = await server.opened(repository, WISH[0], title=WISH[1], by=STRANGER)
    await server.hears(
        "issue_comment", old.payload("created", old.comment("Ask Ana.\n/triage answer", MAINTAINER))
    )
    page = await visit(server, page_of(await server.opened(repository, SAME_WISH[0], title=SAME_WISH[1])))
    await expect(page.locator("blockquote")).to_have_text("Ask Ana.")
    await server.hears("issues", old.payload("deleted"))
    await page.reload()
    await expect(page.locator("blockquote")).to_have_text("The quote is not kept here.")


async def test_an_issue_whose_webhook_was_lost_is_not_called_older_than_the_app(server, repository, visit):
    old = repository.issue(QUESTION)
    await server.opened(repository, QUESTION)
    server.sql("UPDATE decisions SET decided_at = decided_at - 60 WHERE repository = ?", repository.id)
    lost = repository.issue(JAMMED)
    old.created_at -= timedelta(days=1)
    for issue, reason in [(old, "filed before the App was installed"), (lost, "so its webhook was lost")]:
        await server.hears("issues", issue.payload("edited"))
        page = await visit(server, page_of(issue))
        await expect(page.locator("section.card")).to_contain_text(reason)


@pytest.mark.parametrize("config", ["mood: x", "skip: {labels: [wip]}", "disable: gears/jammed"])
async def test_a_reason_never_names_a_config_file_that_is_not_there(server, repository, visit, config):
    repository.push(folder(FILES | {"config.yaml": None, "config.yml": config}))
    page = await visit(server, page_of(await server.opened(repository, JAMMED, "wip")))
    await expect(page.locator(".decision h2")).to_contain_text("config")
    await expect(page.locator(".heading")).to_contain_text(".github/ml-triage/config.yml")
    assert "config.yaml" not in await page.content()


@pytest.mark.parametrize(("status", "is_posted_at_once"), [(403, True), (502, False)])
async def test_retrying_a_comment_keeps_githubs_error(server, repository, visit, status, is_posted_at_once):
    repository.push(folder(FILES))
    issue = repository.issue(JAMMED)
    server.github.fail(f"POST /repos/{repository.name}/issues/1/comments", status, "No way")
    delivery = await server.github.webhooks.opened(issue, to=server.url)
    await server.until(lambda: server.rows("failures", repository))
    if not is_posted_at_once:  # however slow the test is, it stays too soon to tell
        server.sql("UPDATE issues SET posting_at = posting_at + 600 WHERE repository = ?", repository.id)
    page = await visit(server, f"/?repository={repository.name}")
    await page.get_by_role("button", name="Retry").click()
    if is_posted_at_once:
        await server.until(lambda: issue.comments)
        assert not server.logged("will retry", delivery=delivery.guid)
    else:
        await server.until(lambda: server.logged("will retry", delivery=delivery.guid)[1:])
        await page.reload()
        await expect(page.locator("#failures samp")).to_contain_text("502 No way")
