"""What the App needs of GitHub, and creating one from a manifest."""

from dataclasses import dataclass, field
from typing import Any

import aiohttp

from bot.github.client import Client

PERMISSIONS = {
    "issues": "write",
    "checks": "write",
    "contents": "read",
    "pull_requests": "read",
    "metadata": "read",
}
# GitHub sends the installation events unasked, and those of checks to any App that may write them.
SUBSCRIPTIONS = ("issues", "issue_comment", "pull_request", "push", "repository")


@dataclass(frozen=True)
class Credentials:
    app_id: str
    private_key: str = field(repr=False)
    webhook_secret: str = field(repr=False)
    # Known only of an App that the setup page created.
    slug: str = ""
    html_url: str = ""

    def client(self, session: aiohttp.ClientSession, api_url: str) -> Client:
        """Asks as the App, and only once: for when a person is waiting."""
        return Client(session, api_url, app_id=self.app_id, private_key=self.private_key)


def manifest(name: str, address: str, redirect_url: str, *, is_public: bool) -> dict[str, Any]:
    """GitHub sends webhooks to `address`, and the browser back to `redirect_url` with a code."""
    return {
        "name": name[:34].rstrip("-"),  # GitHub's limit
        "description": "Gives the first response on an ML repository's issues.",
        "url": address,
        "hook_attributes": {"url": f"{address}/webhook", "active": True},
        "redirect_url": redirect_url,
        "public": is_public,
        "default_permissions": PERMISSIONS,
        "default_events": SUBSCRIPTIONS,
    }


async def redeem(client: Client, code: str) -> Credentials:
    """A code works once, and for an hour."""
    app = await client.post("/app-manifests/{code}/conversions", {"code": code}, data=b"")
    return Credentials(str(app["id"]), app["pem"], app["webhook_secret"] or "", app["slug"], app["html_url"])
