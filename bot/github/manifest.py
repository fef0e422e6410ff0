"""The App's permissions, events and credentials, and its registration from a manifest."""

from dataclasses import dataclass, field
from typing import Any

import aiohttp

from bot.github.client import Client, well_formed

CALLBACK = "/sign-in/callback"

PERMISSIONS = {
    "issues": "write",
    "checks": "write",
    "contents": "read",
    "pull_requests": "read",
    "metadata": "read",
}
# GitHub sends installation events to every App, and check events to any App with `checks: write`:
# https://docs.github.com/en/webhooks/webhook-events-and-payloads
SUBSCRIPTIONS = ("issues", "issue_comment", "pull_request", "push", "repository")


@dataclass(frozen=True)
class Credentials:
    app_id: str
    private_key: str = field(repr=False)
    webhook_secret: str = field(repr=False)
    # These two are known only for an App that the setup page created.
    slug: str = ""
    html_url: str = ""
    # Only signing in with GitHub needs these two.
    client_id: str = ""
    client_secret: str = field(default="", repr=False)

    @property
    def can_sign_in(self) -> bool:
        return bool(self.client_id and self.client_secret)

    def client(self, session: aiohttp.ClientSession, api_url: str) -> Client:
        """Returns a client that authenticates as the App and never retries, for use while a person waits."""
        return Client(session, api_url, app_id=self.app_id, private_key=self.private_key)


def manifest(name: str, address: str, origin: str, *, is_public: bool) -> dict[str, Any]:
    """GitHub sends webhooks to `address`. On a laptop, the operator's browser is at another `origin`."""
    return {
        # GitHub limits an App's name to 34 characters:
        # https://docs.github.com/apps/creating-github-apps/setting-up-a-github-app/creating-a-github-app
        "name": name[:34].rstrip("-"),
        "description": "Gives the first response on an ML repository's issues.",
        "url": address,
        "hook_attributes": {"url": f"{address}/webhook", "active": True},
        "redirect_url": f"{origin}/setup/created",
        "callback_urls": [each + CALLBACK for each in dict.fromkeys((address, origin))],
        "public": is_public,
        "default_permissions": PERMISSIONS,
        "default_events": SUBSCRIPTIONS,
    }


@well_formed
async def redeem(client: Client, code: str) -> Credentials:
    """Exchanges the code from GitHub's redirect for the App's credentials. It works once, within an hour.

    https://docs.github.com/apps/sharing-github-apps/registering-a-github-app-from-a-manifest
    """
    app = await client.post("/app-manifests/{code}/conversions", {"code": code}, data=b"")
    names = "webhook_secret", "slug", "html_url", "client_id", "client_secret"
    return Credentials(str(app["id"]), app["pem"], *(app.get(name) or "" for name in names))


@well_formed
async def describe(client: Client) -> dict[str, str]:
    """Returns the `slug`, `html_url` and `client_id` of the App that the client acts as."""
    app = await client.getitem("/app")
    return {"slug": app["slug"], "html_url": app.get("html_url"), "client_id": app.get("client_id")}
