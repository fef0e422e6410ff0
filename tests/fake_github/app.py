"""The routes that take the App's own key: tokens for its installations, and its webhooks' deliveries."""

import asyncio
import secrets
import time
from datetime import UTC, datetime, timedelta
from functools import cache
from itertools import islice

import jwt
from aiohttp import web
from cryptography.hazmat.primitives.asymmetric import rsa

from tests.fake_github.replies import page, page_size, refuse, token_of

APP_ID = "4242"


@cache
def app_key():
    return rsa.generate_private_key(public_exponent=65537, key_size=2048)


class AppRoutes:
    def __init__(self, github):
        self._github = github
        self._redeliveries = set()

    def routes(self, root):
        yield web.post(f"{root}/app/installations/{{id}}/access_tokens", self._grant_token)
        yield web.get(f"{root}/app/hook/deliveries", self._list_deliveries)
        yield web.post(f"{root}/app/hook/deliveries/{{id}}/attempts", self._redeliver)

    def check_jwt(self, request):
        token = token_of(request)
        try:
            claims = jwt.decode(token, app_key().public_key(), ["RS256"], issuer=APP_ID)
        except jwt.PyJWTError:
            raise refuse(web.HTTPUnauthorized, "A JSON web token could not be decoded") from None
        if claims["exp"] > time.time() + 600:
            raise refuse(web.HTTPUnauthorized, "The 'exp' claim is too far in the future")
        self._github.jwts.add(token)

    async def _grant_token(self, request):
        self.check_jwt(request)
        installations = {str(r.installation.id): r.installation for r in self._github.repositories}
        installation = installations.get(request.match_info["id"])
        if installation is None or installation.is_deleted:
            raise refuse(web.HTTPNotFound, "Not Found")
        if installation.is_suspended:
            raise refuse(web.HTTPForbidden, "This installation has been suspended")
        installation.tokens.append("ghs_" + secrets.token_hex(18))
        expiry = datetime.now(UTC) + timedelta(seconds=installation.token_seconds)
        grant = {"token": installation.tokens[-1], "expires_at": expiry.strftime("%Y-%m-%dT%H:%M:%SZ")}
        return web.json_response(grant, status=201)

    async def _list_deliveries(self, request):
        self.check_jwt(request)
        cursor = int(request.query.get("cursor", 2**63))
        older = (
            delivery.json() for delivery in reversed(self._github.webhooks.deliveries) if delivery.id < cursor
        )
        size = page_size(request)
        rows = list(islice(older, size + 1))
        return page(request, rows[:size], {"cursor": rows[size - 1]["id"]} if rows[size:] else None)

    async def _redeliver(self, request):
        self.check_jwt(request)
        (delivery,) = (d for d in self._github.webhooks.deliveries if str(d.id) == request.match_info["id"])
        self._redeliveries.add(asyncio.create_task(self._github.webhooks.send_again(delivery)))
        return web.json_response({}, status=202)
