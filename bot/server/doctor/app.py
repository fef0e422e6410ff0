"""The App as GitHub sees it: its key, permissions, events and recent deliveries."""

from collections.abc import Mapping
from http import HTTPStatus
from typing import Any

from bot.github.client import Client, GitHubError, open_session, tolerating
from bot.github.manifest import CALLBACK, PERMISSIONS, SUBSCRIPTIONS, Credentials
from bot.server.doctor.finding import Finding, Health, ok, problem
from bot.server.identity import is_blank, missing
from bot.server.jobs.events import EVENTS
from bot.server.settings import Settings

_LEVELS = {"read": 1, "write": 2, "admin": 3}
_UNREACHABLE = "Check GITHUB_API_URL and the network, and try again."
_ACCEPT = "An owner of each must accept the request, in that account's settings for installed GitHub Apps."
_KEY_FIXES: dict[int | None, str] = {
    HTTPStatus.UNAUTHORIZED: "Check that GITHUB_APP_ID and the key are of one App, and this machine's clock. "
    "If the key was revoked, generate another in the App's settings, and set both variables.",
    HTTPStatus.NOT_FOUND: "Check GITHUB_APP_ID and GITHUB_API_URL, and that the App was not deleted.",
}
_STORED_KEY_FIX = (
    "Check GITHUB_API_URL. If the App was deleted, the server's setup page offers to start again. "
    "If its key was revoked, generate another, and set GITHUB_APP_ID={app_id} and GITHUB_PRIVATE_KEY_FILE."
)
_DELIVERY_FIXES = {
    HTTPStatus.UNAUTHORIZED: "Check that the Webhook URL in the App's settings has no path but /webhook. "
    "If so, make the App's webhook secret and GITHUB_WEBHOOK_SECRET the same.",
    HTTPStatus.NOT_FOUND: "Make the App's Webhook URL the server's address, with no path but /webhook.",
    HTTPStatus.SERVICE_UNAVAILABLE: "The server, its database or its credentials were missing; see its log.",
}
_CHECK_THE_URL = (
    "Start the server and any tunnel, and check that the Webhook URL in the App's settings is its public "
    "address, ending in /webhook. The server asks for failed deliveries at start, and at least hourly."
)


async def check_app(settings: Settings, credentials: Credentials) -> list[Finding]:
    findings = [_lacking(credentials)] if missing(credentials) else []
    if not (credentials.app_id and credentials.private_key):
        return [*findings, *skip_app()]
    async with open_session() as session:
        client = credentials.client(session, str(settings.github_api_url))
        try:
            app = await client.getitem("/app")
            if not (isinstance(app, dict) and "slug" in app):
                raise GitHubError("GET /app: the reply is not from GitHub's API")
        except GitHubError as error:
            return [*findings, problem("key", str(error), _key_fix(error, credentials)), *skip_app()]
        source = "stored" if credentials.slug else "from the environment"
        page = _settings_page(app, settings.github_site)
        return [
            *findings,
            ok("key", f"GitHub accepts it for {app['slug']} (App {credentials.app_id}, {source})"),
            await _check_permissions(client, app, page),
            _check_events(app, page),
            _check_teams(app, page),
            _check_sign_in(app, page, credentials, settings),
            await _check_deliveries(client),
        ]


def skip_app() -> list[Finding]:
    subjects = ("permissions", "events", "teams", "sign-in", "deliveries")
    return [Finding(subject, Health.SKIPPED, "needs a key that GitHub accepts") for subject in subjects]


def _lacking(credentials: Credentials) -> Finding:
    names = ", ".join(missing(credentials))
    if is_blank(credentials):
        fix = f"Run `ml-triage serve` and open the setup link that it prints, or set {names}."
        return problem("key", "no App's credentials are set or stored", fix)
    return problem("key", "the credentials are incomplete, so no webhook is accepted", f"Set {names}.")


def _key_fix(error: GitHubError, credentials: Credentials) -> str:
    if credentials.slug and error.status in _KEY_FIXES:
        return _STORED_KEY_FIX.format(app_id=credentials.app_id)
    return _KEY_FIXES.get(error.status, _UNREACHABLE)


def _settings_page(app: Any, site: str) -> str:
    owner = app.get("owner") or {}
    under = f"/organizations/{owner['login']}" if owner.get("type") == "Organization" else ""
    return f"{site}{under}/settings/apps/{app['slug']}/permissions"


async def _check_permissions(client: Client, app: Any, page: str) -> Finding:
    if lacking := _lacking_permissions(app.get("permissions", {})):
        return problem("permissions", f"the App lacks {lacking}", f"Grant that at {page}")
    behind = []
    try:
        with tolerating(HTTPStatus.NOT_FOUND):
            async for installation in client.getiter("/app/installations?per_page=100"):
                if _lacking_permissions(installation.get("permissions", PERMISSIONS)):
                    behind.append((installation.get("account") or {}).get("login", str(installation["id"])))
    except GitHubError as error:
        return problem("permissions", str(error), _UNREACHABLE)
    if behind:
        return problem("permissions", f"not yet accepted by {', '.join(behind)}", _ACCEPT)
    return ok("permissions", _listed(PERMISSIONS))


def _lacking_permissions(granted: Mapping[str, str]) -> str:
    levels = {name: _LEVELS.get(level, 0) for name, level in granted.items()}
    return _listed({name: it for name, it in PERMISSIONS.items() if levels.get(name, 0) < _LEVELS[it]})


def _listed(permissions: Mapping[str, str]) -> str:
    return ", ".join(f"{name}: {level}" for name, level in permissions.items())


def _check_events(app: Any, page: str) -> Finding:
    if lacking := [event for event in SUBSCRIPTIONS if event not in app.get("events", ())]:
        return problem("events", f"the App is not subscribed to {', '.join(lacking)}", f"Subscribe at {page}")
    return ok("events", ", ".join(SUBSCRIPTIONS))


def _check_teams(app: Any, page: str) -> Finding:
    """Checks the permission to mention a team. Few Apps need it, so its lack is only noted.

    https://github.com/probot/probot/issues/337
    """
    if "members" in app.get("permissions", {}):
        reach = "can mention a team, once its organisation accepts Members: read"
    else:
        grant = f"grant the organisation permission Members: read at {page}"
        reach = f"reaches people, but not teams; for teams, {grant}"
    return ok("teams", f"a topic's `notify` {reach}")


def _check_sign_in(app: Any, page: str, credentials: Credentials, settings: Settings) -> Finding:
    """Checks the optional sign-in's credentials. GitHub's API doesn't show the callback's address."""
    callback = (settings.ml_triage_public_url or "https://THIS-SERVER") + CALLBACK
    if not credentials.can_sign_in:
        return ok(
            "sign-in",
            "only the admin token opens the pages; for maintainers to sign in, "
            f"go to {page.removesuffix('/permissions')}, "
            f"add the callback URL {callback}, generate a client secret, and set GITHUB_CLIENT_SECRET and "
            f"GITHUB_CLIENT_ID={app.get('client_id', 'ITS-CLIENT-ID')}",
        )
    if app.get("client_id", credentials.client_id) != credentials.client_id:
        fix = f"Set GITHUB_CLIENT_ID={app['client_id']}."
        return problem("sign-in", "the client id is another App's", fix)
    return ok("sign-in", f"maintainers can sign in, if the App's callback URLs include {callback}")


async def _check_deliveries(client: Client) -> Finding:
    try:
        attempts = await client.getitem("/app/hook/deliveries?per_page=100")  # newest first
    except GitHubError as error:
        return problem("deliveries", str(error), _UNREACHABLE)
    if not attempts:
        return ok("deliveries", "none lately; install the App on a repository, and open an issue")
    if not (lost := _lost(attempts)):
        return ok("deliveries", f"none is lost; the latest was at {attempts[0]['delivered_at']}")
    last = lost[0]
    text = f"{len(lost)} failed, the latest at {last['delivered_at']}: {last['status']}"
    return problem("deliveries", text, _DELIVERY_FIXES.get(last["status_code"], _CHECK_THE_URL))


def _lost(attempts: list[Any]) -> list[Any]:
    """Returns the failed deliveries that were not redelivered successfully.

    A delivery of an event that needs no job counts only if it is the latest attempt of all.
    """
    arrived = {attempt["guid"] for attempt in attempts if attempt["status"] == "OK"}
    lost: dict[str, Any] = {}
    for attempt in attempts:
        # GitHub's ping to a new App can arrive before the setup page has stored the webhook secret. GitHub
        # doesn't document that timing.
        is_early = (attempt["event"], attempt["status_code"]) == ("ping", HTTPStatus.SERVICE_UNAVAILABLE)
        matters = attempt["event"] in EVENTS or (attempt is attempts[0] and not is_early)
        if matters and attempt["guid"] not in arrived:
            lost.setdefault(attempt["guid"], attempt)
    return list(lost.values())
