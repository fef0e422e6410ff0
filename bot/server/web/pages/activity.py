"""Activity: what the bot decided and why, how each repository is set up, and the jobs that failed."""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from typing import NamedTuple

from aiohttp import web

from bot.reply.outcome import Outcome
from bot.server.context import CONTEXT
from bot.server.jobs.types import load_job
from bot.server.web.pages.listing import Pager, Selection
from bot.server.web.pages.shell import read_form
from bot.server.web.pages.viewer import VIEWER
from bot.store.decisions import TALLIED, Decisions, Tally
from bot.store.failures import Failures
from bot.store.model_usage import ModelUsage
from bot.store.retention import DAY

DAYS = 30

routes = web.RouteTableDef()


@routes.get("/")
async def activity(request: web.Request) -> web.Response:
    database, model = request.app[CONTEXT].database, request.app[CONTEXT].model
    selection, outcome = await Selection.of(request), _outcome(request)
    decisions, failures = Pager(request, 25), Pager(request, 5, "failures")
    repositories = Pager(request, 5, "repositories")

    first_day = int(time.time()) // DAY - DAYS + 1
    tallies = await Decisions(database).tallies(selection.scope, first_day)
    issues: dict[int, Counter[str]] = defaultdict(Counter)
    for tally in tallies:
        issues[tally.repository][tally.outcome] += tally.issues
    # Repositories with problems come first, and then the busiest.
    listed = sorted(selection.known, key=lambda row: (not row.problems, -issues[row.repository].total()))
    offset, limit = repositories.window
    shown = [selection.chosen] if selection.chosen else listed[offset : offset + limit]
    newest = await Decisions(database).newest(selection.scope, outcome, *decisions.window)
    usage, failure = await ModelUsage(database).since(selection.scope, DAYS)
    return selection.render(
        "activity.html",
        chart=Chart(tallies, first_day),
        issues=issues,
        days=DAYS,
        usage=usage,
        failure=failure,
        model=model and model.examined,
        is_limit_spent=model and await model.usage.is_spent(selection.scope, model.requests_per_day),
        outcome=outcome,
        repositories=repositories.page(shown),
        decisions=decisions.page(newest),
        failures=failures.page(await Failures(database).newest(selection.scope, *failures.window)),
    )


@routes.post("/retry")
async def retry(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    stored = await Failures(context.database).reopen(request[VIEWER].scope, await _job(request))
    if stored is None:
        raise web.HTTPNotFound(text="That job is not among the failed ones. It may have succeeded since.")
    await context.queue.make_due(load_job(stored).again())
    raise web.HTTPSeeOther(request.rel_url.with_path("/", keep_query=True).update_query(retried=""))


@routes.post("/dismiss")
async def dismiss(request: web.Request) -> web.Response:
    await Failures(request.app[CONTEXT].database).dismiss(request[VIEWER].scope, await _job(request))
    raise web.HTTPSeeOther(request.rel_url.with_path("/", keep_query=True).without_query_params("retried"))


@routes.get("/retry")
@routes.get("/dismiss")
async def revisit(_: web.Request) -> web.Response:
    """Redirects to Activity, since a browser may open a form's address again from its history."""
    raise web.HTTPSeeOther("/")


async def _job(request: web.Request) -> str:
    key = (await read_form(request)).get("job", "")
    if not (key and key.isascii() and key.isprintable()):
        raise web.HTTPBadRequest(text="The form's “job” must be the id of a failed job.")
    return key


def _outcome(request: web.Request) -> Outcome | None:
    try:
        return Outcome(given) if (given := request.query.get("outcome")) else None
    except ValueError:
        raise web.HTTPBadRequest(text=f"“outcome” must be one of {', '.join(Outcome)}.") from None


class Part(NamedTuple):
    outcome: str
    top: float
    height: float


class Bar(NamedTuple):
    day: date
    issues: Counter[str]


class Chart:
    def __init__(self, tallies: Iterable[Tally], first_day: int) -> None:
        days = range(first_day, first_day + DAYS)
        bars = {day: Bar(date(1970, 1, 1) + timedelta(day), Counter()) for day in days}
        for tally in tallies:
            # Another process's clock may be ahead, so a future day counts as today.
            bars[min(tally.day, days[-1])].issues[tally.outcome] += tally.issues
        self.bars = list(bars.values())
        self.totals: Counter[str] = sum((bar.issues for bar in self.bars), Counter())
        self.ceiling = _round_up(max(bar.issues.total() for bar in self.bars))

    def parts(self, bar: Bar) -> Iterator[Part]:
        top = 100.0
        for outcome in TALLIED:
            if height := 100 * bar.issues[outcome] / self.ceiling:
                top -= height
                yield Part(outcome, round(top, 2), round(height, 2))


def _round_up(most: int) -> int:
    """Rounds the top of the chart's scale up to a round number whose half is an integer."""
    step: int = 2 if most <= 20 else 10 ** (len(str(most)) - 1)
    return max(1, math.ceil(most / step)) * step
