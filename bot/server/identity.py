"""Which App the server acts as: the one in the environment, else the one that the setup page stored."""

import asyncio
from dataclasses import replace

from bot.github.manifest import Credentials
from bot.server.settings import Settings
from bot.store.credentials import stored_credentials
from bot.store.database import Database


class Identity:
    def __init__(self, settings: Settings, database: Database) -> None:
        self._given = settings.credentials
        self._database = database
        self.credentials = self._given
        self.complete = asyncio.Event()  # once it is set, the credentials stay as they are

    async def refresh(self) -> None:
        """Look for credentials that were stored meanwhile, by this process or another."""
        if missing(self.credentials):
            self.credentials = choose(self._given, await stored_credentials(self._database))
        if not missing(self.credentials):
            self.complete.set()


def choose(given: Credentials, stored: Credentials | None) -> Credentials:
    """The environment wins. Stored values fill its gaps only if it names the same App, so two never mix."""
    if stored is None:
        return given
    if given.app_id == stored.app_id:
        key, secret = given.private_key or stored.private_key, given.webhook_secret or stored.webhook_secret
        return replace(stored, private_key=key, webhook_secret=secret)
    return stored if is_blank(given) else given


def is_blank(credentials: Credentials) -> bool:
    return not (credentials.app_id or credentials.private_key or credentials.webhook_secret)


def missing(credentials: Credentials) -> list[str]:
    """The variables to set before a webhook can be accepted."""
    values = {
        "GITHUB_APP_ID": credentials.app_id,
        "GITHUB_PRIVATE_KEY (or GITHUB_PRIVATE_KEY_FILE)": credentials.private_key,
        "GITHUB_WEBHOOK_SECRET": credentials.webhook_secret,
    }
    return [name for name, value in values.items() if not value]
