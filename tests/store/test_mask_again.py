"""An upgrade masks what an earlier release stored unmasked."""

import json
from contextlib import closing

import alembic.command
import pytest
import sqlalchemy as sa

from bot.decide.state import ShadowState
from bot.github.issue import Address
from bot.reply.comment import Reply
from bot.reply.marker import Marker, digest
from bot.server.settings import read_settings
from bot.store.columns import Masked, MaskedList
from bot.store.database import Database, _migrations
from bot.store.records import StoredRecords
from bot.store.tables import metadata

LEAK, MASKED = "run --password open-sesame-now", "run --password [masked]"
ROWS = 1100  # more than two batches


@pytest.fixture
def old(database_url):
    with closing(Database(read_settings({"DATABASE_URL": database_url}).database_url)) as database:
        with database.engine.begin() as connection:
            alembic.command.upgrade(_migrations(connection), "0002")
        yield database


def raw_tables(database):
    """Reflected tables have plain text columns, which mask nothing."""
    reflected = sa.MetaData()
    reflected.reflect(database.engine)
    return {name: table for name, table in reflected.tables.items() if name in metadata.tables}


def masked_columns(table, text):
    declared = {name: metadata.tables[table.name].c[name].type for name in table.c.keys()}  # noqa: SIM118
    return {
        name: json.dumps(["fine", text]) if isinstance(kind, MaskedList) else text
        for name, kind in declared.items()
        if isinstance(kind, Masked | MaskedList)
    }


def row(table, number, **values):
    plain = {str: str(number), int: number, float: 0.0, bool: False}
    required = (column for column in table.c if not column.nullable)
    return {column.name: plain.get(column.type.python_type, {}) for column in required} | values


def test_every_masked_column_is_masked_again(old):
    tables = [table for table in raw_tables(old).values() if masked_columns(table, LEAK)]
    assert len(tables) >= 5
    with old.engine.begin() as connection:
        for table in tables:
            leaks = masked_columns(table, LEAK)
            connection.execute(table.insert(), [row(table, number, **leaks) for number in range(ROWS)])
    old.migrate()
    with old.engine.connect() as connection:
        for table in tables:
            wanted = masked_columns(table, MASKED)
            rows = connection.execute(sa.select(*table.c[tuple(wanted)])).mappings().all()
            assert rows == [wanted] * ROWS, table.name


def test_two_keys_that_are_the_same_once_masked_become_one_row(old):
    feedback = raw_tables(old)["feedback"]
    with old.engine.begin() as connection:
        connection.execute(feedback.insert(), [row(feedback, 1, signature=LEAK + end) for end in "ab"])
    old.migrate()
    with old.engine.connect() as connection:
        assert connection.scalars(sa.select(feedback.c.signature)).all() == [MASKED]


async def test_a_shadow_comment_can_still_be_taken_apart(old):
    """The shadow state is as version 1 wrote it."""
    cause, request = f"**Cause: é**\n\nIt was `{LEAK}`", f"the output of `{LEAK}`"
    comment = f"{cause}\n\n- {request}\n- your GPU"
    spans = [(start := comment.index(text), start + len(text)) for text in (cause, request, "your GPU")]
    marker = {
        "comment": digest(comment),
        "parts": {"cause": spans[0]},
        "requests": {"log": spans[1], "gpu": spans[2]},
    }
    silent = {"v": 1, "reason": LEAK, "marker": {}}
    states = json.dumps(silent | {"marker": marker, "comment": comment}), json.dumps(silent), None
    issues = raw_tables(old)["issues"]
    with old.engine.begin() as connection:
        for number, state in enumerate(states, 1):
            about = {"repository": 1, "number": number, "installation": 1, "revision": 1}
            connection.execute(issues.insert(), about | {"rehearsal": state})
    old.migrate()

    stores = [StoredRecords(old, 1, Address(1, "owner/name", number)) for number in (1, 2, 3)]
    spoken, *others = [(await store.load()).shadow for store in stores]
    assert (spoken.reason, spoken.comment) == (MASKED, comment.replace(LEAK, MASKED))
    texts = [section.text for section in Reply.restore(spoken.comment, spoken.marker).sections]
    assert texts == [cause.replace(LEAK, MASKED), request.replace(LEAK, MASKED), "your GPU"]
    assert spoken.marker.describes(spoken.comment)
    assert others == [ShadowState(reason=MASKED, marker=Marker()), None]
