"""One whole conversation as on github.com, whose API has no `/api/v3` and is asked for a version."""

from tests.fake_github import MAINTAINER, STRANGER, FakeGitHub
from tests.serving import Running, folder
from tests.triaging import FILES, JAMMED, shown


async def test_a_conversation_from_the_installation_to_a_withdrawal(tmp_path):
    async with FakeGitHub(root="") as github, Running(tmp_path, github) as server:
        repository = github.repository()
        repository.push(folder(FILES | {"config.yaml": ""}))
        earlier = repository.issue(JAMMED, by=STRANGER)
        earlier.comment("Oil it.\n/triage answer", MAINTAINER)
        earlier.close()
        await server.knows(repository)

        issue = await server.opened(repository, JAMMED)
        assert ("> Oil it." in shown(issue), issue.labels) == (True, ["gears", "needs-info"])
        await server.hears("issue_comment", issue.payload("created", issue.comment("I have gearlib 3.0.1")))
        assert issue.labels == ["gears"]
        command = issue.comment("/triage wrong", MAINTAINER)
        await server.hears("issue_comment", issue.payload("created", command))
        assert ("Oil it." in shown(issue), issue.labels, command.reactions) == (False, [], ["+1"])
        assert await server.checked(repository, {"config.yaml": "related: off"})

    assert github.calls_to("POST /graphql")
    assert {call.version for call in github.calls} == {"2026-03-10"}
    assert [line for line in server.log if line["level"] != "info"] == []
