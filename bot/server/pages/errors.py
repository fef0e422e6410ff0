"""Errors."""

from aiohttp import web

from bot.server.pages.shell import render

routes = web.RouteTableDef()


@routes.get("/errors")
async def errors(request: web.Request) -> web.Response:
    return render(request, "problem.html", heading="Errors", message="Nothing yet.")
