"""Alembic runs this with the connection on which `Database.migrate` holds the lock."""

from alembic import context

context.configure(connection=context.config.attributes["connection"])
context.run_migrations()
