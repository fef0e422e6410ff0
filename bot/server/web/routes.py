"""Assembles the web application, and serves the webhook, the health check and the metrics."""

import asyncio
from collections.abc import Awaitable
from contextlib import suppress
from http import HTTPStatus
from typing import TypeVar

import structlog
from aiohttp import web
from gidgethub import BadRequest, ValidationFailure, sansio
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4
from sqlalchemy.exc import SQLAlchemyError

from bot.server import metrics
from bot.server.context import CONTEXT, Context
from bot.server.identity import missing
from bot.server.jobs.events import job_for
from bot.server.jobs.types import Refresh, Welcome
from bot.server.web.pages import activity, errors, issues, playground, setup, shell, sign_in, signatures
from bot.server.web.pages.access import guard
from bot.store.repositories import Repositories
from bot.triage.events import BadPayload

# GitHub sends no larger payload: https://docs.github.com/en/webhooks/webhook-events-and-payloads#payload-cap
MAX_PAYLOAD_MIB = 25
# GitHub waits ten seconds for the response:
# https://docs.github.com/en/webhooks/using-webhooks/handling-failed-webhook-deliveries
DATABASE_SECONDS = 5

T = TypeVar("T")

log = structlog.get_logger()


class Rejected(Exception):
    def __init__(self, status: HTTPStatus, reason: str) -> None:
        super().__init__(reason)
        self.status = status


def application(context: Context) -> web.Application:
    app = web.Application(client_max_size=MAX_PAYLOAD_MIB * 2**20, middlewares=[shell.explain_errors, guard])
    app[CONTEXT] = context
    app.on_response_prepare.append(shell.add_headers)
    app.router.add_post("/webhook", webhook)
    app.add_routes([web.get("/healthz", health), web.get("/metrics", show_metrics)])
    for module in (shell, sign_in, activity, issues, signatures, errors, playground, setup):
        app.add_routes(module.routes)
    return app


async def webhook(request: web.Request) -> web.Response:
    delivery = request.headers.get("X-GitHub-Delivery", "")[:100]
    try:
        outcome = await _accept(request)
    except Rejected as rejection:
        metrics.DELIVERIES.labels("rejected").inc()
        log.warning("rejected", delivery=delivery, status=rejection.status, reason=str(rejection))
        return web.Response(status=rejection.status, text=f"{rejection}\n")
    metrics.DELIVERIES.labels(outcome).inc()
    log.info(outcome, delivery=delivery)
    return web.Response(status=HTTPStatus.ACCEPTED, text=f"{outcome}\n")


async def health(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    report = {"database": "ok", "credentials": "ok" if context.identity.is_live else "missing"}
    with suppress(Rejected):
        await _from_database(context.queue.heartbeat.beat())
        # A disk that is nearly full can have room for a heartbeat, and none for a job.
        if not context.queue.is_failing:
            return web.json_response(report)
    return web.json_response(report | {"database": "down"}, status=HTTPStatus.SERVICE_UNAVAILABLE)


async def show_metrics(request: web.Request) -> web.Response:
    try:
        backlog = await request.app[CONTEXT].queue.backlog()
    except SQLAlchemyError:  # the counters matter most when the database is down
        backlog = None
    return web.Response(body=metrics.render(backlog), headers={"Content-Type": CONTENT_TYPE_PLAIN_0_0_4})


async def _accept(request: web.Request) -> str:
    context = request.app[CONTEXT]
    await _from_database(context.identity.refresh())
    credentials = context.identity.credentials
    if not context.identity.is_live:
        remedy = f"finish /setup, or set {', '.join(missing(credentials))}"
        raise Rejected(HTTPStatus.SERVICE_UNAVAILABLE, f"to accept webhooks, {remedy}")
    try:
        event = await _read_event(request, credentials.webhook_secret)
        job = job_for(event.event, event.delivery_id, event.data)
    except BadPayload as problem:
        raise Rejected(HTTPStatus.BAD_REQUEST, str(problem)) from None
    if job is None:
        return "ignored"
    if isinstance(job, Refresh) and job.only_if_faq:
        faq = await _from_database(Repositories(context.database).faq(job.repository))
        if job.only_if_faq.isdisjoint(faq):
            return "ignored"
    if isinstance(job, Refresh | Welcome):  # `mode: shadow` must hold for the replies that are queued already
        await _from_database(Repositories(context.database).expire_rule_files(job.installation))
    await _from_database(context.queue.add(job))
    return "queued"


async def _from_database(call: Awaitable[T]) -> T:
    try:
        return await asyncio.wait_for(call, DATABASE_SECONDS)
    except (SQLAlchemyError, TimeoutError):
        raise Rejected(HTTPStatus.SERVICE_UNAVAILABLE, "the database is down") from None


async def _read_event(request: web.Request, secret: str) -> sansio.Event:
    limit = f"a payload may be at most {MAX_PAYLOAD_MIB} MiB"
    too_large = Rejected(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, limit)
    unsigned = Rejected(HTTPStatus.UNAUTHORIZED, "X-Hub-Signature-256 is missing or wrong")
    if (request.content_length or 0) > request.client_max_size:
        raise too_large
    # gidgethub would accept a SHA-1 signature, and raises TypeError on one that isn't ASCII.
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
