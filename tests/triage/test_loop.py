"""The loop on one issue, with GitHub at its most awkward."""

import asyncio
from contextlib import suppress
from unittest.mock import Mock

import pytest

from bot.decide.plan import AddLabels, PostComment
from bot.decide.reason import Reason
from bot.github.client import RateLimited, Refused, Unavailable
from bot.reply.marker import digest
from bot.store import tables
from bot.store.records import Overtaken
from tests.fake_github import APP, MAINTAINER, STRANGER
from tests.running import until
from tests.triaging import JAMMED, QUESTION, STALE, shown, still_asked

FIRST_VERSION = (
    "**Cause: A jammed gear**\n\nOil it, as we used to say.\n\n"
    "**If that doesn't fix it, please add:**\n- your gearlib version\n\n"
    "<sub>Automated reply from ml-triage · `gears/jammed` · Wrong? React with 👎.</sub>\n\n"
    '<!-- ml-triage {"v":1,"report":"0123456789abcdef","signature":"gears/jammed",'
    '"comment":"6ea4b50efc822c0d","parts":{"cause":[0,52]},"requests":{"gearlib":[96,116]},'
    '"category":{"name":"gears","colour":"c5def5","description":"A kind"},'
    '"needs_info":{"name":"needs-info","colour":"fbca04","description":"Waiting"}} -->'
)


@pytest.fixture
def no_waiting(monkeypatch):
    """As if a post that went unanswered was long ago."""
    monkeypatch.setattr("bot.triage.load.REQUEST_SECONDS", 0)


async def test_a_new_issue_takes_four_calls_once_the_repository_is_known(bot, github, repository):
    await bot.opens(repository, STALE)
    github.calls.clear()
    await bot.opens(repository, STALE)
    path = f"/repos/{repository.name}/issues/2"
    expected = [f"GET {path}", f"GET {path}/timeline", f"POST {path}/comments", f"POST {path}/labels"]
    assert [call.line for call in github.calls] == expected


async def test_a_missing_label_is_created_and_an_existing_one_left_as_it_is(bot, repository):
    repository.labels["needs-info"] = theirs = {"name": "Needs-Info", "color": "123456"}
    issue = await bot.opens(repository, STALE)
    assert issue.labels == ["widgets", "Needs-Info"]
    assert repository.labels["needs-info"] == theirs
    assert repository.labels["widgets"]["color"] != "ededed"
    assert repository.labels["widgets"]["description"]


async def test_a_label_with_an_awkward_name_comes_and_goes(bot, repository):
    bot.configure({"config.yaml": "labels: {needs-info: 'c#/info? --> 100%'}"})
    issue = await bot.opens(repository, JAMMED)
    assert issue.labels == ["gears", "c#/info? --> 100%"]
    assert issue.reply.body.count("-->") == 1
    await bot.hears(issue, "I have gearlib 3.0.1")
    assert issue.labels == ["gears"]


async def test_a_label_respelled_in_another_case_is_the_same_label(bot, repository):
    issue = await bot.opens(repository, STALE)
    bot.configure({"config.yaml": "labels: {widgets: Widgets}"})
    await bot.hears(issue, "Thanks.")
    assert issue.writes == ["comment", "label"]


async def test_labels_that_a_crash_left_out_are_added_by_the_next_run(bot, github, repository):
    issue = repository.issue(STALE)
    github.fail("POST .*/labels", 500)
    with pytest.raises(Unavailable):
        await bot.triage(issue, opened=True)
    await bot.triage(issue)
    assert issue.writes == ["comment", "label"]
    assert repository.labels["widgets"]["description"]


@pytest.mark.parametrize(("status", "fault", "hold"), [(500, Unavailable, 0), (429, RateLimited, 1000)])
async def test_a_failed_post_is_sent_again(bot, github, repository, monkeypatch, status, fault, hold):
    """A rate-limited one is known not to be stored, so there is no waiting for it to show."""
    monkeypatch.setattr("bot.triage.load.REQUEST_SECONDS", hold)
    issue = repository.issue(STALE)
    github.fail("POST .*/comments", status)
    with pytest.raises(fault):
        await bot.triage(issue, opened=True)
    await bot.triage(issue, opened=True)
    assert issue.writes == ["comment", "label"]


async def test_an_edit_that_was_stored_but_not_confirmed_is_still_the_bots_own(bot, github, repository):
    issue = await bot.opens(repository, STALE)
    github.fail("PATCH", 502, is_stored=True)
    with pytest.raises(Unavailable):
        await bot.hears(issue, "I have widgetlib 2.1.0")
    await bot.hears(issue, "The serial number is 7.")
    assert still_asked(shown(issue)) == []


async def test_a_comment_deleted_before_the_bot_knew_of_it_stays_deleted(bot, github, repository, no_waiting):
    issue = repository.issue(STALE)
    github.fail("POST .*/comments", 502, is_stored=True)
    with pytest.raises(Unavailable):
        await bot.triage(issue, opened=True)
    issue.delete_comment(issue.reply)
    await bot.triage(issue, opened=True)
    assert issue.writes == ["comment"]


async def test_the_deletion_of_somebody_elses_comment_does_not_silence_the_bot(bot, repository):
    issue = await bot.opens(repository, QUESTION)
    issue.delete_comment(issue.comment("Buy now!", by=STRANGER))
    await bot.hears(issue, STALE)
    assert issue.writes == ["comment", "label"]


async def test_a_process_that_was_taken_for_dead_does_not_post_when_it_wakes(bot, github, repository):
    issue = repository.issue(STALE)
    thawed = asyncio.Event()
    freeze = github.fail("GET .*/timeline", is_stored=True, meanwhile=thawed.wait)
    frozen = asyncio.create_task(bot.triage(issue, opened=True))
    await until(lambda: freeze.hits)
    await bot.triage(issue, opened=True)
    thawed.set()
    with suppress(Overtaken):  # or it loads the issue again, and finds nothing left to do
        await frozen
    assert issue.writes == ["comment", "label"]


async def test_the_bots_comment_is_found_on_a_later_page(bot, repository):
    issue = await bot.opens(repository, QUESTION)
    for _ in range(230):
        issue.comment("+1", by=STRANGER)
    await bot.hears(issue, STALE)
    await bot.hears(issue, "I have widgetlib 2.1.0")
    assert issue.writes == ["comment", "label", "edit", "unlabel"]


async def test_a_thread_over_the_limit_is_left_alone(bot, repository):
    issue = repository.issue(STALE)
    for _ in range(16):
        issue.comment("x" * 262_144)
    await bot.triage(issue, opened=True)
    assert (issue.writes, "4,000,000 characters" in issue.plan.explanation) == ([], True)


async def test_a_renamed_repository_is_followed(bot, repository):
    issue, old_name = repository.issue(STALE), repository.name
    repository.rename("owner/renamed")
    await bot.triage(issue, name=old_name, opened=True)
    assert issue.writes == ["comment", "label"]


async def test_a_transferred_issue_keeps_its_one_comment(bot, github, repository):
    issue = await bot.opens(repository, STALE)
    moved = issue.transfer(github.repository(repository.installation))
    with pytest.raises(Refused, match="transferred"):
        await bot.triage(issue)
    await bot.hears(moved, "I have widgetlib 2.1.0")
    assert moved.writes == ["edit"]


async def test_without_a_record_the_comment_alone_carries_the_conversation(bot, repository):
    issue = await bot.opens(repository, JAMMED)
    await bot.database.write(tables.issues.delete())
    await bot.hears(issue, "I have gearlib 3.0.1")
    issue.delete_comment(issue.reply)
    await bot.database.write(tables.issues.delete())
    assert await bot.triage(issue) is Reason.OLD
    assert issue.writes == ["comment", "label", "edit", "unlabel"]


async def test_the_plan_lists_exactly_what_was_written(bot, repository):
    issue = await bot.opens(repository, STALE)
    assert issue.plan.writes == (PostComment(issue.reply.body), AddLabels(issue.plan.labels))
    await bot.triage(issue)
    assert issue.plan.writes == ()


async def test_a_marker_of_the_first_version_is_still_read(bot, repository):
    """Written out, since comments like it stay on GitHub for good."""
    issue = repository.issue(JAMMED)
    issue.comment(FIRST_VERSION.replace("0123456789abcdef", digest(issue.title, issue.body)), by=APP)
    issue.label("needs-info", by=APP)
    issue.comment("Looking into it.", by=MAINTAINER)
    await bot.hears(issue, "I have gearlib 3.0.1")
    assert shown(issue).startswith("**Cause: A jammed gear**\n\nOil it, as we used to say.\n\n")
    assert "- [x] " in shown(issue)
    assert issue.labels == ["gears"]


async def test_a_marker_of_a_later_version_is_left_alone(bot, repository):
    issue = repository.issue(JAMMED)
    issue.comment(FIRST_VERSION.replace('"v":1', '"v":3'), by=APP)
    assert await bot.hears(issue, "I have gearlib 3.0.1") is Reason.OVERRULED
    assert issue.writes == []


async def test_an_issue_that_could_not_be_read_is_answered_when_it_changes(bot, repository, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr("bot.triage.tasks.prepare", Mock(side_effect=TimeoutError))
        issue = await bot.opens(repository, STALE)
    assert (issue.writes, issue.plan.reason) == ([], Reason.PATTERN_TOO_SLOW)
    await bot.hears(issue, "Sorry for the long log.")
    assert issue.writes == ["comment", "label"]
