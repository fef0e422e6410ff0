"""A repository's name is kept only in `repositories`."""

from alembic import op

revision = "0006"
down_revision = "0005"


def upgrade() -> None:
    op.execute(
        "INSERT INTO repositories (repository, installation, name, problems) "
        "SELECT repository, installation, name, '[]' FROM histories "
        "WHERE repository NOT IN (SELECT repository FROM repositories)"
    )
    op.drop_column("histories", "name")
