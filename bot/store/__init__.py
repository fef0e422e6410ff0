"""What the server keeps in its database, on SQLite or PostgreSQL. It never holds a reporter's text."""
