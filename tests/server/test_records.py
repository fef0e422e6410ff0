"""What the loop records, and the feedback that follows. `database` is SQLite, and then PostgreSQL."""

import asyncio
import time
from unittest.mock import Mock

import pytest

from bot.decide.phases import analyse
from bot.decide.reason import Reason
from bot.github.client import Unavailable
from bot.server.handlers.feedback import Reactions, check_labels
from bot.server.jobs.types import CheckLabels, TriageIssue
from bot.store import tables
from bot.store.decisions import Decisions
from bot.store.failures import Failures, JobState
from bot.store.feedback import POLL_SECONDS, Feedback
from bot.store.pace import Pace
from bot.store.retention import DAY, KEEP_DAYS, forget, prune
from bot.store.scope import EVERYTHING
from bot.store.unexplained import UnexplainedErrors
from tests.fake_github import MAINTAINER, STRANGER, User
from tests.fake_github.history import QUOTA
from tests.triaging import JAMMED, NOISE, QUESTION, SAME_WISH, STALE, WISH, Bot, report

SLIPPED = report("the sprocket has slipped off its chain")


class Recorder:
    """A `Bot` on one repository, with the server's feedback handlers."""

    def __init__(self, bot, repository):
        self.bot, self.app, self.database, self.repository = bot, bot.app, bot.database, repository
        self.triage, self.hears, self.job = bot.triage, bot.hears, bot.job
        self.feedback = Feedback(bot.database)
        self.reactions = self.poller()

    def poller(self):
        return Reactions(self.app, self.feedback, Pace(self.database, 100, 100))

    async def opens(self, body, title="Widgets"):
        return await self.bot.opens(self.repository, body, title=title)

    async def unlabelled(self, issue, label, by=MAINTAINER):
        issue.unlabel(label, by)
        async with self.app.installation(self.repository.installation.id) as client:
            await check_labels(self.job(CheckLabels, issue), client, self.feedback)

    async def let_pass(self, seconds):
        row = tables.feedback.c
        earlier = {"decided_at": row.decided_at - seconds, "poll_at": row.poll_at - seconds}
        await self.database.write(tables.feedback.update().values(earlier))

    async def decisions(self):
        return (await Decisions(self.database).newest(EVERYTHING, None, 0, 99))[::-1]

    async def scores(self, *columns):
        rows = await self.feedback.scores(EVERYTHING, 0, 99)
        return {row.signature: tuple(getattr(row, column) for column in columns) for row in rows}


@pytest.fixture
async def both(github, database, repository):
    async with Bot(github, database) as bot:
        yield Recorder(bot, repository)


@pytest.fixture
def one(bot, repository):
    return Recorder(bot, repository)


async def test_only_a_change_is_a_new_decision_and_the_chart_counts_an_issue_once(both, repository):
    issue = await both.opens(NOISE, title="A\0B\ud800" + "x" * 999)
    await both.triage(issue, opened=True)
    for text in ("Any news?", "I have gearlib 3.0.1"):
        await both.hears(issue, text)
    first, second = await both.decisions()
    assert (first.outcome, first.labels, first.asks) == ("asked", ("gears", "needs-info"), ("gearlib",))
    assert (second.asks, second.labels, second.category) == ((), ("gears",), "gears")
    assert first.title == "AB?" + "x" * 252 + "…"
    day = int(first.decided_at) // DAY
    assert await Decisions(both.database).tallies(EVERYTHING, day) == [(repository.id, day, "asked", 1)]
    assert await both.scores("hits") == {"gears/odd-noise": (1,)}


async def test_a_comment_that_github_never_confirmed_is_one_decision(one, github, repository):
    github.fail("POST .*/comments", 502, is_stored=True)
    with pytest.raises(Unavailable):
        await one.opens(JAMMED)
    assert await one.decisions() == []
    await one.triage(repository.issues[1], opened=True)
    await one.database.write(tables.issues.update().values(marker=None))  # as if cut short once more
    await one.triage(repository.issues[1], opened=True)
    assert [(row.reason, row.signature) for row in await one.decisions()] == [
        (Reason.COMMENT_FOUND.explain(), "gears/jammed")
    ]


async def test_an_issue_is_read_once_even_if_its_error_was_seen_before(one, monkeypatch):
    one.bot.configure({"config.yaml": "related: errors"})
    first = await one.opens(SLIPPED)
    monkeypatch.setattr("bot.decide.phases.analyse", reading := Mock(wraps=analyse))
    second = await one.opens(SLIPPED)
    assert reading.call_count == 1
    assert f"The same error appears in #{first.number}." in second.reply.body


async def test_feedback_on_links_is_counted_like_a_signatures(both, repository):
    both.bot.configure({"config.yaml": ""})
    await both.bot.opens(repository, WISH[0], STRANGER, WISH[1])
    issue = await both.opens(*SAME_WISH)
    issue.reply.reactions += ["-1"]
    await both.bot.is_told(issue, "/triage wrong")
    assert await both.scores("hits", "thumbs_down", "wrong") == {"related": (1, 1, 1)}


async def test_thumbs_stay_with_the_signature_that_earned_them(both):
    issue = await both.opens(STALE)
    issue.reply.reactions += ["-1"]
    await both.hears(issue, JAMMED)
    issue.reply.reactions += ["+1"]
    await both.let_pass(61)
    await both.reactions.poll()
    assert await both.scores("thumbs_up", "thumbs_down") == {"widgets/stale": (0, 1), "gears/jammed": (1, 0)}


async def test_one_process_polls_a_comment_ever_less_often_and_then_no_more(both, github, repository):
    async def polls_after(seconds, *pollers):
        github.calls.clear()
        await both.let_pass(seconds)
        await asyncio.gather(*(poller.poll() for poller in pollers or [both.reactions]))
        return len(github.calls)

    await both.opens(JAMMED)
    await both.opens(QUESTION)
    assert [await polls_after(seconds) for seconds in (0, 3600, 1000, 1000)] == [0, 1, 0, 1]
    assert repository.installation.calls_charged == 1
    assert await polls_after(DAY, both.poller(), both.poller()) == 1
    assert [await polls_after(POLL_SECONDS) for _ in range(2)] == [1, 0]


async def test_a_poll_is_free_if_the_same_token_has_read_the_same_comment(one, repository):
    async def poll():
        await one.let_pass(DAY)
        await one.reactions.poll()
        return repository.installation.calls_charged, await one.scores("thumbs_up")

    issue = await one.opens(JAMMED)
    issue.reply.reactions += ["+1"]
    assert [await poll(), await poll()] == [(1, {"gears/jammed": (1,)})] * 2
    one.bot.app.sign_out(repository.installation.id)
    assert [await poll(), await poll()] == [(2, {"gears/jammed": (1,)})] * 2
    issue.reply.reactions += ["+1"]
    assert await poll() == (3, {"gears/jammed": (2,)})


async def test_polls_stop_for_a_deleted_comment_a_low_quota_and_a_rate_limit(one, github, repository):
    async def polls():
        github.calls.clear()
        await one.let_pass(DAY)
        await one.reactions.poll()
        return len(github.calls)

    deleted, *_ = [await one.opens(JAMMED) for _ in range(3)]
    deleted.delete_comment(deleted.reply)
    assert [await polls(), await polls()] == [3, 2]
    github.fail("issues/comments", 429)
    assert [await polls(), await polls()] == [1, 0]

    await one.database.write(tables.pauses.delete())
    repository.installation.calls_charged = QUOTA - 100
    repository.issues[3].reply.reactions += ["+1"]
    assert await polls() == 1


async def test_only_a_person_taking_off_the_bots_category_counts(both, github):
    removed, answered, swept, theirs = [await both.opens(JAMMED) for _ in range(4)]
    await both.unlabelled(removed, "gears")
    await both.unlabelled(answered, "needs-info")
    await both.unlabelled(swept, "gears", by=User("sweeper[bot]"))
    await both.hears(theirs, STALE)  # so the bot takes `gears` off itself
    quiet = await both.opens(QUESTION)
    quiet.label("question")
    github.calls.clear()
    await both.unlabelled(quiet, "question")
    assert github.calls == []
    assert await both.scores("hits", "labels_removed") == {"gears/jammed": (4, 1), "widgets/stale": (1, 0)}
    assert await both.feedback.disputed_issues(both.repository.id, "gears/jammed", 9) == [removed.number]


async def test_records_go_when_they_are_old_or_forgotten(both, repository, monkeypatch):
    async def counts():
        kept = (tables.decisions, tables.feedback, tables.unexplained, tables.failures, tables.repositories)
        return [len(await both.database.read(table.select())) for table in kept]

    both.bot.configure({"config.yaml": "related: errors"})
    failures = Failures(both.database)
    for _ in range(3):
        job = both.job(TriageIssue, await both.opens(SLIPPED))
        await failures.add(str(job.number), job.model_dump(), JobState.REFUSED, "No")
    await prune(both.database)
    assert await counts() == [3, 2, 3, 3, 1]  # the first got no comment, so it has no feedback
    await forget(both.database, repository.installation.id, [repository.id], 3)
    assert await counts() == [2, 1, 2, 2, 1]
    assert [error.total for error in await UnexplainedErrors(both.database).recurring(EVERYTHING, 0, 9)] == [
        2
    ]
    assert (
        (await failures.reopen(EVERYTHING, "2"))["number"]
        == (await failures.newest(EVERYTHING, 0, 1))[0].total
        == 2
    )

    later = time.time() + (KEEP_DAYS + 1) * DAY
    monkeypatch.setattr(time, "time", lambda: later)
    await prune(both.database)
    assert await counts() == [0, 0, 0, 0, 1]
    await forget(both.database, repository.installation.id, [repository.id])
    assert await counts() == [0] * 5


async def test_each_topic_counts_its_own_removed_labels_and_mentions_get_the_thumbs(both):
    topics = {
        f"topics/{name}.yaml": f"when: [prose: {name}]\nmust-match: x\nnotify: ana"
        for name in ("cogs", "oil")
    }
    both.bot.configure(topics)
    diagnosed, routed = await both.opens(f"{JAMMED}\n\nSee cogs and oil."), await both.opens("We need cogs.")
    await both.unlabelled(diagnosed, "oil")
    routed.reply.reactions += ["-1"]
    await both.let_pass(120)
    await both.reactions.poll()
    assert await both.scores("hits", "labels_removed", "thumbs_down") == {
        "topic:oil": (1, 1, 0),
        "notify": (1, 0, 1),
        "topic:cogs": (2, 0, 0),
        "gears/jammed": (1, 0, 0),
    }
