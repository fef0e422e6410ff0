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
    Column("rehearsal", Text),
)

# The error index: a `Sighting` for each issue whose error has a fingerprint.
sightings = Table(
    "sightings",
    metadata,
    Column("repository", BigInteger, primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("installation", BigInteger, nullable=False, index=True),
    Column("created_at", Double, nullable=False),
    Column("key", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Index("ix_sightings_repository_key", "repository", "key"),
)

# How far each repository's past issues have been read, and with which version of the fingerprint.
histories = Table(
    "histories",
    metadata,
    Column("repository", BigInteger, primary_key=True),
    Column("installation", BigInteger, nullable=False, index=True),
    Column("name", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Column("next_page", Integer),  # null once all are read
)

# A value that changes whenever any of an installation's rule files may have.
editions = Table(
    "editions",
    metadata,
    Column("installation", BigInteger, primary_key=True),
    Column("edition", Text, nullable=False),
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

# The App that the setup page created. There is one row at most.
credentials = Table(
    "credentials",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),  # always 1
    Column("app_id", Text, nullable=False),
    Column("slug", Text, nullable=False),
    Column("html_url", Text, nullable=False),
    Column("private_key", Text, nullable=False),
    Column("webhook_secret", Text, nullable=False),
)
