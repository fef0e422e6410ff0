"""The objects that a running server shares. A route finds them at `request.app[CONTEXT]`."""

from dataclasses import dataclass

from aiohttp import web

from bot.server.identity import Identity
from bot.server.jobs.queue import Queue
from bot.server.model import LimitedModel
from bot.server.sandbox.pool import WorkerPool
from bot.server.settings import Settings
from bot.store.database import Database


@dataclass(frozen=True)
class Context:
    settings: Settings
    database: Database
    queue: Queue
    workers: WorkerPool
    identity: Identity
    model: LimitedModel | None


CONTEXT = web.AppKey("context", Context)
