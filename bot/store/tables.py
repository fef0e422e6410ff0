"""The tables as they are now; `migrations/` has how they came to be. Times are seconds since the epoch."""

from sqlalchemy import BigInteger, Column, Double, Index, Integer, MetaData, Table, Text

metadata = MetaData()

# The issues that the bot follows: a `Record` each.
issues = Table(
    "issues",
    metadata,
    Column("repository", BigInteger, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("installation", BigInteger, nullable=False, index=True),
    Column("revision", Integer, nullable=False),
    Column("marker", Text),
    Column("comment", BigInteger),
    Column("posting_at", Double),
)

# The last hour's writes to GitHub.
writes = Table(
    "writes",
    metadata,
    Column("installation", BigInteger, nullable=False),
    Column("at", Double, nullable=False),
    Index("ix_writes_installation_at", "installation", "at"),
)

# The installations that GitHub has told to wait.
pauses = Table(
    "pauses",
    metadata,
    Column("installation", BigInteger, nullable=False),
    Column("until", Double, nullable=False),
)

# The server processes, and when each was last known to be alive.
processes = Table(
    "processes",
    metadata,
    Column("id", Text, primary_key=True),
    Column("seen_at", Double, nullable=False),
)
