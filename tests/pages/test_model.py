"""What an operator sees of the model: the setup page, the playground, Activity, an issue, and the metrics."""

import re

import aiohttp
from aiohttp import web
from playwright.async_api import expect

from tests.fake_github import FakeGitHub
from tests.fake_model import KEY, TOKENS, completion
from tests.running import ADMIN_TOKEN
from tests.serving import Running

LFS = "```\n_pickle.UnpicklingError: invalid load key, 'v'.\n```"


async def test_the_pages_show_what_the_model_chose_and_cost(visit, model, tmp_path):
    model.says = {"Would the new issue's reporter": "yes"}
    async with FakeGitHub() as github, Running(tmp_path, github, model.environment) as server:
        issue = await server.opened(repository := github.repository(), LFS)

        page = await visit(server, f"/issues/{repository.name}/{issue.number}")
        row = page.get_by_role("row").filter(has_text="cause model-files/lfs-pointer")
        await expect(row.get_by_role("cell")).to_have_text(["yes", "yes"])
        await visit(server, "/")
        await expect(page.locator("#model")).to_contain_text(f"1 request, {TOKENS} tokens")
        await expect(page.locator("#model.card")).to_contain_text("passed its exam")
        await visit(server, "/signatures")
        await expect(page.get_by_role("rowheader")).to_contain_text("Chosen by the model")
        await visit(server, "/setup")
        await expect(page.locator("#model")).to_contain_text("fake")

        model.says = {}
        doubted = await server.opened(repository, f"{LFS}\n\nThis is a regression.")
        await visit(server, f"/issues/{repository.name}/{doubted.number}")
        await expect(page.locator(".decision h2")).to_contain_text("the model didn't choose it")
        await expect(page.get_by_text("Shown by")).to_have_count(0)

        await visit(server, "/playground")
        await page.get_by_label("Body").fill(LFS)
        await page.get_by_role("button", name="Show the reply").click()
        await expect(row.get_by_role("cell")).to_have_text(["yes", "no differs"])
        await expect(row).to_contain_text("be helped by the advice")

        async with aiohttp.request(
            "GET", f"{server.url}/metrics", headers={"Authorization": f"Bearer {ADMIN_TOKEN}"}
        ) as reply:
            assert f"ml_triage_model_tokens_total {3.0 * TOKENS}" in await reply.text()

        async def refuse(*_):
            return web.Response(status=401, headers={"Retry-After": "0"})

        model.respond = refuse
        await server.opened(repository, LFS)
        await visit(server, "/")
        await expect(page.locator("#model.warn")).to_contain_text(
            re.compile("not answered since.*key is wrong")
        )
        model.respond = None
        await server.opened(repository, LFS)
        (private := github.repository()).is_private = True
        for _ in range(2):  # the first job may not have ended when its reply is seen
            await server.opened(private, LFS)
        await visit(server, "/")
        await expect(page.locator("#model.card")).to_contain_text("passed its exam")
        await expect(page.locator("#repositories li").filter(has_text="model: true")).to_contain_text(
            private.name
        )
    assert KEY not in server.output and "Traceback" not in server.output


async def test_the_pages_say_that_a_standing_answer_needs_a_model(visit, server):
    answer = "title: No Java\napplies-to: A reporter who asks for Java\nadvice: Use HTTP."
    (repository := server.github.repository()).push(
        {".github/ml-triage/signatures/question/java.yaml": answer}
    )
    await server.opened(repository, "Is there a Java client?")
    page = await visit(server, f"/signatures?repository={repository.name}")
    await expect(page.get_by_text("never apply without a model")).to_contain_text("question/java")
    await visit(server, "/playground")
    await page.get_by_label("Signature").fill(answer)
    await page.get_by_role("button", name="Show the reply").click()
    await expect(page.get_by_text("never applies without a model")).to_be_visible()


async def test_activity_warns_of_a_failed_exam_and_the_rules_choose(visit, model, tmp_path):
    async def blunder(*_):
        return completion("{}")

    model.respond_to_exam = blunder
    async with FakeGitHub() as github, Running(tmp_path, github, model.environment) as server:
        issue = await server.opened(github.repository(), LFS)
        page = await visit(server, "/")
        await expect(page.locator("#model.warn")).to_contain_text("failed its exam")
    assert (len(issue.replies), model.requests, len(model.exam_requests)) == (1, [], 1)
