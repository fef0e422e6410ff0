"""The connection to the database, and its migrations."""

import asyncio
import fcntl
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar

import alembic.command
import alembic.config
import sqlalchemy as sa
from alembic.script import ScriptDirectory
from sqlalchemy.dialects import postgresql, sqlite

T = TypeVar("T")

CONNECTIONS = 4
MIGRATION_LOCK = int.from_bytes(b"mltriage", "big")


class LockError(Exception):
    """This process can't have the SQLite file to itself."""


class Database:
    def __init__(self, url: sa.URL) -> None:
        self.url = url
        self.is_shared = url.get_backend_name() == "postgresql"  # else it is one machine's SQLite file
        self.engine = sa.create_engine(
            url,
            pool_size=CONNECTIONS,
            pool_pre_ping=self.is_shared,
            connect_args={"connect_timeout": 3} if self.is_shared else {"timeout": 30},
            hide_parameters=True,
        )
        # SQLite has one writer, and threads that race for it sleep far longer than they would queue.
        self._threads = ThreadPoolExecutor(CONNECTIONS if self.is_shared else 1, "database")

    def lock(self) -> None:
        """Keep other servers off a SQLite file until this process ends, however it ends.

        The lock is on a file beside it, since SQLite has its own locks on the database. Workers don't inherit
        the descriptor, so one that outlives the server doesn't keep the lock.
        """
        if self.is_shared:
            return
        with self.engine.connect() as connection:
            file = os.path.realpath(connection.exec_driver_sql("PRAGMA database_list").all()[0].file)
        try:
            fcntl.flock(os.open(f"{file}.lock", os.O_RDWR | os.O_CREAT, 0o600), fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise LockError(f"another server is using {file}; stop it, or use PostgreSQL for both") from None
        except OSError as error:
            raise LockError(f"can't lock {file}.lock: {error.strerror}") from None

    def migrate(self) -> None:
        """Bring the tables up to date. Processes that start together take turns."""
        with self.engine.begin() as connection:
            if self.is_shared:
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(MIGRATION_LOCK)))
            else:
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
                # For the whole process. Each connection would otherwise cache up to 2 MB of pages.
                connection.exec_driver_sql(f"PRAGMA soft_heap_limit={4 * 2**20}")
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            alembic.command.upgrade(_migrations(connection), "head")

    async def call(self, blocking: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._threads, blocking)

    async def transact(self, work: Callable[[sa.Connection], T]) -> T:
        def in_transaction() -> T:
            with self.engine.begin() as connection:
                return work(connection)

        return await self.call(in_transaction)

    async def read(self, query: sa.Executable) -> Sequence[Any]:
        return await self.transact(lambda connection: connection.execute(query).all())

    async def scalar(self, query: sa.Executable) -> Any:
        """Returns the first value of the first row, or None if there is no row."""
        return await self.transact(lambda connection: connection.scalar(query))

    async def upsert(self, table: sa.Table, row: dict[str, Any], changes: dict[str, Any]) -> None:
        """Inserts the row, or makes `changes` to the one with its key. Two callers never conflict."""
        insert = (postgresql.insert if self.is_shared else sqlite.insert)(table).values(row)
        await self.write(insert.on_conflict_do_update(index_elements=table.primary_key, set_=changes))

    async def write(self, *statements: sa.Executable) -> int:
        """Run the statements in one transaction, and count the rows that they changed."""
        return await self.transact(lambda connection: sum(connection.execute(s).rowcount for s in statements))

    def close(self) -> None:
        self._threads.shutdown()
        self.engine.dispose()


@dataclass(frozen=True)
class Queries:
    """The base of each class that holds the queries about one subject."""

    database: Database


def known_revisions() -> set[str]:
    """Returns the migrations' revisions that this release can open."""
    return {script.revision for script in ScriptDirectory.from_config(_migrations()).walk_revisions()}


def _migrations(connection: sa.Connection | None = None) -> alembic.config.Config:
    config = alembic.config.Config(attributes={"connection": connection})
    config.set_main_option("script_location", f"{__package__}:migrations")
    return config
