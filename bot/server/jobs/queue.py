"""The durable queue, on dbos.

The jobs of a lane (a dbos queue partition) run one at a time across all processes, and different lanes run
concurrently. An installation has one lane for replies, and one for slower work that must not delay them. A
command has its issue's own lane, and `wait_for_turn` keeps it from running beside that issue's reply. So a
job can wait out a rate limit without delaying other installations, and an installation's replies are sent
serially, as GitHub asks:
https://docs.github.com/en/rest/using-the-rest-api/best-practices-for-using-the-rest-api

A job has no dbos steps. It is idempotent and restarts from the beginning, so changing a handler's code can't
strand a job in flight.
"""

import asyncio
import math
import time
import uuid
from collections.abc import Awaitable, Callable, Iterator
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any, NamedTuple

import sqlalchemy as sa
import structlog
from dbos import DBOS, DBOSClient, DBOSConfig, DBOSPortableJSONSerializer, EnqueueOptions, WorkflowStatus
from pydantic import ValidationError
from sqlalchemy.exc import SQLAlchemyError

from bot.server.jobs.types import COMMANDS, Job, conflict, load_job
from bot.store.database import Database
from bot.store.heartbeat import Heartbeat
from bot.store.records import Overtaken

# These four values are stored with every job. VERSION is fixed because dbos's default is a hash of the
# source.
APPLICATION = "ml-triage"
VERSION = "1"
QUEUE = "jobs"
WORKFLOW = "job"

KEEP_FINISHED = timedelta(days=7)
FINISHED = ["SUCCESS", "ERROR", "CANCELLED", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"]
UNFINISHED = {"PENDING": "running", "ENQUEUED": "waiting", "DELAYED": "delayed"}
MOST_DELETED = 500  # in one transaction
PASS_ON_SECONDS = 60
TURN_SECONDS = 0.25  # how often a command checks whether its issue's other job has ended
# A failure is forgotten after this long, since a load balancer sends no webhook to an unhealthy server.
FAILING_SECONDS = 30

log = structlog.get_logger()


class Backlog(NamedTuple):
    jobs: dict[str, int]  # by state
    age: float  # seconds since the oldest unfinished job became due


class Queue:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._url = database.url.render_as_string(hide_password=False)
        # SQLite serves one process, which keeps a fixed id so that it recovers its own jobs at start.
        self.heartbeat = Heartbeat(database, uuid.uuid4().hex if database.is_shared else "local")
        # When the database is down, the client can raise an error, whereas `DBOS` itself waits.
        self._client = DBOSClient(
            system_database_engine=database.engine,
            application_name=APPLICATION,
            serializer=DBOSPortableJSONSerializer(),
            retry_connection_errors=False,
            lazy=True,
        )
        self._batch: list[tuple[EnqueueOptions, dict[str, Any]]] = []
        self._batch_stored: asyncio.Task[None]
        self._batch_lock = asyncio.Lock()
        self._is_running = False
        self._failed_at = -math.inf

    @property
    def is_failing(self) -> bool:
        """Whether the last attempt to store a job failed, and was recent."""
        return time.monotonic() - self._failed_at < FAILING_SECONDS

    def migrate(self) -> None:
        DBOS.migrate(self._url)
        self._client.register_queue(QUEUE, partition_concurrency=1)

    async def start(self, work: Callable[[Job], Awaitable[None]]) -> None:
        @DBOS.workflow(name=WORKFLOW)
        async def run(stored: dict[str, Any]) -> None:
            # The lane's next job can start once this task has recorded its outcome.
            if task := asyncio.current_task():
                task.add_done_callback(lambda _: self._wake())
            try:
                job = load_job(stored)
            except ValidationError:
                await self._pass_on(stored, str(DBOS.workflow_id))
            else:
                await work(job)

        await self.heartbeat.beat()
        config: DBOSConfig = {
            "name": APPLICATION,
            "application_version": VERSION,
            "executor_id": self.heartbeat.process,
            "system_database_url": self._url,
            "sys_db_pool_size": 6,  # the default of 20 would use up a small hosted database
            # dbos polls several times a second and retries by itself, so a pre-ping is wasted work.
            "db_engine_kwargs": {"pool_pre_ping": False},
            "serializer": DBOSPortableJSONSerializer(),
            "run_migrations": False,
            "log_level": "WARNING",
        }
        DBOS(config=config)
        DBOS.launch()
        self._is_running = True

    async def stop(self, seconds: int) -> None:
        """Stops taking jobs, and waits up to `seconds` for running ones. Another process does the rest."""
        self._is_running = False
        await asyncio.to_thread(DBOS.destroy, workflow_completion_timeout_sec=seconds)

    async def add(self, job: Job, delay: float = 0) -> None:
        """Stores a job, unless one with the same id is already stored."""
        await self._store(job.id, job.lane, job.model_dump(), delay)

    async def add_until_stored(self, job: Job, delay: float) -> None:
        """Like `add`, but retries until the database is back, for a job that would otherwise be lost."""
        await _until_stored(lambda: self.add(job, delay))

    async def make_due(self, job: Job) -> None:
        """Makes a job due now, even if it is already stored with a delay."""
        await self.add(job)
        await self._database.call(lambda: self._client.set_workflow_delay(job.id, delay_seconds=0))

    async def wait_for_turn(self, job: Job) -> None:
        """Returns once no conflicting job is running, in any lane or process.

        A job is listed as running before it looks, so of two that start together at least one sees the other.
        A command then waits, and the other job is retried later, so they can't deadlock.
        """
        own_id, prefix = DBOS.workflow_id, f"{job.installation}/"

        def conflicting_lanes() -> Iterator[str]:
            running = self._client.list_workflows(status="PENDING", workflow_id_prefix=prefix)
            for other in (row for row in running if row.workflow_id != own_id):
                with suppress(ValidationError):  # a later release's job is only being passed on
                    if conflict(job, load_job(other.input and other.input["args"][0])):
                        yield str(other.queue_partition_key)

        while lanes := await self._database.call(lambda: [*conflicting_lanes()]):
            if any(COMMANDS in lane for lane in lanes):
                raise Overtaken("a command for the same issue is running")
            await asyncio.sleep(TURN_SECONDS)

    async def backlog(self) -> Backlog:
        """Counts the unfinished jobs in dbos's own table, which is why dbos is pinned.

        Its API can only list them, and each scrape would then load every job of a server that is behind.
        """
        status = sa.column("status", sa.Text)
        delayed_until = sa.column("delay_until_epoch_ms", sa.BigInteger)
        due = sa.func.coalesce(delayed_until, sa.column("created_at", sa.BigInteger))
        table = sa.table("workflow_status", schema="dbos" if self._database.is_shared else None)
        counts = sa.select(status, sa.func.count(), sa.func.min(due)).select_from(table)
        rows = await self._database.read(counts.where(status.in_(UNFINISHED)).group_by(status))
        jobs = dict.fromkeys(UNFINISHED.values(), 0) | {UNFINISHED[it]: count for it, count, _ in rows}
        return Backlog(jobs, max([0, *(time.time() - due_ms / 1000 for *_, due_ms in rows)]))

    async def rescue(self) -> None:
        """Puts the jobs that a dead process was running back in the queue."""
        running = await self._database.call(lambda: self._list(status="PENDING"))
        others = {job.executor_id for job in running if job.executor_id} - {self.heartbeat.process}
        if others and (dead := others - await self.heartbeat.living()):
            rescued = await DBOS.recover_workflows_async(sorted(dead))
            log.warning("took over from a dead process", jobs=len(rescued))
            self._wake()

    async def prune(self) -> None:
        await self._delete(status=FINISHED, completed_before=(datetime.now(UTC) - KEEP_FINISHED).isoformat())

    async def forget(self, installation: int) -> None:
        """Deletes the installation's jobs, except those that are running."""
        await self._delete(status=[*FINISHED, "ENQUEUED", "DELAYED"], workflow_id_prefix=f"{installation}/")

    async def _store(self, name: str, lane: str, job: dict[str, Any], delay: float) -> None:
        options: EnqueueOptions = {
            "queue_name": QUEUE,
            "workflow_name": WORKFLOW,
            "app_version": VERSION,
            "workflow_id": name,
            "queue_partition_key": lane,
        }
        if delay:
            options["delay_seconds"] = delay
        if not self._batch:
            self._batch_stored = asyncio.create_task(self._store_batch())
        self._batch.append((options, job))
        await asyncio.shield(self._batch_stored)

    async def _store_batch(self) -> None:
        """Stores the pending jobs in one transaction.

        Jobs that arrive during a transaction share the next one, so a caller waits for two at most.
        """

        def enqueue(connection: sa.Connection) -> None:
            for options, job in batch:
                self._client.enqueue_in_transaction(connection, options, job)

        async with self._batch_lock:
            batch, self._batch = self._batch, []
            try:
                await self._database.transact(enqueue)
            except SQLAlchemyError:
                self._failed_at = time.monotonic()
                raise
            self._failed_at = -math.inf
        self._wake()

    async def _pass_on(self, job: dict[str, Any], stored_as: str) -> None:
        """Requeues a job that only a later release can parse. Two releases overlap during a deploy."""
        name = f"{job['installation']}/{uuid.uuid4()}"

        async def store_again() -> None:
            (stored,) = await self._database.call(lambda: self._list(workflow_ids=[stored_as]))
            await self._store(name, str(stored.queue_partition_key), job, PASS_ON_SECONDS)

        await _until_stored(store_again)
        log.warning("left for a later release", delivery=job["delivery"], task=job["task"])

    async def _delete(self, **which: Any) -> None:
        def delete_batch() -> int:
            batch = [job.workflow_id for job in self._list(limit=MOST_DELETED, **which)]
            self._client.delete_workflows(batch)
            return len(batch)

        while await self._database.call(delete_batch):
            pass

    def _list(self, **which: Any) -> list[WorkflowStatus]:
        return self._client.list_workflows(load_input=False, load_output=False, **which)

    def _wake(self) -> None:
        if self._is_running:
            DBOS.wake_queue(QUEUE)


async def _until_stored(store: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            return await store()
        except SQLAlchemyError:
            await asyncio.sleep(1)
