"""One worker process, which runs pickled tasks within limits on CPU time and memory.

It limits CPU time, which depends on the input, and not elapsed time, which depends on the machine's load.
"""

import asyncio
import os
import pickle
import resource
import signal
import sys
import traceback
from asyncio.subprocess import PIPE, Process
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import TypeVar, cast

T = TypeVar("T")

CPU_SECONDS = 10
STALL_SECONDS = 30
_LENGTH_BYTES = 8  # that start a reply


class WorkerFailed(Exception):
    """The worker stalled or was killed. That says nothing about the task, which is worth another try."""


class Worker:
    """The process starts with the first task, and again with the first task after it has ended."""

    def __init__(self, memory_mib: int) -> None:
        self._memory_mib = memory_mib
        self._process: Process | None = None

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.returncode is None

    async def run(self, task: Callable[[], T]) -> T:
        """Raises TimeoutError or MemoryError if the task reaches a limit."""
        request = pickle.dumps((task, CPU_SECONDS, self._memory_mib * 2**20))
        try:
            result, error = pickle.loads(await self._exchange(request))
        except BaseException:  # the reply may still come, and the next task would take it for its own
            await self.stop()
            raise
        if isinstance(error, MemoryError):  # Python keeps much of the memory that it has freed
            await self.stop()
        if error:
            raise error
        return cast(T, result)

    async def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()

    async def _exchange(self, request: bytes) -> bytes:
        if not self.is_running:
            self._process = await asyncio.create_subprocess_exec(
                *(sys.executable, "-P", "-m", __name__),
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
                stdin=PIPE,
                stdout=PIPE,
            )
        process = self._process
        assert process and process.stdin and process.stdout
        try:
            async with asyncio.timeout(STALL_SECONDS):
                process.stdin.write(request)
                with suppress(asyncio.IncompleteReadError):
                    length = int.from_bytes(await process.stdout.readexactly(_LENGTH_BYTES))
                    return await process.stdout.readexactly(length)
                status = await process.wait()
        except TimeoutError:
            raise WorkerFailed(f"the worker stalled for {STALL_SECONDS} s") from None
        if status == -signal.SIGPROF:
            raise TimeoutError
        raise WorkerFailed(f"the worker ended with status {status}")


def _serve() -> None:
    """Runs in the worker process, and takes tasks until the server closes the pipe."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches the whole process group
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    signal.signal(signal.SIGPROF, signal.SIG_DFL)
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    with suppress(EOFError, pickle.UnpicklingError):
        while True:
            reply = _reply(*pickle.load(sys.stdin.buffer))
            replies.write(len(reply).to_bytes(_LENGTH_BYTES) + reply)
            replies.flush()


def _reply(task: Callable[[], object], cpu_seconds: float, memory_bytes: int) -> bytes:
    try:
        with _limits(cpu_seconds, memory_bytes):
            return pickle.dumps((task(), None))
    except Exception as error:
        error.add_note(traceback.format_exc())  # the traceback itself can't be pickled
        return pickle.dumps((None, error))


@contextmanager
def _limits(cpu_seconds: float, memory_bytes: int) -> Iterator[None]:
    """Limits CPU time and memory during a task only, so that the worker can always read one and reply."""
    # Unlike RLIMIT_AS, this leaves out the libraries' code, which all the workers share.
    usual, hard = resource.getrlimit(resource.RLIMIT_DATA)
    if sys.platform == "linux" and not 0 <= usual <= memory_bytes:  # macOS doesn't enforce the limit
        resource.setrlimit(resource.RLIMIT_DATA, (memory_bytes, hard))
    signal.setitimer(signal.ITIMER_PROF, cpu_seconds)  # SIGPROF ends the process, even inside a C library
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, (usual, hard))
        signal.setitimer(signal.ITIMER_PROF, 0)


if __name__ == "__main__":
    _serve()
