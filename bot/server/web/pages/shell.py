"""What every page shares: the templates, the static files, the response headers and the error page."""

from http import HTTPStatus
from pathlib import Path

import jinja2
from aiohttp import web
from aiohttp.typedefs import Handler
from markupsafe import Markup
from sqlalchemy.exc import OperationalError
from yarl import URL

from bot.reply.preview import as_html, with_code
from bot.server.context import CONTEXT
from bot.server.web.pages.viewer import VIEWER, has_session

routes = web.RouteTableDef()
routes.static("/static", Path(__file__).parent / "static")

_TEMPLATES = jinja2.Environment(
    loader=jinja2.PackageLoader("bot.server.web.pages"),
    autoescape=True,
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_TEMPLATES.filters["markdown"] = lambda text: Markup(as_html(text))
_TEMPLATES.filters["with_code"] = lambda text: Markup(with_code(str(text)))


def render(request: web.Request, template: str, /, *, status: int = 200, **values: object) -> web.Response:
    """Renders a template, which also gets `path`, `viewer`, `is_live`, `github_site` and `model_name`."""
    context = request.app[CONTEXT]
    shared = {
        "path": request.path,
        "viewer": request.get(VIEWER),
        "is_live": context.identity.is_live and not context.identity.is_unknown,
        "github_site": context.settings.github_site,
        "model_name": context.settings.model.name if context.settings.model else "",
    }
    page = _TEMPLATES.get_template(template).render(shared | values)
    # Text from JSON can hold a lone surrogate, which UTF-8 can't encode.
    body = page.encode(errors="replace")
    return web.Response(status=status, body=body, content_type="text/html", charset="utf-8")


def own_origin(request: web.Request) -> str:
    """Returns the server's origin as the browser sees it, even if a proxy or a tunnel terminates TLS."""
    is_secure = request.headers.get("X-Forwarded-Proto", request.scheme).lower().startswith("https")
    return f"{'https' if is_secure else 'http'}://{request.host}"


async def read_form(request: web.Request, most_bytes: int = 2**16) -> dict[str, str]:
    """Returns a posted form's text fields, with the browser's CRLF line ends converted to LF."""
    try:
        form = await request.clone(client_max_size=most_bytes).post()
    except web.HTTPRequestEntityTooLarge:
        limit = f"The form is larger than the limit of {most_bytes // 1024:,} KiB."
        raise web.HTTPRequestEntityTooLarge(most_bytes, text=limit) from None
    except (ValueError, LookupError, ConnectionError, web.RequestPayloadError):
        raise web.HTTPBadRequest(text="The form is not encoded as a browser would, in UTF-8.") from None
    return {name: value.replace("\r\n", "\n") for name, value in form.items() if isinstance(value, str)}


async def add_headers(request: web.Request, response: web.StreamResponse) -> None:
    github = URL(request.app[CONTEXT].settings.github_site).origin()  # the setup page posts a form there
    # With `no-store`, going back to a playground's result would lose it, and the text with it.
    is_kept = request.path.startswith(("/static/", "/playground"))
    response.headers["Cache-Control"] = "private, no-cache" if is_kept else "no-store"
    response.headers["Content-Security-Policy"] = (
        "default-src 'none'; style-src 'self'; script-src 'self'; img-src 'self'; "
        f"form-action 'self' {github}; base-uri 'none'; frame-ancestors 'none'"
    )
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["X-Content-Type-Options"] = "nosniff"


@web.middleware
async def explain_errors(request: web.Request, handler: Handler) -> web.StreamResponse:
    """Renders an `HTTPError`, or a database outage, as an error page."""
    try:
        return await handler(request)
    except OperationalError:
        error: web.HTTPError = web.HTTPServiceUnavailable(text="The database is down. Try again shortly.")
    except web.HTTPError as raised:
        error = raised
    heading = HTTPStatus(error.status).phrase.capitalize()
    message = "" if error.text == f"{error.status}: {error.reason}" else error.text
    values = {"heading": heading, "message": message, "has_session": has_session(request)}
    response = render(request, "problem.html", status=error.status, **values)
    if "Allow" in error.headers:
        response.headers["Allow"] = error.headers["Allow"]
    return response
