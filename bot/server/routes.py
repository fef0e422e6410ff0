"""`POST /webhook` and `GET /healthz`."""

import asyncio
from dataclasses import dataclass
from http import HTTPStatus

import structlog
from aiohttp import web
from gidgethub import BadRequest, ValidationFailure, sansio
from sqlalchemy.exc import SQLAlchemyError

from bot.server.events import BadPayload, job_for
from bot.server.queue import Queue
from bot.server.settings import Settings

MAX_PAYLOAD_MIB = 25  # GitHub sends nothing larger
DATABASE_SECONDS = 5  # GitHub waits ten for the reply

log = structlog.get_logger()


class Rejected(Exception):
    def __init__(self, status: HTTPStatus, reason: str) -> None:
        super().__init__(reason)
        self.status = status


@dataclass(frozen=True)
class Routes:
    settings: Settings
    queue: Queue

    def application(self) -> web.Application:
        application = web.Application(client_max_size=MAX_PAYLOAD_MIB * 2**20)
        application.add_routes([web.post("/webhook", self.webhook), web.get("/healthz", self.health)])
        return application

    async def webhook(self, request: web.Request) -> web.Response:
        delivery = request.headers.get("X-GitHub-Delivery", "")[:100]
        try:
            outcome = await self._accept(request)
        except Rejected as rejection:
            log.warning("rejected", delivery=delivery, status=rejection.status, reason=str(rejection))
            return web.Response(status=rejection.status, text=f"{rejection}\n")
        log.info(outcome, delivery=delivery)
        return web.Response(status=HTTPStatus.ACCEPTED, text=f"{outcome}\n")

    async def health(self, _request: web.Request) -> web.Response:
        report = {"database": "ok", "credentials": "missing" if self.settings.missing else "ok"}
        try:
            await asyncio.wait_for(self.queue.heartbeat.living(), DATABASE_SECONDS)
        except (SQLAlchemyError, TimeoutError):
            return web.json_response(report | {"database": "down"}, status=HTTPStatus.SERVICE_UNAVAILABLE)
        return web.json_response(report)

    async def _accept(self, request: web.Request) -> str:
        if missing := self.settings.missing:
            raise Rejected(HTTPStatus.SERVICE_UNAVAILABLE, f"set {', '.join(missing)} to accept webhooks")
        try:
            event = await _read_event(request, self.settings.github_webhook_secret)
            job = job_for(event.event, event.delivery_id, event.data)
        except BadPayload as problem:
            raise Rejected(HTTPStatus.BAD_REQUEST, str(problem)) from None
        if job is None:
            return "ignored"
        try:
            await asyncio.wait_for(self.queue.add(job), DATABASE_SECONDS)
        except (SQLAlchemyError, TimeoutError):
            raise Rejected(HTTPStatus.SERVICE_UNAVAILABLE, "the database is down") from None
        return "queued"


async def _read_event(request: web.Request, secret: str) -> sansio.Event:
    too_large = Rejected(
        HTTPStatus.REQUEST_ENTITY_TOO_LARGE, f"a payload may be at most {MAX_PAYLOAD_MIB} MiB"
    )
    unsigned = Rejected(HTTPStatus.UNAUTHORIZED, "X-Hub-Signature-256 is missing or wrong")
    if (request.content_length or 0) > request.client_max_size:
        raise too_large
    # gidgethub would settle for SHA-1, and can't compare what isn't ASCII.
    signature = request.headers.get("X-Hub-Signature-256", "")
    if not (signature.startswith("sha256=") and signature.isascii()):
        raise unsigned
    try:
        return sansio.Event.from_http(request.headers, await request.read(), secret=secret)
    except web.HTTPRequestEntityTooLarge:
        raise too_large from None
    except ValidationFailure:
        raise unsigned from None
    except KeyError as header:
        raise BadPayload(f"the header {header} is missing") from None
    except (BadRequest, LookupError, RecursionError, ConnectionError, web.RequestPayloadError):
        raise BadPayload("the payload is not JSON") from None
