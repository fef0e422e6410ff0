"""The page that `ml-triage preview` writes, in a browser."""

import asyncio
import os
import subprocess
import sys
from datetime import UTC, datetime

import pytest
from playwright.async_api import expect

from tests.fake_github import FakeGitHub
from tests.fake_github.world import User
from tests.running import EXAMPLES, ROOT

MISSING = "ModuleNotFoundError: No module named 'heron_kernels'"
LFS = "_pickle.UnpicklingError: invalid load key, 'v'."
MARKUP = "<img src=x> The fused benchmark fails"
# In the order of filing, a day apart: the title, the body, and how it was closed on 20 January.
ISSUES = [
    (MARKUP, MISSING, "completed"),
    ("No CUDA", EXAMPLES["cuda-library"], None),
    ("--fused fails in Docker", MISSING, "duplicate"),
    *((f"Checkpoint {name} doesn't load", LFS, None) for name in "abcd"),
    ("Add a dark theme", "It would be nice.", "duplicate"),
    ("Add a light theme", "It would be nice too.", "not_planned"),
    ("Thank you", "It works well.", None),
]


@pytest.fixture(scope="module")
async def written(tmp_path_factory):
    folder = tmp_path_factory.mktemp("preview")
    async with FakeGitHub() as github:
        repository = github.repository()
        repository.installation.tokens.append("a-persons-token")
        for day, (title, body, ending) in enumerate(ISSUES, 1):
            issue = repository.issue(body, title, by=User(f"reporter{day}"))
            issue.created_at = datetime(2025, 1, day, tzinfo=UTC)
            if ending:
                issue.close(ending)
                issue.closed_at = datetime(2025, 1, 20, tzinfo=UTC)
        repository.issues[9].label("Status: Duplicate")
        repository.issues[10].label("duplicate")  # It is open, so the maintainers haven't decided.
        command = [sys.executable, "-m", "bot", "preview", repository.name, "--output", folder]
        environment = os.environ | {"GITHUB_API_URL": github.url, "GITHUB_TOKEN": "a-persons-token"}
        await asyncio.to_thread(subprocess.run, command, cwd=ROOT, env=environment, check=True)
    return repository.name, next(folder.glob("*.html")).as_uri()


@pytest.fixture
async def preview(page, written):
    await page.goto(written[1])
    return page


async def test_it_leads_with_the_repository_and_one_figure_whose_parts_add_up(preview, written):
    await expect(preview.get_by_role("heading", level=1)).to_have_text(written[0])
    await expect(preview.locator(".headline")).to_have_text("6 of 10 issues would have got help (60.0%)")
    parts = [int(count) for count in await preview.locator(".legend b").all_inner_texts()]
    assert (parts[:2], sum(parts)) == ([5, 1], 10)


async def test_replies_come_first_and_quiet_issues_last_and_folded(preview):
    shown = [title.split()[0] for title in await preview.locator("article h3:visible").all_inner_texts()]
    assert (len(shown), "#2" in shown[:2], shown[-1]) == (4, True, "#3")
    quiet = preview.locator("main > :last-child")
    await expect(quiet.get_by_text("Add a dark theme")).to_be_hidden()
    await quiet.get_by_text("Quiet issues").click()
    await expect(quiet.locator("li", has_text="Add a dark theme")).to_contain_text("a proposal")
    await preview.get_by_text("2 more").click()
    await expect(preview.locator("article:visible")).to_have_count(6)


async def test_a_link_has_its_title_and_says_when_the_issue_was_still_open(preview, written):
    card = preview.locator("#link article")
    link = card.get_by_role("link", name=f"#1 {MARKUP}")
    await expect(link).to_have_attribute("href", f"https://github.com/{written[0]}/issues/1")
    await expect(card).to_contain_text("That issue is still open.")
    await expect(card.locator(".note")).to_have_text(
        "“Still open” was the state when this issue was filed. #1 was closed on 20 Jan 2025."
    )
    await expect(preview.locator("img")).to_have_count(0)


async def test_each_later_duplicate_shows_whether_it_was_linked(preview):
    await expect(preview.locator("#link article")).to_contain_text("duplicate, and the bot had linked")
    await preview.get_by_text("the bot had linked 1 of 3").click()
    await expect(preview.locator("#duplicates li small")).to_have_text(
        ["Linked to #1. Read the reply", "Not linked.", "Not linked."]
    )


async def test_it_fits_a_phone_with_everything_unfolded(preview):
    await preview.set_viewport_size({"width": 360, "height": 700})
    await preview.locator("details").evaluate_all("all => all.forEach(it => it.open = true)")
    assert await preview.evaluate("document.documentElement.scrollWidth") == 360


async def test_a_large_repositorys_figures_stay_whole_on_a_phone(preview):
    await preview.set_viewport_size({"width": 320, "height": 700})
    broken = """() => {
      const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT), figures = [];
      for (let text; text = walker.nextNode(); ) if (/^[0-9]+$/.test(text.data.trim())) figures.push(text);
      for (const figure of figures) figure.data = "12,345";
      return figures.map(figure => {
        const range = new Range();
        range.selectNode(figure);
        return range.getClientRects().length > 1;
      });
    }"""
    assert set(await preview.evaluate(broken)) == {False}
