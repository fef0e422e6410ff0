"""A marked answer keeps the digest of the text that its author wrote as a maintainer."""

import sqlalchemy as sa
from alembic import op

revision = "0007"
down_revision = "0006"


def upgrade() -> None:
    op.add_column("answers", sa.Column("digest", sa.Text, nullable=False, server_default=""))
