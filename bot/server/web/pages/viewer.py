"""Who is looking at a page: the operator, who has the admin token, or a maintainer whom GitHub signed in."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from http import HTTPStatus

from aiohttp import web
from cachetools import TTLCache

from bot.github.client import GitHubError, open_session
from bot.github.sign_in import SignIn
from bot.server.context import CONTEXT
from bot.server.web.pages.tokens import SealedToken, SignedToken, is_same
from bot.store.scope import EVERYTHING, Scope
from bot.store.sign_outs import SignOuts

COOKIE, GITHUB_COOKIE = "ml-triage", "ml-triage-github"
# This cookie tells a sign-out from a sign-in that has lapsed, for the playground and its script.
SIGNED_OUT_COOKIE = "ml-triage-signed-out"
SESSION = SignedToken("session", seconds=7 * 24 * 3600)
GITHUB_SESSION = SealedToken("github", seconds=8 * 3600)  # it holds GitHub's token, which lasts as long
ACCESS_SECONDS = 300  # for which the server caches the repositories that a person may see


@dataclass(frozen=True)
class Viewer:
    scope: Scope
    login: str = ""

    @property
    def is_operator(self) -> bool:
        return self.scope is EVERYTHING


VIEWER = web.RequestKey("viewer", Viewer)
_known: TTLCache[str, Viewer] = TTLCache(1000, ACCESS_SECONDS)  # by GitHub's token


async def identify(request: web.Request) -> Viewer | None:
    sign_outs = SignOuts(request.app[CONTEXT].database)
    session, token = _operators_session(request), _github_token(request)
    if _has_admin_token(request) or (session and not await sign_outs.has(session)):
        return Viewer(EVERYTHING)
    if not token or await sign_outs.has(token):
        return None
    if viewer := _known.get(token):
        return viewer
    try:
        async with signing_in(request) as github:
            login, repositories = await github.person(token)
    except GitHubError as fault:
        if fault.status == HTTPStatus.UNAUTHORIZED:
            return None
        raise web.HTTPBadGateway(text=f"GitHub didn't say what you may see ({fault}). Try again.") from None
    viewer = _known[token] = Viewer(Scope(repositories), login)
    return viewer


def has_session(request: web.Request) -> bool:
    """Whether the request has a session's cookie. It doesn't ask GitHub, so it works during an outage."""
    return bool(_operators_session(request) or _github_token(request))


async def end_sessions(request: web.Request) -> None:
    """Ends the sessions in the request's cookies, so that a copy of a cookie stops working too."""
    sign_outs = SignOuts(request.app[CONTEXT].database)
    if session := _operators_session(request):
        await sign_outs.add(session, SESSION.seconds)
    if token := _github_token(request):
        await sign_outs.add(token, GITHUB_SESSION.seconds)
        _known.pop(token, None)
        with suppress(GitHubError):
            async with signing_in(request) as github:
                await github.revoke(token)


@asynccontextmanager
async def signing_in(request: web.Request) -> AsyncIterator[SignIn]:
    settings, app = request.app[CONTEXT].settings, request.app[CONTEXT].identity.credentials
    async with open_session() as session:
        yield SignIn(session, settings.github_site, str(settings.github_api_url), app)


def _has_admin_token(request: web.Request) -> bool:
    token = request.app[CONTEXT].settings.ml_triage_admin_token
    scheme, _, bearer = request.headers.get("Authorization", "").partition(" ")
    return scheme.lower() == "bearer" and is_same(bearer.strip(), token)


def _operators_session(request: web.Request) -> str | None:
    return SESSION.open(request.cookies.get(COOKIE, ""), request.app[CONTEXT].settings.ml_triage_admin_token)


def _github_token(request: web.Request) -> str | None:
    secret = request.app[CONTEXT].identity.credentials.client_secret
    return GITHUB_SESSION.open(request.cookies.get(GITHUB_COOKIE, ""), secret) if secret else None
