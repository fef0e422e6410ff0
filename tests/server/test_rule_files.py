"""Each `RuleFileCache` here stands for one process."""

import pytest

from bot.decide.reason import Reason, Undecided
from bot.github.client import Unavailable
from bot.github.repository import Repository
from bot.history.memory import MemoryHistory
from bot.server.handlers.pull_requests import PullRequestCheck
from bot.server.handlers.rule_files import RuleFileCache
from bot.server.sandbox.tasks import effect_of
from bot.store.repositories import Repositories
from bot.triage.workers import InProcess

CONFIG = ".github/ml-triage/config.yaml"


async def files(bot, cache, repository, name=None):
    installation = repository.installation.id
    async with bot.app.installation(installation) as client:
        found = await cache.current(client, installation, Repository(repository.id, name or repository.name))
    return dict(found.files)


async def test_a_push_that_one_process_hears_of_reaches_the_others(bot, repository, database):
    processes = [RuleFileCache(database, InProcess()) for _ in range(2)]
    for mode in ("reply", "shadow", "labels"):
        repository.push({CONFIG: f"mode: {mode}"})
        await Repositories(database).expire_rule_files(repository.installation.id)
        for cache in processes:
            assert await files(bot, cache, repository) == {"config.yaml": f"mode: {mode}".encode()}


async def test_a_fault_is_not_taken_for_having_no_files(bot, github, repository, sqlite):
    cache = RuleFileCache(sqlite, InProcess())
    repository.push({CONFIG: "mode: shadow", ".github/ml-triage/details.yaml": ""})
    for call in ("/contents/", "/trees/", "/blobs/"):
        github.fail(call, 500)
        with pytest.raises(Unavailable):
            await files(bot, cache, repository)
    assert list(await files(bot, cache, repository)) == ["config.yaml", "details.yaml"]


async def test_a_check_that_reaches_a_limit_on_recent_issues_does_not_pass(bot, repository):
    class TooSlow(InProcess):
        async def run(self, function, *arguments):
            if function is effect_of:
                raise Undecided(Reason.TOO_SLOW, "10")
            return await super().run(function, *arguments)

    pull = repository.propose({CONFIG: "mode: labels"})["pull_request"]
    home, cache = Repository(repository.id, repository.name), bot.resources.rule_files
    async with bot.app.installation(repository.installation.id) as client:
        check = PullRequestCheck(client, home, cache, TooSlow(), MemoryHistory())
        await check.run(pull["number"], pull["head"]["sha"])
    (run,) = repository.git.check_runs
    assert (run["conclusion"], "took too long" in run["output"]["summary"]) == ("failure", True)


async def test_a_renamed_repository_keeps_its_files(bot, repository, sqlite):
    old_name = repository.name
    repository.push({CONFIG: "mode: shadow", ".github/ml-triage/README.md": "", ".github/other.yaml": ""})
    repository.rename("owner/renamed")
    assert list(await files(bot, RuleFileCache(sqlite, InProcess()), repository, old_name)) == ["config.yaml"]
