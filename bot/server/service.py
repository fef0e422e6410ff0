"""Starting the server's parts, its periodic chores, and stopping."""

import asyncio
import ctypes
import platform
import signal
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import structlog
from aiohttp import web
from alembic.util import CommandError
from sqlalchemy.exc import DBAPIError, SQLAlchemyError
from yarl import URL

from bot.github.app import App
from bot.github.client import open_session
from bot.github.deliveries import Redelivery
from bot.model.endpoint import Endpoint
from bot.model.examined import ExaminedModel
from bot.server.context import Context
from bot.server.handlers.dispatch import Dispatcher
from bot.server.handlers.feedback import ROUND_SECONDS, Reactions
from bot.server.handlers.past_issues import read_outdated
from bot.server.handlers.resources import Resources
from bot.server.identity import Identity, missing
from bot.server.jobs.events import EVENTS
from bot.server.jobs.queue import Queue
from bot.server.jobs.runner import PASSING_FAULTS, Runner
from bot.server.jobs.types import Job
from bot.server.metrics import github_calls
from bot.server.model import LimitedModel
from bot.server.sandbox.pool import IDLE_SECONDS, WorkerPool
from bot.server.settings import BadSetting, Settings
from bot.server.web.routes import application
from bot.store import indexes
from bot.store.database import Database, LockError
from bot.store.feedback import Feedback
from bot.store.heartbeat import BEAT_SECONDS
from bot.store.model_usage import ModelUsage, StoredResults
from bot.store.pace import HOUR, MINUTE, Pace
from bot.store.retention import prune
from bot.triage.tasks import exam

_M_MMAP_THRESHOLD = -3
_GLIBC = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None

# SIGTERM ends the server within ten seconds, even with GitHub or the database hanging.
REQUESTS_GRACE = 1
JOBS_GRACE = 3
STOP_SECONDS = 8

WATCH_SECONDS = 3  # until there is an App: another process on the same database may create it

Chore = Callable[[], Awaitable[None]]
log = structlog.get_logger()


async def serve(settings: Settings) -> None:
    """Run until SIGTERM or Ctrl-C."""
    settings.require_lasting_database()
    _map_large_blocks()
    database = Database(settings.database_url)
    queue = Queue(database)
    await database.call(lambda: _migrate(settings, database, queue))
    workers = WorkerPool(settings.worker_memory_mib)
    model = _model(settings, database, workers)
    context = Context(settings, database, queue, workers, Identity(settings, database), model)
    await context.identity.refresh()

    runner, url = await _listen(application(context), settings)
    working = asyncio.create_task(_work(context))
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, working.cancel)
    if not context.identity.is_live:
        log.warning("not set up", missing=missing(context.identity.credentials))
    log.info("listening", url=url)
    if greeting := _greeting(context, url):
        print(greeting, flush=True)

    with suppress(asyncio.CancelledError):
        await working
    with suppress(TimeoutError, SQLAlchemyError):
        async with asyncio.timeout(STOP_SECONDS):
            await runner.cleanup()
            await queue.stop(JOBS_GRACE)
            await queue.heartbeat.stop()
    log.info("stopped")


def _model(settings: Settings, database: Database, workers: WorkerPool) -> LimitedModel | None:
    if not settings.model:
        return None
    examined = ExaminedModel(Endpoint(settings.model), partial(workers.run, exam), StoredResults(database))
    return LimitedModel(examined, ModelUsage(database), settings.ml_triage_model_requests_per_day)


def _migrate(settings: Settings, database: Database, queue: Queue) -> None:
    try:
        if not settings.is_set("database_url"):
            Path(str(database.url.database)).parent.mkdir(parents=True, exist_ok=True)
        database.lock()
        database.migrate()
        queue.migrate()
    except LockError as error:
        raise BadSetting("DATABASE_URL", str(error)) from None
    except OSError as error:
        problem = f"not set, and the default's folder can't be made: {error}"
        raise BadSetting("DATABASE_URL", problem) from None
    except DBAPIError as error:
        raise BadSetting("DATABASE_URL", str(error.orig).splitlines()[0]) from None
    except CommandError as error:
        raise BadSetting("DATABASE_URL", f"a newer release has upgraded this database ({error})") from None


async def _listen(application: web.Application, settings: Settings) -> tuple[web.AppRunner, str]:
    # An access log would keep the admin token of a sign-in link.
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=REQUESTS_GRACE)
    await runner.setup()
    site = web.TCPSite(runner, settings.host, settings.port)
    try:
        await site.start()
    except (OSError, UnicodeError) as error:
        problem = f"can't listen on {settings.host}:{settings.port}: {error}"
        raise BadSetting("HOST and PORT", problem) from None
    return runner, site.name


async def _work(context: Context) -> None:
    """Wait until there is an App, and then take jobs and do chores until cancelled."""
    async with asyncio.TaskGroup() as tasks:
        if context.model:  # the playground can use it before there is an App
            tasks.create_task(_repeat(context.model.examined.examine, MINUTE))
        watching = tasks.create_task(_repeat(context.identity.refresh, WATCH_SECONDS))
        await context.identity.complete.wait()
        watching.cancel()
        for chore, seconds in (await _start_jobs(context)).items():
            tasks.create_task(_repeat(chore, seconds))


async def _start_jobs(context: Context) -> dict[Chore, float]:
    """Start taking jobs. Returns the chores that go with them, and the seconds between runs of each."""
    settings, database, queue, workers = context.settings, context.database, context.queue, context.workers
    credentials = context.identity.credentials
    session = open_session(github_calls())
    app = App(session, str(settings.github_api_url), credentials.app_id, credentials.private_key)
    pace = Pace(database, settings.ml_triage_writes_per_minute, settings.ml_triage_writes_per_hour)
    resources = Resources(database, workers, context.model)
    dispatcher = Dispatcher(app, pace, queue, resources)

    async def handle(job: Job) -> None:
        app.use_credentials(context.identity.credentials.app_id, context.identity.credentials.private_key)
        await dispatcher.handle(job)

    await queue.start(Runner(database, queue, handle).run)

    async def reread_history() -> None:
        await read_outdated(database, queue)

    async def trim_indexes() -> None:
        resources.indexes.trim()
        _release_free_pages()

    async def prune_old_rows() -> None:
        await queue.prune()
        await pace.prune()
        await prune(database)

    chores: dict[Chore, float] = {
        workers.trim: IDLE_SECONDS,
        Redelivery(app, EVENTS).search: MINUTE,
        Reactions(app, Feedback(database), pace).poll: ROUND_SECONDS,
        trim_indexes: indexes.IDLE_SECONDS,
        context.identity.reload: MINUTE,
        reread_history: HOUR,
        prune_old_rows: HOUR,
    }
    if database.is_shared:
        chores |= {queue.heartbeat.beat: BEAT_SECONDS, queue.rescue: BEAT_SECONDS}
    return chores


async def _repeat(chore: Chore, seconds: float) -> None:
    """Run a chore now, and again every so often, whether or not it failed."""
    while True:
        try:
            await chore()
        except Exception as fault:
            trace = None if isinstance(fault, PASSING_FAULTS) else fault
            log.warning("chore failed", chore=chore.__qualname__, reason=str(fault), exc_info=trace)
        await asyncio.sleep(seconds)


def _greeting(context: Context, listening_at: str) -> str | None:
    """The message for the operator at start, or None if the App is set up and the admin token is chosen."""
    settings = context.settings
    is_token_made = not settings.is_set("ml_triage_admin_token")
    if context.identity.is_live and not is_token_made:
        return None
    url = URL(listening_at)
    if url.host in ("0.0.0.0", "::"):  # not an address that a browser can open
        url = URL(settings.ml_triage_public_url) or url.with_host("127.0.0.1")
    if context.identity.is_live:
        invitation, url = "ml-triage is running. To see what it is doing, open:", url / ""
    else:
        invitation = "ml-triage is running. To create its GitHub App, or to try the playground, open:"
        url /= "setup"
    note = "The link holds the admin token for this run. Set ML_TRIAGE_ADMIN_TOKEN to choose one that lasts."
    if is_token_made:
        url = url.with_query(token=settings.ml_triage_admin_token)
    else:
        note = "Sign in with the value of ML_TRIAGE_ADMIN_TOKEN."
    return f"\n{invitation}\n\n    {url}\n\n{note}\n"


def _map_large_blocks() -> None:
    """Has glibc give large blocks back to the system as soon as they are freed. See mallopt(3).

    Left alone, it raises the threshold to the largest block freed, and so keeps most of every dropped index.
    """
    if _GLIBC:
        _GLIBC.mallopt(_M_MMAP_THRESHOLD, 2**20)


def _release_free_pages() -> None:
    """Small blocks leave gaps in the middle of the heap, which `free` never releases."""
    if _GLIBC:
        _GLIBC.malloc_trim(0)
