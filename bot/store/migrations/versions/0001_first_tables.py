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
        Column("rehearsal", Text),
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
    op.create_table(
        "credentials",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("app_id", Text, nullable=False),
        Column("slug", Text, nullable=False),
        Column("html_url", Text, nullable=False),
        Column("private_key", Text, nullable=False),
        Column("webhook_secret", Text, nullable=False),
    )
