from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest

from bot.github.client import Unavailable
from bot.github.deliveries import Redelivery
from tests.fake_github.webhooks import Delivery


@pytest.fixture
def clock():
    return SimpleNamespace(minutes=0)


@pytest.fixture
def redelivery(bot, monkeypatch, clock):
    monkeypatch.setattr("bot.github.deliveries.SPACING_SECONDS", 0)
    monkeypatch.setattr("bot.github.client.back_off", lambda *_: 0)
    return Redelivery(bot.app, {"issues"}, lambda: clock.minutes * 60)


def record(github, guid, status, event="issues", hours_ago=0):
    when = datetime.now(UTC) - timedelta(hours=hours_ago)
    github.webhooks.deliveries.append(Delivery(guid, event, b"{}", status, delivered_at=when))
    return github.webhooks.deliveries[-1]


def requested(github):
    return {int(call.line.split("/")[-2]) for call in github.calls_to("/attempts")}


async def test_only_what_failed_and_could_yet_succeed_is_sent_again(github, redelivery):
    lost = [record(github, "unreachable", 0, hours_ago=60), record(github, "wrong secret", 401, hours_ago=50)]
    for number in range(150):
        record(github, f"fine {number}", 202, hours_ago=40)
    record(github, "mended", 503)
    record(github, "mended", 202)
    record(github, "failed twice", 503)
    lost.append(record(github, "failed twice", 503))
    record(github, "malformed", 400)
    record(github, "of no interest", 0, event="star")
    await redelivery.search()
    assert requested(github) == {delivery.id for delivery in lost}


async def test_a_later_search_reads_only_what_is_new(github, redelivery):
    for number in range(250):
        record(github, f"fine {number}", 202, hours_ago=2)
    record(github, "recent", 202, hours_ago=1)
    await redelivery.search()
    github.calls.clear()
    lost = record(github, "lost", 0)
    await redelivery.search()
    assert (requested(github), len(github.calls_to("GET"))) == ({lost.id}, 1)


async def test_a_search_that_fails_skips_nothing(github, redelivery, clock):
    lost = record(github, "lost", 0, hours_ago=5)
    record(github, "recent", 202)
    github.fail("GET", 502, times=3)  # which the client rides out
    github.fail("POST", 500, times=4)
    with pytest.raises(Unavailable, match="POST"):
        await redelivery.search()
    github.calls.clear()
    clock.minutes += 1
    await redelivery.search()
    assert requested(github) == {lost.id}


async def minutes_with_a_request(github, redelivery, clock, minutes):
    found = []
    for clock.minutes in minutes:
        github.calls.clear()
        await redelivery.search()
        found += [clock.minutes] * len(requested(github))
    return found


async def test_the_wait_doubles_up_to_an_hour_and_ends_with_a_success(github, redelivery, clock):
    record(github, "lost", 401)
    found = await minutes_with_a_request(github, redelivery, clock, range(190))
    assert found == [0, 1, 3, 7, 15, 31, 63, 123, 183]
    record(github, "lost", 202)
    assert await minutes_with_a_request(github, redelivery, clock, [300, 400]) == []


async def test_a_delivery_that_leaves_the_search_while_it_waits_is_still_sent(github, redelivery, clock):
    record(github, "lost", 0)
    await redelivery.search()
    record(github, "far later", 202, hours_ago=-1)
    assert await minutes_with_a_request(github, redelivery, clock, [0, 0, 1]) == [1]


async def test_a_refused_delivery_is_given_up_only_once_github_no_longer_keeps_it(github, redelivery, clock):
    record(github, "lost", 0)
    record(github, "far later", 202, hours_ago=-1)
    github.fail("POST", 404, times=100)
    day = 24 * 60
    found = await minutes_with_a_request(github, redelivery, clock, [0, day, 8 * day, 9 * day])
    assert found == [0, day, 8 * day]
