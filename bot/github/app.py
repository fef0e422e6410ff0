"""Authenticates as the App with its private key, then as an installation with a token that lasts an hour."""

import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import datetime
from http import HTTPStatus
from typing import NamedTuple

import aiohttp

from bot.github.client import BeforeWrite, Client, Unavailable, expecting, well_formed

RENEW_SECONDS = 300  # a token is replaced this long before it expires
# A token this new can get a 401 only because of replication lag. This is reported rather than documented:
# https://github.com/octokit/auth-app.js/issues/161
YOUNG_SECONDS = 5


class _SignIn(NamedTuple):
    client: Client
    started_at: float
    expires_at: float


class App:
    def __init__(self, session: aiohttp.ClientSession, api_url: str, app_id: str, private_key: str) -> None:
        self.client = _client(session, api_url, app_id, private_key)
        self._session = session
        self._sign_ins: dict[int, _SignIn] = {}

    @asynccontextmanager
    async def installation(
        self, installation: int, before_write: BeforeWrite | None = None
    ) -> AsyncIterator[Client]:
        """Yields the installation's client, which is reused for as long as its token works."""
        sign_in = self._sign_ins.get(installation)
        if sign_in is None or sign_in.expires_at - time.time() < RENEW_SECONDS:
            sign_in = self._sign_ins[installation] = await self._sign_in(installation, before_write)
        try:
            yield sign_in.client
        except Unavailable as error:
            if error.status == HTTPStatus.UNAUTHORIZED and time.time() - sign_in.started_at > YOUNG_SECONDS:
                self.sign_out(installation)
            raise

    def use_credentials(self, app_id: str, private_key: str) -> None:
        """Switches to another App or key. That needs a new client, since the old one keeps its signed JWT."""
        if app_id and (app_id, private_key) != (self.client.app_id, self.client.private_key):
            self.client = _client(self._session, self.client.base_url, app_id, private_key)
            self._sign_ins.clear()

    def sign_out(self, installation: int) -> None:
        self._sign_ins.pop(installation, None)

    @well_formed
    async def _sign_in(self, installation: int, pace: BeforeWrite | None) -> _SignIn:
        app = self.client
        app.login = app.login or (await app.getitem("/app"))["slug"] + "[bot]"
        with expecting():
            grant = await app.post(f"/app/installations/{installation}/access_tokens", data=b"")
        token = grant["token"]
        client = Client(self._session, app.base_url, login=app.login, before_write=pace, oauth_token=token)
        return _SignIn(client, time.time(), datetime.fromisoformat(grant["expires_at"]).timestamp())


def _client(session: aiohttp.ClientSession, api_url: str, app_id: str, private_key: str) -> Client:
    return Client(session, api_url, app_id=app_id, private_key=private_key, retries=3)
