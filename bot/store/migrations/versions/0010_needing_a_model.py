"""Lets a repository list what in its rule files never applies without a model."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0010"
down_revision = "0009"


def upgrade() -> None:
    op.add_column("repositories", Column("needing_a_model", Text))
