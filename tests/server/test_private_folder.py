"""An owner's private `.github` repository gives a public one its config.yaml, and nothing else."""

import pytest

from bot.github.repository import Repository
from bot.history.memory import MemoryHistory
from bot.server.handlers.pull_requests import PullRequestCheck
from bot.server.jobs.events import job_for
from bot.server.jobs.types import Refresh
from bot.store.repositories import Repositories
from bot.triage.workers import InProcess
from tests.serving import folder
from tests.triaging import FILES, JAMMED, QUESTION


@pytest.fixture
def owners(bot, github, repository):
    owners = github.repository(repository.installation)
    owners.name, owners.is_private = "owner/.github", True
    owners.push(folder(FILES | {"config.yaml": "related: off\nskip: {labels: epic}\ndisable: widgets/stale"}))
    bot.configure(dict.fromkeys(FILES))
    return owners


async def is_advised(bot, repository):
    issue = repository.issue(JAMMED)
    await bot.triage(issue, opened=True, is_private=repository.is_private)
    return any("Oil the gear" in reply.body for reply in issue.replies)


async def test_it_follows_the_visibility_of_both(bot, repository, owners):
    assert not await is_advised(bot, repository)
    for changed, is_private, expected in [
        (owners, False, True),
        (owners, True, False),
        (repository, True, True),
        (repository, False, False),
    ]:
        changed.is_private = is_private
        job = job_for("repository", "d", changed.payload(action="privatized" if is_private else "publicized"))
        assert isinstance(job, Refresh)
        await Repositories(bot.database).expire_rule_files(job.installation)  # as the webhook's route does
        assert await is_advised(bot, repository) is expected


async def test_an_issues_own_webhook_makes_up_for_a_lost_one(bot, repository, owners):
    repository.is_private = True
    assert await is_advised(bot, repository)
    repository.is_private = False
    assert not await is_advised(bot, repository)


@pytest.mark.parametrize("is_private", [True, False])
async def test_its_settings_apply_and_a_later_issue_costs_no_call(
    bot, github, repository, owners, is_private
):
    repository.is_private = is_private
    await is_advised(bot, repository)
    github.calls.clear()
    skipped = repository.issue(QUESTION)
    skipped.label("epic")
    await bot.triage(skipped, opened=True, is_private=is_private)
    assert "skips" in skipped.plan.explanation
    assert github.calls == github.calls_to("/issues/")


@pytest.mark.parametrize("is_private", [True, False])
async def test_a_strangers_check_run_shows_none_of_it(bot, repository, owners, is_private):
    owners.is_private = is_private
    repository.issue(JAMMED)
    pull = repository.propose(folder({"config.yaml": "mode: reply"}))["pull_request"]
    async with bot.app.installation(repository.installation.id) as client:
        home = Repository(repository.id, repository.name)
        check = PullRequestCheck(client, home, bot.resources.rule_files, InProcess(), MemoryHistory())
        await check.run(pull["number"], pull["head"]["sha"])
    assert ("gears" in str(repository.git.check_runs)) is not is_private
