"""Which issues have an error in their reporter's comments."""

from alembic import op
from sqlalchemy import Boolean, Column, false

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column("posts", Column("has_error_in_comments", Boolean, nullable=False, server_default=false()))
    # A marker says only that the reporter has commented. The next reading finds out whether with an error.
    op.execute(
        "UPDATE posts SET has_error_in_comments = TRUE WHERE EXISTS ("
        "SELECT 1 FROM issues WHERE issues.repository = posts.repository AND issues.number = posts.number "
        "AND (marker LIKE '%follow_ups%' OR rehearsal LIKE '%follow_ups%'))"
    )
