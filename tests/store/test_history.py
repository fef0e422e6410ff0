"""`database` is SQLite, and then PostgreSQL."""

from datetime import UTC, datetime, timedelta

import pytest

from bot.github.repository import Repository
from bot.history.base import VERSION
from bot.history.links import Mark
from bot.history.memory import MemoryHistory
from bot.sources.case import read_case
from bot.store.history import StoredHistory
from bot.store.indexes import IndexCache
from bot.store.progress import StoredProgress, installations_to_read
from bot.store.repositories import Repositories
from bot.store.retention import forget
from bot.store.tables import posts
from bot.thread import State, Status, Thread
from bot.triage.backfill import Progress
from tests.authoring import pack

FIRST, SECOND = Repository(2**40, "owner/first"), Repository(2**40 + 1, "owner/second")
START = datetime(2026, 1, 1, tzinfo=UTC)
MARK = Mark(55, "a digest")
PARTS = ("kernels", "shards", "codecs", "planner", "tiles")


def entry(number, part="kernels", edited=0, title=""):
    body = f"It stops as it starts.\n\nModuleNotFoundError: No module named 'heron_{part}'"
    status = Status(State.OPEN, None, START + timedelta(hours=number + edited))
    filed = START + timedelta(hours=number)
    thread = Thread(title or f"heron_{part} is missing", body, number=number, created_at=filed, status=status)
    return read_case(thread, pack()).entry()


def history(database, repository=FIRST, indexes=None):
    return StoredHistory(database, indexes or IndexCache(database), 2**40, repository.id)


async def begin(database, *repositories):
    for repository in repositories:
        await StoredProgress(database, 1).begin(repository.id)
        await Repositories(database).add(1, repository)


async def linked(history, entry):
    return {link.number for link in (await history.look_up(entry)).links if not link.objection}


async def test_the_index_never_crosses_repositories(database):
    indexes = IndexCache(database)
    first, second = (history(database, each, indexes) for each in (FIRST, SECOND))
    await first.add([entry(1), entry(2, "shards")])
    await second.add([entry(1, "shards"), entry(3)])
    await second.mark_answers({1: Mark(77)})
    assert [await linked(each, entry(9)) for each in (first, second)] == [{1}, {3}]
    assert (await first.look_up(entry(9))).links[0].answer is None


async def test_one_process_sees_what_another_adds_edits_and_deletes(database, monkeypatch):
    monkeypatch.setattr("bot.store.indexes.ROWS_A_QUERY", 7)
    reader, writer = history(database), history(database)
    entries = {number: entry(number, PARTS[number % 5]) for number in range(1, 31)}

    async def assert_same_as_in_memory():
        for part in PARTS:
            expected = await MemoryHistory(entries.values(), {5: MARK}).look_up(entry(99, part))
            assert await reader.look_up(entry(99, part)) == expected
            assert any(not link.objection for link in expected.links)

    await writer.add(list(entries.values()))
    await writer.mark_answers({5: MARK, 6: Mark(66)})
    await writer.mark_answers({6: None})
    await assert_same_as_in_memory()
    entries |= {30: entry(30, "tiles", edited=1), 31: entry(31)}
    await writer.add([entries[30], entries[31]])
    await forget(database, 2**40, [FIRST.id], entries.pop(29).number)
    await assert_same_as_in_memory()

    await forget(database, 2**40, [FIRST.id])  # and then the repository is added again, with other content
    entries = {number: entry(number, PARTS[(number + 1) % 5]) for number in entries}
    await writer.add(list(entries.values()))
    await writer.mark_answers({5: MARK})
    await assert_same_as_in_memory()


async def test_an_error_is_commonplace_only_once_it_has_had_many_unlike_titles(sqlite):
    titles = ("Beam search crashes", "Cannot convert the tower", "Docker image is broken", "Export hangs")
    entries = [entry(number, title=title) for number, title in enumerate(titles, 1)]
    for each in history(sqlite), MemoryHistory():
        await each.add(entries)
        assert [1 in await linked(each, new) for new in entries] == [False, True, True, False]


async def test_a_page_that_was_read_before_an_edit_does_not_undo_it(database):
    stored = history(database)
    await stored.add([entry(1, "shards", edited=1)])
    await stored.add([entry(1)])
    assert [await linked(stored, entry(9, part)) for part in ("kernels", "shards")] == [set(), {1}]


async def test_only_the_largest_index_outlasts_an_idle_spell(sqlite, monkeypatch):
    indexes = IndexCache(sqlite)
    for repository, count in (FIRST, 3), (SECOND, 2):
        await history(sqlite, repository).add([entry(number + 1) for number in range(count)])
        await history(sqlite, repository, indexes).look_up(entry(9))
    # No revision is raised, so only an index that is loaded again sees that the posts have changed.
    await sqlite.write(posts.update().values(created_at=2e9))

    async def are_in_memory():
        stored = (history(sqlite, repository, indexes) for repository in (FIRST, SECOND))
        return [bool((await each.look_up(entry(9))).similar) for each in stored]

    indexes.trim()
    assert await are_in_memory() == [True, True]
    monkeypatch.setattr("bot.store.indexes.IDLE_SECONDS", -1)
    indexes.trim()
    assert await are_in_memory() == [True, False]


async def test_repositories_alternate_and_a_removed_one_is_read_no_further(database):
    stored, later = StoredProgress(database, 1), Progress("after=abc", issues_read=100)
    await begin(database, FIRST, SECOND)
    await stored.advance(FIRST.id, 1, later)
    assert await stored.next_page() == (SECOND, 1, Progress())
    await forget(database, 1, [SECOND.id])
    assert await stored.next_page() == (FIRST, 2, later)
    assert await StoredProgress(database, 2).next_page() is None
    await stored.advance(FIRST.id, 2, Progress(None, None))
    assert (await stored.next_page(), await stored.has_begun(FIRST.id)) == (None, True)


@pytest.mark.parametrize("why", ["upgraded", "refused"])
async def test_a_repository_is_read_again_after_an_upgrade_or_a_refusal(sqlite, monkeypatch, why):
    stored = StoredProgress(sqlite, 1)
    await begin(sqlite, FIRST)
    assert await installations_to_read(sqlite) == []
    if why == "upgraded":
        monkeypatch.setattr("bot.store.progress.VERSION", VERSION + 1)
    else:
        await stored.set_aside(FIRST.id)
    assert (await stored.next_page(), await installations_to_read(sqlite)) == (None, [1])
    await stored.restart_outdated()
    assert await stored.next_page() == (FIRST, 1, Progress())
