"""A running server on SQLite, and the things that happen to it."""

import sqlite3
from contextlib import closing

from tests.running import UNPACED, Server


def folder(files):
    return {f".github/ml-triage/{path}": text for path, text in files.items()}


class Running(Server):
    """Each method sends a webhook, and waits for its job."""

    def __init__(self, home, github, more=()):
        self.site = github.url.removesuffix("/api/v3")
        super().__init__(
            home, github.environment | UNPACED | {"DATABASE_URL": f"sqlite:///{home}/db"} | dict(more)
        )
        self.github = github

    async def hears(self, event, payload):
        return await self.outcome(await self.github.webhooks.send(event, payload, self.url))

    async def pushed(self, repository, files):
        await self.hears("push", repository.push(folder(files)))

    async def reread(self, repository, files):
        """Push, and wait until the server has read the new files by itself."""
        delivery = await self.github.webhooks.send("push", repository.push(folder(files)), self.url)
        await self.until(lambda: self.logged("files read", delivery=delivery.guid))

    async def opened(self, repository, body, label=None, **details):
        issue = repository.issue(body, **details)
        if label:
            issue.label(label)
        issue.outcome = (await self.hears("issues", issue.payload("opened")))["outcome"]
        return issue

    async def installed(self, repository):
        added = [{"id": repository.id, "full_name": repository.name}]
        await self.hears("installation", repository.payload(action="created", repositories=added))

    async def knows(self, repository):
        """Install the App, and wait until the files and past issues are read."""
        await self.installed(repository)
        await self.until(lambda: self.logged("history read", repository=repository.name))

    async def checked(self, repository, files):
        await self.hears("pull_request", repository.propose(folder(files)))
        return repository.git.check_runs[-1]

    def rows(self, table, repository, columns="*"):
        return self.sql(f"SELECT {columns} FROM {table} WHERE installation = ?", repository.installation.id)

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.folder / "db", timeout=30)) as connection, connection:
            return connection.execute(statement, values).fetchall()
