"""An upgrade masks what an earlier release stored unmasked."""

import json
from collections import defaultdict
from contextlib import closing

import alembic.command
import alembic.config
import pytest
import sqlalchemy as sa

from bot.decide.state import ShadowState
from bot.github.issue import Address
from bot.reply.comment import Reply
from bot.reply.marker import Marker, digest, parse_marker
from bot.server.settings import read_settings
from bot.store.columns import Masked, MaskedJSON, MaskedList
from bot.store.database import Database
from bot.store.records import StoredRecords
from bot.store.tables import metadata

LEAK, MASKED = "hf_token ..... correcthorsebattery", "hf_token ..... [masked]"
ROWS = defaultdict(lambda: 2, posts=1100)  # one table has more than two batches


@pytest.fixture
def old(database_url, request):
    """The tables as they were before the last masking, unless the test names another revision."""
    with closing(Database(read_settings({"DATABASE_URL": database_url}).database_url)) as database:
        with database.engine.begin() as connection:
            config = alembic.config.Config(attributes={"connection": connection})
            config.set_main_option("script_location", "bot.store:migrations")
            alembic.command.upgrade(config, getattr(request, "param", "0007"))
        yield database


def raw_tables(database):
    """Reflected tables have plain text columns, which mask nothing."""
    reflected = sa.MetaData()
    reflected.reflect(database.engine)
    return {name: table for name, table in reflected.tables.items() if name in metadata.tables}


def masked_columns(table, text):
    stored = {
        Masked: text,
        MaskedList: json.dumps(["fine", text]),
        MaskedJSON: json.dumps({"lines": [[3, text], None], "comment": text}),
    }
    declared = (column for column in metadata.tables[table.name].c if column.name in table.c)
    return {column.name: stored[type(column.type)] for column in declared if type(column.type) in stored}


def row(table, number, **values):
    plain = {str: str(number), int: number, float: 0.0, bool: False, bytes: b""}
    required = (column for column in table.c if not column.nullable)
    return {column.name: plain.get(column.type.python_type, {}) for column in required} | values


def test_every_masked_column_is_masked_again(old):
    tables = [table for table in raw_tables(old).values() if masked_columns(table, LEAK)]
    assert len(tables) >= 6
    with old.engine.begin() as connection:
        for table in tables:
            leaks = masked_columns(table, LEAK)
            connection.execute(
                table.insert(), [row(table, number, **leaks) for number in range(ROWS[table.name])]
            )
    old.migrate()
    with old.engine.connect() as connection:
        for table in tables:
            wanted = masked_columns(table, MASKED)
            rows = connection.execute(sa.select(*table.c[tuple(wanted)])).mappings().all()
            assert rows == [wanted] * ROWS[table.name], table.name


def test_two_keys_that_are_the_same_once_masked_become_one_row(old):
    feedback = raw_tables(old)["feedback"]
    with old.engine.begin() as connection:
        connection.execute(feedback.insert(), [row(feedback, 1, signature=LEAK + end) for end in "ab"])
    old.migrate()
    with old.engine.connect() as connection:
        assert connection.scalars(sa.select(feedback.c.signature)).all() == [MASKED]


@pytest.mark.parametrize(("old", "version"), [("0002", 1), ("0004", 1), ("0007", 2)], indirect=["old"])
async def test_a_shadow_comment_can_still_be_taken_apart(old, version):
    cause, request = f"**Cause: é**\n\nIt was `{LEAK}`", f"the output of `{LEAK}`"
    comment = f"{cause}\n\n- {request}\n- your GPU"
    spans = [(start := comment.index(text), start + len(text)) for text in (cause, request, "your GPU")]
    marker = {
        "comment": digest(comment),
        "parts": {"cause": spans[0]},
        "requests": {"log": spans[1], "gpu": spans[2]},
    }
    if version == 2:
        marker = parse_marker(json.dumps(marker)).to_dict()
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
