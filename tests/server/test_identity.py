import pytest

from bot.github.manifest import Credentials
from bot.server.identity import Identity
from bot.server.settings import read_settings
from bot.store.credentials import store_credentials


@pytest.mark.parametrize(
    ("environment", "may_be_deleted"),
    [
        ({}, True),
        ({"GITHUB_API_URL": "https://git.example.org/api/v3"}, False),
        ({"GITHUB_APP_ID": "8"}, False),
    ],
)
async def test_a_wrong_host_or_id_is_not_taken_for_a_deleted_app(sqlite, environment, may_be_deleted):
    await store_credentials(
        sqlite, Credentials("7", "key", "secret", "heron", "https://github.com/apps/heron")
    )
    identity = Identity(read_settings(environment), sqlite)
    await identity.reload()
    assert not identity.may_be_deleted
    identity.is_unknown = True
    assert identity.may_be_deleted == may_be_deleted
