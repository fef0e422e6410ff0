"""Runs `ml-triage` in a real process, forked from one that has already imported everything.

Importing takes most of the time of a start, and the tests start the program some hundred times. A test of
imports, of the interpreter's options or of memory needs a fresh process instead.
"""

import asyncio
import multiprocessing
import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from multiprocessing.connection import Connection

CONTEXT = multiprocessing.get_context("forkserver")
CONTEXT.set_forkserver_preload(["tests.preloaded"])


class Forked:
    """Like the process of `asyncio.create_subprocess_exec`, with both outputs in `stdout`."""

    @classmethod
    async def start(cls, arguments, environment, cwd):
        self, (output, writer) = cls(), os.pipe()
        with open(os.devnull) as nothing, open(writer, "wb") as pipe:  # noqa: ASYNC230, PTH123
            self._process = _fork(arguments, environment, cwd, (nothing, pipe, pipe))
        self.pid, self.stdout = self._process.pid, asyncio.StreamReader(limit=2**20)
        protocol = asyncio.StreamReaderProtocol(self.stdout)
        await asyncio.get_running_loop().connect_read_pipe(lambda: protocol, os.fdopen(output, "rb"))
        return self

    @property
    def returncode(self):
        return self._process.exitcode

    def send_signal(self, number):
        with suppress(ProcessLookupError):
            os.kill(self.pid, number)

    async def wait(self):
        while self.returncode is None:  # noqa: ASYNC110
            await asyncio.sleep(0.01)
        return self.returncode


def run(arguments, cwd, stdin=""):
    """Like `subprocess.run`, with the outputs captured as text."""
    with tempfile.TemporaryFile() as given, tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        os.pwrite(given.fileno(), stdin.encode(), 0)
        process = _fork(arguments, dict(os.environ), cwd, (given, out, err))
        process.join()
        outputs = (os.pread(file.fileno(), file.tell(), 0).decode() for file in (out, err))
        return subprocess.CompletedProcess(arguments, process.exitcode, *outputs)


def _fork(arguments, environment, cwd, files):
    copies = [Connection(os.dup(file.fileno())) for file in files]  # a form that multiprocessing can pass on
    process = CONTEXT.Process(target=_main, args=(arguments, environment, cwd, copies), daemon=True)
    process.start()
    for copy in copies:
        copy.close()
    return process


def _main(arguments, environment, cwd, files):
    from bot.cli import main

    for standard, file in enumerate(files):
        os.dup2(file.fileno(), standard)
        file.close()
    sys.stdin, sys.stdout, sys.stderr = (
        os.fdopen(standard, mode, encoding="utf-8") for standard, mode in enumerate("rww")
    )
    sys.stderr.reconfigure(line_buffering=True, errors="backslashreplace")  # as Python's own
    os.environ.clear()
    os.environ.update(environment)
    os.chdir(cwd)
    sys.argv = ["ml-triage", *arguments]
    main()
