"""What e23e0b1 and ff20c37 stored still opens whole. Each one's `record.py` has the story and its text.

Each release's server had answered issues 6 and 7 of `owner/project`, and its Action those of
`owner/by-action`. Each of those comments has a mention, a marked answer, a cause, a link, notes, a folded
answer, two requests and a topic's people. The server was then killed, with a job of every kind in flight.
In ff20c37, a model had also chosen for the three issues of `owner/by-model`.
"""

import asyncio
import html
import json
import re
import shutil
from contextlib import closing
from functools import partial

import pytest
import sqlalchemy as sa

from bot.disk import load_rules
from bot.review.lint import lint
from bot.server.settings import read_settings
from bot.store.database import Database
from bot.store.tables import posts, repositories
from tests.fake_github import MAINTAINER, STRANGER, FakeGitHub
from tests.fake_model import FakeModel
from tests.running import ADMIN, SERVE, Server
from tests.serving import Running, folder
from tests.stored.release import Stored
from tests.triaging import still_asked
from tests.workflow import Runner

E23E0B1, FF20C37 = Stored("e23e0b1"), Stored("ff20c37")
LABELS = ["area: data", "needs-info", "module: shards"]
SAME_WISH = (
    "I have one tokeniser vocabulary for each language. Please let export merge the vocabularies into a "
    "single sentencepiece file, so that I can serve the model.",
    "[Feature] Export should merge tokeniser vocabularies into a sentencepiece file",
)


@pytest.fixture(scope="module", params=[E23E0B1, FF20C37], ids=lambda stored: stored.folder.name)
def stored(request):
    return request.param


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
async def server(stored, request, tmp_path_factory):
    """A server on the old database, once it has no job left."""
    async with FakeGitHub() as github, FakeModel() as model:
        server = Running(
            tmp_path_factory.mktemp("server"), github, model.environment if stored is FF20C37 else {}
        )
        server.model = model
        if request.param == "postgresql":
            server.environment["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
        stored.restore_database(server.environment["DATABASE_URL"])
        server.repositories = stored.restore_github(github)
        async with server:
            await server.until(lambda: server.logged("forgot"))
            async with asyncio.timeout(120):
                await finish_the_jobs(server)
            yield server


@pytest.fixture
def live(server):
    return server.repositories["owner/project"]


@pytest.fixture
def by_action(stored, github):
    return stored.restore_github(github)["owner/by-action"]


@pytest.fixture
def runner(stored, github, by_action, action_venv, tmp_path):
    runner = Runner(github, by_action, action_venv, tmp_path)
    shutil.copytree(stored.folder / "action-cache", runner.cache)
    return runner


async def finish_the_jobs(server):
    """Brings delayed jobs forward, since a reply that overtakes the welcome queues one for a minute later."""
    with closing(Database(read_settings(server.environment).database_url)) as database:
        table = f"{'dbos.' if database.is_shared else ''}workflow_status"
        while re.search(r"ml_triage_queue_depth\S+ [1-9]", await page(server, "/metrics")):
            await database.write(
                sa.text(f"UPDATE {table} SET delay_until_epoch_ms = 1 WHERE status = 'DELAYED'")
            )
            await asyncio.sleep(0.1)


async def page(server, path):
    status, text = await server.request("GET", path, headers=ADMIN)
    assert status == 200, path
    return html.unescape(text)


def shown(issue):
    (only,) = (comment for comment in issue.comments if comment.user.login.endswith("[bot]"))
    return only.body.partition("\n\n<!--")[0]


async def says(hears, issue, text):
    await hears("issue_comment", issue.payload("created", issue.comment(text, issue.user)))


async def test_the_migrations_keep_each_name_and_note_whose_reporter_has_commented(database_url):
    E23E0B1.restore_database(database_url)
    with closing(Database(read_settings({"DATABASE_URL": database_url}).database_url)) as database:
        names = set(await database.read(sa.text("SELECT repository, name FROM histories")))
        await database.write(sa.text("DELETE FROM repositories"))
        database.migrate()
        assert set(await database.read(sa.select(repositories.c.repository, repositories.c.name))) == names
        noted = await database.read(posts.select().filter_by(has_error_in_comments=True))
        assert sorted(row.number for row in noted) == [6, 6, 7]  # one of them is in shadow mode


def wording(comment):
    """Leaves out how a linked issue ended, which every edit words afresh."""
    return re.sub("That issue .*", "", comment)


async def check_the_conversation_goes_on(hears, issue):
    before, reporter_says = shown(issue), partial(says, hears, issue)
    await hears("issues", issue.payload("opened"))
    await hears("issue_comment", issue.payload("created", issue.comments[-1]))
    assert issue.writes == []

    await reporter_says("Any update on this?")  # the answers come in words, so any comment frees the label
    assert (shown(issue), issue.labels) == (before, ["area: data", "module: shards"])

    await reporter_says("The disk is an SSD.")
    assert wording(shown(issue)) == wording(before).replace("- the kind", "- [x] the kind") != wording(before)

    await reporter_says("There are twelve shards in all.")
    assert (wording(shown(issue)).replace("- [x] ", "- "), still_asked(shown(issue))) == (wording(before), [])
    assert set(issue.writes) == {"edit", "unlabel"}


async def check_a_maintainer_keeps_the_old_words(hears, issue):
    """Once a maintainer has replied, only the marker says what the comment is made of."""
    before = shown(issue)
    issue.comment("I am looking into it.", MAINTAINER)
    await says(hears, issue, "There are twelve shards in all.")
    assert shown(issue) == before.replace("- the number of shards", "- [x] the number of shards") != before

    await hears("issue_comment", issue.payload("created", issue.comment("/triage wrong", MAINTAINER)))
    assert ("heron index" in shown(issue), issue.labels) == (False, [])


async def check_an_old_answer_is_linked(hears, repository):
    issue = repository.issue(*SAME_WISH, by=STRANGER)
    await hears("issues", issue.payload("opened"))
    assert repository.issues[3].comments[0].json()["html_url"] in shown(issue)


def test_its_rule_folder_passes_lint():
    assert lint(load_rules(E23E0B1.folder / "rules"), built_in=False) == []


async def test_its_jobs_finish(server, live):
    retried, running, waiting = (live.issues[number] for number in (13, 14, 15))
    assert retried.writes == running.writes == waiting.writes == ["comment", "label"]
    assert len(live.git.check_runs) == 1
    assert server.logged("labels checked", issue="owner/project#9")
    assert len(server.logged("swept")) == 2
    for name in ("owner/project", "owner/shadowed"):
        assert server.logged("files read", repository=name)
    for name in ("owner/welcomed", "owner/added"):
        assert server.logged("history read", repository=name, issues=4)
    assert [line for line in server.log if line["level"] == "error" or line["event"] == "will retry"] == []


async def test_its_models_choices_hold_although_todays_model_refuses_everything(stored, server):
    if stored is E23E0B1:
        pytest.skip("that release had no model")
    chosen, withdrawn, unposted = server.repositories["owner/by-model"].issues.values()

    assert (unposted.writes, "area: loading" in unposted.labels) == (["comment", "label"], True)
    assert "`runtime/disk-full`" in shown(unposted)
    assert ("Stop the other process." in shown(withdrawn), withdrawn.labels) == (False, [])

    before = shown(chosen)
    await says(server.hears, chosen, "Thanks!")
    assert (shown(chosen), chosen.labels) == (before, ["model-files", "area: loading"])
    first_requests = [it for it in server.model.prompts if "one of their comments" not in it]
    assert [it for it in first_requests if "Unposted" in it or "Chosen" in it] == []


async def test_its_file_of_a_models_answers_is_still_used(tmp_path):
    """A line is found by a digest of the address and the prompt, so the old picks get today's digest."""
    file, line = tmp_path / "answers.jsonl", FF20C37.text("answers.jsonl")

    async def is_advised():
        arguments = "replay", FF20C37.folder / "issues.jsonl", "--json", "--answers", file
        replay = Server(tmp_path, model.environment, (*SERVE[:-1], *map(str, arguments)))
        await replay.launch()
        assert await replay.ended() == 0, replay.output
        return "cause" in replay.log[0]["sections"]

    async with FakeModel(otherwise=lambda answers: answers[0]) as model:
        file.write_text(line)
        assert await is_advised()
        assert file.read_text().startswith(line)

        old, *_, new = map(json.loads, file.read_text().splitlines())
        file.write_text(
            file.read_text().replace(new["question"], "").replace(old["question"], new["question"])
        )
        assert not await is_advised()


async def test_the_pages_show_its_decisions(server):
    activity = await page(server, "/")
    assert ("The manual" in activity, "Forgotten" in activity) == (True, False)
    assert "data/stale" in await page(server, "/signatures")
    assert "The manual" in await page(server, "/issues?q=manual")
    for name in ("owner/project", "owner/shadowed"):
        decisions = await page(server, f"/issues/{name}/6")
        for text in ("data/locked", "data/stale", "it takes a minute 🐦", "index.lock", "the kind of disk"):
            assert text in decisions, name


async def test_the_server_carries_on_in_its_comment(server, live):
    await check_the_conversation_goes_on(server.hears, live.issues[6])


async def test_the_server_keeps_its_words_after_a_maintainer(server, live):
    await check_a_maintainer_keeps_the_old_words(server.hears, live.issues[7])


async def test_the_server_links_an_issue_that_it_indexed(server, live):
    await check_an_old_answer_is_linked(server.hears, live)


async def test_an_error_that_it_saw_once_recurs(server, live):
    assert "no quill column" not in await page(server, "/errors")
    await server.opened(live, live.issues[4].body, title="Feathers", by=STRANGER)
    assert "no quill column" in await page(server, "/errors")


async def test_an_issue_that_it_stayed_quiet_on_is_still_followed(server, live):
    await says(server.hears, live.issues[8], "```\nShardError: the index is locked\n```")
    assert "Stop the other process." in shown(live.issues[8])


async def test_its_shadow_state_carries_on_and_is_never_posted(server):
    shadowed = server.repositories["owner/shadowed"]
    issue = shadowed.issues[6]
    before = await page(server, "/issues/owner/shadowed/6")
    await says(server.hears, issue, "The disk is an SSD.")
    after = await page(server, "/issues/owner/shadowed/6")
    for text in ("Stop the other process.", "index.lock", "v1.3.0", "the number of shards"):
        assert after.count(text) > before.count(text), text
    assert "[x] the kind of disk" in after

    await server.hears("push", shadowed.push(folder({"config.yaml": "mode: reply"})))
    await says(server.hears, issue, "There are twelve shards in all.")
    assert issue.writes == []


async def test_the_action_carries_on_in_its_comment(runner, by_action):
    await check_the_conversation_goes_on(runner.run, by_action.issues[6])


async def test_the_action_keeps_its_words_after_a_maintainer(runner, by_action):
    await check_a_maintainer_keeps_the_old_words(runner.run, by_action.issues[7])


async def test_the_action_links_by_its_cache_or_builds_it_again(runner, by_action):
    await runner.run("schedule", {})
    await check_an_old_answer_is_linked(runner.run, by_action)
