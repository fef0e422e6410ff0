"""The model from the command line, as fresh processes."""

import json
import re
import sys

import pytest
from aiohttp import web

from tests.fake_github import STRANGER
from tests.fake_model import KEY, completion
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


async def test_saved_answers_count_only_while_the_model_passes(run, model, issues, tmp_path):
    async def blunder(_request, _answer):
        return completion("{}")

    async def newest():
        return (await run("replay", issues, "--json", "--answers", answers)).log[3]["sections"][:1]

    # An earlier release wrote the first line, and an interrupted run the second.
    answers = tmp_path / "answers.jsonl"
    answers.write_text('{"question":"0123456789abcdef","picks":{"class":"none"}}\n{"question":"01')
    assert await newest() == []
    answers.write_text(re.sub(r'"taken_at":\d+', '"taken_at":1', answers.read_text()))
    model.respond_to_exam, asked = blunder, len(model.requests)
    assert await newest() == ["cause"]
    model.respond_to_exam = None
    assert (await newest(), len(model.requests)) == ([], asked)


async def test_a_page_compares_only_the_issues_that_the_model_answered(run, model, issues, tmp_path):
    async def answer_once(_request, answer):
        return web.Response(status=402) if model.requests[1:] else completion(json.dumps(answer))

    model.respond = answer_once
    await run("replay", issues, "--html", tmp_path / "page.html")
    text = " ".join(re.sub("<[^>]*>", " ", (tmp_path / "page.html").read_text()).split())
    assert "3 of 4 issues would have got help from the rules alone" in text
    assert "0 of 1 issues that the model answered" in text
    assert "answered 1 of the newest 4 issues. It was not asked about 1. The rules chose for 2, since" in text


async def test_a_command_says_in_one_line_how_many_went_without(run, issues, tmp_path):
    (other := tmp_path / "other").mkdir()
    (other / "config.yaml").write_text("disable: model-files")
    closed = f"http://127.0.0.1:{free_port()}/v1"
    process = await run("replay", issues, "--json", "--against", other, ML_TRIAGE_MODEL_URL=closed)
    assert "cause" in process.log[-1]["sections"]
    (line,) = (line for line in process.output.splitlines() if not line.startswith("{"))
    assert (
        line == "3 of 3 issues went without the model, so the rules chose: its endpoint could not be reached."
    )


async def test_check_shows_each_choice_beside_the_rules_own(run, model, issues):
    output = (await run("check", issues, 4, "--history", issues)).output
    assert "cause model-files/lfs-pointer: no (the rules: yes)" in output
    assert "issue #1: different (the rules: " in output
    taken = len(model.exam_requests)
    await run("check", issues, 4)
    assert len(model.exam_requests) == taken > 0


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
