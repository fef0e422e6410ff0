"""The optional model, signing out, and more of what is known about repositories, issues and answers."""

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, Double, Integer, Text, false

revision = "0005"
down_revision = "0004"


def upgrade() -> None:
    # The model's answer about each issue, and how much the model is used.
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

    op.create_table(
        "sign_outs", Column("session", Text, nullable=False), Column("expires_at", Double, nullable=False)
    )

    # A repository's name is kept only in `repositories`, as are the names of its rule files.
    op.execute(
        "INSERT INTO repositories (repository, installation, name, problems) "
        "SELECT repository, installation, name, '[]' FROM histories "
        "WHERE repository NOT IN (SELECT repository FROM repositories)"
    )
    op.drop_column("histories", "name")
    op.add_column("repositories", Column("files", Text))

    # A marked answer keeps the digest of the text that its author wrote as a maintainer.
    op.add_column("answers", Column("digest", Text, nullable=False, server_default=""))

    # The index that the chart reads gains shadow mode.
    op.drop_index("ix_decisions_issue", "decisions")
    op.create_index(
        "ix_decisions_issue", "decisions", ["repository", "number", "decided_at", "outcome", "is_shadow"]
    )

    op.add_column("posts", Column("has_error_in_comments", Boolean, nullable=False, server_default=false()))
    # A marker says only that the reporter has commented. The next reading finds out whether with an error.
    op.execute(
        "UPDATE posts SET has_error_in_comments = TRUE WHERE EXISTS ("
        "SELECT 1 FROM issues WHERE issues.repository = posts.repository AND issues.number = posts.number "
        "AND (marker LIKE '%follow_ups%' OR rehearsal LIKE '%follow_ups%'))"
    )
