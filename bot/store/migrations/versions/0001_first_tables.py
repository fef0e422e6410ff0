"""The first tables."""

from alembic import op
from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, Index, Integer, Text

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
        Column("sent_at", Double, nullable=False),
    )
    op.create_index("ix_writes_installation_sent_at", "writes", ["installation", "sent_at"])
    op.create_table(
        "pauses",
        Column("installation", BigInteger, nullable=False),
        Column("ends_at", Double, nullable=False),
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
    op.create_table(
        "repositories",
        Column("repository", BigInteger, primary_key=True),
        Column("installation", BigInteger, nullable=False, index=True),
        Column("name", Text, nullable=False),
        Column("mode", Text),
        Column("problems", Text, nullable=False),
    )
    op.create_table(
        "decisions",
        Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
        Column("repository", BigInteger, nullable=False),
        Column("number", Integer, nullable=False),
        Column("installation", BigInteger, nullable=False, index=True),
        Column("decided_at", Double, nullable=False),
        Column("title", Text, nullable=False),
        Column("reason", Text, nullable=False),
        Column("outcome", Text, nullable=False),
        Column("category", Text),
        Column("signature", Text),
        Column("labels", Text, nullable=False),
        Column("asks", Text, nullable=False),
        Column("is_shadow", Boolean, nullable=False),
        Column("shadow_comment", Text),
        Index("ix_decisions_issue", "repository", "number", "decided_at", "outcome"),
        Index("ix_decisions_repository_id", "repository", "id"),
    )
    op.create_table(
        "feedback",
        Column("repository", BigInteger, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("signature", Text, primary_key=True),
        Column("installation", BigInteger, nullable=False, index=True),
        Column("decided_at", Double, nullable=False),
        Column("label", Text),
        Column("comment", BigInteger),
        Column("poll_at", Double, index=True),
        Column("thumbs_up", Integer, nullable=False),
        Column("thumbs_down", Integer, nullable=False),
        Column("is_wrong", Boolean, nullable=False),
        Column("is_label_removed", Boolean, nullable=False),
        Index("ix_feedback_repository_signature", "repository", "signature", "number"),
    )
    op.create_table(
        "unexplained",
        Column("repository", BigInteger, primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("installation", BigInteger, nullable=False, index=True),
        Column("created_at", Double, nullable=False),
        Column("read_at", Double, nullable=False),
        Column("title", Text, nullable=False),
        Column("key", Text, nullable=False),
        Column("error", Text, nullable=False),
        Column("frame", Text, nullable=False),
        Column("example_title", Text),
        Column("example_body", Text),
        Index("ix_unexplained_repository_key", "repository", "key", "number"),
    )
    op.create_table(
        "failures",
        Column("id", Text, primary_key=True),
        Column("installation", BigInteger, nullable=False, index=True),
        Column("repository", BigInteger),
        Column("number", Integer),
        Column("job", JSON, nullable=False),
        Column("state", Text, nullable=False),
        Column("reason", Text, nullable=False),
        Column("failed_at", Double, nullable=False),
    )
