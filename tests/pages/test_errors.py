"""The Unexplained errors page, of one running server."""

from datetime import UTC, datetime, timedelta

from playwright.async_api import expect

from bot.disk import load_rules
from bot.review.lint import lint
from bot.rules.schema import UNWRITTEN_ADVICE
from tests.fake_github import User
from tests.serving import folder
from tests.triaging import FILES, JAMMED, report, shown

TOKEN = "ghp_" + "a1B2" * 9


def slipped(teeth):
    return report(f"the <b>sprocket</b> slipped by {teeth} teeth in /home/ada/run with {TOKEN}")


def days_ago(days):
    return datetime.now(UTC) - timedelta(days)


def written(draft):
    return draft.replace(UNWRITTEN_ADVICE, "Tighten the chain.")


async def shown_draft(page):
    path = await page.locator("figcaption .path").text_content()
    return path.removeprefix(".github/ml-triage/"), await page.locator("pre").text_content()


async def test_an_error_that_two_repositories_each_had_once_has_not_recurred(server, repository, visit):
    for each in (repository, server.github.repository(repository.installation)):
        await server.opened(each, report("the flywheel has come off its axle"))
    page = await visit(server, "/errors")
    await expect(page.get_by_role("heading", name="No error has recurred yet")).to_be_visible()


async def test_a_draft_explains_its_error_once_its_advice_is_written(server, repository, visit, tmp_path):
    repository.push(folder(FILES))
    for body in (slipped(1), JAMMED, JAMMED, slipped(20)):
        repository.issue(body)
    await server.knows(repository)
    await server.opened(repository, slipped(3), title="Slipping")

    page = await visit(server, f"/errors?repository={repository.name}")
    await expect(page.locator("article h2")).to_contain_text(["the <b>sprocket</b> slipped by … teeth"])
    await expect(page.locator(".issues a")).to_have_text(["Slipping #5", "It fails #4", "It fails #1"])
    stored = str(server.rows("unexplained", repository))
    assert (TOKEN in stored, "/ada" in stored) == (False, False)

    path, draft = await shown_draft(page)
    (tmp_path / path).parent.mkdir(parents=True)
    (tmp_path / path).write_text(written(draft), encoding="utf-8")
    assert lint(load_rules(tmp_path), built_in=False) == []

    await page.get_by_role("button", name="Edit in the playground").click()
    await expect(page.get_by_role("alert")).to_contain_text("still the draft's placeholder")
    assert await page.get_by_label("Signature").input_value() == draft

    await server.reread(repository, {path: draft})
    assert "Say here" not in str((await server.opened(repository, slipped(44))).comments)
    await visit(server, f"/?repository={repository.name}")
    await expect(page.locator("#repositories")).to_contain_text(
        "advice: this is still the draft's placeholder"
    )

    await server.reread(repository, {path: written(draft)})
    assert "Tighten the chain." in shown(await server.opened(repository, slipped(45)))
    await server.until(lambda: not server.rows("unexplained", repository))


async def test_an_error_leaves_with_a_signature_that_needs_its_log_and_returns_without(
    server, repository, visit
):
    for teeth in (1, 2):
        repository.issue(f"```\nINFO chain tension is low\n```\n\n{slipped(teeth)}")
    await server.knows(repository)
    page = await visit(server, f"/errors?repository={repository.name}")
    path, draft = await shown_draft(page)
    for text, count in [
        (written(draft).replace("when:\n", "when:\n  - log: tension is low\n"), 0),
        (None, 1),
    ]:
        await server.reread(repository, {path: text})
        await server.until(lambda count=count: len(server.rows("unexplained", repository)) == 2 * count)
        await page.reload()
        await expect(page.locator("article")).to_have_count(count)


async def test_drafts_have_their_own_names_and_go_to_the_folder_in_use(server, repository, visit):
    owners = server.github.repository(repository.installation)
    owners.name = "lab/.github"
    repository.name = "lab/heron"
    owners.push(folder({"config.yaml": "mode: reply"}))
    for module in ("heron._C", "heron.v1") * 2:
        repository.issue(f"```\nModuleNotFoundError: No module named '{module}x'\n```")
    await server.knows(repository)
    page = await visit(server, f"/errors?repository={repository.name}")
    await expect(page.locator("figcaption")).to_contain_text(
        ["lab/.github: .github/ml-triage/signatures/"] * 2
    )
    assert len(set(await page.locator("figcaption .path").all_text_contents())) == 2
    await expect(page.locator(".notice.warn").first).to_contain_text("would replace all of the owner's")


async def test_what_is_rising_leads_and_close_issues_share_a_card(server, repository, visit):
    repository.git.release, repository.git.released_at = "v2.0.0", days_ago(10)

    def file(error, days, title="It fails"):
        issue = repository.issue(report(error), title, User(f"reporter{len(repository.issues)}"))
        issue.created_at = days_ago(days)

    for days in (80, 70, 50, 40, 30, 3):
        file("the flywheel has come off its axle", days)
    file("the belt tensioner can't find its pulley", 5, "Belt tensioner can't find its pulley on start")
    file("the belt tensioner cannot find its pulley", 2, "On start the belt tensioner cannot find its pulley")
    await server.knows(repository)
    page = await visit(server, f"/errors?repository={repository.name}")
    await expect(page.locator("article h2")).to_contain_text(["belt tensioner", "flywheel"])
    badges = ["Rising: 2 in 14 days", "New since v2.0.0", "2 issues", "6 issues"]
    await expect(page.locator("article .badge")).to_have_text(badges)
    conditions = (
        (await page.locator("pre").first.text_content()).partition("when:")[2].partition("advice:")[0]
    )
    assert "cannot find" in conditions
    assert "can''t find" in conditions


async def test_past_issues_are_read_even_while_config_yaml_is_broken(server, repository):
    repository.push(folder({"config.yaml": "mood: x"}))
    repository.issue(slipped(1))
    await server.knows(repository)
    await server.opened(repository, slipped(2))
    assert len(server.rows("unexplained", repository)) == len(server.rows("sightings", repository)) == 2


async def test_a_draft_never_takes_the_path_of_a_signature_that_is_there(server, repository, visit):
    for teeth in (1, 2):
        repository.issue(slipped(teeth))
    await server.knows(repository)
    page = await visit(server, f"/errors?repository={repository.name}")
    path, draft = await shown_draft(page)
    narrowed = written(draft) + "unless: {title: It fails}\n"
    await server.reread(repository, {path.replace(".yaml", ".yml"): narrowed})
    await page.reload()
    await expect(page.locator("article")).to_contain_text("already has a signature for this error")
    await expect(page.locator("article pre")).to_have_count(0)


async def test_what_was_read_while_the_settings_were_broken_is_read_again(server, repository, visit):
    await server.knows(repository)
    await server.reread(repository, FILES)
    await server.until(lambda: server.logged("history read", repository=repository.name)[1:])
    await server.reread(repository, {"config.yaml": "mood: x"})
    for _ in range(2):
        await server.opened(repository, JAMMED)
    page = await visit(server, f"/errors?repository={repository.name}")
    await expect(page.locator("article")).to_contain_text("One of its own signatures may explain")
    await expect(page.locator("article pre")).to_have_count(0)
    await server.reread(repository, {"config.yaml": FILES.get("config.yaml", "")})
    await server.until(lambda: not server.rows("unexplained", repository))


async def test_a_switched_off_signatures_error_comes_last_and_says_why(server, repository, visit):
    repository.push(folder(FILES | {"config.yaml": None, "config.yml": "disable: [gears/jammed]"}))
    for body in (JAMMED, JAMMED, JAMMED, slipped(1), slipped(2)):
        repository.issue(body)
    await server.knows(repository)
    page = await visit(server, f"/errors?repository={repository.name}")
    await expect(page.locator("article h2")).to_contain_text(["sprocket", "jammed"])
    await expect(page.locator("article .notice")).to_contain_text(
        "gears/jammed matches this error, but is switched off. Take it out of disable in config.yml,"
    )
