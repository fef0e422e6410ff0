"""The rules of docs/architecture.md. The layers themselves are in pyproject.toml."""

import subprocess
import sys
from pathlib import Path

from tests.running import ROOT

# An audit hook can't be removed, so this has a process of its own. Python's own late imports don't count.
# Reading the clock raises no audit event, so a profiler watches for the built-in functions that do it.
WATCH_THE_CORE = """
import asyncio, sys, time
from datetime import UTC, date, datetime
from bot.decide.phases import dry_run
from bot.disk import load_rules
from bot.history.memory import MemoryHistory
from bot.review.lint import lint
from bot.sources.case import read_case
from bot.decide.gathering import SavedIssues
from bot.thread import Thread
from bot.workshop.draft import draft

CLOCKS = ("datetime.now", "datetime.utcnow", "datetime.today", "date.today")
rules, seen = load_rules(), []

def note(frame, what):
    if not frame.f_code.co_filename.startswith("<frozen importlib"):
        seen.append(what)

def audit(event, arguments):
    if event.partition(".")[0] in ("open", "os", "socket", "subprocess", "time"):
        note(sys._getframe(1), event)

def profile(frame, event, function):
    if event == "c_call" and (function.__module__ == "time" or function.__qualname__ in CLOCKS):
        note(frame, function.__qualname__)

async def main():
    sys.addaudithook(audit)
    sys.setprofile(profile)
    assert lint(rules, built_in=True) == []
    assert draft([Thread("", "PlanError: the plan has no stages left")], "Add one.", rules)
    history, body = MemoryHistory(), "ModuleNotFoundError: No module named 'heron_kernels'"
    for day in (1, 2):
        thread = Thread("Fails", body, number=day, created_at=datetime(2025, 1, day, tzinfo=UTC))
        await history.add([entry := read_case(thread, rules).entry(with_example=True)])
        plan = dry_run(thread, rules, SavedIssues(lambda _: history.find(entry)))
    assert "#1" in plan.comment
    open("Makefile").close(), datetime.now(), date.today(), time.monotonic()
    print(seen)

asyncio.run(main())
"""


def run(*command):
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


def test_imports_point_one_way_and_the_core_imports_no_io():
    result = run(Path(sys.executable).with_name("lint-imports"), "--no-cache")
    assert result.returncode == 0, result.stdout


def test_the_core_does_no_io_and_reads_no_clock_on_any_of_the_packs_examples():
    result = run(sys.executable, "-c", WATCH_THE_CORE)
    # The script makes these four calls itself, which shows that the watchers work.
    assert result.stdout == "['open', 'datetime.now', 'date.today', 'monotonic']\n", result.stderr
