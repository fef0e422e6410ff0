"""The server's own handler for an issue, in this process, against the fake GitHub and a real database.

Its signatures are made up, so that these tests don't depend on the pack's wording.
"""

import re

from bot.github.app import App
from bot.github.client import open_session
from bot.server.handlers.issues import triage_issue
from bot.server.handlers.resources import Resources
from bot.server.jobs.types import TriageIssue
from bot.store.repositories import Repositories
from bot.store.tables import metadata
from bot.triage.workers import InProcess
from tests.fake_github import MAINTAINER, REPORTER
from tests.serving import folder

FILES = {
    "config.yaml": "related: off",  # these tests file the same report many times over
    "details.yaml": """
widgetlib: {ask: your widgetlib version, packages: [widgetlib]}
gearlib: {ask: your gearlib version, packages: [gearlib]}
serial: {ask: the serial number, given-when: [{prose: serial number is}]}
history: {ask: what you did before}
colour: {ask: the colour, given-when: [{prose: it is blue}]}
""",
    "signatures/widgets/stale.yaml": """
title: A stale widget cache
when: [{error: widget cache is stale}]
advice: Empty the cache.
needs: [widgetlib, serial]
must-match: "RuntimeError: widget cache is stale"
""",
    "signatures/gears/jammed.yaml": """
title: A jammed gear
when: [{error: gear is jammed}]
advice: Oil the gear.
needs: [gearlib]
must-match: "RuntimeError: gear is jammed"
""",
    "signatures/gears/loose.yaml": """
title: A loose gear
when: [{error: gear is loose}]
advice: Tighten the gear.
needs: [history, gearlib, serial, colour]
must-match: "RuntimeError: gear is loose"
""",
    "signatures/gears/odd-noise.yaml": """
title: An odd noise
when: [{error: gear makes a noise}]
needs: [gearlib]
must-match: "RuntimeError: gear makes a noise"
""",
    "signatures/gears/missing.yaml": """
title: A missing part
when: [{error: '/no part called (?P<part>.+)/'}]
advice: Order {part}.
must-match: "RuntimeError: no part called cog"
""",
}


def report(error):
    traceback = 'Traceback (most recent call last):\n  File "run.py", line 3, in <module>\n    main()'
    return f"It stops with this:\n\n```\n{traceback}\nRuntimeError: {error}\n```"


STALE = report("widget cache is stale")
JAMMED = report("gear is jammed")
LOOSE = report("gear is loose")
NOISE = report("gear makes a noise")
QUESTION = "Where can I find the documentation?"
# A body and a title each, for two feature requests that are close, and have no error.
WISH = (
    "Our sharded checkpoints are split over eight ranks. An export that merges the shards into one "
    "safetensors file would let us serve the model from a laptop.",
    "[Feature] Merge sharded checkpoints into one safetensors file on export",
)
SAME_WISH = (
    "After training on four ranks I have a sharded checkpoint. Please let export merge the shards into a "
    "single safetensors file, so that I can serve the model.",
    "[Feature] Export should merge a sharded checkpoint into a safetensors file",
)


class Bot:
    """Each method triages an issue, and leaves the plan that was applied in `issue.plan`."""

    def __init__(self, github, database, model=None):
        self.github, self.database = github, database
        self.resources = Resources(database, InProcess(), model)
        self._files, self._pushed = FILES, {}

    async def __aenter__(self):
        self._session = open_session()
        self.app = App(self._session, self.github.url, self.github.app_id, self.github.private_key)
        return self

    async def __aexit__(self, *_):
        await self._session.close()

    def configure(self, changes=None):
        """From now on, every repository has `FILES` with these changes."""
        self._files = FILES | (changes or {})

    def job(self, kind, issue, name=None, **why):
        repository = issue.repository
        home = {"repository": repository.id, "repository_name": name or repository.name}
        why = {"is_private": repository.is_private} | why if kind is TriageIssue else why
        return kind(delivery="d", installation=repository.installation.id, number=issue.number, **home, **why)

    async def triage(self, issue, **why):
        await self._push(issue.repository)
        job = self.job(TriageIssue, issue, **why)
        async with self.app.installation(job.installation) as client:
            issue.plan = await triage_issue(job, client, self.resources)
        return issue.plan.reason

    async def opens(self, repository, body, by=REPORTER, title="Widgets"):
        issue = repository.issue(body, title, by)
        await self.triage(issue, opened=True)
        return issue

    async def hears(self, issue, text, by=REPORTER):
        issue.comment(text, by)
        return await self.triage(issue)

    async def is_told(self, issue, text, by=MAINTAINER):
        comment = issue.comment(text, by)
        await self.triage(issue, command=comment.id)
        return comment

    async def stored(self):
        """The whole database as text. A row's own `repr` would leave out the middle of a long value."""
        tables = [await self.database.read(table.select()) for table in metadata.sorted_tables]
        return str([tuple(row) for rows in tables for row in rows])

    async def _push(self, repository):
        if (earlier := self._pushed.get(repository, {})) != self._files:
            repository.push(folder(dict.fromkeys(earlier) | self._files))
            self._pushed[repository] = self._files
            await Repositories(self.database).expire_rule_files(repository.installation.id)


def shown(issue):
    """The bot's one comment, as a reader sees it."""
    return issue.reply.body.partition("\n\n<!--")[0]


def still_asked(comment):
    """The requests of a comment that are neither ticked nor folded."""
    return re.findall(r"\n- (?!\[x\]|#)(.*)", comment.rpartition("</details>")[2])
