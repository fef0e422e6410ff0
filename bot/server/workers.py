"""The pure middle runs in worker processes, where an odd issue can use up only so much memory and time."""

import asyncio
import resource
import signal
import sys
import traceback
from collections.abc import Callable
from functools import cache, partial
from typing import TypeVar

from anyio import to_process

from bot.conversation import Situation, Turn, next_turn
from bot.rules import Rules, load_rules
from bot.triage import Undecided

T = TypeVar("T")

WORKERS = 2  # so that one installation's slow issue holds up no other's
DEADLINE_SECONDS = 10
MEMORY_MIB = 1024


class Workers:
    def __init__(self, deadline: float = DEADLINE_SECONDS) -> None:
        self._deadline = deadline
        self._free = asyncio.Semaphore(WORKERS)  # the wait for it doesn't count against the deadline
        to_process.current_default_process_limiter().total_tokens = WORKERS

    async def warm(self) -> None:
        """Have every worker running, with the rules loaded. anyio ends one that is idle for five minutes."""
        await asyncio.gather(*(self.run(_prepare) for _ in range(WORKERS)))

    async def decide(self, situation: Situation) -> Turn:
        return await self.run(partial(_decide, situation))

    async def run(self, work: Callable[[], T]) -> T:
        try:
            async with self._free, asyncio.timeout(self._deadline):
                return await to_process.run_sync(_within_limits, work, cancellable=True)
        except TimeoutError:  # the deadline, or a pattern's own
            raise Undecided(f"reading it took too long; the limit is {self._deadline:g} s") from None
        except MemoryError:
            raise Undecided(f"reading it took too much memory; the limit is {MEMORY_MIB} MiB") from None


# The rest runs in the worker.


def _within_limits(work: Callable[[], T]) -> T:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole group, and is the server's
    if sys.platform == "linux":  # macOS has no limit that it enforces
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY_MIB * 2**20,) * 2)
    try:
        return work()
    except Exception as error:
        error.add_note(traceback.format_exc())  # the traceback itself can't be sent to the server
        raise


@cache
def _rules() -> Rules:
    return load_rules()


def _prepare() -> None:
    _rules()


def _decide(situation: Situation) -> Turn:
    return next_turn(situation, _rules())
