"""Which App the server acts as: the one in the environment, else the one that the setup page stored."""

import asyncio
from dataclasses import asdict, replace

from bot.github.manifest import Credentials
from bot.server.settings import Settings
from bot.store.credentials import stored_credentials
from bot.store.database import Database


class Identity:
    def __init__(self, settings: Settings, database: Database) -> None:
        self._given = settings.credentials
        self._site = settings.github_site
        self._database = database
        self.credentials = self._given
        self.complete = asyncio.Event()  # set once there has been an App, so that jobs can start
        self.is_unknown = False  # GitHub has said that it knows no App with this id
        # GitHub gives an App's key only once, so it is kept by its code, for a reload or a second click.
        self.redeemed: dict[str, Credentials] = {}

    @property
    def is_live(self) -> bool:
        return not missing(self.credentials)

    @property
    def may_be_deleted(self) -> bool:
        """GitHub gives the same answer for a deleted App, a mistyped id, and an App of another host.

        Only an App that the setup page created on this very host rules out the last two.
        """
        is_from_here = is_blank(self._given) and self.credentials.html_url.startswith(f"{self._site}/")
        return self.is_unknown and is_from_here

    async def refresh(self) -> None:
        """Loads any credentials that this process or another has stored, if there are none yet."""
        if not self.is_live:
            await self.reload()
        if self.is_live:
            self.complete.set()

    async def reload(self) -> None:
        """Reads the stored credentials again, since the setup page may have replaced a deleted App."""
        credentials = choose(self._given, await stored_credentials(self._database))
        self.is_unknown &= credentials == self.credentials
        self.credentials = credentials


def choose(given: Credentials, stored: Credentials | None) -> Credentials:
    """Prefers the environment's credentials to the stored ones.

    Stored values fill in missing variables only if the App id is the same, so two Apps are never mixed.
    """
    if stored and (given.app_id == stored.app_id or is_blank(given)):
        return replace(stored, **{name: value for name, value in asdict(given).items() if value})
    return given


def is_blank(credentials: Credentials) -> bool:
    return not (credentials.app_id or credentials.private_key or credentials.webhook_secret)


def missing(credentials: Credentials) -> list[str]:
    """Returns the variables that must be set before the server can accept a webhook."""
    values = {
        "GITHUB_APP_ID": credentials.app_id,
        "GITHUB_PRIVATE_KEY (or GITHUB_PRIVATE_KEY_FILE)": credentials.private_key,
        "GITHUB_WEBHOOK_SECRET": credentials.webhook_secret,
    }
    return [name for name, value in values.items() if not value]
