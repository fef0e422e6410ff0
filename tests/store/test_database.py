"""`database` is SQLite, and then PostgreSQL."""

import asyncio
import sys
import time

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from bot.github.client import RateLimited
from bot.github.issue import Address
from bot.reply.label import Label
from bot.reply.marker import Marker, Part
from bot.reply.section import Role
from bot.store.heartbeat import DEAD_SECONDS, Heartbeat
from bot.store.pace import Pace
from bot.store.records import Overtaken, StoredRecords
from bot.store.retention import forget
from bot.store.tables import metadata, pauses, processes, writes
from bot.triage.record import Record

BIG = 2**40
MIGRATE = """
import sys
from bot.server.settings import read_settings
from bot.store.database import Database
database = Database(read_settings({"DATABASE_URL": sys.argv[1]}).database_url)
print(flush=True)
input()
database.migrate()
"""


def test_the_migrations_build_the_tables_as_declared(database):
    with database.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


async def test_processes_that_start_together_take_turns_to_migrate(postgres):
    pipe = asyncio.subprocess.PIPE
    command = [sys.executable, "-c", MIGRATE, postgres.new_database()]
    racers = [await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe) for _ in range(2)]
    for racer in racers:
        await racer.stdout.readline()
    await asyncio.gather(*(racer.communicate(b"go\n") for racer in racers))
    assert [racer.returncode for racer in racers] == [0, 0]


def records(database, installation=BIG, repository=BIG, number=1):
    return StoredRecords(database, installation, Address(repository, "owner/name", number))


async def test_a_record_comes_back_as_it_was(database):
    marker = Marker(
        report="abc",
        sections=(Part("requests", Role.REQUEST, (3, 9), "details", "torch"),),
        section_labels=(Label("né", "ffffff", "A > B"),),
    )
    record = Record(marker, comment=BIG, posting_at=time.time(), deletions=2)
    assert await records(database).load() is None
    await records(database).save(record)
    assert await records(database).load() == record


async def test_of_two_jobs_that_overlap_only_the_first_may_save(database):
    for comment in (1, 2):  # with no row yet, and then with one
        first, second = records(database), records(database)
        await first.load()
        await second.load()
        await first.save(Record(comment=comment))
        with pytest.raises(Overtaken):
            await second.save(Record(comment=99))


@pytest.mark.parametrize(("what", "kept"), [((1,), [3]), ((1, [10]), [2, 3]), ((1, [10], 1), [1, 2, 3])])
async def test_forgetting_reaches_no_further_than_it_should(database, what, kept):
    keys = [(1, 10, 1), (1, 10, 2), (1, 11, 1), (2, 12, 1)]
    for key in keys:
        await records(database, *key).save(Record())
    await forget(database, *what)
    assert [index for index, key in enumerate(keys) if await records(database, *key).load()] == kept


@pytest.mark.parametrize(("per_minute", "per_hour", "window"), [(3, 100, 60), (100, 3, 3600)])
async def test_writes_wait_for_the_window_that_is_full(database, per_minute, per_hour, window):
    pace = Pace(database, per_minute, per_hour)
    await database.write(
        *(writes.insert().values(installation=BIG, sent_at=time.time() - ago) for ago in (4000, 30))
    )
    for _ in range(2):
        await pace.spend(BIG)
    with pytest.raises(RateLimited) as limit:
        await pace.spend(BIG)
    assert limit.value.wait == pytest.approx(window - 30, abs=10)
    assert await pace.wait(BIG + 1) == 0


async def test_a_pause_holds_one_installation_and_is_pruned_once_over(database):
    pace = Pace(database, 10, 10)
    await pace.pause(1, 500)
    await pace.pause(2, -1)
    await database.write(writes.insert().values(installation=2, sent_at=time.time() - 4000))
    await pace.spend(2)
    await pace.prune()
    assert (await pace.wait(1), await pace.wait(2)) == (pytest.approx(500, abs=10), 0)
    assert [len(await database.read(table.select())) for table in (pauses, writes)] == [1, 1]


async def test_a_process_is_dead_once_it_stops_or_falls_silent(database):
    here, there, stopped = (Heartbeat(database, name) for name in ("here", "there", "stopped"))
    for heartbeat in (here, there, stopped, there):
        await heartbeat.beat()
    await stopped.stop()
    await database.write(processes.insert().values(id="silent", seen_at=time.time() - DEAD_SECONDS - 1))
    assert await here.living() == {"here", "there"}
