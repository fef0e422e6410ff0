"""Wrote the files beside this one. It runs in a checkout of ff20c37, with that commit's own test helpers:

PYTHONPATH=. .venv/bin/python PATH/TO/record.py

It tells e23e0b1's story again, and adds `owner/by-model`, the one repository where a model chooses.
"""

import asyncio
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.fake_github import MAINTAINER, FakeGitHub, User, world
from tests.fake_model import FakeModel
from tests.running import Postgres, Server
from tests.serving import Running
from tests.stored.e23e0b1 import record as story
from tests.workflow import Runner

HERE = Path(__file__).parent
WITH_AREAS = 'package: heron\nareas: [{label: "area: *", notify: ana}]\n'
LFS = "```\n_pickle.UnpicklingError: invalid load key, 'v'.\n```"
story.RULES["config.yaml"] += "model: false\n"


async def run_server(github, server):
    repository = story.add_repository(github, "by-model", world.Installation(), **{"config.yaml": WITH_AREAS})
    repository.labels["area: loading"] = {"name": "area: loading", "color": "ffffff", "description": "Files"}
    await server.knows(repository)
    await server.opened(repository, LFS, title="Chosen", by=User("hal"))
    withdrawn = await server.opened(repository, story.LOCKED, title="Withdrawn", by=User("ida"))
    await story.run_server(github, server)

    # The model has answered, and GitHub has not taken the comment.
    unposted = repository.issue(
        "```\nOSError: [Errno 28] No space left on device\n```", "Unposted", User("jo")
    )
    fault = github.fail(f"POST .*by-model/issues/{unposted.number}/comments", meanwhile=asyncio.Event().wait)
    await github.webhooks.send("issues", unposted.payload("opened"), server.url)
    await server.until(lambda: fault.hits)
    command = withdrawn.payload("created", withdrawn.comment("/triage wrong", MAINTAINER))
    await github.webhooks.send("issue_comment", command, server.url)


async def run_action(github, home):
    repository = story.add_repository(github, "by-action", world.Installation())
    story.add_past(repository)
    runner = Runner(github, repository, Path(sys.prefix), home)
    runner.runs_the_script = True
    await runner.run("schedule", {})
    await story.converse(repository, runner.run, "fay")
    await story.converse(repository, runner.run, "gus")
    shutil.copytree(runner.cache, HERE / "action-cache", dirs_exist_ok=True)


async def run_replay(home):
    """The model declines the advice that the rules would give."""
    (HERE / "issues.jsonl").write_text(json.dumps({"number": 1, "title": "Declined", "body": LFS}) + "\n")
    (HERE / "answers.jsonl").unlink(missing_ok=True)
    arguments = "replay", HERE / "issues.jsonl", "--answers", HERE / "answers.jsonl"
    async with FakeModel() as model:
        replay = Server(home, model.environment, (sys.executable, "-m", "bot", *map(str, arguments)))
        await replay.launch()
        assert await replay.ended() == 0, replay.output


async def record(home, url):
    async with FakeGitHub() as github, FakeModel(otherwise=lambda answers: answers[0]) as model:
        server = Running(home, github, model.environment | {"DATABASE_URL": url})
        async with server:
            await run_server(github, server)
        await run_action(github, home)
        await run_replay(home)
        repositories = json.dumps(github.repositories, default=story.plain, indent=1, ensure_ascii=False)
        return story.dump(url), repositories


if __name__ == "__main__":
    if not sys.argv[1:]:  # each in a process of its own, so that the fake gives out the same ids
        for kind in ("postgresql", "sqlite"):
            subprocess.run([sys.executable, __file__, kind], check=True)
        sys.exit()
    with tempfile.TemporaryDirectory() as home, Postgres() as postgres:
        url = f"sqlite:///{home}/db" if sys.argv[1] == "sqlite" else postgres.new_database()
        database, github = asyncio.run(record(Path(home), url))
    (HERE / f"{sys.argv[1]}.sql").write_text(database)
    (HERE / "github.json").write_text(github + "\n")
