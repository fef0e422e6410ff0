"""Decides who may open each route. All but a few need a viewer, and some need the operator."""

from http import HTTPStatus

from aiohttp import web
from aiohttp.typedefs import Handler

from bot.server.web.pages import playground, sign_in
from bot.server.web.pages.viewer import SIGNED_OUT_COOKIE, VIEWER, identify

OPEN = ("/webhook", "/healthz")
# App Engine stops an instance that answers /_ah/start with anything but a success or a 404.
OPEN_FOLDERS = ("/static/", "/_ah/")
OPERATORS = ("setup", "metrics")  # the first step of the path


@web.middleware
async def guard(request: web.Request, handler: Handler) -> web.StreamResponse:
    if request.path in OPEN or request.path.startswith(OPEN_FOLDERS):
        return await handler(request)
    if "X-GitHub-Event" in request.headers:  # a 401 would suggest that the webhook's secret is wrong
        return web.Response(status=HTTPStatus.NOT_FOUND, text="webhooks go to /webhook, with no other path\n")
    is_reading = request.method in ("GET", "HEAD")
    if not is_reading and _is_from_another_site(request):
        raise web.HTTPForbidden(text="This form was posted from another site, so nothing was done.")
    if is_reading and "token" in request.query:  # the link that is printed at start
        destination = str(request.rel_url.without_query_params("token"))
        return await sign_in.with_token(request, request.query["token"], destination)
    step = request.path.split("/")[1]
    if step in ("sign-in", "sign-out"):
        return await handler(request)
    viewer = await identify(request)
    if viewer and (viewer.is_operator or step not in OPERATORS):
        request[VIEWER] = viewer
        return await handler(request)
    if (request.method, request.path) == ("POST", "/playground") and SIGNED_OUT_COOKIE not in request.cookies:
        return await playground.keep_until_signed_in(request)
    return sign_in.ask(request, str(request.rel_url) if is_reading else "/", needs_operator=step in OPERATORS)


def _is_from_another_site(request: web.Request) -> bool:
    """Detects a cross-site post from headers that browsers set and pages can't forge.

    Other clients send neither header, and are let through.
    """
    if site := request.headers.get("Sec-Fetch-Site"):  # sent only over HTTPS and on loopback
        return site not in ("same-origin", "none")
    origin = request.headers.get("Origin")
    return origin is not None and origin.partition("://")[2] != request.host
