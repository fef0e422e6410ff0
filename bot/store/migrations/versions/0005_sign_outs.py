"""The sessions that have been signed out."""

from alembic import op
from sqlalchemy import Column, Double, Text

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    op.create_table(
        "sign_outs", Column("session", Text, nullable=False), Column("expires_at", Double, nullable=False)
    )
