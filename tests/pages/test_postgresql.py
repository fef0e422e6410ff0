"""Every page of records, and the metrics, on PostgreSQL. The other modules' servers use SQLite."""

from playwright.async_api import expect

from tests.fake_github import MAINTAINER
from tests.running import ADMIN, Server, without_app
from tests.serving import Running, folder
from tests.triaging import FILES, JAMMED, report


async def test_each_page_shows_what_happened(tmp_path, github, postgres, visit):
    repository = github.repository()
    repository.push(folder(FILES | {"config.yaml": "related: errors"}))
    server = Running(tmp_path, github)
    server.environment["DATABASE_URL"] = postgres.new_database()
    async with server:
        for _ in range(2):
            await server.opened(repository, report("the flywheel has come off its axle"))
        wrong = await server.opened(repository, JAMMED)
        command = wrong.comment("/triage wrong", by=MAINTAINER)
        await server.hears("issue_comment", wrong.payload("created", command))
        github.fail("POST .*/comments", 403)
        refused = repository.issue(JAMMED)
        await server.hears("issues", refused.payload("opened"))

        page = await visit(server, "/")
        await expect(page.locator("#decisions .record")).to_have_count(4)
        await expect(page.locator("#repositories")).to_contain_text("2 answered")
        await page.get_by_role("button", name="Retry").click()
        await server.until(lambda: len(server.logged("looked")) == 5)
        assert refused.writes == ["comment", "label"]

        await visit(server, "/signatures")
        await expect(page.locator("tbody tr").first).to_have_text(
            f"gears/jammed {repository.name} 50% 2 0 0 0 1 0"
        )
        await visit(server, "/errors")
        await expect(page.locator("pre")).to_contain_text("the flywheel has come off its axle")
        await visit(server, "/issues?q=IT%20(fails)%202")
        await expect(page.locator("main")).to_contain_text("No such issue")
        await visit(server, "/issues?q=IT%20fails")
        await page.locator(".records a").last.click()
        await expect(page.locator(".decision").last).to_contain_text("Error read")
        _, metrics = await server.request("GET", "/metrics", headers=ADMIN)
        assert 'ml_triage_queue_depth{state="waiting"}' in metrics
        assert "Traceback" not in server.output


async def test_signing_out_ends_that_session_alone_in_every_process(tmp_path, github, postgres, visit):
    environment = without_app(github) | {"DATABASE_URL": postgres.new_database()}
    async with Server(tmp_path, environment) as first:
        copies = []
        for _ in range(2):
            page = await visit(first, "/")
            copies.append({cookie["name"]: cookie["value"] for cookie in await page.context.cookies()})
            if len(copies) == 1:  # the second session is another browser's
                await page.context.clear_cookies()
        await page.get_by_role("button", name="Sign out").click()
        await expect(page.get_by_label("Admin token")).to_be_visible()
    async with Server(tmp_path, environment) as second:
        assert [(await second.request("GET", "/", cookies=copy))[0] for copy in copies] == [200, 401]
