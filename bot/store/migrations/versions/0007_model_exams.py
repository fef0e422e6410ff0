"""The result of the model's exam, and whether each repository's issues may be sent to the model."""

from alembic import op
from sqlalchemy import Boolean, Column, Double, Text

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.create_table(
        "model_exams",
        Column("model", Text, nullable=False),
        Column("taken_at", Double, nullable=False),
        Column("failure", Text, nullable=False),
    )
    op.add_column("repositories", Column("is_private", Boolean))
    op.add_column("repositories", Column("allows_model", Boolean))
