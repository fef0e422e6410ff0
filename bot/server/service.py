"""Starting the server's parts, its periodic chores, and stopping."""

import asyncio
import signal
from collections.abc import Awaitable, Callable
from contextlib import suppress

import structlog
from aiohttp import web
from alembic.util import CommandError
from sqlalchemy.exc import DBAPIError, SQLAlchemyError

from bot.github.app import App
from bot.github.client import open_session
from bot.github.deliveries import Redelivery
from bot.server.events import EVENTS
from bot.server.folders import Folders
from bot.server.jobs import PASSING_FAULTS, Jobs
from bot.server.parts import Parts
from bot.server.queue import Queue
from bot.server.routes import application
from bot.server.settings import BadSetting, Settings
from bot.server.workers import Workers
from bot.store.database import Database
from bot.store.heartbeat import BEAT_SECONDS
from bot.store.pace import HOUR, MINUTE, Pace

# SIGTERM ends the server within ten seconds, even with GitHub or the database hanging.
REQUESTS_GRACE = 1
JOBS_GRACE = 3
STOP_SECONDS = 8

Chore = Callable[[], Awaitable[None]]
log = structlog.get_logger()


async def serve(settings: Settings) -> None:
    """Run until SIGTERM or Ctrl-C."""
    database = Database(settings.database_url)
    queue = Queue(database)
    await database.call(lambda: _migrate(database, queue))
    parts = Parts(settings, database, queue, Workers())
    chores: dict[Chore, float] = {}
    if settings.missing:
        log.warning(f"no webhook is accepted until you set {', '.join(settings.missing)}")
    else:
        chores = await _start_jobs(settings, database, queue, parts.workers)

    stopping = asyncio.Event()
    for number in (signal.SIGTERM, signal.SIGINT):
        asyncio.get_running_loop().add_signal_handler(number, stopping.set)
    runner = await _listen(application(parts), settings)
    tasks = [asyncio.create_task(_repeat(chore, seconds)) for chore, seconds in chores.items()]

    await stopping.wait()
    for task in tasks:
        task.cancel()
    with suppress(TimeoutError, SQLAlchemyError):
        async with asyncio.timeout(STOP_SECONDS):
            await runner.cleanup()
            await queue.stop(JOBS_GRACE)
            await queue.heartbeat.stop()
    log.info("stopped")


def _migrate(database: Database, queue: Queue) -> None:
    try:
        database.migrate()
        queue.migrate()
    except DBAPIError as error:
        raise BadSetting(f"DATABASE_URL: {str(error.orig).splitlines()[0]}") from None
    except CommandError as error:
        raise BadSetting(f"DATABASE_URL: a newer release has upgraded this database ({error})") from None


async def _start_jobs(
    settings: Settings, database: Database, queue: Queue, workers: Workers
) -> dict[Chore, float]:
    """Start taking jobs. Returns the chores that go with them, and the seconds between runs of each."""
    app = App(open_session(), str(settings.github_api_url), settings.github_app_id, settings.private_key)
    pace = Pace(database, settings.ml_triage_writes_per_minute, settings.ml_triage_writes_per_hour)
    await queue.start(Jobs(app, database, pace, queue, workers, Folders(database, workers)).run)
    return {
        queue.heartbeat.beat: BEAT_SECONDS,
        queue.rescue: BEAT_SECONDS,
        workers.warm: MINUTE,
        Redelivery(app.client, EVENTS).search: MINUTE,
        queue.prune: HOUR,
        pace.prune: HOUR,
    }


async def _listen(application: web.Application, settings: Settings) -> web.AppRunner:
    runner = web.AppRunner(application, access_log=None, shutdown_timeout=REQUESTS_GRACE)
    await runner.setup()
    site = web.TCPSite(runner, settings.host, settings.port)
    try:
        await site.start()
    except (OSError, UnicodeError) as error:
        raise BadSetting(f"HOST and PORT: can't listen on {settings.host}:{settings.port}: {error}") from None
    log.info("listening", url=site.name)
    return runner


async def _repeat(chore: Chore, seconds: float) -> None:
    """Run a chore now, and again every so often, whether or not it failed."""
    while True:
        try:
            await chore()
        except Exception as fault:
            trace = None if isinstance(fault, PASSING_FAULTS) else fault
            log.warning("chore failed", chore=chore.__qualname__, reason=str(fault), exc_info=trace)
        await asyncio.sleep(seconds)
