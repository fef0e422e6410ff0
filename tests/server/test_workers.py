import os
import sys
import time
from functools import partial

import pytest
from anyio import BrokenWorkerProcess

from bot.server.workers import Workers
from bot.triage import Undecided


async def test_a_worker_has_a_deadline_and_a_memory_limit_and_is_replaced():
    """One test, since anyio's pool ends with the task that started it."""
    worker = await Workers().run(os.getpid)
    with pytest.raises(Undecided, match=r"too long; the limit is 0\.2 s"):
        await Workers(deadline=0.2).run(partial(time.sleep, 600))
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)

    if sys.platform == "linux":
        with pytest.raises(Undecided, match="too much memory; the limit is 1024 MiB"):
            await Workers().run(partial(bytearray, 1100 * 2**20))

    # A worker that is killed has given no verdict, so its job is tried again.
    with pytest.raises(BrokenWorkerProcess):
        await Workers().run(partial(os._exit, 1))
    assert await Workers().run(os.getpid) not in (worker, os.getpid())
