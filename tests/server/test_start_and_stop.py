import asyncio
import os
import signal
import socket
import sys
from pathlib import Path

import pytest
import yaml

from tests.fake_github.webhooks import signed
from tests.running import ADMIN_TOKEN, EXAMPLES, ROOT, Server, free_port, without_app

REPORT = EXAMPLES["cuda-library"]


async def test_without_credentials_it_starts_accepts_nothing_and_says_what_to_set(tmp_path, github):
    async with Server(tmp_path, without_app(github) | {"GITHUB_WEBHOOK_SECRET": ""}) as server:
        status, text = await server.request(
            "POST", "/webhook", data=b"{}", headers=signed(b"{}", "ping", secret="")
        )
        assert status == 503
        for name in ("GITHUB_APP_ID", "GITHUB_PRIVATE_KEY", "GITHUB_WEBHOOK_SECRET"):
            assert name in text
            assert name in str(server.logged("not set up"))
        assert server.url.startswith("http://127.0.0.1:")
        await server.until(lambda: f" {server.url}/setup\n" in server.output)
        assert ADMIN_TOKEN not in server.output
        assert (await server.request("GET", "/healthz"))[0] == 200
        assert await server.kill(signal.SIGINT) == 0


async def test_a_setting_that_does_not_work_gets_one_line(tmp_path, github):
    async def output(name, value):
        server = Server(tmp_path, github.environment | {name: value})
        await server.launch()
        assert await server.ended() == 1
        return server.output

    with socket.create_server(("127.0.0.1", 0)) as taken:
        settings = [
            ("PORT", str(taken.getsockname()[1])),
            ("GITHUB_PRIVATE_KEY", "hunter2"),
            ("DATABASE_URL", f"postgres://bot:hunter2@127.0.0.1:{free_port()}/bot"),
        ]
        outputs = await asyncio.gather(*(output(*setting) for setting in settings))
    for (name, _), text in zip(settings, outputs, strict=True):
        assert (text.count("\n"), name in text, "hunter2" in text) == (1, True, False), text


def heroku():
    return (ROOT / "Procfile").read_text().removeprefix("web:"), {"DYNO": "web.1"}


def app_engine():
    descriptor = yaml.safe_load((ROOT / "app.yaml").read_text())
    return descriptor["entrypoint"], descriptor["env_variables"] | {"GAE_ENV": "standard"}


@pytest.mark.parametrize("host", [heroku, app_engine])
async def test_each_hosts_command_refuses_sqlite_and_listens_for_the_world_on_postgresql(
    tmp_path, github, postgres, host
):
    command, environment = host()
    port, path = free_port(), f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment |= without_app(github) | {"PORT": str(port), "PATH": path}
    server = Server(tmp_path, environment, command.split())
    await server.launch()
    assert await server.ended() == 1
    assert "set DATABASE_URL to a PostgreSQL database" in server.output

    server.environment |= {
        "DATABASE_URL": postgres.new_database(),
        "ML_TRIAGE_PUBLIC_URL": "triage.example.org",
    }
    async with server:
        assert server.logged("listening", url=f"http://0.0.0.0:{port}")
        assert (await server.request("GET", "/healthz"))[0] == 200
        await server.until(lambda: "https://triage.example.org/setup" in server.output)


async def test_sigterm_ends_it_cleanly_and_the_next_start_finishes_what_was_left(
    tmp_path, github, repository
):
    """One job hangs on GitHub, and one webhook comes while the server is away."""
    hung, missed = repository.issue(REPORT), repository.issue(REPORT)
    hang = github.fail("GET .*/timeline", meanwhile=asyncio.Event().wait)
    async with Server(tmp_path, github.environment | {"PORT": str(free_port())}) as server:
        github.webhooks.url = server.url
        deliveries = [await github.webhooks.opened(hung)]
        await server.until(lambda: hang.hits)
        assert await server.kill(signal.SIGTERM) == 0
        assert server.log[-1]["event"] == "stopped"
        assert [line for line in server.log if line["level"] != "info"] == []

        deliveries.append(await github.webhooks.opened(missed))
        assert [delivery.status for delivery in deliveries] == [202, 0]
        await server.start()
        for delivery in deliveries:
            await server.outcome(delivery)
    assert hung.writes == missed.writes == ["comment", "label"]
