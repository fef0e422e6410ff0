"""A passing fault loses nothing, and nothing crosses between repositories or outstays an edit."""

import time
from datetime import timedelta

import pytest

from bot.decide.reason import Reason
from bot.github.client import Missing, RateLimited, Unavailable
from bot.store.tables import posts
from bot.triage.events import issue_event
from tests.fake_github import MAINTAINER, STRANGER
from tests.triaging import FILES, JAMMED, QUESTION, STALE, report, shown


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    """As if a post that went unanswered was long ago."""
    monkeypatch.setattr("bot.triage.load.REQUEST_SECONDS", 0)


def fields(event, payload):
    return issue_event(event, payload).model_dump(exclude={"repository", "repository_name", "number"})


@pytest.mark.parametrize(
    ("call", "fault"),
    [
        ("GET .*/issues/1$", {"status": 404}),
        ("GET .*/timeline", {"status": 404}),
        ("POST .*/access_tokens", {"status": 404}),
        ("POST .*/comments", {"status": 404}),
        ("POST .*/comments", {"status": 408}),
        ("POST .*/comments", {"status": 201, "page": "", "is_stored": True}),
        ("POST .*/comments", {"status": 403, "message": "You have triggered an abuse detection mechanism"}),
        ("POST .*/comments", {"status": 422, "errors": ("was submitted too quickly",)}),
        ("POST .*/comments", {"status": 422, "errors": ("Could not resolve to a node with the global id",)}),
        (r"POST .*/1/labels", {"status": 404}),
    ],
)
async def test_the_job_is_worth_another_try_and_then_answers_once(bot, github, repository, call, fault):
    issue = repository.issue(JAMMED)
    github.fail(call, **fault)
    with pytest.raises((Unavailable, RateLimited)):
        await bot.triage(issue, opened=True)
    await bot.triage(issue, opened=True)
    assert issue.writes == ["comment", "label"]


async def test_a_label_that_is_already_gone_fails_no_job(bot, github, repository):
    issue = await bot.opens(repository, JAMMED)
    event = fields("issue_comment", issue.payload("created", issue.comment("/triage wrong", MAINTAINER)))
    github.fail("DELETE", 404, "Label does not exist")
    await bot.triage(issue, **event)
    assert len(github.calls_to("DELETE")) == 2


async def test_a_passing_404_does_not_leave_a_label_on(bot, github, repository):
    issue = await bot.opens(repository, JAMMED)
    event = fields("issue_comment", issue.payload("created", issue.comment("/triage wrong", MAINTAINER)))
    github.fail("DELETE", 404, "Not Found")
    with pytest.raises(Missing):
        await bot.triage(issue, **event)
    await bot.triage(issue, **event)
    assert not issue.labels


@pytest.mark.parametrize(("text", "by"), [("/triage wrong", MAINTAINER), ("I have gearlib 3.0.1", None)])
async def test_a_comment_that_lists_late_is_waited_for(bot, repository, text, by):
    issue = await bot.opens(repository, JAMMED)
    comment = issue.comment(text, by or issue.user)
    comment.visible_at, event = (
        time.monotonic() + 1000,
        fields("issue_comment", issue.payload("created", comment)),
    )
    with pytest.raises(Missing):
        await bot.triage(issue, **event)
    comment.visible_at = 0
    await bot.triage(issue, **event)
    assert "needs-info" not in issue.labels


async def test_an_edit_that_shows_late_is_waited_for(bot, repository):
    issue = await bot.opens(repository, QUESTION)
    event = fields("issues", issue.payload("edited"))
    issue.updated_at -= timedelta(seconds=5)
    with pytest.raises(Missing):
        await bot.triage(issue, **event)


@pytest.mark.parametrize("is_deleted_before", [True, False])
async def test_somebody_elses_deleted_comment_does_not_lose_a_failed_post(
    bot, github, repository, is_deleted_before
):
    issue = repository.issue(JAMMED)
    spam = issue.comment("Buy now!", STRANGER)
    if is_deleted_before:
        issue.delete_comment(spam)
    github.fail("POST .*/comments", 502)
    with pytest.raises(Unavailable):
        await bot.triage(issue, opened=True)
    if is_deleted_before:
        await bot.triage(issue, opened=True)
    else:  # this one may have been the bot's, so only a maintainer can say that it was not
        issue.delete_comment(spam)
        assert await bot.triage(issue, opened=True) is Reason.OVERRULED
        await bot.is_told(issue, "/triage again")
    assert "Oil the gear" in shown(issue)


async def test_the_id_decides_when_a_name_changes_hands(bot, github, repository):
    other, name = github.repository(repository.installation), repository.name
    issue, namesake = repository.issue(JAMMED), other.issue(STALE)
    repository.rename(f"{name}-legacy")
    other.rename(name)
    await bot.triage(issue, name=name, opened=True)
    assert ("Oil the gear" in shown(issue), namesake.writes) == (True, [])
    assert [row.repository for row in await bot.database.read(posts.select())] == [repository.id]


@pytest.mark.parametrize("mode", ["reply", "shadow"])
@pytest.mark.parametrize("state", ["open", "closed"])
@pytest.mark.parametrize("error", ["no part called", "the chain has slipped off"])
async def test_what_is_edited_out_leaves_the_store(bot, repository, mode, state, error):
    async def stored():
        return await bot.stored()

    bot.configure({"config.yaml": f"mode: {mode}"})
    issue = await bot.opens(repository, report(f"{error} opensesame"), title="It rejects opensesame")
    assert "opensesame" in await stored()
    issue.state, issue.title, issue.body = state, "It fails", issue.body.replace("opensesame", "cog")
    await bot.triage(issue, **fields("issues", issue.payload("edited")))
    assert "opensesame" not in await stored()


async def test_a_reply_that_is_too_long_is_not_sent(bot, repository):
    path = "signatures/gears/jammed.yaml"
    bot.configure({path: FILES[path].replace("Oil the gear.", "Oil the gear. " * 5000)})
    issue = await bot.opens(repository, JAMMED)
    assert (issue.writes, issue.plan.reason) == ([], Reason.COMMENT_TOO_LONG)
