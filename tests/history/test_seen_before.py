"""`related: errors`: when two errors are the same one, and what the bot says then."""

from datetime import UTC, datetime, timedelta

import pytest

from bot.decide.decision import decide
from bot.decide.gathering import SavedIssues
from bot.decide.phases import analyse, dry_run
from bot.decide.reason import Reason
from bot.decide.state import IssueState
from bot.history.memory import MemoryHistory
from bot.report.fingerprint import Fingerprint, fingerprint
from bot.sources.case import read_case
from bot.sources.source import Gathered
from bot.thread import Comment, Person, Thread
from tests.authoring import ask, own, pack

START = datetime(2025, 1, 1, tzinfo=UTC)
MISSING = "ModuleNotFoundError: No module named 'heron_kernels'"
MOVED = "ImportError: cannot import name 'fused_rows' from 'heron_kernels'"
PLEA = f"It worked before I ran `pip install -U heron`. Please help.\n\n{MOVED}"
LINK = "The same error appears in #41."


def raised(error, path="/home/a/heron/plan.py", function="split"):
    return f'Traceback (most recent call last):\n  File "{path}", line 9, in {function}\n{error}'


async def after(first, body, days=1, rules=None, **thread):
    """The plan for an issue that is filed so long after #41."""
    rules, history = rules or own({"config.yaml": "related: errors"}), MemoryHistory()
    await history.add([read_case(Thread("", first, number=41, created_at=START), rules).entry()])
    later = Thread("", body, number=50, created_at=START + timedelta(days), **thread)
    return dry_run(later, rules, SavedIssues(lambda _: history.find(read_case(later, rules).entry())))


@pytest.mark.parametrize(
    ("first", "second", "days", "is_linked"),
    [
        (MISSING, raised(MISSING), 900, True),
        (MISSING, MISSING, -1, False),
        (MISSING, MISSING.replace("kernels", "ops"), 1, False),
        ("OSError: /a/libheron.so.1: cannot open shared object file",) * 2 + (900, True),
        (
            "OSError: libheron.so.1: cannot open shared object file",
            "OSError: libheron.so.2: cannot open shared object file",
            1,
            False,
        ),
        ("plan.cc:3:10: fatal error: heron/plan.h: No such file or directory",) * 2 + (900, True),
        ("ModuleNotFoundError: No module named 'torch'",) * 2 + (1, False),
        (
            raised("PlanError: /home/a/x.bin has 3 stages at 0x7f"),
            raised(r"PlanError: C:\runs\x.bin has 12 stages at 0xa0", r"C:\src\plan.py"),
            30,
            True,
        ),
        (raised("PlanError: no stage"),) * 2 + (900, True),
        (raised("PlanError: no stage"), raised("PlanError: no stage", function="join"), 1, False),
        (raised("HubError: status 401"), raised("HubError: status 404"), 1, False),
        (
            *(raised(f"PlanError: report this\nwith the following:\n{it}") for it in ("no stage", "a loop")),
            1,
            False,
        ),
        ("PlanError: no stage",) * 2 + (1, False),
        (raised("PlanError: no stage", "<stdin>", "<module>"),) * 2 + (1, False),
        (raised("ImportError: it broke", "/lib/imp.py", "load_dynamic"),) * 2 + (1, False),
        (raised("PlanError: the worker died of signal 9"),) * 2 + (1, False),
        ("ModuleNotFoundError: No module named 'heron._C'",) * 2 + (1, False),
        (raised("ModuleNotFoundError: No module named 'heron._C'"),) * 2 + (1, False),
        (raised("ModuleNotFoundError: No module named 'torch'"),) * 2 + (1, True),
        (raised("TuneError: the trial raised an exception"),) * 2 + (1, False),
        (raised("TimeoutError: no answer from the worker"),) * 2 + (1, False),
        (raised("OSError: exception: access violation reading 0x10"),) * 2 + (1, False),
        (raised("RuntimeError: the GPU made an illegal memory access"),) * 2 + (1, False),
        (raised("subprocess.CalledProcessError: it broke"),) * 2 + (1, False),
    ],
)
async def test_the_rule(first, second, days, is_linked):
    plan = await after(
        first, second, days, own({"config.yaml": "{disable: [system-library, install], related: errors}"})
    )
    assert (LINK in (plan.comment or "")) == is_linked


@pytest.mark.parametrize(("caller", "is_linked"), [("fit", True), ("export", False)])
async def test_unless_only_errors_are_linked_the_same_calls_must_lead_to_it(caller, is_linked):
    first, second = (
        raised('  File "/heron/check.py", line 2, in require\nValueError: bad rank', function=name)
        for name in ("fit", caller)
    )
    assert LINK in (await after(first, second, 900)).comment
    assert (LINK in ((await after(first, second, 900, pack())).comment or "")) == is_linked


def test_a_lack_of_memory_has_no_fingerprint():
    assert fingerprint(ask(raised("RuntimeError: CUDA out of memory.")).report) is None


def test_stored_fingerprints_still_match():
    """If this fails, raise `VERSION` as well as changing the keys here."""
    assert [fingerprint(ask(body).report) for body in (MISSING, raised("PlanError: no stage 3"))] == [
        Fingerprint("549696afc50a232cad4a72f15df482e1", 4),
        Fingerprint("a66f5ea111a1e32c272e97c3dff09253", 4),
    ]


async def test_the_link_comes_with_any_request():
    planned = await after(MOVED, PLEA, repository="lab/heron")
    assert planned.comment.startswith(f"{LINK}\n\n**To help track this down")
    assert [label.name for label in planned.labels] == ["needs-info"]


async def test_earlier_rows_of_the_table_come_first():
    explained = raised("_pickle.UnpicklingError: invalid load key, 'v'.")
    assert LINK not in (await after(explained, explained)).comment
    plan = await after(MISSING, MISSING, author=Person(is_maintainer=True))
    assert (plan.comment, plan.reason) == (None, Reason.BY_MAINTAINER_OR_BOT)
    plan = await after(MISSING, MISSING, rules=own({"config.yaml": "{mode: labels, related: errors}"}))
    assert (plan.comment, plan.similar) == (None, ())  # the server looks nothing up in this mode


async def test_the_link_outlasts_a_request_that_is_answered():
    first, reporter = await after(MOVED, PLEA, repository="lab/heron"), Person("reporter")
    assert first.asks == ("heron",)
    replies = (
        Comment(Person("owner", is_maintainer=True), "Which release?"),
        Comment(reporter, "It is heron 1.4.0."),
    )
    thread = Thread("Fails", PLEA, repository="lab/heron", author=reporter, comments=replies)
    state = IssueState(thread, first.marker, first.comment)
    second = decide(state, analyse(state, Gathered(), pack())[0], pack())
    assert second.comment.startswith(f"{LINK}\n\n") and "- [x] " in second.comment
