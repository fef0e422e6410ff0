"""The names of each repository's rule files, and shadow mode in the index that the chart reads."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("repositories", Column("files", Text))
    op.drop_index("ix_decisions_issue", "decisions")
    op.create_index(
        "ix_decisions_issue", "decisions", ["repository", "number", "decided_at", "outcome", "is_shadow"]
    )
