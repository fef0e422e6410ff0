"""The Prometheus metrics. No label's value comes from a repository, so their cardinality is bounded."""

import math
import time
from functools import cache

import aiohttp
from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    disable_created_metrics,
    generate_latest,
)

from bot.disk import PACK
from bot.server.jobs.queue import Backlog

disable_created_metrics()  # type: ignore[no-untyped-call]  # or each series has a `_created` twin
_REGISTRY = CollectorRegistry()
_DELIVERIES = Counter(
    "ml_triage_deliveries", "Webhooks received, by what became of them", ["outcome"], registry=_REGISTRY
)
_DECISIONS = Counter(
    "ml_triage_decisions", "Decisions about issues", ["category", "outcome"], registry=_REGISTRY
)
_TIME_TO_COMMENT = Histogram(
    "ml_triage_time_to_comment_seconds",
    "From a webhook's arrival to the comment that it led to",
    buckets=(0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 60, 300, 3600),
    registry=_REGISTRY,
)
_GITHUB_CALLS = Counter(
    "ml_triage_github_calls", "Calls to GitHub's API", ["method", "status"], registry=_REGISTRY
)
_QUOTA = Gauge(
    "ml_triage_github_quota_remaining", "Calls left to the installation with the fewest", registry=_REGISTRY
)
_MODEL_REQUESTS = Counter("ml_triage_model_requests", "Requests sent to the model", registry=_REGISTRY)
_MODEL_TOKENS = Counter("ml_triage_model_tokens", "Tokens of its prompts and answers", registry=_REGISTRY)
_MODEL_FAILURES = Counter(
    "ml_triage_model_failures", "Issues that went without its answer", registry=_REGISTRY
)
_QUEUE_DEPTH = Gauge("ml_triage_queue_depth", "Jobs that have not ended", ["state"], registry=_REGISTRY)
_QUEUE_AGE = Gauge(
    "ml_triage_queue_age_seconds", "How long the oldest unfinished job has been due", registry=_REGISTRY
)

_quotas: dict[int, int] = {}  # the lowest remaining quota seen, keyed by its reset time


def render(backlog: Backlog | None) -> bytes:
    """`backlog` is None while the database is down."""
    _QUEUE_DEPTH.clear()
    for state, jobs in backlog.jobs.items() if backlog else ():
        _QUEUE_DEPTH.labels(state).set(jobs)
    _QUEUE_AGE.set(backlog.age if backlog else math.nan)
    _drop_renewed_quotas()
    _QUOTA.set(min(_quotas.values(), default=math.nan))
    return generate_latest(_REGISTRY)


def count_delivery(outcome: str) -> None:
    """`outcome` is `queued`, `ignored` or `rejected`."""
    _DELIVERIES.labels(outcome).inc()


def count_decision(category: str | None, outcome: str) -> None:
    known = category if category in _built_in_categories() else "custom"
    _DECISIONS.labels(known if category else "none", outcome).inc()


def count_comment(received_at: float) -> None:
    _TIME_TO_COMMENT.observe(max(0, time.time() - received_at))


def count_model_usage(requests: int, tokens: int, failures: int) -> None:
    _MODEL_REQUESTS.inc(requests)
    _MODEL_TOKENS.inc(tokens)
    _MODEL_FAILURES.inc(failures)


def github_calls() -> aiohttp.TraceConfig:
    """Returns a trace config that counts an aiohttp session's calls to GitHub."""
    trace = aiohttp.TraceConfig()
    trace.on_request_end.append(_count_reply)
    trace.on_request_exception.append(_count_silence)
    return trace


async def _count_reply(_session: object, _context: object, call: aiohttp.TraceRequestEndParams) -> None:
    _GITHUB_CALLS.labels(call.method, call.response.status).inc()
    left, renewal = (call.response.headers.get(f"x-ratelimit-{name}", "") for name in ("remaining", "reset"))
    if left.isdecimal() and renewal.isdecimal():
        if int(renewal) not in _quotas:
            _drop_renewed_quotas()
        _quotas[int(renewal)] = min(int(left), _quotas.get(int(renewal), int(left)))


async def _count_silence(
    _session: object, _context: object, call: aiohttp.TraceRequestExceptionParams
) -> None:
    _GITHUB_CALLS.labels(call.method, "none").inc()


def _drop_renewed_quotas() -> None:
    for renewal in [renewal for renewal in _quotas if renewal < time.time()]:
        del _quotas[renewal]


@cache
def _built_in_categories() -> frozenset[str]:
    return frozenset(signature.parent.name for signature in PACK.glob("*/*.yaml"))
