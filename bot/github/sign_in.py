"""Signs a person in with GitHub, and finds the repositories that they maintain.

https://docs.github.com/apps/creating-github-apps/authenticating-with-a-github-app/generating-a-user-access-token-for-a-github-app
"""

import base64
import hashlib
from dataclasses import dataclass
from http import HTTPStatus
from urllib.parse import urlencode

import aiohttp

from bot.github.client import Client, Refused, tolerating, well_formed
from bot.github.manifest import Credentials

_MAINTAINING = ("triage", "push", "maintain", "admin")


@dataclass(frozen=True)
class SignIn:
    session: aiohttp.ClientSession
    site: str
    api_url: str
    app: Credentials

    def address(self, callback: str, state: str, verifier: str) -> str:
        """Returns where to send the browser. The verifier stays with the server, for PKCE."""
        challenge = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).rstrip(b"=")
        query = {
            "client_id": self.app.client_id,
            "redirect_uri": callback,
            "state": state,
            "code_challenge": challenge,
            "code_challenge_method": "S256",
        }
        return f"{self.site}/login/oauth/authorize?{urlencode(query)}"

    @well_formed
    async def redeem(self, callback: str, code: str, verifier: str) -> str:
        """Returns the person's token. This endpoint is on GitHub's site, and refuses with status 200."""
        form = {
            "client_id": self.app.client_id,
            "client_secret": self.app.client_secret,
            "redirect_uri": callback,
            "code": code,
            "code_verifier": verifier,
        }
        site = Client(self.session, self.site, is_api=False)
        grant = await site.post("/login/oauth/access_token", data=form, accept="application/json")
        if "error" in grant:
            raise Refused(str(grant["error"]))
        return str(grant["access_token"])

    @well_formed
    async def person(self, token: str) -> tuple[str, frozenset[int]]:
        """Returns their login, and the App's repositories in which their role is triage or higher."""
        client, maintained = Client(self.session, self.api_url, oauth_token=token), set()
        login = str((await client.getitem("/user"))["login"])
        # An installation's `permissions` are the App's, and only a repository's are the person's.
        installations = client.getiter("/user/installations?per_page=100", iterable_key="installations")
        async for installation in installations:
            path = f"/user/installations/{int(installation['id'])}/repositories?per_page=100"
            # One installation may be suspended, just removed, or closed to them by its owner's policy.
            with tolerating(HTTPStatus.FORBIDDEN, HTTPStatus.NOT_FOUND):
                async for repository in client.getiter(path, iterable_key="repositories"):
                    if any(map(repository["permissions"].get, _MAINTAINING)):
                        maintained.add(int(repository["id"]))
        return login, frozenset(maintained)

    async def revoke(self, token: str) -> None:
        """Deletes the person's token: https://docs.github.com/rest/apps/oauth-applications#delete-an-app-token"""
        secret = base64.b64encode(f"{self.app.client_id}:{self.app.client_secret}".encode()).decode()
        await Client(self.session, self.api_url).delete(
            "/applications/{client_id}/token",
            {"client_id": self.app.client_id},
            data={"access_token": token},
            extra_headers={"authorization": f"Basic {secret}"},
        )
