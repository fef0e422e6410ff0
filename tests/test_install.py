import asyncio
import re
import subprocess
import sys
import tomllib
import zipfile
from collections import defaultdict

import pytest
import yaml
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from tests.fake_github import STRANGER
from tests.running import ADMIN, EXAMPLES, ROOT, Server
from tests.serving import Running
from tests.triaging import shown

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
PIN = re.compile(r"(?P<name>[\w-]+)==(?P<version>[\w.]+)(?: ; [^-/]+?)?(?: +--hash=sha256:[0-9a-f]{64})+")
DATA = (
    "signatures/**/*.yaml",
    "signatures/tables/*.csv",
    "bot/store/migrations/**/*.py",
    "bot/*/templates/*",
    "bot/server/web/pages/templates/*",
    "bot/server/web/pages/static/*",
)


@pytest.mark.ci
async def test_the_wheel_holds_all_that_the_server_reads(tmp_path, github):
    build = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path, cwd=ROOT
    )
    assert await build.wait() == 0
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        archive.extractall(tmp_path / "installed")
        held = set(archive.namelist())
    for pattern in DATA:
        wanted = {path.relative_to(ROOT).as_posix() for path in ROOT.glob(pattern)}
        assert wanted
        assert wanted <= held

    # `python -m` looks in the current folder first.
    async with Server(tmp_path, {"GITHUB_API_URL": github.url}, cwd=tmp_path / "installed") as server:
        status, page = await server.request("GET", "/playground?example=abi-symbol", headers=ADMIN)
    assert (status, "c10::Error::Error" in page) == (200, True)


def test_the_lock_pins_every_dependency_within_its_bounds_and_names_no_source():
    lines = (ROOT / "requirements.txt").read_text().replace("\\\n", "").splitlines()
    locked = defaultdict(list)
    for line in (line for line in lines if not line.startswith("#")):
        pin = PIN.fullmatch(line)
        assert pin, line[:200]
        locked[pin["name"]].append(pin["version"])
    for wanted in map(Requirement, PROJECT["dependencies"]):
        versions = locked[canonicalize_name(wanted.name)]
        assert versions, f"{wanted} is missing; run `make lock`"
        assert all(version in wanted.specifier for version in versions), f"{wanted}: run `make lock`"


def test_both_hosts_run_the_same_python():
    version = (ROOT / ".python-version").read_text().strip()
    assert yaml.safe_load((ROOT / "app.yaml").read_text())["runtime"] == f"python{version.replace('.', '')}"
    assert version in SpecifierSet(PROJECT["requires-python"])


@pytest.fixture
def lowest(tmp_path):
    """A Python that has each dependency at its lower bound."""
    folder = tmp_path / "lowest"
    uv = [sys.executable, "-m", "uv", "--quiet"]
    subprocess.run([*uv, "venv", "--python", sys.executable, folder], check=True)
    install = ["pip", "install", "--resolution=lowest-direct", "--only-binary=:all:", "--python", folder]
    subprocess.run([*uv, *install, "--requirement", ROOT / "pyproject.toml"], check=True)
    return folder / "bin/python"


@pytest.mark.ci
async def test_the_server_works_at_the_lowest_versions(lowest, tmp_path, github, repository):
    server = Running(tmp_path, github)
    server.command = (lowest, "-m", "bot", "serve")
    async with server:
        issue = await server.opened(repository, EXAMPLES["abi-symbol"])
        assert issue.writes == ["comment", "label"]
        await server.knows(repository)
        assert f"#{issue.number}" in shown(await server.opened(repository, issue.body, by=STRANGER))
        for path in ("/healthz", "/metrics", "/", "/signatures", "/playground?example=abi-symbol"):
            assert (await server.request("GET", path, headers=ADMIN))[0] == 200, path
        assert [line for line in server.log if line["level"] != "info"] == []
