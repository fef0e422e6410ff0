"""A command runs at once, however many issues wait for the model."""

import asyncio
import json

import pytest

from tests.fake_github import MAINTAINER, FakeGitHub
from tests.fake_model import FakeModel, completion
from tests.serving import Running, folder
from tests.triaging import shown

LFS = "```\n_pickle.UnpicklingError: invalid load key, 'v'.\n```"


class SlowModel(FakeModel):
    """Agrees with everything, but holds its answer about an issue titled "Slow" until `released` is set."""

    def __init__(self):
        super().__init__(otherwise=lambda answers: answers[0])
        self.respond, self.released, self.held = self._hold, asyncio.Event(), 0

    async def _hold(self, request, answer):
        if "Slow" in request["messages"][0]["content"]:
            self.held += 1
            await self.released.wait()
            self.held -= 1
        return completion(json.dumps(answer))


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
async def server(request, tmp_path_factory):
    async with FakeGitHub() as github, SlowModel() as model:
        server = Running(tmp_path_factory.mktemp("server"), github, model.environment)
        if request.param == "postgresql":
            server.environment["DATABASE_URL"] = request.getfixturevalue("postgres").new_database()
        server.model = model
        async with server:
            yield server


@pytest.fixture
def repository(server):
    repository = server.github.repository()
    repository.push(folder({"config.yaml": "related: off"}))
    server.model.released.clear()
    yield repository
    server.model.released.set()


async def send(server, event, payload):
    return await server.github.webhooks.send(event, payload, server.url)


async def command(server, issue, text):
    return await send(server, "issue_comment", issue.payload("created", issue.comment(text, MAINTAINER)))


async def test_a_command_waits_for_neither_a_reply_nor_another_command(server, repository):
    wrong = await server.opened(repository, LFS)
    old, again, overtaken = repository.issue(LFS), repository.issue(LFS, "Slow"), repository.issue(LFS)
    queued = [repository.issue(LFS, "Slow") for _ in range(2)]
    deliveries = [await send(server, "issues", it.payload("opened")) for it in queued]
    deliveries.append(await command(server, again, "/triage again"))
    await server.until(lambda: server.model.held == 2)
    # Jobs that are queued together may start in any order, so this one is sent once the lane is taken.
    deliveries.append(await send(server, "issues", overtaken.payload("opened")))

    for issue, text in (wrong, "/triage wrong"), (old, "/triage again"), (overtaken, "/triage wrong"):
        await server.outcome(await command(server, issue, text))
    assert ("git lfs" in shown(wrong), wrong.labels, "git lfs" in shown(old)) == (False, [], True)
    assert (server.model.held, [issue.writes for issue in (again, *queued)]) == (2, [[], [], []])

    server.model.released.set()
    for delivery in deliveries:
        await server.outcome(delivery)
    assert [len(issue.replies) for issue in (again, *queued, overtaken)] == [1, 1, 1, 0]


@pytest.mark.parametrize("is_command_first", [True, False])
async def test_an_issues_two_lanes_take_turns(server, repository, is_command_first):
    """The first job is held as it adds its label, which a second job beside it would add again."""
    issue, resumed = repository.issue(LFS), asyncio.Event()
    fault = server.github.fail(f"POST .*{repository.name}/issues/1/labels", meanwhile=resumed.wait)
    events = [
        lambda: command(server, issue, "/triage again"),
        lambda: send(server, "issues", issue.payload("opened")),
    ]
    deliveries = [await events.pop(0 if is_command_first else 1)()]
    await server.until(lambda: fault.hits)
    calls = len(server.github.calls_to(f"{repository.name}/issues/1"))
    deliveries.append(await events.pop()())

    await server.outcome(await command(server, repository.issue(LFS), "/triage again"))
    assert len(server.github.calls_to(f"{repository.name}/issues/1")) == calls

    resumed.set()
    for delivery in deliveries:
        await server.outcome(delivery)
    assert sorted(issue.writes) == ["comment", "label", "react"]


async def test_a_deletion_waits_for_the_command_that_would_store_the_issue_again(server, repository):
    issue = repository.issue(LFS, "Slow")
    await command(server, issue, "/triage again")
    await server.until(lambda: server.model.held)
    issue.is_deleted = True
    deletion = await send(server, "issues", issue.payload("deleted"))

    await server.outcome(await command(server, repository.issue(LFS), "/triage again"))
    assert not server.logged("forgot", delivery=deletion.guid)
    server.model.released.set()
    await server.outcome(deletion)
