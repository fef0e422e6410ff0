"""Reading a comment for its reactions, conditionally and against a quota. Each token has its own ETags."""

import hashlib
import json
import time

from aiohttp import web

from tests.fake_github.history import QUOTA
from tests.fake_github.replies import token_of


def routes(github, repository):
    async def get_comment(request):
        issue, comment = github._comment(request)
        installation = issue.repository.installation
        body = json.dumps(comment.json())
        etag = f'"{hashlib.sha256((token_of(request) + body).encode()).hexdigest()}"'
        is_unchanged = request.headers.get("If-None-Match") == etag
        installation.calls_charged += not is_unchanged
        headers = {
            "ETag": etag,
            "x-ratelimit-limit": str(QUOTA),
            "x-ratelimit-remaining": str(QUOTA - installation.calls_charged),
            "x-ratelimit-reset": str(int(time.time()) + 3600),
        }
        if is_unchanged:
            return web.Response(status=304, headers=headers)
        return web.json_response(text=body, headers=headers)

    return [web.get(repository + "/issues/comments/{comment}", get_comment)]
