"""Shadow mode's record, the error index, and the mark that a push leaves."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Integer, Text

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    op.add_column("issues", Column("rehearsal", Text))
    op.create_table(
        "sightings",
        Column("repository", BigInteger, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("installation", BigInteger, nullable=False, index=True),
        Column("created_at", Double, nullable=False),
        Column("key", Text, nullable=False),
        Column("version", Integer, nullable=False),
    )
    op.create_index("ix_sightings_repository_key", "sightings", ["repository", "key"])
    op.create_table(
        "histories",
        Column("repository", BigInteger, primary_key=True),
        Column("installation", BigInteger, nullable=False, index=True),
        Column("name", Text, nullable=False),
        Column("version", Integer, nullable=False),
        Column("next_page", Integer),
    )
    op.create_table(
        "editions",
        Column("installation", BigInteger, primary_key=True),
        Column("edition", Text, nullable=False),
    )
