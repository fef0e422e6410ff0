"""What a release stored is in a folder named for its commit, and those files never change.

A folder has a dump of each kind of database, and the rule files that the release answered by.
"""

import json
import sqlite3
import time
from contextlib import closing
from datetime import datetime
from pathlib import Path

import psycopg

from tests.fake_github.git import Git, PullRequest, Release
from tests.fake_github.world import Comment, Installation, Issue, Repository, User

# These rows are pruned with age, so they are restored as if the release had only just stopped.
# Their age is read from `decisions`, so that table comes last.
AGEING = {"unexplained": "read_at", "feedback": "decided_at", "decisions": "decided_at"}


class Stored:
    def __init__(self, commit):
        self.folder = Path(__file__).parent / commit

    def text(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    @property
    def rule_files(self):
        rules = self.folder / "rules"
        return {path.relative_to(rules).as_posix(): path.read_bytes() for path in rules.rglob("*.*")}

    def restore_database(self, url):
        """Fills an empty database."""

        def script(kind, schema):
            age = f"(SELECT {time.time()} - max(decided_at) FROM {schema}decisions)"
            updates = (f"UPDATE {schema}{table} SET {at} = {at} + {age};" for table, at in AGEING.items())
            return "\n".join([self.text(f"{kind}.sql"), *updates])

        if url.startswith("sqlite"):
            with closing(sqlite3.connect(url.removeprefix("sqlite:///"))) as connection:
                connection.executescript(script("sqlite", ""))
        else:
            with psycopg.connect(url) as connection:
                connection.execute(script("postgresql", "public."))

    def restore_github(self, github):
        """Gives the fake the repositories in `github.json`, and returns them by name."""
        installations = {}
        for fields in json.loads(self.text("github.json"), object_hook=_with_dates):
            number = fields["installation"]["id"]
            github.repositories.append(
                _repository(fields, installations.setdefault(number, Installation(number)))
            )
        return {repository.name: repository for repository in github.repositories}


def _with_dates(fields):
    return {name: datetime.fromisoformat(it) if name.endswith("_at") else it for name, it in fields.items()}


def _repository(fields, installation):
    repository = Repository(fields["name"], installation, fields["id"], labels=fields.get("labels", {}))
    repository.git = _git(fields["git"])
    for stored in fields["issues"].values():
        issue = Issue(repository, **{"body": ""} | stored | {"user": User(**stored["user"])})
        issue.comments = [Comment(issue, **it | {"user": User(**it["user"])}) for it in issue.comments]
        repository.issues[issue.number] = issue
        for event in issue.events:
            event["node_id"] = f"LE_{issue.id}"  # these were not recorded
    for issue in repository.issues.values():
        issue.pull_request = repository.issues.get(issue.pull_request)
    return repository


def _git(fields):
    git = Git(**fields)
    git.commits = {
        sha: {path: text.encode() for path, text in files.items()} for sha, files in git.commits.items()
    }
    git.releases = [Release(**release) for release in git.releases]
    git.pulls = {pull["number"]: PullRequest(**pull) for pull in git.pulls.values()}
    return git
