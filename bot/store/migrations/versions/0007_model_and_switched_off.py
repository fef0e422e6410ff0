"""Adds the exam's result, what a repository allows and needs of a model, and switched-off signatures."""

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
    op.add_column("repositories", Column("needing_a_model", Text))
    op.add_column("unexplained", Column("switched_off", Text))
