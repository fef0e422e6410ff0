"""Signatures."""

from aiohttp import web

from bot.server.pages.shell import render

routes = web.RouteTableDef()


@routes.get("/signatures")
async def signatures(request: web.Request) -> web.Response:
    return render(request, "problem.html", heading="Signatures", message="Nothing yet.")
