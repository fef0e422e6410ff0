"""The least that a bot can do with a webhook: match, and comment. It checks, reads and stores nothing.

It logs the two lines that `tests.running.Server` waits for, so that it can stand in for `ml-triage serve`.
"""

import asyncio
import json
import os

import aiohttp
from aiohttp import web

from benchmarks.baselines.keywords import judge


def log(event: str, **fields: str) -> None:
    print(json.dumps({"event": event, **fields}), flush=True)


async def serve(api_url: str, token: str) -> None:
    async def webhook(request: web.Request) -> web.Response:
        payload = await request.json()
        issue, repository = payload["issue"], payload["repository"]["full_name"]
        url = f"{api_url}/repos/{repository}/issues/{issue['number']}/comments"
        async with github.post(url, json={"body": f"This looks like {judge(issue)['label']}."}):
            log("looked", delivery=request.headers["X-GitHub-Delivery"])
        return web.Response(status=202)

    headers = {"Authorization": f"token {token}"}
    async with aiohttp.ClientSession(headers=headers, raise_for_status=True) as github:
        application = web.Application()
        application.router.add_post("/webhook", webhook)
        runner = web.AppRunner(application, access_log=None)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", 0).start()
        log("listening", url=f"http://127.0.0.1:{runner.addresses[0][1]}")
        await asyncio.Event().wait()


if __name__ == "__main__":
    asyncio.run(serve(os.environ["GITHUB_API_URL"], os.environ["GITHUB_TOKEN"]))
