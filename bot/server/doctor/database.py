"""Checks that the server could use the database, without creating any file or table."""

import os
from contextlib import closing
from pathlib import Path

from alembic.runtime.migration import MigrationContext
from sqlalchemy.exc import DBAPIError

from bot.github.manifest import Credentials
from bot.server.doctor.finding import Finding, ok, problem
from bot.server.settings import BadSetting, Settings
from bot.store.credentials import stored_credentials
from bot.store.database import Database, known_revisions


async def check_database(settings: Settings) -> tuple[Finding, Credentials | None]:
    """Returns the finding, and the App's credentials if the database holds them."""
    try:
        settings.require_lasting_database()
    except BadSetting as refusal:
        return problem("database", str(refusal), "Add PostgreSQL to the app, and set DATABASE_URL."), None
    with closing(Database(settings.database_url)) as database:
        if not database.is_shared and (finding := _check_file(settings)):
            return finding, None
        try:
            return await _check_tables(database)
        except DBAPIError as error:
            fix = "Check DATABASE_URL, and that the database exists and is running."
            return problem("database", str(error.orig).splitlines()[0], fix), None


def _check_file(settings: Settings) -> Finding | None:
    """Returns None if the SQLite file exists in a writable folder, so that its tables can be checked."""
    file = Path(str(settings.database_url.database)).absolute()
    folder = file.parent
    if not settings.is_set("database_url"):  # the server creates the default database's folder
        folder = next(parent for parent in file.parents if parent.exists())
    if not (folder.is_dir() and os.access(folder, os.W_OK)):
        fix = "Make the folder writable, or set DATABASE_URL to another place."
        return problem("database", f"{folder} is not a folder that this user can write to", fix)
    return None if file.exists() else ok("database", f"SQLite; the server will make {file}")


async def _check_tables(database: Database) -> tuple[Finding, Credentials | None]:
    url = database.url
    name = f"PostgreSQL database {url.database}" if database.is_shared else f"SQLite at {url.database}"
    revision = await database.transact(lambda it: MigrationContext.configure(it).get_current_revision())
    if revision is None:
        return ok("database", f"{name}; the server will make its tables"), None
    if revision not in known_revisions():
        return problem("database", f"a newer release has upgraded {name}", "Upgrade ml-triage."), None
    return ok("database", name), await stored_credentials(database)
