"""The first tables."""

from alembic import op
from sqlalchemy import BigInteger, Column, Double, Integer, Text

revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "issues",
        Column("repository", BigInteger, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("installation", BigInteger, nullable=False, index=True),
        Column("revision", Integer, nullable=False),
        Column("marker", Text),
        Column("comment", BigInteger),
        Column("posting_at", Double),
    )
    op.create_table(
        "writes",
        Column("installation", BigInteger, nullable=False),
        Column("at", Double, nullable=False),
    )
    op.create_index("ix_writes_installation_at", "writes", ["installation", "at"])
    op.create_table(
        "pauses",
        Column("installation", BigInteger, nullable=False),
        Column("until", Double, nullable=False),
    )
    op.create_table(
        "processes",
        Column("id", Text, primary_key=True),
        Column("seen_at", Double, nullable=False),
    )
