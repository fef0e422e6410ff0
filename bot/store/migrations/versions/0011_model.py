"""The optional model's answer about each issue, and how much it is used."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, Text

revision = "0011"
down_revision = "0010"


def upgrade() -> None:
    op.add_column("issues", Column("choices", Text))
    op.create_table(
        "model_usage",
        Column("installation", BigInteger, primary_key=True),
        Column("day", BigInteger, primary_key=True),
        Column("repository", BigInteger, primary_key=True),
        Column("requests", Integer, nullable=False),
        Column("tokens", BigInteger, nullable=False),
        Column("failures", Integer, nullable=False),
        Column("last_failure", Text),
    )
