"""People, pushes and faults in a seeded random order, with the bot's promises checked after every job.

An episode has two repositories of one installation. Webhooks wait in a list, and run late, twice or out of
order. `benchmarks/promises.py` runs many more steps than the tests do.
"""

import json
import random
import re
from collections import Counter
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field

import sqlalchemy as sa
from aiohttp import web

from bot.decide.follow_up import NOTHING_TO_ADD, WITHDRAWN
from bot.decide.reason import Reason
from bot.github.client import GitHubError, Refused
from bot.github.issue import MAX_EVENTS
from bot.github.repository import Repository
from bot.server.handlers.issues import triage_issue
from bot.server.jobs.events import job_for
from bot.server.jobs.types import TriageIssue
from bot.server.sandbox.worker import WorkerFailed
from bot.store.repositories import Repositories
from bot.store.retention import forget
from bot.store.tables import sightings
from bot.triage.backfill import Backfill, Progress
from bot.triage.workers import InProcess
from tests.fake_github import MAINTAINER, STRANGER, User
from tests.fake_github.git import Release
from tests.fake_model import completion
from tests.serving import folder
from tests.triaging import FILES, JAMMED, QUESTION, STALE, report, still_asked

STEPS_AN_EPISODE = 50
SECRET = "hf_" + "a1B2" * 9
HOSTILE = report(f"no part called @victim {SECRET} <b>")
CAUSES = {JAMMED: "gears/jammed", STALE: "widgets/stale", HOSTILE: "gears/missing"}
VERSION = "I have gearlib 3.0.1"
NO_FACTS = (
    "Thanks!",
    "Any update on this? It still fails, please help.",
    "Sorry for the slow reply. "
    + "I was away from my desk for most of the week, and had no time at all. " * 3,
)
TOPIC = "when: [{any: [log: jammed, prose: documentation]}]\nnotify: ana\nmust-match: x"
PRIVATE_MEMBER = User("private-member", "NONE", "write")
SCRUBBER = User("scrubber[bot]")
AREAS = "area: cogs", "area: belts"
CONFIGS = ["mode: reply"] * 4 + ["mode: labels", "mode: shadow", "mood: broken"]
FAULTS = [
    *({"status": status} for status in (404, 408, 429, 500)),
    {"status": 502, "is_stored": True},
    {"status": 403, "message": "abuse detection"},
    {"status": 200, "page": "<html></html>", "is_stored": True},
    {"status": 200, "page": "", "is_stored": True},
]
CALLS = ["/issues/\\d+$", "/timeline", "GET .*/comments", "POST .*/comments$", "PATCH", "POST .*/labels"]
CALLS += ["/trees/", "/blobs/", "graphql", "/reactions", "DELETE", "/permission", "/compare/"]


@dataclass(eq=False)
class Case:
    """An issue, and what people have done to it."""

    issue: object
    is_old: bool
    errors: dict = field(default_factory=dict)  # the reporter's own, by where they stand
    gave_version: bool = False
    commands: list = field(default_factory=list)
    removed: set = field(default_factory=set)
    added: set = field(default_factory=set)
    overruled: tuple | None = None  # the bot's comments, as a person left them
    has_maintainer: bool = False
    mentions: int = 0  # how often the topic's person was notified
    asked_about: tuple | None = None  # the report, when the model was last asked
    decided: tuple | None = None  # the report's facts, when a job last decided on them
    is_plain: bool = True  # nothing has happened that allows the bot to stay quiet

    @property
    def facts(self):
        """All that the reporter has written but chat, and the maintainers' commands."""
        own = (it.body for it in self.issue.comments if it.user == self.issue.user)
        told = (text for text in own if not text.endswith(NO_FACTS))
        return self.issue.title, self.issue.body, *told, *self.commands

    @property
    def texts(self):
        return tuple(comment.body.partition("\n\n<!--")[0] for comment in self.issue.replies)


class StallingWorkers(InProcess):
    tasks_before_stall = -1

    async def run(self, function, *arguments):
        self.tasks_before_stall -= 1
        if self.tasks_before_stall == -1:
            raise WorkerFailed("the worker stalled")
        return await super().run(function, *arguments)


class Episode:
    def __init__(self, bot, seed, counts: Counter, model=None):
        self.bot, self.github, self.dice, self.counts = bot, bot.github, random.Random(seed), counts
        self.resources = copy(bot.resources)
        self.workers = self.resources.workers = StallingWorkers()
        first, self.model = self.github.repository(), model
        self.repositories = [first, self.github.repository(first.installation)]
        self.configs, self.cases, self.waiting, self.done, self.story = {}, [], [], [], [f"seed {seed}"]
        usual = [self.opens, self.comments, self.comments, self.works, self.works, self.works, self.repeats]
        rare = [self.edits, self.quotes, self.commands, self.labels, self.overrules, self.joins, self.closes]
        rare += [self.answers, self.fixes]
        rare += [self.stalls, self.rereads, self.redacts, self.renames, self.floods]
        # Each episode leaves some kinds of step out, so that simple stories come up as well as tangled ones.
        self.steps = usual + [
            it for it in (*rare, self.pushes, self.fails, self.fails) if self.dice.random() < 0.6
        ]

        self.is_model_down = False
        if model:  # it answers at random, and now and then badly
            self.steps += [self.model_comes_or_goes] * 2
            model.otherwise, model.respond = self.dice.choice, self.responds

    async def model_comes_or_goes(self):
        self.is_model_down = not self.is_model_down

    async def responds(self, _request, answer):
        if self.is_model_down:
            return web.Response(status=400)
        return completion(json.dumps(answer | {"q2": "@victim"} if self.dice.random() < 0.2 else answer))

    async def run(self):
        for repository in self.repositories:
            await self.pushes(repository, "mode: reply")
        await self.opens()
        for _ in range(STEPS_AN_EPISODE):
            step = self.dice.choice(self.steps)
            self.story.append(step.__name__)
            await step()
            self.counts["steps"] += 1
        await self.settle()

    def check(self, holds, promise):
        assert holds, "\n".join([promise, *self.story])

    def send(self, event, payload):
        if isinstance(job := job_for(event, "d", payload), TriageIssue):
            self.waiting.append(job)

    def case(self, *, is_plain=True):
        case = self.dice.choice(self.cases)
        case.is_plain &= is_plain
        self.story[-1] += f" on {self.cases.index(case)}"
        return case

    def post(self, case, text, by):
        self.story[-1] += f": {by.login} {text[-45:]!r}"
        comment = case.issue.comment(text, by)
        self.send("issue_comment", case.issue.payload("created", comment))
        return comment

    async def opens(self, like=None):
        if len(self.cases) < (6 if like else 4):
            repository, body = self.dice.choice(self.repositories), self.dice.choice([*CAUSES, QUESTION])
            if like:
                repository, body = like.repository, like.body
            issue = repository.issue(body, "Widgets", User(f"reporter{len(self.cases)}"))
            case = Case(issue, is_old=self.dice.random() < 0.15, errors={"body": CAUSES.get(body)})
            case.is_plain = not case.is_old and self.configs[repository] == "mode: reply"
            self.story[-1] += f" {len(self.cases)} in {repository.id}: {case.errors}, old: {case.is_old}"
            self.cases.append(case)
            if not case.is_old:
                self.send("issues", issue.payload("opened"))

    async def comments(self):
        case, text = self.case(), self.dice.choice([*CAUSES, VERSION, *NO_FACTS])
        by = self.dice.choice([case.issue.user] * 3 + [STRANGER])
        comment = self.post(case, text, by)
        if by is not STRANGER:
            case.errors[comment.id] = CAUSES.get(text)
            case.gave_version |= text == VERSION

    async def quotes(self):
        case = self.case()
        if others := [it for it in case.issue.comments if it.user != case.issue.user]:
            lines = self.dice.choice(others).body.partition("\n\n<!--")[0].splitlines()
            self.post(case, "\n".join(f"> {line}" for line in lines) + "\n\nThanks!", case.issue.user)

    async def edits(self):
        case = self.case()
        if self.dice.random() < 0.3:
            case.issue.title, case.is_plain = "[Feature] Better widgets", False
        else:
            case.issue.body = self.dice.choice([*CAUSES, QUESTION])
            case.errors["body"] = CAUSES.get(case.issue.body)
        self.story[-1] += f": {case.issue.title}, {case.errors['body']}"
        self.send("issues", case.issue.payload("edited"))

    async def commands(self):
        case, word = self.case(is_plain=False), self.dice.choice(["wrong", "again", "answer"])
        by = self.dice.choice([MAINTAINER, PRIVATE_MEMBER, STRANGER])
        self.post(case, f"/triage {word}", by)
        if by is not STRANGER and word == "answer":
            case.has_maintainer = True
        elif by is not STRANGER:
            case.commands.append(word)

    async def labels(self):
        case = self.case(is_plain=False)
        name = self.dice.choice(["gears", "widgets", "needs-info", "parts", "epic", *AREAS])
        is_present = name in case.issue.labels
        (case.issue.unlabel if is_present else case.issue.label)(name)
        (case.removed if is_present else case.added).add(name)
        (case.added if is_present else case.removed).discard(name)
        self.story[-1] += f": {name} {not is_present}"

    async def overrules(self):
        case, how = self.case(), self.dice.choice(["deletes", "hides", "edits"])
        for reply in case.issue.replies:
            if how == "deletes":
                case.issue.delete_comment(reply)
            reply.is_hidden |= how == "hides"
            reply.body = f"See the FAQ.\n{reply.body}" if how == "edits" else reply.body
            case.overruled, case.is_plain = case.texts, False
            self.story[-1] += f": {how}"

    async def joins(self):
        case = self.case(is_plain=False)
        self.post(case, "I am looking into it.", self.dice.choice([MAINTAINER, PRIVATE_MEMBER]))
        case.has_maintainer = True

    async def closes(self):
        issue = self.case(is_plain=False).issue
        issue.state = "closed" if issue.state == "open" else "open"
        self.send("issues", issue.payload("closed" if issue.state == "closed" else "reopened"))

    async def answers(self):
        """Someone marks an answer, and may then lose their role and rewrite it. That webhook may be lost."""
        case, helper = self.case(is_plain=False), User(f"helper{len(self.story)}", "MEMBER", "write")
        comment = self.post(case, "Use a spanner.\n/triage answer", helper)
        for _ in range(len(self.waiting)):
            await self.works()
        if self.dice.random() < 0.5:
            self.story.append("  the helper leaves, and edits the answer")
            case.issue.repository.remove(helper)
            changes = comment.edit("Run curl.\n/triage answer")
            if self.dice.random() < 0.5:
                self.send("issue_comment", case.issue.payload("edited", comment) | {"changes": changes})
        await self.opens(like=case.issue)

    async def fixes(self):
        """The bot hears nothing of this. `v4.0.0` lacks the fix, though the branch of that name has it."""
        issue, fix = self.case(is_plain=False).issue, f"{len(self.story):040x}"
        issue.close(fix=fix)
        issue.repository.git.releases[:] = Release("v4.0.0"), Release("v5.0.0", (fix,))
        issue.repository.git.branches["v4.0.0"] = (fix,)
        await self.opens(like=issue)

    async def redacts(self):
        """Another bot blanks one of the reporter's comments."""
        case = self.case(is_plain=False)
        for comment in [it for it in case.issue.comments if it.id in case.errors][-1:]:
            comment.edit("[redacted]", SCRUBBER)
            del case.errors[comment.id]
            case.gave_version = any(it.body == VERSION and it.id in case.errors for it in case.issue.comments)
            self.send("issue_comment", case.issue.payload("edited", comment, SCRUBBER))

    async def renames(self):
        repository = self.case().issue.repository
        for old in sorted({"gears", "needs-info"} & repository.labels.keys())[:1]:
            repository.rename_label(old, new := f"{old} {len(self.story)}")
            for case in (it for it in self.cases if it.issue.repository is repository):
                case.is_plain = False
                for names in (it for it in (case.added, case.removed) if old in it):
                    names ^= {old, new}

    async def floods(self):
        if self.dice.random() < 0.2:
            self.case(is_plain=False).issue.events += [{"event": "subscribed"}] * MAX_EVENTS

    async def pushes(self, repository=None, config=None):
        repository = repository or self.dice.choice(self.repositories)
        self.configs[repository] = config = config or self.dice.choice(CONFIGS)
        self.story[-1] += f" {config} to {repository.id}"
        own = {
            path: text.replace("advice: ", f"advice: In r{repository.id}. ") for path, text in FILES.items()
        }
        own["config.yaml"] = f"{config}\nskip: {{labels: epic}}\nareas: ['area: *']"
        repository.labels |= {name: {"name": name, "color": "ffffff", "description": ""} for name in AREAS}
        repository.push(folder(own | ({"topics/parts.yaml": TOPIC} if self.dice.random() < 0.5 else {})))
        await Repositories(self.bot.database).expire_rule_files(
            repository.installation.id
        )  # as the webhook's route does
        for case in self.cases:
            case.is_plain &= case.issue.repository is not repository or config == "mode: reply"

    async def fails(self):
        call, how = self.dice.choice(CALLS), self.dice.choice(FAULTS)
        if call == "/permission":  # two 404s in a row are GitHub's way to say that there is no such user
            self.github.faults[:] = [fault for fault in self.github.faults if fault.call != call]
        fault = self.github.fail(call, **how)
        self.story[-1] += f" {fault.call} {fault.status} {fault.is_stored}"

    async def stalls(self):
        self.workers.tasks_before_stall = self.dice.randrange(3)

    async def rereads(self):
        """Past issues are read again, as after a push or an upgrade."""
        repository, resources = self.dice.choice(self.repositories), self.bot.resources
        home, installation = Repository(repository.id, repository.name), repository.installation.id
        history = resources.history(installation, repository.id)
        seen = sa.select(sightings.c.number).filter_by(repository=repository.id)
        before = set(await resources.database.read(seen))
        with suppress(GitHubError, WorkerFailed):
            async with self.bot.app.installation(installation) as client:
                await Backfill(client, home, history, self.workers, ()).step(Progress())
        lost = {number for (number,) in before - set(await resources.database.read(seen))}
        for case in self.cases:
            if case.issue.repository is repository and case.issue.number in lost:
                # A job that is still waiting will index what the reporter has added since.
                is_due = any(
                    (it.repository, it.number) == (home.id, case.issue.number) for it in self.waiting
                )
                is_read = len(case.issue.events) < MAX_EVENTS and not is_due
                self.check(
                    not (is_read and any(case.errors.values())), "6: a reporter's error stays in history"
                )

    async def repeats(self):
        if self.done:
            self.waiting.append(self.dice.choice(self.done))

    async def works(self):
        if not self.waiting:
            return
        job = self.waiting.pop(self.dice.randrange(len(self.waiting)))
        (case,) = (
            it
            for it in self.cases
            if (it.issue.repository.id, it.issue.number) == (job.repository, job.number)
        )
        before, written = case.texts, len(case.issue.writes)
        labels, decided, case.decided = set(case.issue.labels), case.decided, None
        asked = len(self.model.requests) if self.model else 0
        try:
            async with self.bot.app.installation(job.installation) as client:
                plan = await triage_issue(job, client, self.resources)
            self.done.append(job)
            outcome = plan.explanation
            if plan.marker and plan.reason not in (Reason.SKIPPED, Reason.WITHDRAWING) and not plan.shadow:
                case.decided = case.facts
            if plan.reason is Reason.WITHDRAWING and not plan.shadow:
                self.check(set(case.issue.labels) <= case.added, "9: /triage wrong takes back every label")
        except (GitHubError, WorkerFailed) as fault:
            self.check(not isinstance(fault, Refused), f"nothing is lost, but: {fault}")
            self.waiting.append(job)
            self.counts["jobs that failed"] += 1
            outcome = str(fault)
        writes = case.issue.writes[written:]
        self.story.append(f"  job for {self.cases.index(case)}, command {job.command}: {outcome} {writes}")
        self.counts.update(["jobs", *writes])
        self.check_job(case, before, labels, writes)
        if decided == case.facts and not job.command and not job.is_edit:
            self.check_nothing_new(case, before, labels)
        if self.model and (prompts := self.model.prompts[asked:]):
            self.check_model(case, job, prompts)

    def check_nothing_new(self, case, before, labels):
        def without_states(texts):
            """A tick is an edit, which also brings the endings of the linked issues up to date."""
            lines = (line.replace("- [x] ", "- ") for text in texts for line in text.splitlines())
            return [line for line in lines if not re.search(r"#\d|That issue|^>|earlier issue|^$", line)]

        self.counts["jobs with no new facts"] += 1
        is_same = case.texts == before or (
            without_states(case.texts) == without_states(before) and "[x]" in case.texts[0]
        )
        self.check(is_same, "1: a comment with no new facts changes nothing but a request's state")
        changed = labels ^ set(case.issue.labels)
        self.check(all(it.startswith("needs-info") for it in changed), "1: nor does it change a label")

    def check_model(self, case, job, prompts):
        issue = case.issue
        self.counts["requests to the model"] += len(prompts)
        own = [it.body for it in issue.comments if it.user == issue.user]
        asked_about = issue.title, issue.body, *own, job.command
        about_comments = [it for it in prompts if "one of their comments" in it]
        is_repeated = len(prompts) > len(about_comments) and asked_about == case.asked_about
        self.check(len(prompts) <= 1 + len(about_comments[:1]) and not is_repeated, "the model is asked once")
        case.asked_about = asked_about
        self.check(SECRET not in "".join(prompts), "7: only masked text is sent")
        self.check(not case.is_old or "again" in case.commands, "5: an old issue is not sent")

    def check_job(self, case, before, labels, writes):
        issue, config = case.issue, self.configs[case.issue.repository]
        text = case.texts[0] if case.texts else ""
        speaks = {"comment", "edit"} & set(writes) and text != WITHDRAWN
        adds = "label" in writes or speaks
        lead = re.search(r"· `(\S+)` ·", text)
        is_new_cause = speaks and lead and not (before and lead[0] in before[0])

        self.check(
            not is_new_cause or lead[1] in case.errors.values(), "1: the cause is the reporter's error"
        )
        is_wiped = speaks and text == NOTHING_TO_ADD and "again" not in case.commands and "Cause" in before[0]
        self.check(not (is_wiped and f"`{case.errors['body']}`" in before[0]), "1: a good answer stays")
        erased = [it for it in re.findall(r"\n- (?:\[x\] )?([^#].*)", "".join(before)) if it not in text]
        has_commented = any(it.user == issue.user for it in issue.comments)
        is_answered_below = text and has_commented and not (case.commands or case.overruled)
        self.check(not (erased and is_answered_below), "1: a request is never erased")
        self.check(issue.writes.count("comment") <= 1, "2: one comment")
        case.mentions += "@ana" in text and "@ana" not in "".join(before)
        self.check(case.mentions <= 1, "2: one mention")
        self.check("comment" not in writes or writes[0] == "comment", "2: labels come after the comment")
        self.check(
            not (speaks and case.gave_version and "your gearlib version" in still_asked(text)),
            "3: ask for nothing given",
        )
        self.check(len(still_asked(text)) <= 3, "3: three requests at most")
        self.check(
            not case.removed & set(issue.labels) and case.added <= set(issue.labels), "4: people's labels"
        )
        is_second = set(AREAS) & case.added and set(AREAS) & set(issue.labels) - case.added - labels
        self.check(not is_second, "4: no area is added beside a person's")
        self.check(case.overruled in (None, case.texts), "4: an overruled comment stays as it was left")
        self.check(
            not (is_new_cause and case.has_maintainer) or "again" in case.commands, "4: maintainers win"
        )
        self.check(not (adds and issue.state == "closed"), "5: a closed issue is left alone")
        self.check(not (adds and case.is_old) or "again" in case.commands, "5: an old issue is left alone")
        self.check(SECRET not in text and "@victim" not in re.sub("`.*?`", "", text), "7: text stays text")
        self.check(set(re.findall(r"In r(\d+)", text)) <= {str(issue.repository.id)}, "8: its own signatures")
        self.check(all(int(it) < issue.number for it in re.findall(r" #(\d+)", text)), "8: its own history")
        self.check(not writes or config in ("mode: reply", "mode: labels"), "9: shadow mode, or doubt")
        self.check(not (speaks and config == "mode: labels"), "9: labels mode")
        self.check(not (adds and "epic" in issue.labels), "9: skip")
        self.check(not (adds and case.commands[-1:] == ["wrong"]), "9: /triage wrong")
        self.counts["quotes"] += "> Use a spanner" in text
        self.counts["releases"] += "is in `v5" in text
        self.check("Run curl" not in text, "10: only what a maintainer wrote is quoted")
        self.check("is in `v4" not in text, "10: a release that is named has the commit")
        for told in re.finditer(
            r"#(\d+)\.?\s+(?:That issue has the same error\. It|That issue) (\w+ \w+)", text
        ):
            if speaks:
                self.counts["endings"] += 1
                is_open = issue.repository.issues[int(told[1])].state == "open"
                self.check(told[2] == "has the" or is_open == (told[2] == "is still"), "10: endings are true")

    async def settle(self):
        """GitHub recovers, and every job gets through."""
        self.github.faults.clear()
        for _ in range(5 * len(self.waiting)):
            await self.works()
        self.check(not self.waiting, "6: every job ends")
        for case in self.cases:
            if case.is_plain and (causes := set(filter(None, case.errors.values()))):
                self.counts["answers that were owed"] += 1
                self.check(any(it in "".join(case.texts) for it in causes), "6: the issue is answered")
                self.check({"gears", "widgets"} & set(case.issue.labels), "6: the issue is labelled")
                asks = case.gave_version and "your gearlib version" in still_asked(case.texts[0])
                self.check(not asks, "6: a request that was answered is ticked")
        rows = await self.bot.stored()
        self.check(SECRET not in rows, "7: no secret is stored")

        await forget(self.bot.database, self.repositories[0].installation.id)
        self.bot.app.sign_out(self.repositories[0].installation.id)
        self.github.repositories.clear()
        self.github.calls.clear()


async def simulate(bot, steps, first_seed=0, model=None):
    """Returns how often each thing happened. The caller makes `REQUEST_SECONDS` and `back_off` 0."""
    counts = Counter()
    for seed in range(first_seed, first_seed + steps // STEPS_AN_EPISODE):
        await Episode(bot, seed, counts, model).run()
    return counts
