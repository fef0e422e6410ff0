"""Builds a repository's own rule files in memory, for tests of the pure core."""

from functools import cache, cached_property
from textwrap import dedent

from bot.decide.gathering import SavedIssues
from bot.decide.phases import dry_run
from bot.disk import load_rules
from bot.rules.loading import Folder, lay_over
from bot.sources.case import diagnose_newest
from bot.thread import Thread

pack = cache(load_rules)


def own(files):
    """The pack, with these files laid over it."""
    content = {
        path: text if isinstance(text, bytes) else dedent(text).encode() for path, text in files.items()
    }
    return lay_over(pack(), Folder("own", content))


def signature(*lines, advice="Try this."):
    return "\n".join(
        ["title: A cause", *lines, *([f"advice: {advice}"] if advice else []), "must-match: unused"]
    )


def with_signatures(**texts):
    """Each keyword is a signature of the category `local`."""
    rules = own({f"signatures/local/{name}.yaml": text for name, text in texts.items()})
    assert not rules.problems
    return rules


class DryRun:
    """A thread's plan, with the report and the diagnosis behind it."""

    def __init__(self, thread, rules, latest_release=""):
        self.thread, self.rules = thread, rules
        self.plan = dry_run(thread, rules, SavedIssues(latest_release=latest_release))

    @cached_property
    def report(self):
        thread = self.thread
        return self.rules.read(thread.title, (thread.body, *thread.follow_ups), thread.repository)

    @property
    def diagnosis(self):
        return diagnose_newest(self.report, self.rules)[1]


def ask(body, title="", rules=None, latest_release="", **thread):
    return DryRun(Thread(title, body, **thread), rules or pack(), latest_release)
