"""The pool of workers, which limits the memory and CPU time that an issue or a rule file can use.

One worker is always running, which is enough for tasks of a few milliseconds. While it is stuck, spare
workers take the other tasks.
"""

import asyncio
import math
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import TypeVar, TypeVarTuple

from bot.decide.reason import Reason, Undecided
from bot.rules.patterns import SlowPattern
from bot.server.sandbox.worker import CPU_SECONDS, Worker, WorkerFailed
from bot.triage import tasks

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")

MOST_SPARES = 2  # so that one installation's two lanes can never take up every worker
STUCK_SECONDS = 0.2  # a spare starts when tasks are waiting, and none has begun for this long
IDLE_SECONDS = 2  # spares stop after this long with no slow task
MOST_TASKS = 500  # a worker's caches hold some 10 MB after this many, so it is replaced when idle


class WorkerPool:
    def __init__(self, memory_mib: int) -> None:
        self._memory_mib = memory_mib  # for each worker
        self._free = [Worker(memory_mib)]
        self._turns = asyncio.Semaphore()  # one for each free worker, given in the order of asking
        self._size = 1
        self._adding: asyncio.Task[None] | None = None
        self._last_start_at = self._last_slow_at = -math.inf
        self._tasks = 0

    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Raises `Undecided` if the task reaches a limit, and `WorkerFailed` if the fault isn't its own."""
        task = partial(function, *arguments)
        try:
            async with self._borrow() as worker:
                with suppress(MemoryError):  # the memory may have been full of other repositories' rules
                    return await worker.run(task)
                return await worker.run(task)
        except SlowPattern as slow:  # its time-out, like the worker's, counts CPU time
            raise Undecided(Reason.PATTERN_TOO_SLOW, str(slow)) from None
        except TimeoutError:
            raise Undecided(Reason.TOO_SLOW, str(CPU_SECONDS)) from None
        except MemoryError:
            raise Undecided(Reason.TOO_MUCH_MEMORY, str(self._memory_mib)) from None

    async def trim(self) -> None:
        """Stops an idle pool's spare workers, and replaces the last if it is dead or has run many tasks."""
        while self._size > 1 and self._is_idle(self._last_slow_at):
            await self._remove()
        if self._is_idle(self._last_start_at) and (self._tasks >= MOST_TASKS or not self._free[0].is_running):
            self._tasks, self._adding = 0, asyncio.create_task(self._replace())
            await self._adding

    @asynccontextmanager
    async def _borrow(self) -> AsyncIterator[Worker]:
        watching = asyncio.create_task(self._watch())
        try:
            await self._turns.acquire()
        finally:
            watching.cancel()
        worker, self._tasks = self._free.pop(), self._tasks + 1
        self._last_start_at = started = time.monotonic()
        try:
            yield worker
        finally:
            if time.monotonic() - started > STUCK_SECONDS:
                self._last_slow_at = time.monotonic()
            self._release(worker)

    def _release(self, worker: Worker) -> None:
        self._free.append(worker)
        self._turns.release()

    async def _watch(self) -> None:
        """Runs while a task waits for a worker, and starts a spare if the others are stuck."""
        while True:
            await asyncio.sleep(STUCK_SECONDS / 3)
            is_stuck = time.monotonic() - self._last_start_at > STUCK_SECONDS
            if is_stuck and self._size <= MOST_SPARES and not self._is_adding:
                self._adding = asyncio.create_task(self._add())

    async def _add(self) -> None:
        """Starts a worker. It is not reserved for a task, since each task takes the first free worker."""
        worker = Worker(self._memory_mib)
        try:
            with suppress(WorkerFailed):  # its first task starts it again
                await worker.run(_load_pack)
        finally:
            self._size += 1
            self._release(worker)

    async def _remove(self) -> None:
        await self._turns.acquire()
        self._size -= 1
        await self._free.pop(0).stop()

    async def _replace(self) -> None:
        await self._remove()
        await self._add()

    @property
    def _is_adding(self) -> bool:
        return self._adding is not None and not self._adding.done()

    def _is_idle(self, since: float) -> bool:
        is_busy = len(self._free) < self._size or self._is_adding
        return not is_busy and time.monotonic() - since > IDLE_SECONDS


def _load_pack() -> None:
    tasks.pack()
