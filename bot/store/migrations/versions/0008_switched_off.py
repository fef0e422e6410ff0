"""Lets an unexplained error name the switched-off signature that matches it."""

from alembic import op
from sqlalchemy import Column, Text

revision = "0008"
down_revision = "0007"


def upgrade() -> None:
    op.add_column("unexplained", Column("switched_off", Text))
