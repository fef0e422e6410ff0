"""Text that is edited out or deleted on GitHub leaves the database."""

import pytest

from bot.github.client import Refused
from bot.github.issue import MAX_EVENTS
from bot.server.handlers.issues import triage_issue
from bot.server.jobs.events import job_for
from bot.store.decisions import Decisions
from tests.fake_github import MAINTAINER, STRANGER, User
from tests.triaging import SAME_WISH, WISH, report

MODES = pytest.mark.parametrize("mode", ["reply", "shadow"])


async def send(bot, event, payload):
    job = job_for(event, "d", payload)
    async with bot.app.installation(job.installation) as client:
        await triage_issue(job, client, bot.resources)


@MODES
@pytest.mark.parametrize("action", ["edited", "deleted"])
async def test_an_answer_leaves_the_issues_that_quoted_it(bot, repository, mode, action):
    bot.configure({"config.yaml": f"mode: {mode}"})
    old = await bot.opens(repository, WISH[0], STRANGER, WISH[1])
    answer = await bot.is_told(old, "Ask for the swordfish.\n\nIt helps.\n/triage answer")
    repeat = await bot.opens(repository, SAME_WISH[0], title=SAME_WISH[1])
    assert "swordfish" in await bot.stored()

    if action == "deleted":
        old.delete_comment(answer)
    else:
        answer.body = "Ask us.\n/triage answer"
    await send(bot, "issue_comment", old.payload(action, answer))
    assert "swordfish" not in await bot.stored()

    await bot.hears(repeat, "Any news?")
    assert "swordfish" not in await bot.stored()
    assert repeat.plan.related == (old.number,)
    assert "Automated reply from ml-triage" in repeat.plan.comment


@MODES
@pytest.mark.parametrize("error", ["no part called swordfish", "the swordfish came off the flywheel"])
@pytest.mark.parametrize("action", ["edited", "deleted"])
async def test_a_bot_may_be_what_redacts_a_comment(bot, repository, mode, error, action):
    bot.configure({"config.yaml": f"mode: {mode}"})
    issue = await bot.opens(repository, "It stops.")
    await bot.hears(issue, report(error))
    assert "swordfish" in await bot.stored()
    comment = issue.comments[0]
    comment.body = "[redacted]"
    if action == "deleted":
        issue.delete_comment(comment)
    await send(bot, "issue_comment", issue.payload(action, comment, sender=User("scrubber[bot]")))
    assert "swordfish" not in await bot.stored()


@MODES
@pytest.mark.parametrize("error", ["no part called swordfish", "the swordfish came off the flywheel"])
async def test_the_thread_may_be_over_the_limit(bot, repository, mode, error):
    bot.configure({"config.yaml": f"mode: {mode}"})
    issue = await bot.opens(repository, report(error), title="A swordfish")
    issue.events += [{"event": "subscribed"}] * (MAX_EVENTS + 1)
    issue.title = issue.body = "Removed"
    await send(bot, "issues", issue.payload("edited"))
    assert "swordfish" not in await bot.stored()


async def test_withheld_advice_goes_too(bot, repository):
    issue = await bot.opens(repository, report("no part called swordfish"), by=MAINTAINER)
    assert "swordfish" in issue.plan.withheld[0].text
    issue.body = "Removed"
    await send(bot, "issues", issue.payload("edited"))
    assert "swordfish" not in await bot.stored()


async def test_an_unexplained_error_goes_even_if_the_issue_cannot_be_read(bot, github, repository):
    await bot.opens(repository, "Hello")
    old = repository.issue(report("the swordfish came off the flywheel"))
    await bot.triage(old)
    assert "swordfish" in await bot.stored()
    github.fail("/timeline", 403)
    with pytest.raises(Refused):
        await send(bot, "issues", old.payload("edited"))
    assert "swordfish" not in await bot.stored()


async def test_a_decision_keeps_what_no_edit_has_touched(bot, repository):
    issue = await bot.opens(repository, report("no part called cog"))
    answer = await bot.is_told(issue, "Order one.\n/triage answer")
    await bot.hears(issue, "Thanks!")
    await send(bot, "issue_comment", issue.payload("edited", answer))
    first = (await Decisions(bot.database).of_issue(repository.id, issue.number))[-1]
    assert "cog" in first.details["error"]
