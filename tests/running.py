"""Real processes for the tests and benchmarks: `ml-triage serve`, and PostgreSQL."""

import asyncio
import json
import os
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import aiohttp

from tests.forking import Forked

ROOT = Path(__file__).parent.parent
IS_TEST = "pytest" in sys.modules  # a benchmark measures a fresh process
SERVE = (sys.executable, "-m", "bot", "serve")
CLASSES = ("abi-symbol", "cuda-library", "out-of-memory", "parallel-map-hang")
EXAMPLES = {name: (ROOT / "examples" / f"{name}.md").read_text(encoding="utf-8") for name in CLASSES}
PATIENCE = 180  # seconds; it only keeps a failing test from hanging, even on a busy machine
ADMIN_TOKEN = "the-test-admin-token"
ADMIN = {"Authorization": f"Bearer {ADMIN_TOKEN}"}  # the headers that open the pages and metrics
UNPACED = {"ML_TRIAGE_WRITES_PER_MINUTE": "1000000", "ML_TRIAGE_WRITES_PER_HOUR": "1000000"}


async def until(condition, seconds=PATIENCE, explain=lambda: ""):
    """Wait for something to come true."""
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"it never happened\n{explain()}"
        await asyncio.sleep(0.02)
    return result


class Server:
    """`ml-triage serve`, with nothing of the caller's environment. By default its database is in `folder`."""

    def __init__(self, folder: Path, environment, command=SERVE, cwd=ROOT):
        usual = {"PATH": os.environ["PATH"], "HOME": str(folder), "PORT": "0"}
        self.environment = usual | {"ML_TRIAGE_ADMIN_TOKEN": ADMIN_TOKEN} | environment
        self.folder, self.command, self.cwd = folder, command, cwd
        self.log = []  # the lines of its output that are JSON
        self._lines = []
        self._outcomes = {}  # by delivery

    async def __aenter__(self):
        await self.start()
        return self

    async def __aexit__(self, *_):
        await self.kill()

    @property
    def output(self):
        """All that it has printed, over all its runs."""
        return "".join(self._lines)

    async def launch(self):
        is_usual = self.cwd == ROOT and not any(name.startswith("PYTHON") for name in self.environment)
        if IS_TEST and is_usual and tuple(self.command[:-1]) == SERVE[:-1]:
            self.process = await Forked.start(self.command[-1:], self.environment, self.cwd)
        else:
            self.process = await asyncio.create_subprocess_exec(
                *self.command,
                env=self.environment,
                cwd=self.cwd,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
                limit=2**20,
            )
        self._reader = asyncio.create_task(self._read(self.process.stdout))

    async def start(self):
        starts = len(self.logged("listening"))
        await self.launch()
        await self.until(lambda: self.logged("listening")[starts:] or self._reader.done())
        assert not self._reader.done(), self.output
        self.url = self.logged("listening")[-1]["url"].replace("0.0.0.0", "127.0.0.1")

    async def kill(self, how=signal.SIGKILL):
        if self.process.returncode is None:
            self.process.send_signal(how)
        return await self.ended()

    async def ended(self):
        """The exit status. The workers share the pipe, so this also waits for them."""
        async with asyncio.timeout(PATIENCE):
            await asyncio.shield(self._reader)
            return await self.process.wait()

    def logged(self, event, **fields):
        return [line for line in self.log if (fields | {"event": event}).items() <= line.items()]

    async def until(self, condition, seconds=PATIENCE):
        return await until(condition, seconds, explain=lambda: self.output[-5000:])

    async def outcome(self, delivery, seconds=PATIENCE):
        """Wait for a delivery's job to end, and give the line that says how."""
        return await self.until(lambda: self._outcomes.get(delivery.guid), seconds)

    async def request(self, method, path, **options):
        async with aiohttp.request(method, self.url + path, **options) as reply:
            return reply.status, await reply.text()

    async def _read(self, stream):
        async for raw in stream:
            line = raw.decode(errors="replace")
            self._lines.append(line)
            if line.startswith("{") and line.endswith("}\n"):
                self.log.append(entry := json.loads(line))
                if entry.get("event") in ("looked", "refused", "forgot", "refreshed", "checked", "welcomed"):
                    self._outcomes[entry["delivery"]] = entry


def without_app(github):
    """The environment of a first start, with the fake as its GitHub."""
    return {"GITHUB_API_URL": github.url, "GITHUB_SERVER_URL": github.registration.site}


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Postgres:
    """A server of its own, in a temporary folder. Without `fsync`, it outlasts only its own crashes."""

    def __init__(self, fsync=False):
        self._fsync = fsync

    @staticmethod
    def programs() -> Path | None:
        debian = [str(folder) for folder in sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)]
        found = shutil.which("pg_ctl", path=os.pathsep.join([os.environ["PATH"], *debian]))
        return Path(found).resolve().parent if found else None

    def __enter__(self):
        self._user = "postgres" if os.geteuid() == 0 else None  # it refuses to run as root
        self._folder = Path(tempfile.mkdtemp(prefix="ml-triage-postgres-"))
        self._port = free_port()
        self._databases = 0
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run(
            "initdb", "--pgdata=data", "--username=tester", "--auth=trust", "--encoding=UTF8", "--no-sync"
        )
        self.start()
        return self

    def __exit__(self, *_):
        if (self._folder / "data/postmaster.pid").exists():
            self.crash()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self._port} -h 127.0.0.1 -k '' -c fsync={self._fsync}"
        self._run("pg_ctl", "start", "--pgdata=data", "--log=log", "--wait", f"--options={options}")

    @property
    def pid(self):
        return int((self._folder / "data/postmaster.pid").read_text().split()[0])

    def crash(self):
        self._run("pg_ctl", "stop", "--pgdata=data", "--mode=immediate")

    def new_database(self):
        """The URL of an empty database, spelled as Heroku does."""
        self._databases += 1
        name = f"test{self._databases}"
        self._run("createdb", "--host=127.0.0.1", f"--port={self._port}", "--username=tester", name)
        return f"postgres://tester:database-password@127.0.0.1:{self._port}/{name}"

    def _run(self, program, *arguments):
        command = [self.programs() / program, *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=True, stdout=subprocess.DEVNULL)
