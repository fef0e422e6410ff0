"""What 07bee12 stored still opens whole.

That release had answered issue 1 of `owner/project` with `comment.md`, by the files in `rules/`. It had
stayed quiet on issue 2, and shadowed an issue of `owner/shadowed`. It was then killed, with the job for
issue 3 running and the job for issue 4 waiting.
"""

from bot.decide.reason import Reason
from bot.disk import load_rules
from bot.review.lint import lint
from tests.fake_github import APP, STRANGER
from tests.fake_github.world import Installation, Repository
from tests.running import ADMIN
from tests.serving import Running, folder
from tests.stored.release import Stored
from tests.triaging import shown

STORED = Stored("07bee12")
OLD_FORMAT = "```\nShardError: index format 1 is not supported\n```"
MISSING = "```\n$ python run.py\nModuleNotFoundError: No module named 'heron_kernels'\n```\n\nheron 1.5.0"


def test_its_rule_folder_passes_lint():
    rules = load_rules(STORED.folder / "rules")
    assert lint(rules, built_in=False) == []
    assert sum(not rule.is_built_in for rule in rules.signatures.values()) == 3


async def test_its_database_opens_its_jobs_finish_and_its_conversations_go_on(database_url, github, tmp_path):
    installation = Installation(1)
    live = Repository("owner/project", installation, id=2)
    shadowed = Repository("owner/shadowed", installation, id=3)
    github.repositories += [live, shadowed]
    for repository in (live, shadowed):
        repository.push(folder(STORED.rule_files))
    answered, quiet, running, waiting = map(live.issue, (OLD_FORMAT, MISSING, OLD_FORMAT, OLD_FORMAT))
    answered.comment(STORED.text("comment.md"), by=APP)
    for label in ("area: data", "needs-info"):
        answered.label(label, by=APP)

    STORED.restore_database(database_url)
    server = Running(tmp_path, github)
    server.environment["DATABASE_URL"] = database_url
    async with server:
        await server.until(lambda: len(server.logged("looked")) == 2)
        assert running.writes == waiting.writes == ["comment", "label"]
        await server.until(lambda: len(server.logged("history read")) == 2)  # with no event to prompt it
        assert server.logged("history read", repository=live.name, issues=4)

        for issue, reason in [
            (answered, Reason.UNCHANGED),
            (quiet, Reason.UNCHANGED),  # only its record shows that the bot follows it
            (shadowed.issue(OLD_FORMAT), Reason.SEEN_IN_SHADOW_MODE),
        ]:
            outcome = (await server.hears("issues", issue.payload("edited")))["outcome"]
            assert (outcome, issue.writes) == (reason.explain(), [])

        pages = "/", "/signatures", "/errors", "/issues?q=fails", f"/issues/{live.name}/{answered.number}"
        assert [(await server.request("GET", path, headers=ADMIN))[0] for path in pages] == [200] * 5

        topic = "when: [error: format]\nnotify: ana\nmust-match: heron"
        await github.webhooks.send("push", live.push(folder({"topics/birds.yaml": topic})), server.url)
        answered.body += "\n\nheron 1.5.0"
        await server.hears("issues", answered.payload("edited"))
        assert ("- [x] " in shown(answered), answered.labels) == (True, ["area: data", "birds"])
        assert "cc @ana for `birds`" in shown(answered)
        assert "reads format 3" in shown(answered)
        assert f"#{quiet.number}" in shown(await server.opened(live, MISSING, by=STRANGER))
