"""The setup page: the browser posts a manifest to GitHub, and returns with a code for the App's credentials.

https://docs.github.com/apps/sharing-github-apps/registering-a-github-app-from-a-manifest
"""

import asyncio
import json
import secrets
from collections.abc import Callable
from http import HTTPStatus
from typing import NamedTuple

import structlog
from aiohttp import web
from sqlalchemy.exc import OperationalError

from bot.github.client import Client, GitHubError, open_session
from bot.github.manifest import CALLBACK, PERMISSIONS, SUBSCRIPTIONS, Credentials, describe, manifest, redeem
from bot.server.addresses import has_path, read_address, read_organisation, why_unreachable
from bot.server.context import CONTEXT
from bot.server.identity import is_blank, missing
from bot.server.jobs.types import Forget
from bot.server.settings import Settings
from bot.server.web.pages.shell import own_origin, read_form, render
from bot.server.web.pages.tokens import SignedToken
from bot.store.credentials import delete_credentials, store_credentials
from bot.store.repositories import Repositories
from bot.store.scope import EVERYTHING

# The state outlasts GitHub's one-hour limit, because the page may stay open before the form is posted.
STATE = SignedToken("setup", seconds=24 * 3600)
# The form's answers go in the URL, so that Back works. They are signed, so no link can forge them.
ANSWERS = SignedToken("answers", seconds=STATE.seconds)
_PATH = (
    "the server answers at the root of its address, so leave the path out. "
    "Behind a proxy that strips the path, set ML_TRIAGE_PUBLIC_URL instead."
)

routes = web.RouteTableDef()
log = structlog.get_logger()
_one_at_a_time = asyncio.Lock()  # a double click sends the same code twice


class AppOptions(NamedTuple):
    address: str
    organisation: str = ""
    is_public: bool = False


@routes.get("/setup")
async def show(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    await context.identity.refresh()
    credentials = context.identity.credentials
    if context.identity.is_live:
        return await _show_app(request)
    if not is_blank(credentials):
        return render(request, "setup_incomplete.html", app=credentials, missing=missing(credentials))
    if form := ANSWERS.open(request.query.get("answers", ""), context.settings.ml_triage_admin_token):
        return _offer(request, *_read_choices(json.loads(form), context.settings))
    return _offer(request, AppOptions(context.settings.ml_triage_public_url), {})


@routes.post("/setup")
async def choose(request: web.Request) -> web.Response:
    form = json.dumps(await read_form(request, 2048))
    answers = ANSWERS.make(request.app[CONTEXT].settings.ml_triage_admin_token, form)
    raise web.HTTPSeeOther(f"/setup?answers={answers}")


@routes.get("/setup/created", allow_head=False)
async def finish(request: web.Request) -> web.Response:
    code, token = request.query.get("code", ""), request.app[CONTEXT].settings.ml_triage_admin_token
    if not code:
        raise web.HTTPBadRequest(text="This link has no code from GitHub. Start again from the setup page.")
    if STATE.open(request.query.get("state", ""), token):
        return await _adopt(request, code)
    # A restart may have changed the admin token. Anyone can send a link, so the operator has to confirm.
    return render(request, "setup_confirm.html", status=HTTPStatus.BAD_REQUEST, code=code)


@routes.post("/setup/created")
async def confirm(request: web.Request) -> web.Response:
    return await _adopt(request, (await read_form(request)).get("code", ""))


@routes.post("/setup/again")
async def start_again(request: web.Request) -> web.Response:
    """Forgets a stored App, and its installations, once the operator confirms that it is deleted."""
    context = request.app[CONTEXT]
    await _describe_app(request)
    if not (context.identity.may_be_deleted and (await read_form(request)).get("deleted")):
        raise web.HTTPConflict(text="This App may still exist, so the server keeps it.")
    for installation in {row.installation for row in await Repositories(context.database).within(EVERYTHING)}:
        await context.queue.add(Forget(delivery="app-deleted", installation=installation))
    await delete_credentials(context.database, context.identity.credentials.app_id)
    await context.identity.reload()
    raise web.HTTPSeeOther("/setup")


async def _adopt(request: web.Request, code: str) -> web.Response:
    context = request.app[CONTEXT]
    identity = context.identity
    try:
        async with _one_at_a_time:
            await identity.refresh()
            if is_blank(identity.credentials):
                if code not in identity.redeemed:
                    # The code works only once, so check first that the database can store the key.
                    await context.queue.heartbeat.beat()
                    identity.redeemed[code] = await _redeem(code, context.settings)
                if await store_credentials(context.database, identity.redeemed[code]):
                    log.info("set up", app=identity.redeemed[code].slug)
                await identity.refresh()
    except OperationalError:
        raise web.HTTPServiceUnavailable(
            text="The database is locked or down, so the App is not stored yet. Nothing is lost: leave the "
            "server running, and reload this page within the hour."
        ) from None
    if identity.redeemed.get(code) == identity.credentials:
        raise web.HTTPSeeOther("/setup")
    name = identity.credentials.slug or f"id {identity.credentials.app_id}"
    raise web.HTTPConflict(
        text=f"This server already has a GitHub App, {name}, and keeps it. "
        "If that is the one that you have just created, all is well. It doesn't use any other."
    )


def _read_choices(form: dict[str, str], settings: Settings) -> tuple[AppOptions, dict[str, str]]:
    """Returns the form's choices, and an error message for each invalid field."""
    readers: dict[str, Callable[[str], str]] = {
        "address": lambda typed: settings.ml_triage_public_url or _reachable(typed, settings),
        "organisation": read_organisation,
    }
    answers, problems = {name: form.get(name, "") for name in readers}, {}
    for name, read in readers.items():
        try:
            answers[name] = read(answers[name])
        except ValueError as problem:
            problems[name] = str(problem)
    return AppOptions(answers["address"], answers["organisation"], "public" in form), problems


def _reachable(typed: str, settings: Settings) -> str:
    address = read_address(typed)
    if reason := why_unreachable(address, settings.github_site):
        raise ValueError(reason)
    if has_path(address):
        raise ValueError(_PATH)
    return address


def _doubt(address: str, settings: Settings) -> str | None:
    """Returns a warning about ML_TRIAGE_PUBLIC_URL, which setup uses even if it looks wrong."""
    stripped = "it has a path, so webhooks arrive only if a proxy strips that path."
    return why_unreachable(address, settings.github_site) or (stripped if has_path(address) else None)


def _offer(request: web.Request, choices: AppOptions, problems: dict[str, str]) -> web.Response:
    """Renders the setup form and, once its answers are valid, the button that creates the App."""
    settings = request.app[CONTEXT].settings
    is_ready = bool(choices.address) and not problems
    return render(
        request,
        "setup.html",
        status=HTTPStatus.UNPROCESSABLE_ENTITY if problems else HTTPStatus.OK,
        choices=choices,
        problems=problems,
        is_address_set=bool(settings.ml_triage_public_url),
        warning=is_ready and _doubt(choices.address, settings),
        creation=is_ready and _creation(request, choices),
        port=settings.port,
        permissions=PERMISSIONS,
        events=SUBSCRIPTIONS,
    )


def _creation(request: web.Request, choices: AppOptions) -> dict[str, str]:
    """Returns the action and the manifest of the form that the browser posts to GitHub."""
    settings = request.app[CONTEXT].settings
    owner = f"/organizations/{choices.organisation}" if choices.organisation else ""
    state = STATE.make(settings.ml_triage_admin_token)
    name = f"ml-triage-{choices.organisation or secrets.token_hex(2)}"  # App names must be unique
    app = manifest(name, choices.address, own_origin(request), is_public=choices.is_public)
    action = f"{settings.github_site}{owner}/settings/apps/new?state={state}"
    return {"action": action, "manifest": json.dumps(app)}


async def _redeem(code: str, settings: Settings) -> Credentials:
    try:
        async with open_session() as session:
            return await redeem(Client(session, str(settings.github_api_url)), code)
    except GitHubError as fault:
        if not (fault.is_from_github and fault.status == HTTPStatus.NOT_FOUND):
            raise web.HTTPBadGateway(
                text=f"GitHub didn't give the App's key, or a proxy is in the way ({fault}). "
                "Keep the App, and reload this page within the hour."
            ) from None
        # Another process may have just used the code, and be about to store the App.
        raise web.HTTPBadRequest(
            text=f"GitHub refused the code, which works once and for an hour ({fault}). Go to Setup: "
            "if it shows your App, all is well. If it doesn't, create another there."
        ) from None


async def _show_app(request: web.Request) -> web.Response:
    context = request.app[CONTEXT]
    credentials, (app, problem) = context.identity.credentials, await _describe_app(request)
    if context.identity.is_unknown:
        may_be_deleted, api = context.identity.may_be_deleted, context.settings.github_api_url
        return render(request, "setup_unknown.html", app=credentials, may_be_deleted=may_be_deleted, api=api)
    slug = app.get("slug", credentials.slug)
    return render(
        request,
        "setup_live.html",
        app=credentials,
        slug=slug,
        url=app.get("html_url") or credentials.html_url or f"{context.settings.github_site}/apps/{slug}",
        problem=problem,
        client_id=app.get("client_id"),
        callback=(context.settings.ml_triage_public_url or own_origin(request)) + CALLBACK,
    )


async def _describe_app(request: web.Request) -> tuple[dict[str, str], str]:
    """Returns the App as GitHub has it, or else why GitHub didn't say. Notes if it knows no such App."""
    identity, settings = request.app[CONTEXT].identity, request.app[CONTEXT].settings
    if not identity.is_live:
        return {}, "there is no App"
    try:
        async with open_session() as session:
            app = await describe(identity.credentials.client(session, str(settings.github_api_url)))
    except GitHubError as fault:
        # A proxy can answer 404 too, and starting again would then delete a working App's key.
        identity.is_unknown = fault.status == HTTPStatus.NOT_FOUND and "Integration not found" in str(fault)
        return {}, str(fault)
    identity.is_unknown = False
    return app, ""
