import asyncio
import os
import signal
import sys
from datetime import UTC, datetime
from functools import partial

import psutil
import pytest

from benchmarks.odd_input import fill
from benchmarks.workload.signatures import write_signatures
from bot.decide.phases import analyse
from bot.decide.reason import Undecided
from bot.decide.state import IssueState
from bot.server.sandbox.pool import MOST_TASKS, WorkerPool
from bot.server.sandbox.worker import WorkerFailed
from bot.server.settings import HOSTED_WORKER_MIB, read_settings
from bot.sources.source import Gathered
from bot.thread import Thread
from bot.triage import tasks
from tests.running import EXAMPLES, PATIENCE


@pytest.fixture
async def workers(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")  # as `main` does
    monkeypatch.setattr("bot.server.sandbox.pool.IDLE_SECONDS", 0)
    monkeypatch.setattr("bot.server.sandbox.worker.STALL_SECONDS", PATIENCE)
    yield (pool := WorkerPool(HOSTED_WORKER_MIB))
    with pytest.raises(WorkerFailed):
        await pool.run(os._exit, 0)


@pytest.mark.parametrize(
    ("environment", "mib"),
    [
        ({}, 1024),
        ({"DYNO": "web.1"}, 90),
        ({"GAE_ENV": "standard"}, 90),
        ({"DYNO": "web.1", "ML_TRIAGE_WORKER_MEMORY_MIB": "250"}, 250),
    ],
)
def test_the_memory_limit_is_small_on_a_host_unless_it_is_set(environment, mib):
    assert read_settings(environment).worker_memory_mib == mib


async def test_a_task_that_uses_up_its_cpu_time_is_too_slow_even_inside_c(workers, monkeypatch):
    monkeypatch.setattr("bot.server.sandbox.worker.CPU_SECONDS", 0.1)
    worker = await workers.run(os.getpid)
    with pytest.raises(Undecided, match="took too long"):
        await workers.run(sum, range(10**15))
    assert not psutil.pid_exists(worker)


async def test_a_worker_that_is_paused_or_killed_gives_no_verdict_on_its_task(workers, monkeypatch):
    paused = await workers.run(os.getpid)
    os.kill(paused, signal.SIGSTOP)
    with monkeypatch.context() as patch, pytest.raises(WorkerFailed, match="stalled"):
        patch.setattr("bot.server.sandbox.worker.STALL_SECONDS", 0.1)
        await workers.run(os.getpid)
    assert not psutil.pid_exists(paused)
    with pytest.raises(WorkerFailed, match="status -9"):
        await workers.run(signal.raise_signal, signal.SIGKILL)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces the limit")
async def test_a_worker_has_a_memory_limit_and_is_replaced_once_it_is_reached(workers):
    full = await workers.run(os.getpid)
    with pytest.raises(Undecided, match="too much memory; the limit is 90 MiB"):
        await workers.run(partial(bytearray, 90 * 2**20))
    assert not psutil.pid_exists(full)
    # The limit doesn't hold while a task arrives, where running out would leave half of it in the pipe.
    assert await workers.run(len, bytes(90 * 2**20)) == 90 * 2**20


async def test_a_task_that_runs_out_of_memory_in_a_used_worker_is_tried_in_a_new_one(workers):
    used = await workers.run(os.getpid)
    await workers.run(exec, f"import os\nif os.getpid() == {used}: raise MemoryError")
    assert not psutil.pid_exists(used)


async def test_a_hosted_worker_has_room_for_the_largest_body_and_a_large_folder(workers, tmp_path):
    write_signatures(folder := tmp_path / "rules", 500)
    files = tuple((path.relative_to(folder).as_posix(), path.read_bytes()) for path in folder.rglob("*.yaml"))
    body = fill(EXAMPLES["abi-symbol"], "ValueError: x\n")
    state = IssueState(Thread("It fails", body, number=1, created_at=datetime.now(UTC)))
    analysis, _ = await workers.run(partial(tasks.with_rules, files, analyse, state, Gathered()))
    assert analysis.error


async def test_a_spare_stands_in_for_a_stuck_worker_and_then_leaves(workers):
    await workers.trim()
    (resident,) = {await workers.run(os.getpid) for _ in range(5)}
    os.kill(resident, signal.SIGSTOP)
    stuck = asyncio.create_task(workers.run(os.getpid))
    try:
        await asyncio.sleep(0)
        spare = await workers.run(os.getpid)
        await workers.trim()
        assert psutil.pid_exists(spare)
    finally:
        os.kill(resident, signal.SIGCONT)
    assert await stuck == resident != spare
    await workers.trim()
    assert sum(map(psutil.pid_exists, (resident, spare))) == 1


async def test_a_worker_that_has_done_many_tasks_is_replaced_when_idle(workers):
    (worn,) = {await workers.run(os.getpid) for _ in range(MOST_TASKS)}
    await workers.trim()
    fresh = await workers.run(os.getpid)
    await workers.trim()
    assert await workers.run(os.getpid) == fresh != worn
