"""A real browser, and a server to point it at."""

import os
import shutil

import pytest
from playwright.async_api import async_playwright, expect

from tests.fake_github import FakeGitHub
from tests.running import ADMIN_TOKEN, Server, without_app
from tests.serving import Running

PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser")
PATIENCE = 60_000  # milliseconds; it only keeps a failing test from hanging
PLAIN_HOST = "triage.test"  # this machine, under a name that a browser doesn't trust as it does loopback
expect.set_options(timeout=PATIENCE)


@pytest.fixture(scope="session")
async def browser():
    # The shell is the same engine without the browser's own windows, and takes a third of the CPU time.
    program = next(filter(None, map(shutil.which, PROGRAMS)), None)
    if not program:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("chromium is not on PATH")
    async with async_playwright() as playwright:
        options = ["--disable-gpu", "--no-proxy-server", f"--host-resolver-rules=MAP {PLAIN_HOST} 127.0.0.1"]
        browser = await playwright.chromium.launch(executable_path=program, args=options)
        yield browser
        await browser.close()


@pytest.fixture
async def page(browser):
    """A tab with no cookies. The test fails if a page breaks the content security policy, or a script."""
    faults = []
    context = await browser.new_context()
    context.set_default_timeout(PATIENCE)
    page = await context.new_page()
    page.on("pageerror", faults.append)
    page.on("console", lambda line: "Content Security Policy" in line.text and faults.append(line.text))
    yield page
    await context.close()
    assert faults == []


@pytest.fixture
def visit(page):
    """`await visit(server, path)` signs in, and gives the tab with that page open."""

    async def visit(server, path):
        await page.goto(f"{server.url}{path}{'&' if '?' in path else '?'}token={ADMIN_TOKEN}")
        return page

    return visit


@pytest.fixture(scope="session")
async def new_server(tmp_path_factory):
    """A server that has no App, for the tests that leave it so."""
    async with FakeGitHub() as github, Server(tmp_path_factory.mktemp("home"), without_app(github)) as server:
        server.github = github
        yield server


@pytest.fixture(scope="module")
async def server(tmp_path_factory):
    """A live server, which a module's tests share. Each has a `repository` of its own."""
    async with FakeGitHub() as github, Running(tmp_path_factory.mktemp("home"), github) as server:
        yield server
        assert "Traceback" not in server.output


@pytest.fixture
def repository(server):
    return server.github.repository()
