"""The Prometheus metrics. No label's value comes from a repository, so their cardinality is bounded."""

import math
import time
from functools import cache, partial

import aiohttp
import prometheus_client as prometheus

from bot.disk import PACK
from bot.server.jobs.queue import Backlog

prometheus.disable_created_metrics()  # type: ignore[no-untyped-call]  # or each series has a `_created` twin
_REGISTRY = prometheus.CollectorRegistry()
_counter = partial(prometheus.Counter, registry=_REGISTRY)
_gauge = partial(prometheus.Gauge, registry=_REGISTRY)

DELIVERIES = _counter("ml_triage_deliveries", "Webhooks received, by what became of them", ["outcome"])
_DECISIONS = _counter("ml_triage_decisions", "Decisions about issues", ["category", "outcome"])
TIME_TO_COMMENT = prometheus.Histogram(
    "ml_triage_time_to_comment_seconds",
    "From a webhook's arrival to the comment that it led to",
    buckets=(0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300, 3600),
    registry=_REGISTRY,
)
_GITHUB_CALLS = _counter("ml_triage_github_calls", "Calls to GitHub's API", ["method", "status"])
_QUOTA = _gauge("ml_triage_github_quota_remaining", "Calls left to the installation with the fewest")
MODEL_REQUESTS = _counter("ml_triage_model_requests", "Requests sent to the model")
MODEL_TOKENS = _counter("ml_triage_model_tokens", "Tokens of its prompts and answers")
MODEL_FAILURES = _counter("ml_triage_model_failures", "Issues that went without its answer")
_QUEUE_DEPTH = _gauge("ml_triage_queue_depth", "Jobs that have not ended", ["state"])
_QUEUE_AGE = _gauge("ml_triage_queue_age_seconds", "How long the oldest unfinished job has been due")

_quotas: dict[int, int] = {}  # the lowest remaining quota seen, keyed by its reset time


def render(backlog: Backlog | None) -> bytes:
    """`backlog` is None while the database is down."""
    _QUEUE_DEPTH.clear()
    for state, jobs in backlog.jobs.items() if backlog else ():
        _QUEUE_DEPTH.labels(state).set(jobs)
    _QUEUE_AGE.set(backlog.age if backlog else math.nan)
    _drop_renewed_quotas()
    _QUOTA.set(min(_quotas.values(), default=math.nan))
    return prometheus.generate_latest(_REGISTRY)


def count_decision(category: str | None, outcome: str) -> None:
    known = category if category in _built_in_categories() else "custom"
    _DECISIONS.labels(known if category else "none", outcome).inc()


def github_calls() -> aiohttp.TraceConfig:
    """Returns a trace config that counts an aiohttp session's calls to GitHub."""
    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(_count_reply)
    trace.on_request_exception.append(_count_silence)
    return trace


async def _count_reply(_: object, __: object, call: aiohttp.TraceRequestEndParams) -> None:
    _GITHUB_CALLS.labels(call.method, call.response.status).inc()
    left, renewal = (call.response.headers.get(f"x-ratelimit-{name}", "") for name in ("remaining", "reset"))
    if left.isdecimal() and renewal.isdecimal():
        if int(renewal) not in _quotas:
            _drop_renewed_quotas()
        _quotas[int(renewal)] = min(int(left), _quotas.get(int(renewal), int(left)))


async def _count_silence(_: object, __: object, call: aiohttp.TraceRequestExceptionParams) -> None:
    _GITHUB_CALLS.labels(call.method, "none").inc()


def _drop_renewed_quotas() -> None:
    for renewal in [renewal for renewal in _quotas if renewal < time.time()]:
        del _quotas[renewal]


@cache
def _built_in_categories() -> frozenset[str]:
    return frozenset(signature.parent.name for signature in PACK.glob("*/*.yaml"))
