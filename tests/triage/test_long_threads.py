"""A thread that is over a limit is left alone, but `/triage wrong` and edits still take effect."""

import pytest

from bot.decide.follow_up import WITHDRAWN
from bot.decide.reason import Reason
from bot.github.issue import MAX_EVENTS
from tests.fake_github import STRANGER
from tests.triaging import JAMMED, STALE, shown


def with_events(issue):
    issue.events += [{"event": "subscribed"}] * MAX_EVENTS


def with_comments(issue):
    for _ in range(16):
        issue.comment("x" * 262_144, STRANGER)


@pytest.mark.parametrize("grow", [with_events, with_comments])
async def test_wrong_works_and_spares_the_labels_that_people_added_late(bot, repository, grow):
    issue = await bot.opens(repository, JAMMED)
    grow(issue)
    issue.unlabel("gears")
    issue.label("gears")
    assert await bot.hears(issue, STALE) is Reason.THREAD_TOO_LONG
    wrong = await bot.is_told(issue, "/triage wrong")
    assert (shown(issue), issue.labels, wrong.reactions) == (WITHDRAWN, ["gears"], ["+1"])

    written = [*issue.writes]
    await bot.triage(issue, command=wrong.id)
    await bot.is_told(issue, "/triage again")
    assert (issue.plan.reason, issue.writes) == (Reason.THREAD_TOO_LONG, written)


async def test_a_strangers_wrong_reads_no_further_than_the_limit(bot, github, repository):
    issue = await bot.opens(repository, JAMMED)
    for _ in range(2):
        with_events(issue)
    github.calls.clear()
    await bot.is_told(issue, "/triage wrong", STRANGER)
    assert (issue.writes, len(github.calls_to("/timeline"))) == (["comment", "label"], MAX_EVENTS / 100 + 1)
