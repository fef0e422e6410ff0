"""The model from the command line, as fresh processes."""

import json
import sys

import pytest

from tests.fake_github import STRANGER
from tests.fake_model import KEY
from tests.running import Server, free_port
from tests.triaging import SAME_WISH, WISH

LFS = "```\n_pickle.UnpicklingError: invalid load key, 'v'.\n```"


@pytest.fixture
def run(model, tmp_path):
    async def run(*arguments, **environment):
        command = sys.executable, "-m", "bot", *map(str, arguments)
        process = Server(tmp_path, model.environment | environment, command)
        await process.launch()
        assert await process.ended() == 0, process.output
        assert KEY not in process.output
        return process

    return run


@pytest.fixture
def issues(tmp_path):
    posts = [(LFS, "Old"), WISH, SAME_WISH, (LFS, "New")]
    rows = (
        {"number": number, "created_at": f"2025-{number:02}-01T00:00:00Z", "title": title, "body": body}
        for number, (body, title) in enumerate(posts, 1)
    )
    (tmp_path / "issues.jsonl").write_text("".join(json.dumps(row) + "\n" for row in rows))
    return tmp_path / "issues.jsonl"


async def test_replay_asks_about_the_newest_issues_once(run, model, issues):
    model.says = {"eight ranks": "same"}
    first, second = [await run("replay", issues, "--json", "--model-issues", 2) for _ in range(2)]
    assert [row["sections"][:1] for row in first.log] == [["cause"], [], ["seen"], []]
    assert (second.log, len(model.requests)) == (first.log, 2)


async def test_a_command_says_in_one_line_how_many_went_without(run, issues):
    process = await run("replay", issues, "--json", ML_TRIAGE_MODEL_URL=f"http://127.0.0.1:{free_port()}/v1")
    assert "cause" in process.log[-1]["sections"]
    assert [line for line in process.output.splitlines() if not line.startswith("{")] == [
        "3 of 3 issues went without the model, so the rules chose: its endpoint could not be reached."
    ]


async def test_check_shows_each_choice_beside_the_rules_own(run, issues):
    output = (await run("check", issues, 4, "--history", issues)).output
    assert "cause model-files/lfs-pointer: no (the rules: yes)" in output
    assert "issue #1: different (the rules: " in output


@pytest.mark.parametrize("is_private", [False, True])
async def test_a_preview_shows_both_shares_and_sends_nothing_private(
    run, model, github, repository, tmp_path, is_private
):
    repository.is_private = is_private
    repository.issue(LFS, by=STRANGER)
    access = {"GITHUB_API_URL": github.url, "GITHUB_TOKEN": github.token(repository, STRANGER)}
    await run("preview", repository.name, "--output", tmp_path, **access)
    (page,) = tmp_path.glob("*.html")
    assert (bool(model.requests), "Without the model" in page.read_text()) == (not is_private, not is_private)


async def test_lint_and_replay_try_a_standing_answer_or_say_that_they_cannot(run, model, issues, tmp_path):
    (tmp_path / "old").mkdir()
    (folder := tmp_path / "new/signatures/question").mkdir(parents=True)
    (folder / "lfs.yaml").write_text(
        "title: No LFS\napplies-to: Pickles\nadvice: Wait.\nmust-match: A pickle"
    )
    model.says, new = {"Which case": "1"}, tmp_path / "new"
    assert "never apply" not in (await run("lint", new)).output
    assert "A pickle" in model.prompts[-1]
    compared = await run(
        "replay", issues, "--config", new, "--against", tmp_path / "old", "--model-issues", 1
    )
    assert "→ question/lfs\n1 of 4 issues" in compared.output
    without = await run("lint", new, **dict.fromkeys(model.environment, ""))
    assert "never apply without a model" in without.output and "question/lfs" in without.output
