"""The App's own registration."""

from aiohttp import web

from tests.fake_github.world import APP


class Registration:
    def __init__(self, github):
        self._github = github

    def routes(self, root):
        yield web.get(f"{root}/app", self._app)

    async def _app(self, request):
        self._github.check_jwt(request)
        return web.json_response({"id": int(self._github.app_id), "slug": APP.login.removesuffix("[bot]")})
