"""Shows why the bot said what it did on an issue, or nothing."""

from aiohttp import web

from bot.server.context import CONTEXT
from bot.server.web.pages.listing import Selection
from bot.store.decisions import Decisions
from bot.store.failures import Failures
from bot.store.search import Search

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
    return selection.render(
        "issue.html",
        number=number,
        repository=selection.chosen,
        decisions=decisions,
        posts=await Search(database).posts(repository, {number, *earlier}),
        failures=await Failures(database).of_issue(repository, number),
    )
