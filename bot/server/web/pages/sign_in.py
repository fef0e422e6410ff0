"""Signing in, with the admin token or with GitHub, and signing out."""

import re
import secrets
from contextlib import suppress
from http import HTTPStatus

from aiohttp import web
from sqlalchemy.exc import OperationalError

from bot.github.client import GitHubError, Refused
from bot.github.manifest import CALLBACK
from bot.server.context import CONTEXT
from bot.server.web.pages import viewer
from bot.server.web.pages.shell import own_origin, read_form, render
from bot.server.web.pages.tokens import SealedToken, is_same
from bot.server.web.pages.viewer import COOKIE, GITHUB_COOKIE, GITHUB_SESSION, SESSION, SIGNED_OUT_COOKIE

# While the browser is at GitHub, a cookie holds the state, PKCE's verifier and the page to return to.
ATTEMPT_COOKIE, ATTEMPT = "ml-triage-attempt", SealedToken("attempt", seconds=900)

routes = web.RouteTableDef()


@routes.get("/sign-in")
@routes.get("/sign-out")
async def show(request: web.Request) -> web.Response:
    destination = _within_site(request.query.get("next", "/"))
    return _redirect(destination) if await viewer.identify(request) else ask(request, destination)


@routes.post("/sign-in")
async def submit(request: web.Request) -> web.Response:
    form = await read_form(request)
    # The operator may paste the whole link that the server printed.
    token = re.sub(r"^\s*https?://\S+\?token=", "", form.get("token", ""))
    return await with_token(request, token, form.get("next", "/"))


@routes.get("/sign-in/github", allow_head=False)
async def leave_for_github(request: web.Request) -> web.Response:
    state, verifier = secrets.token_urlsafe(), secrets.token_urlsafe()
    destination = _within_site(request.query.get("next", "/"))
    attempt = ATTEMPT.seal(f"{state} {verifier} {destination}", await _client_secret(request))
    async with viewer.signing_in(request) as github:
        response = _redirect(github.address(own_origin(request) + CALLBACK, state, verifier))
    return _with_cookie(request, response, ATTEMPT_COOKIE, attempt, ATTEMPT.seconds)


@routes.get(CALLBACK, allow_head=False)
async def return_from_github(request: web.Request) -> web.Response:
    secret = await _client_secret(request)
    attempt = ATTEMPT.open(request.cookies.get(ATTEMPT_COOKIE, ""), secret)
    state, verifier, destination = attempt.split(" ") if attempt else ("", "", "/")
    if not (attempt and is_same(request.query.get("state", ""), state)):
        return ask(request, destination, problem="That sign-in began in another browser, or too long ago.")
    if "code" not in request.query:
        return ask(request, destination, problem="GitHub didn't sign you in.")
    try:
        async with viewer.signing_in(request) as github:
            token = await github.redeem(own_origin(request) + CALLBACK, request.query["code"], verifier)
    except GitHubError as fault:
        verb = "refused" if isinstance(fault, Refused) else "didn't answer"
        return ask(request, destination, problem=f"GitHub {verb} ({fault}).")
    sealed = GITHUB_SESSION.seal(token, secret)
    response = await _welcome(request, destination)
    return _with_cookie(request, response, GITHUB_COOKIE, sealed, GITHUB_SESSION.seconds)


@routes.post("/sign-out")
async def sign_out(request: web.Request) -> web.Response:
    await viewer.end_sessions(request)
    response = _redirect("/sign-in")
    for name in (COOKIE, GITHUB_COOKIE):
        response.del_cookie(name)
    # The browser keeps the playground's pages for Back. Over plain HTTP it ignores this header.
    response.headers["Clear-Site-Data"] = '"cache"'
    response.set_cookie(SIGNED_OUT_COOKIE, "yes", samesite="Lax")
    return response


async def with_token(request: web.Request, given: str, destination: str) -> web.Response:
    """Exchanges the admin token for a session cookie, and redirects to a URL without the token."""
    token, destination = request.app[CONTEXT].settings.ml_triage_admin_token, _within_site(destination)
    if not is_same(given.strip(), token):
        problem = "That is not the admin token. One that the server made lasts only until it restarts."
        return ask(request, destination, problem=problem, needs_operator=destination.startswith("/setup"))
    response = await _welcome(request, destination)
    return _with_cookie(request, response, COOKIE, SESSION.make(token), SESSION.seconds)


def ask(
    request: web.Request, destination: str, *, problem: str = "", needs_operator: bool = False
) -> web.Response:
    offers_github = request.app[CONTEXT].identity.credentials.can_sign_in and not needs_operator
    ways = {"needs_operator": needs_operator, "offers_github": offers_github}
    response = render(request, "sign_in.html", status=401, destination=destination, problem=problem, **ways)
    response.headers["WWW-Authenticate"] = 'Bearer realm="ml-triage"'
    return response


async def _client_secret(request: web.Request) -> str:
    identity = request.app[CONTEXT].identity
    await identity.refresh()
    if not identity.credentials.can_sign_in:
        refusal = "This server can't sign you in with GitHub. Its setup page says what to add."
        raise web.HTTPNotFound(text=refusal)
    return identity.credentials.client_secret


def _within_site(destination: str) -> str:
    """Returns the path if it stays on this site, and otherwise /. A browser reads //host as another site."""
    return destination if re.fullmatch(r"/(?![/\\]|sign-)[!-~]{0,2000}", destination) else "/"


def _redirect(location: str) -> web.Response:
    return web.Response(status=HTTPStatus.SEE_OTHER, headers={"Location": location})


async def _welcome(request: web.Request, destination: str) -> web.Response:
    """Ends the browser's earlier session, which Sign out can't reach once a new cookie has replaced it."""
    with suppress(OperationalError):  # signing in has to work on a full disk
        await viewer.end_sessions(request)
    response = _redirect(destination)
    for name in (COOKIE, GITHUB_COOKIE, ATTEMPT_COOKIE, SIGNED_OUT_COOKIE):
        response.del_cookie(name)
    return response


def _with_cookie(
    request: web.Request, response: web.Response, name: str, value: str, seconds: int
) -> web.Response:
    # A Strict cookie would not be sent on the redirect back from GitHub.
    is_secure = own_origin(request).startswith("https")
    response.set_cookie(name, value, max_age=seconds, httponly=True, samesite="Lax", secure=is_secure)
    return response
