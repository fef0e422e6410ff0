"""The Signatures page, of one running server."""

import re

from playwright.async_api import expect

from tests.fake_github import MAINTAINER
from tests.pages.test_issues import page_of
from tests.serving import folder
from tests.triaging import FILES, JAMMED, LOOSE, STALE


async def dispute(server, issue):
    await server.hears("issue_comment", issue.payload("created", issue.comment("/triage wrong", MAINTAINER)))


async def test_before_any_hit_it_says_so(server, visit):
    page = await visit(server, "/signatures")
    await expect(page.get_by_role("heading", name="No signature has matched yet")).to_be_visible()


async def test_the_worst_comes_first_with_a_line_that_switches_it_off(server, repository, visit):
    neighbour = server.github.repository(repository.installation)
    for each in (repository, neighbour):
        each.push(folder(FILES))
    await server.opened(neighbour, JAMMED)
    liked, disliked, _ = [await server.opened(repository, STALE) for _ in range(3)]
    wrong, unlabelled = [await server.opened(repository, JAMMED) for _ in range(2)]
    liked.reply.reactions += ["+1", "+1", "heart"]
    disliked.reply.reactions += ["-1"]
    await server.hears(
        "issue_comment", wrong.payload("created", wrong.comment("/triage wrong", by=MAINTAINER))
    )
    unlabelled.unlabel("gears")
    await server.github.webhooks.send(
        "issues", unlabelled.payload("unlabeled", sender=MAINTAINER), server.url
    )
    await server.until(lambda: server.logged("labels checked"))
    await server.kill()  # the first poll is at the start
    server.sql("UPDATE feedback SET poll_at = 1 WHERE signature = 'widgets/stale'")
    await server.start()
    await server.until(lambda: len(server.sql("SELECT 1 FROM feedback WHERE thumbs_up + thumbs_down")) == 2)

    page = await visit(server, "/signatures")
    await expect(page.locator("tbody tr:first-child")).to_have_text(
        [
            f"gears/jammed {repository.name} 100% 2 0 0 0 1 1",
            f"widgets/stale {repository.name} 33% 3 0 2 1 0 0",
            f"gears/jammed {neighbour.name} 0% 1 0 0 0 0 0",
        ]
    )
    await expect(page.locator("details[open] a[href*=issues]")).to_have_text(["#5", "#4"])

    for issue, feedback in [
        (disliked, "widgets/stale 👎 1 down"),
        (wrong, "gears/jammed /triage wrong"),
        (unlabelled, "gears/jammed Label removed: gears"),
    ]:
        await page.goto(server.url + page_of(issue))
        await expect(page.locator("#feedback p")).to_have_text(feedback)
    unlabelled.label("gears")
    await server.github.webhooks.send("issues", unlabelled.payload("labeled", sender=MAINTAINER), server.url)
    await server.until(lambda: server.logged("labels checked", issue=f"{repository.name}#5")[1:])
    await page.get_by_role("link", name="gears/jammed").click()
    await expect(page.locator("tbody tr").first).to_contain_text("50% 2 0 0 0 1 0")

    await page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    await page.get_by_role("button", name="Copy").press("Enter")
    await expect(page.get_by_role("button", name="Copied")).to_be_visible()
    await server.pushed(repository, {"config.yaml": await page.evaluate("navigator.clipboard.readText()")})
    assert "gears" not in (await server.opened(repository, JAMMED)).labels
    assert "gears" in (await server.opened(repository, LOOSE)).labels


async def test_shadow_hits_hide_nothing_and_two_copied_lines_switch_both_off(server, repository, visit):
    owners = server.github.repository(repository.installation)
    owners.name, repository.name = "works/.github", "works/gears"
    owners.push(folder({"config.yaml": "mode: shadow"}))
    repository.push(folder({path: text for path, text in FILES.items() if path != "config.yaml"}))
    for _ in range(8):
        await server.opened(repository, JAMMED)
    await server.pushed(owners, {"config.yaml": "mode: labels"})
    issues = [await server.opened(repository, body) for body in (JAMMED, JAMMED, STALE, STALE, STALE)]
    for issue in issues[:4]:
        await server.hears(
            "issue_comment", issue.payload("created", issue.comment("/triage wrong", MAINTAINER))
        )

    page = await visit(server, f"/signatures?repository={repository.name}")
    rows = page.locator("tbody tr:first-child")
    await expect(rows).to_contain_text(
        ["gears/jammed works/gears 100% 2 8", "widgets/stale works/gears 67% 3 0"]
    )
    copied = await page.locator(".copy pre").all_text_contents()
    await server.reread(repository, {"config.yaml": "\n".join(copied)})
    await page.reload()
    await expect(rows.get_by_text("Off", exact=True)).to_have_count(2)
    assert server.sql("SELECT mode, problems FROM repositories WHERE name = 'works/gears'") == [
        ("labels", "[]")
    ]


async def test_shadow_hits_are_neither_disputed_nor_answered(server, repository, visit):
    repository.push(folder(FILES | {"config.yaml": "mode: shadow"}))
    issues = [await server.opened(repository, JAMMED) for _ in range(2)]
    for issue in issues:
        await dispute(server, issue)
    await server.pushed(repository, {"config.yaml": "mode: reply"})
    await dispute(server, await server.opened(repository, JAMMED))
    page = await visit(server, f"/signatures?repository={repository.name}")
    await expect(page.locator("tbody tr").first).to_contain_text("100% 1 2 0 0 1 0")
    await expect(page.locator(".remedies a")).to_have_text(["#3"])

    await server.pushed(repository, {"config.yaml": "mode: shadow"})
    await server.opened(repository, STALE)
    await visit(server, f"/?repository={repository.name}")
    await expect(page.locator(".totals .answered dd")).to_have_text("1")
    await expect(page.locator("#repositories")).to_contain_text(re.compile(r"1 answered.*\d in shadow mode"))


async def test_it_names_the_settings_file_in_use_and_a_second_one_keeps_the_bot_quiet(
    server, repository, visit
):
    repository.push(folder(FILES | {"config.yaml": None, "config.yml": "mode: labels"}))
    await dispute(server, await server.opened(repository, JAMMED))
    page = await visit(server, f"/signatures?repository={repository.name}")
    await expect(page.locator("figcaption .path")).to_have_text(".github/ml-triage/config.yml")

    await server.pushed(repository, {"config.yaml": "disable: [widgets/stale]"})
    assert (await server.opened(repository, JAMMED)).writes == []
    await visit(server, f"/?repository={repository.name}")
    await expect(page.locator("#repositories .bad.notice")).to_contain_text("config.yml")

    gone = {"config.yml": None, "signatures/widgets/stale.yaml": None}
    await server.pushed(repository, gone)
    assert "comment" in (await server.opened(repository, JAMMED)).writes
    await page.reload()
    await expect(page.locator("#repositories .warn.notice")).to_contain_text("widgets/stale")
