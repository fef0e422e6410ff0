"""Wrote the files beside this one. It runs in a checkout of e23e0b1, with that commit's own test helpers:

PYTHONPATH=. .venv/bin/python PATH/TO/record.py
"""

import asyncio
import json
import re
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from datetime import timedelta
from pathlib import Path

from tests.fake_github import MAINTAINER, FakeGitHub, User, world
from tests.fake_github.git import Release
from tests.running import ROOT, Postgres
from tests.serving import Running, folder
from tests.test_action import Runner

HERE = Path(__file__).parent
RULES = {
    path.relative_to(HERE / "rules").as_posix(): path.read_text() for path in HERE.glob("rules/**/*.yaml")
}
# Of the fake's objects: the links to their owners, and what only a test or the fake itself keeps.
LEFT_OUT = {"repository", "issue", "writes", "outcome", "tokens", "calls_charged"}
LEFT_OUT |= {"token_seconds", "visible_at", "_objects"}

TITLE = "Resuming from a resharded speech corpus fails in open_shards on the last shard"
REPORT = """I resharded our speech corpus with `heron reshard`, and resuming the run now stops at the last
shard. This is heron 1.2.0.

```
heron: falling back to buffered reads
Traceback (most recent call last):
  File "/opt/asr/heron/shards.py", line 88, in open_shards
heron.errors.ShardError: the index is locked
```"""
SECOND_ERROR = "Now it says:\n\n```\nheron.errors.ShardError: the index lists fewer rows than the shard\n```"
LOCKED = "```\nShardError: the index is locked\n```"
WISH = (
    "Our tokeniser vocabularies are split by language. An export that merges the vocabularies into one "
    "sentencepiece file would let us serve the model from a laptop.",
    "[Feature] Merge tokeniser vocabularies into one sentencepiece file on export",
)
UNEXPLAINED = (
    "```\n$ python run.py\nPlumageError: the feather map has no quill column\n```\n\nheron 1.5.0",
    "No quill column",
)


def add_repository(github, name, installation, **files):
    github.repositories.append(repository := world.Repository(f"owner/{name}", installation))
    repository.push(folder(RULES | files))
    return repository


def add_past(repository):
    """Issues 1 to 4, and the pull request that fixed issue 2."""
    repository.issue(REPORT, TITLE, User("bo")).comment("Delete `index.lock`.\n/triage answer", MAINTAINER)
    fixed = repository.issue(REPORT, TITLE, User("cy"))
    repository.issue(*WISH, User("di")).comment("Use `heron export --merge`.\n/triage answer", MAINTAINER)
    repository.issue(*UNEXPLAINED, User("ed"))
    (pull := repository.issue("", "Release the lock", MAINTAINER)).is_pull_request = True
    fixed.close(fix="f" * 40, pull_request=pull)
    long_ago = world.now() - timedelta(days=90)
    for issue in repository.issues.values():
        issue.created_at = issue.updated_at = long_ago + timedelta(days=issue.number)
        for comment in issue.comments:
            comment.updated_at = issue.updated_at
    fixed.closed_at = fixed.updated_at
    repository.git.releases.append(Release("v1.3.0", (fixed.fix,), False, long_ago + timedelta(days=30)))
    repository.git.release, repository.git.released_at = "v1.3.0", long_ago + timedelta(days=30)


async def converse(repository, hears, reporter):
    issue = repository.issue(REPORT, TITLE, User(reporter))
    await hears("issues", issue.payload("opened"))
    await hears("issue_comment", issue.payload("created", issue.comment(SECOND_ERROR, issue.user)))


async def run_action(github, home):
    repository = add_repository(github, "by-action", world.Installation())
    add_past(repository)
    (home / "ml-triage").symlink_to(sys.prefix)
    job = {"GITHUB_ACTION_PATH": str(ROOT), "GITHUB_WORKSPACE": str(home), "RUNNER_TEMP": str(home)}
    runner = Runner(github, repository, job, home)
    await runner.run("schedule", {})
    await converse(repository, runner.run, "fay")
    await converse(repository, runner.run, "gus")
    shutil.copytree(home / "ml-triage-index", HERE / "action-cache", dirs_exist_ok=True)


async def run_server(github, server):
    installation = world.Installation()
    live = add_repository(github, "project", installation)
    shadowed = add_repository(github, "shadowed", installation, **{"config.yaml": "mode: shadow"})
    for repository in (live, shadowed):
        add_past(repository)
        await server.knows(repository)
        await converse(repository, server.hears, "fay")
    await converse(live, server.hears, "gus")
    await server.opened(live, "Where is the manual?", title="The manual")
    unlabelled, swept, forgotten = [
        await server.opened(live, LOCKED, title=title, by=User(title.lower()))
        for title in ("Unlabelled", "Swept", "Forgotten")
    ]

    async def send(event, payload):
        return await github.webhooks.send(event, payload, server.url)

    async def hang(call, event, payload):
        fault = github.fail(call, meanwhile=asyncio.Event().wait)
        await send(event, payload)
        await server.until(lambda: fault.hits)

    # The background lane is held up, and so are the jobs that these leave for it.
    proposal = live.propose(folder({"config.yaml": RULES["config.yaml"] + "related: all"}))
    await hang("/pulls/", "pull_request", proposal)
    await server.hears("push", live.push(folder(RULES)))
    add_past(welcomed := add_repository(github, "welcomed", installation))
    await server.installed(welcomed)
    swept.is_deleted = True
    await server.hears("issues", swept.payload("deleted"))

    retried, running, waiting = (live.issue(LOCKED, title) for title in ("Retried", "Running", "Waiting"))
    github.fail(f"/issues/{retried.number}$", 502, headers={"Retry-After": "60"}, times=100)
    await send("issues", retried.payload("opened"))
    await server.until(lambda: server.logged("will retry"))

    # Now the lane for replies is held up too.
    await hang(f"/issues/{running.number}$", "issues", running.payload("opened"))
    await send("issues", waiting.payload("opened"))
    unlabelled.unlabel("area: data")
    await send("issues", unlabelled.payload("unlabeled", sender=MAINTAINER))
    await send("push", shadowed.push(folder(RULES | {"config.yaml": "mode: shadow"})))
    add_past(added := add_repository(github, "added", installation))
    names = [{"id": added.id, "full_name": added.name}]
    await send("installation_repositories", added.payload(action="added", repositories_added=names))
    forgotten.is_deleted = True
    await send("issues", forgotten.payload("deleted"))


def plain(thing):
    """What JSON can't hold as it is."""
    if isinstance(thing, bytes):
        return thing.decode()
    if not hasattr(thing, "__dict__"):
        return thing.isoformat()
    fields = {name: value for name, value in vars(thing).items() if value and name not in LEFT_OUT}
    return fields | ({"pull_request": thing.pull_request.number} if "pull_request" in fields else {})


def dump(url):
    if url.startswith("sqlite"):
        with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
            statements = list(connection.iterdump())
    else:
        command = [Postgres.programs() / "pg_dump", "--inserts", "--no-owner", url]
        text = subprocess.run(command, check=True, capture_output=True, text=True).stdout
        statements = re.split(r"(?<=;)\n+(?=[A-Z])", re.sub(r"(?m)^(--|\\(un)?restrict).*\n", "", text))
    return "".join(
        (" ".join(each.split()) if re.match(r"\s*(CREATE TABLE|ALTER)", each) else each.strip()) + "\n"
        for each in statements
    )


async def record(home, url):
    async with FakeGitHub() as github:
        server = Running(home, github)
        server.environment["DATABASE_URL"] = url
        async with server:
            await run_server(github, server)
        await run_action(github, home)
        return dump(url), json.dumps(github.repositories, default=plain, indent=1, ensure_ascii=False)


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
