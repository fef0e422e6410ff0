"""Shows why the bot said what it did on an issue, or nothing."""

import time

from aiohttp import web

from bot.server.context import CONTEXT
from bot.server.web.pages.listing import Selection
from bot.server.web.pages.signatures import title_of
from bot.store.decisions import Decisions
from bot.store.failures import Failures
from bot.store.feedback import Feedback
from bot.store.retention import DAY, KEEP_DAYS
from bot.store.search import Search
from bot.thread import State

routes = web.RouteTableDef()


@routes.get(r"/issues/{owner}/{name}/{number:[1-9][0-9]{0,8}}")
async def show(request: web.Request) -> web.Response:
    database, number = request.app[CONTEXT].database, int(request.match_info["number"])
    selection = await Selection.of(request, "{owner}/{name}".format_map(request.match_info))
    assert selection.chosen
    repository = selection.chosen.repository
    decisions = await Decisions(database).of_issue(repository, number)
    details = (decision.details or {} for decision in decisions)
    earlier = {it for each in details for key in ("similar", "related") for it in each.get(key, ())}
    posts = await Search(database).posts(repository, {number, *earlier})
    filed_at = posts[number].created_at if number in posts else 0
    return selection.render(
        "issue.html",
        number=number,
        repository=selection.chosen,
        decisions=decisions,
        posts=posts,
        states={it: State(post.state).wording for it, post in posts.items() if post.state != State.UNKNOWN},
        was_installed=not decisions and await Decisions(database).has_any_before(repository, filed_at),
        kept_since=time.time() - KEEP_DAYS * DAY,
        feedback=await Feedback(database).of_issue(repository, number),
        title_of=title_of,
        failures=await Failures(database).of_issue(repository, number),
    )
