"""The pure middle runs in worker processes, where an odd issue can use up only so much memory and time."""

import asyncio
import resource
import signal
import sys
import traceback
from collections.abc import Callable
from functools import partial
from typing import TypeVar, TypeVarTuple

from anyio import to_process

from bot.server import work
from bot.triage import Undecided

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

WORKERS = 2  # so that one installation's slow issue holds up no other's
DEADLINE_SECONDS = 10
MEMORY_MIB = 1024


class Workers:
    def __init__(self, deadline: float = DEADLINE_SECONDS) -> None:
        self._deadline = deadline
        self._free = asyncio.Semaphore(WORKERS)  # the wait for it doesn't count against the deadline
        to_process.current_default_process_limiter().total_tokens = WORKERS

    async def warm(self) -> None:
        """Have every worker running, with the pack loaded. anyio ends one that is idle for five minutes."""
        await asyncio.gather(*(self.run(work.prepare) for _ in range(WORKERS)))

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        try:
            async with self._free, asyncio.timeout(self._deadline):
                return await to_process.run_sync(
                    _within_limits, partial(function, *arguments), cancellable=True
                )
        except TimeoutError:  # the deadline, or a pattern's own
            raise Undecided(f"reading it took too long; the limit is {self._deadline:g} s") from None
        except MemoryError:
            raise Undecided(f"reading it took too much memory; the limit is {MEMORY_MIB} MiB") from None


def _within_limits(task: Callable[[], T]) -> T:
    """Runs in the worker."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and is the server's
    if sys.platform == "linux":  # macOS has no limit that it enforces
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_MIB * 2**20,) * 2)
    try:
        return task()
    except MemoryError:
        work.rules_from.cache_clear()  # or one repository's rules would leave no room for the next's
        raise
    except Exception as error:
        error.add_note(traceback.format_exc())  # the traceback itself can't be sent to the server
        raise
