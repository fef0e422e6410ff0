"""Activity."""

from aiohttp import web

from bot.server.pages.shell import render

routes = web.RouteTableDef()


@routes.get("/")
async def activity(request: web.Request) -> web.Response:
    return render(request, "problem.html", heading="Activity", message="Nothing yet.")
