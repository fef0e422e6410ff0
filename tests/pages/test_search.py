"""Finding an issue by what people type and paste."""

import pytest
from playwright.async_api import expect

TITLES = ["RTX 5090 hangs", "ОШИБКА in Écrire", "Slower since #1", "Step 50900 on card 1 (a+b)"]
TITLES += ["[CUDA/ROCm] Build 12 has issue 77"]


@pytest.fixture(scope="module")
async def repositories(server):
    both = server.github.repository(), server.github.repository()
    for repository, titles in zip(both, (TITLES, ["Sprocket", "A 5090 is not found"]), strict=True):
        for title in titles:
            repository.issue("Thanks", title)
        await server.knows(repository)
    return both


async def search(page, text):
    await page.get_by_label("Find an issue").fill(text)
    async with page.expect_navigation():
        await page.keyboard.press("Enter")


async def test_each_way_to_name_an_issue_opens_it(server, repositories, visit):
    name = repositories[0].name
    short = name.partition("/")[2]
    page = await visit(server, "/issues")
    for text, number in [
        (f"{short}#2", 2),
        (f"{short.upper()} #2", 2),
        (f"{name} #2", 2),
        (f"(https://github.com/{name}/issues/2).", 2),
        ("#3.", 3),
        ("4", 4),
        ("Issue #4", 4),
        ("issue 4", 4),
        ("GH-4", 4),
        (f"{name} 2", 2),
        (f"{short} 2", 2),
        (f"{name} issue #2", 2),
        (f"[{name}] Slower since #1 (Issue #3)", 3),
        (f"AW: Fwd: [{name}] [CUDA/ROCm] An older title (#1) (Issue #2)", 2),
        (f"Re: [{name}] RTX 5090 hangs (#1)", 1),
        ("RTX 5090 hangs #1", 1),
        ("#1: RTX 5090 hangs", 1),
        (f"RTX 5090 hangs {name}#1", 1),
        (f"Slower since #1 · Issue #3 · {name} · GitHub", 3),
        ("Slower since #1", 3),
        ("ошибка éCRIRE", 2),
        ("(a+b)", 4),
        ("CUDA/ROCm 12", 5),
        ("has issue 77", 5),
    ]:
        await search(page, text)
        assert page.url == f"{server.url}/issues/{name}/{number}", text
        await page.go_back()
    await search(page, "another-project#2")
    await expect(page.locator("main")).to_contain_text("No such issue")


async def test_a_number_finds_titles_too_and_the_box_says_where_it_looks(server, repositories, visit):
    page = await visit(server, f"/?repository={repositories[0].name}")
    await expect(page.get_by_role("search")).to_contain_text(f"Only in {repositories[0].name}")
    await search(page, "1")
    await expect(page.locator(".records bdi")).to_have_text([TITLES[0], TITLES[3], TITLES[2]])
    await search(page, "5090")
    await expect(page.locator("h1")).to_have_text("RTX 5090 hangs #1")

    await search(page, "sprocket")
    await page.get_by_role("link", name="Search all repositories").click()
    await expect(page.locator("h1")).to_have_text("Sprocket #1")
    await visit(server, "/issues?q=5090")
    await expect(page.locator(".records bdi")).to_have_text(["A 5090 is not found", TITLES[0]])
