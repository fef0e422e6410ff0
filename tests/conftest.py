import gc
import os
import shutil
import sys
from contextlib import closing
from functools import cache
from pathlib import Path

import jwt.algorithms
import pytest
import sqlalchemy as sa

from bot.server.settings import read_settings
from bot.store.database import Database
from tests.fake_github import FakeGitHub
from tests.fake_model import FakeModel
from tests.running import Postgres
from tests.triaging import Bot
from tests.workflow import install


def pytest_collection_modifyitems(items):
    """The files that start servers go first, so that no process is left alone with one at the end."""
    items.sort(key=lambda item: item.path.parent.name not in ("pages", "server", "stored", "triage"))


def pytest_collection_finish():
    """What is loaded by now lasts, so searching it for cycles again and again is wasted time."""
    gc.freeze()
    gc.set_threshold(50_000)


def pytest_runtest_setup(item):
    if item.get_closest_marker("ci") and not os.environ.get("CI"):
        pytest.skip("it is slow, so it runs only when CI is set")


@pytest.fixture(scope="session", autouse=True)
def keys_are_parsed_once():
    """PyJWT checks the App's key again for each token that it signs, which takes longer than most tests."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(jwt.algorithms, "load_pem_private_key", cache(jwt.algorithms.load_pem_private_key))
        yield


@pytest.fixture
async def github():
    async with FakeGitHub() as github:
        yield github


@pytest.fixture
async def model():
    async with FakeModel() as model:
        yield model


@pytest.fixture
def repository(github):
    return github.repository()


@pytest.fixture(scope="session")
def postgres():
    if not Postgres.programs():
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("PostgreSQL's programs are not installed")
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(scope="session")
def action_venv(tmp_path_factory):
    """What the Action's first step installs. That is slow, so outside CI the tests' own stands in."""
    return install(tmp_path_factory.mktemp("install")) if os.environ.get("CI") else Path(sys.prefix)


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request, tmp_path):
    """An empty database of each kind."""
    if request.param == "sqlite":
        return f"sqlite:///{tmp_path}/bot.sqlite"
    return request.getfixturevalue("postgres").new_database()


@pytest.fixture
def database(database_url):
    yield from _migrated(read_settings({"DATABASE_URL": database_url}).database_url)


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    """Copying it is quicker than migrating an empty file."""
    file = tmp_path_factory.mktemp("migrated") / "bot.sqlite"
    with closing(Database(sa.make_url(f"sqlite:///{file}"))) as database:
        database.migrate()
    return file


@pytest.fixture
def sqlite(tmp_path, migrated_file):
    shutil.copy(migrated_file, tmp_path / "bot.sqlite")
    yield from _migrated(sa.make_url(f"sqlite:///{tmp_path}/bot.sqlite"))


@pytest.fixture
async def bot(github, sqlite):
    async with Bot(github, sqlite) as bot:
        yield bot


def _migrated(url):
    database = Database(url)
    database.migrate()
    yield database
    database.close()
