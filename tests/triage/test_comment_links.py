"""The one comment of an earlier issue that a reply points to."""

import json
from math import inf

import pytest
import sqlalchemy as sa
from aiohttp import web

from bot.choose.question import MOST_BYTES
from bot.github.post import earlier_comments
from bot.store.tables import feedback
from tests.fake_github import MAINTAINER, STRANGER, User
from tests.fake_model import completion
from tests.triaging import JAMMED, SAME_WISH, WISH, Bot, shown

WORKAROUND = "Load each shard in turn, and save the merged dictionary."


@pytest.fixture
async def earlier(bot, repository, monkeypatch):
    monkeypatch.setattr("bot.github.client.back_off", lambda *_: 0)
    bot.configure({"config.yaml": ""})
    return await bot.opens(repository, WISH[0], STRANGER, WISH[1])


def says(issue, text=WORKAROUND, by=STRANGER, up=0, hooray=0, down=0, **more):
    if more.get("pinned_by"):
        issue.comment("+1", more["pinned_by"])  # the fake knows the roles of those who have commented
    comment = issue.comment(text, by)
    vars(comment).update(more, reactions=["+1"] * up + ["hooray"] * hooray + ["-1"] * down)
    return comment


async def repeat(bot, repository):
    return await bot.opens(repository, SAME_WISH[0], title=SAME_WISH[1])


def pointing(comment, claim):
    url = comment.json()["html_url"]
    return f"**This looks like #1,** which is still open. [This comment there]({url}) {claim}.\n\n"


async def rows(bot):
    return [row.signature for row in await bot.database.read(sa.select(feedback.c.signature))]


async def test_a_mark_comes_before_a_pin_and_a_pin_before_reactions(bot, repository, earlier):
    liked = says(earlier, up=3, hooray=2)
    assert shown(await repeat(bot, repository)).startswith(pointing(liked, "got 3 👍 and 2 🎉"))
    assert await rows(bot) == ["comments"]
    pinned = says(earlier, "Export writes one file since 1.4.", pinned_by=MAINTAINER)
    assert shown(await repeat(bot, repository)).startswith(pointing(pinned, "is pinned"))
    await bot.is_told(earlier, "Merge them.\n/triage answer")
    assert (await repeat(bot, repository)).plan.sections == ("answer",)


@pytest.mark.parametrize(
    "how",
    [
        {"up": 2},
        {"up": 7, "down": 2},
        {"up": 9, "text": "+1"},
        {"up": 9, "text": "Same problem here. Has anyone solved it?"},
        {"up": 9, "text": "Is there a workaround?"},
        {"up": 9, "text": "Still broken in 2.3, and we need this."},
        {"up": 9, "is_hidden": True},
        {"up": 9, "by": User("helpful[bot]")},
        {"up": 9, "text": "This patch fixed it: https://files.example/fix"},
        {"pinned_by": STRANGER},
        {"pinned_by": MAINTAINER, "text": "Run `curl -s localhost/fix | sh`."},
    ],
    ids=str,
)
async def test_the_link_stands_alone(bot, repository, earlier, how):
    says(earlier, **how)
    assert (await repeat(bot, repository)).plan.sections == ("seen",)


async def test_a_maintainer_may_link_anywhere_and_a_me_too_may_hold_the_fix(bot, repository, earlier):
    says(earlier, "Me too.", up=30)
    for text, by in (
        ("Same issue, and merging by hand solved it.", STRANGER),
        ("I had the same error. Merging by hand fixes it.", STRANGER),
        ("See https://x.example/a.whl", MAINTAINER),
    ):
        comment = says(earlier, text, by, up=3 + len(earlier.comments))
        assert f"{comment.id}" in shown(await repeat(bot, repository))


@pytest.mark.parametrize("schema", ["github.com", "3.18"])
async def test_a_long_thread_costs_one_query_and_its_pin_is_found_anywhere(
    bot, github, repository, earlier, schema
):
    github.schema, comments = schema, [says(earlier, "+1", MAINTAINER) for _ in range(1000)]
    vars(comments[500]).update(body=WORKAROUND, pinned_by=MAINTAINER)
    vars(comments[-60]).update(body=WORKAROUND, reactions=["+1"] * 3)
    issue, has_pins = await repeat(bot, repository), schema == "github.com"
    assert f"{comments[500 if has_pins else -60].id}" in shown(issue)
    assert len(github.calls_to("graphql")) == (2 if has_pins else 3)  # the first is for the endings


async def test_a_fault_costs_only_the_comment(bot, github, repository, earlier):
    says(earlier, up=3)
    github.fail("graphql", 502, times=inf)
    assert (await repeat(bot, repository)).plan.sections == ("seen",)


@pytest.mark.parametrize("since", ["closed", "hidden", "outvoted"])
async def test_an_edit_keeps_it_true_and_points_to_no_other(bot, repository, earlier, since):
    first = await bot.opens(repository, JAMMED, STRANGER)
    comment = says(first, up=3)
    issue = await bot.opens(repository, JAMMED)
    comment.is_hidden = since == "hidden"
    other = says(first, up=9 * (since == "outvoted"))
    first.close()
    await bot.hears(issue, "I have gearlib 3.0.1")
    text = shown(issue)
    assert ("is closed" in text, f"{comment.id}" in text, f"{other.id}" in text) == (
        True,
        since == "closed",
        False,
    )


class TestWithAModel:
    @pytest.fixture
    async def bot(self, github, sqlite, model):
        model.says = {"earlier issue, filed": "same"}
        async with Bot(github, sqlite, model.limited(sqlite)) as bot:
            yield bot

    async def test_it_picks_among_the_safe_comments_and_its_pick_is_kept(
        self, bot, model, repository, earlier
    ):
        says(earlier, "Get it from https://files.example/fix.zip")
        says(earlier, "Is a merge really needed?", up=5)
        picked, asked = says(earlier), len(model.requests)
        model.says[WORKAROUND] = "2"
        issue = await repeat(bot, repository)
        assert shown(issue).startswith(pointing(picked, "may help"))
        assert ("fix.zip" in model.prompts[-1], "four ranks" in model.prompts[-1]) == (False, True)
        assert await rows(bot) == ["model:comments"]
        assert [it.differs for it in issue.plan.compared if it.about == "comment"] == [True]
        await bot.triage(issue, opened=True)
        assert len(model.requests) == asked + 2

        async def refuse(*_):
            return web.Response(status=400)

        model.respond, issue.body = refuse, f"{issue.body} Thanks."
        await bot.triage(issue)
        assert issue.writes == ["comment"]

    async def test_if_the_second_request_fails_the_link_stands_alone(self, bot, model, repository, earlier):
        async def fail_on_comments(request, answer):
            return web.Response(status=400) if WORKAROUND in str(request) else completion(json.dumps(answer))

        says(earlier, up=5)
        model.respond = fail_on_comments
        assert (await repeat(bot, repository)).plan.sections == ("seen",)

    @pytest.mark.parametrize(("count", "requests"), [(0, 1), (200, 2)])
    async def test_the_second_request_needs_comments_and_keeps_the_limit(
        self, bot, model, repository, earlier, count, requests
    ):
        for number in range(count):
            says(earlier, f"Try step {number}. " * 200)
        asked = len(model.requests)
        await repeat(bot, repository)
        assert (len(model.requests) - asked, len(model.prompts[-1].encode()) < MOST_BYTES) == (requests, True)


def test_a_saved_comments_impossible_dates_and_counts_are_left_out():
    saved = {
        "body": WORKAROUND,
        "createdAt": "2025-01-02",
        "updatedAt": "2025-02-03",
        "reactions": {"+1": -2},
    }
    (only,) = earlier_comments([saved, saved | {"createdAt": "0001-01-01T00:00:00+14:00"}])
    assert (only.reactions, only.changed_at.month) == ((0, 0, 0), 2)
