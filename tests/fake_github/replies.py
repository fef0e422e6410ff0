"""What all routes share: the caller's token, refusals and paging."""

import json

from aiohttp import web

DOCUMENTED = {"documentation_url": "https://docs.github.com/rest"}  # each of GitHub's errors has this key


def token_of(request):
    return request.headers.get("Authorization", "").partition(" ")[2]


def refuse(kind, message, **more):
    return kind(text=json.dumps({"message": message} | DOCUMENTED | more), content_type="application/json")


def page_size(request):
    return min(int(request.query.get("per_page", 30)), 100)


def numbered_page(request, rows):
    size, number = page_size(request), int(request.query.get("page", 1))
    more = {"page": number + 1} if rows[number * size :] else None
    return page(request, rows[(number - 1) * size : number * size], more)


def page(request, rows, next_query):
    headers = {"Link": f'<{request.url.update_query(next_query)}>; rel="next"'} if next_query else {}
    return web.json_response(rows, headers=headers)
