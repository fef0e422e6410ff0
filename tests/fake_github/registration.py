"""The App's own registration: the pages that create it from a manifest, and what the API says of it."""

import json
import secrets

from aiohttp import web
from yarl import URL

from tests.fake_github.replies import refuse
from tests.fake_github.sign_in import CLIENT_ID, CLIENT_SECRET
from tests.fake_github.webhooks import SECRET
from tests.fake_github.world import APP

SLUG = APP.login.removesuffix("[bot]")
PERMISSIONS = {
    "issues": "write",
    "checks": "write",
    "contents": "read",
    "pull_requests": "read",
    "metadata": "read",
}
EVENTS = ["issues", "issue_comment", "pull_request", "push", "repository"]


class Registration:
    def __init__(self, github):
        self._github = github
        self.permissions, self.events = dict(PERMISSIONS), list(EVENTS)
        self.accepted = dict(PERMISSIONS)  # by the one installation that is listed
        self.webhook_secret = SECRET
        self.manifest = self.organisation = None
        self._codes = set()

    @property
    def site(self):
        """By name, so that to a browser it is another site than a server on 127.0.0.1."""
        return f"http://localhost:{URL(self._github.url).port}"

    def routes(self, root):
        yield web.post("/settings/apps/new", self._show_manifest)
        yield web.post("/organizations/{organisation}/settings/apps/new", self._show_manifest)
        yield web.post("/settings/apps", self._create)
        yield web.post(f"{root}/app-manifests/{{code}}/conversions", self._convert)
        yield web.get(f"{root}/app", self._app)
        yield web.get(f"{root}/app/installations", self._installations)

    def new_code(self):
        self._codes.add(code := secrets.token_hex(20))
        return code

    async def _show_manifest(self, request):
        self.manifest = json.loads((await request.post())["manifest"])
        self.organisation = request.match_info.get("organisation")
        action = URL("/settings/apps").with_query(request.query)
        page = f'<form method="post" action="{action}"><button>Create GitHub App</button></form>'
        return web.Response(text=page, content_type="text/html")

    async def _create(self, request):
        self.permissions, self.events = self.manifest["default_permissions"], self.manifest["default_events"]
        self._github.sign_in.callbacks = self.manifest["callback_urls"]
        way_back = URL(self.manifest["redirect_url"])
        raise web.HTTPFound(way_back.update_query(code=self.new_code(), state=request.query["state"]))

    async def _convert(self, request):
        if request.match_info["code"] not in self._codes:
            raise refuse(web.HTTPNotFound, "Not Found")
        self._codes.remove(request.match_info["code"])
        credentials = {"pem": self._github.private_key, "webhook_secret": self.webhook_secret}
        return web.json_response(self._json() | credentials | {"client_secret": CLIENT_SECRET}, status=201)

    async def _app(self, request):
        self._github.check_jwt(request)
        return web.json_response(self._json())

    async def _installations(self, request):
        self._github.check_jwt(request)
        return web.json_response([{"id": 1, "account": {"login": "owner"}, "permissions": self.accepted}])

    def _json(self):
        return {
            "id": int(self._github.app_id),
            "slug": SLUG,
            "client_id": CLIENT_ID,
            "html_url": f"{self.site}/apps/{SLUG}",
            "owner": {
                "login": self.organisation or "owner",
                "type": "Organization" if self.organisation else "User",
            },
            "permissions": self.permissions,
            "events": self.events,
        }
