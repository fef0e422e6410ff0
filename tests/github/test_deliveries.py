from datetime import UTC, datetime, timedelta

import pytest

from bot.github.client import Unavailable
from bot.github.deliveries import Redelivery
from tests.fake_github.webhooks import Delivery


@pytest.fixture
def redelivery(bot, monkeypatch):
    monkeypatch.setattr("bot.github.deliveries.SPACING_SECONDS", 0)
    monkeypatch.setattr("bot.github.client.back_off", lambda *_: 0)
    return Redelivery(bot.app.client, {"issues"})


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


async def test_a_search_that_fails_skips_nothing(github, redelivery):
    lost = record(github, "lost", 0, hours_ago=5)
    record(github, "recent", 202)
    github.fail("GET", 502, times=3)  # which the client rides out
    github.fail("POST", 500, times=4)
    with pytest.raises(Unavailable, match="POST"):
        await redelivery.search()
    github.calls.clear()
    await redelivery.search()
    assert requested(github) == {lost.id}
