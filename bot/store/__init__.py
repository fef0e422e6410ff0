"""What the server keeps in its database, on SQLite or PostgreSQL. docs/operations.md lists it all."""
