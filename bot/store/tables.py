"""The tables as they are now; `migrations/` has how they came to be. Times are seconds since the epoch."""

from typing import Any

import sqlalchemy as sa
from sqlalchemy import JSON, BigInteger, Boolean, Column, Double, Index, Integer, LargeBinary, Text, false
from sqlalchemy.schema import SchemaItem

from bot.github.issue import Address
from bot.store.columns import Masked, MaskedJSON, MaskedList

metadata = sa.MetaData()


def _table(name: str, *columns: SchemaItem) -> sa.Table:
    return sa.Table(name, metadata, *columns)


def _by_repository(name: str, *columns: SchemaItem) -> sa.Table:
    """A table whose key starts with the repository. Its rows are deleted with their installation."""
    installation = Column("installation", BigInteger, nullable=False, index=True)
    return _table(name, Column("repository", BigInteger, primary_key=True), installation, *columns)


def _by_issue(name: str, *columns: SchemaItem) -> sa.Table:
    return _by_repository(name, Column("number", Integer, primary_key=True), *columns)


# The issues that the bot follows: a `Record` each.
issues = _by_issue(
    "issues",
    Column("revision", Integer, nullable=False),
    Column("marker", Text),
    Column("comment", BigInteger),
    Column("posting_at", Double),
    Column("deletions", Integer, nullable=False, server_default="0"),
    Column("rehearsal", Text),  # the `ShadowState`
    Column("choices", Text),  # the model's `Choices`
)

# The search index: each issue's opening post, as the hashes of `bot.history.terms`, and how it stands.
posts = _by_issue(
    "posts",
    Column("revision", BigInteger, nullable=False),  # the repository's, when this row was written
    Column("version", Integer, nullable=False),  # of the profile's format
    Column("created_at", Double, nullable=False),
    Column("updated_at", Double, nullable=False),
    Column("state", Text, nullable=False),
    Column("profile", LargeBinary, nullable=False),
    Column("title", Masked(256)),  # for the pages
    Column("has_error_in_comments", Boolean, nullable=False, server_default=false()),
    Index("ix_posts_changes", "repository", "version", "revision", "number"),
)

# A counter that rises with each change to a repository's posts, so that a process can fetch only the changes.
index_revisions = _by_repository("index_revisions", Column("revision", BigInteger, nullable=False))

# The comment that is marked as each issue's answer.
answers = _by_issue(
    "answers",
    Column("comment", BigInteger, nullable=False),
    Column("digest", Text, nullable=False, server_default=""),
)

# Each issue whose error has a fingerprint.
sightings = _by_issue(
    "sightings",
    Column("created_at", Double, nullable=False),
    Column("key", Text, nullable=False),
    Column("version", Integer, nullable=False),
    Index("ix_sightings_repository_key", "repository", "key"),
)

# How far each repository's past issues have been read, and for which version of the index.
histories = _by_repository(
    "histories",
    Column("version", Integer, nullable=False),
    Column("next_page", Integer),  # null once all are read
    Column("issues_cursor", Text),
    Column("comments_cursor", Text),
    Column("issues_read", Integer, nullable=False, server_default="0"),
    Column("rules", Text),  # a digest of the rules that last made the issues be read again
)

# The repositories that the App is on, and what their rule files last said.
repositories = _by_repository(
    "repositories",
    Column("name", Text, nullable=False),
    Column("mode", Text),  # null until the files are read, and while they can't be used
    Column("problems", MaskedList(most=50, longest=500), nullable=False),
    Column("origin", Text),  # a `bot.github.files.Origin`
    Column("in_use", MaskedJSON(300)),  # the names in `feedback` that can still get a hit
    Column("release", Masked(200)),  # the latest one's tag
    Column("released_at", Double),
    Column("files", MaskedJSON(300)),  # the paths of its rule files; null until they are read
    Column("is_private", Boolean),  # as its last issue's webhook said; stored only while a model is set
    Column("allows_model", Boolean),  # the value of `model` in its config.yaml, if it has one
    Column("needing_a_model", MaskedJSON(300)),  # the names of what never applies without one
)

# Each decision that differs from the one before it on the same issue.
decisions = _table(
    "decisions",
    Column("id", BigInteger().with_variant(Integer, "sqlite"), primary_key=True),
    Column("repository", BigInteger, nullable=False),
    Column("number", Integer, nullable=False),
    Column("installation", BigInteger, nullable=False, index=True),
    Column("decided_at", Double, nullable=False),
    Column("title", Masked(256), nullable=False),
    Column("reason", Masked(500), nullable=False),
    Column("outcome", Text, nullable=False),
    Column("category", Masked(50)),
    Column("signature", Masked(300)),
    Column("labels", MaskedList(most=10, longest=50), nullable=False),
    Column("asks", MaskedList(most=10, longest=100), nullable=False),
    Column("is_shadow", Boolean, nullable=False),
    Column("shadow_comment", Masked(10_000)),
    Column("unapplied", MaskedList(most=10, longest=50)),  # those of `labels` that the issue didn't get
    Column("details", MaskedJSON(10_000)),  # the comment, and what was read; an edit drops the text
    # This index holds all that the chart reads.
    Index("ix_decisions_issue", "repository", "number", "decided_at", "outcome", "is_shadow"),
    Index("ix_decisions_repository_id", "repository", "id"),
)

# A signature's hit on an issue, and what people made of it.
feedback = _by_issue(
    "feedback",
    Column("signature", Masked(300), primary_key=True),  # or another of the names in `bot.store.feedback`
    Column("decided_at", Double, nullable=False),
    Column("label", Masked(50)),  # the category's, in lower case
    Column("comment", BigInteger),
    Column("poll_at", Double, index=True),  # when the comment's reactions are next read, if ever
    Column("thumbs_up", Integer, nullable=False),
    Column("thumbs_down", Integer, nullable=False),
    Column("is_wrong", Boolean, nullable=False),
    Column("is_label_removed", Boolean, nullable=False),
    Column("is_shadow", Boolean, nullable=False, server_default=false()),  # nobody could see the hit
    Index("ix_feedback_repository_signature", "repository", "signature", "number"),
)

# Each issue whose error no signature explains, with just enough of it to draft one from.
unexplained = _by_issue(
    "unexplained",
    Column("created_at", Double, nullable=False),
    Column("read_at", Double, nullable=False),
    Column("title", Masked(256), nullable=False),
    Column("key", Text, nullable=False),  # a digest of the error's shape
    Column("error", Masked(300), nullable=False),
    Column("frame", Masked(300), nullable=False),
    Column("example_title", Masked(4000)),
    Column("example_body", Masked(4000)),
    Column("relative", Integer),  # the earlier issue that the index finds close, if any
    Column("switched_off", Masked(300)),  # the signature that would explain it, if it were on
    Index("ix_unexplained_repository_key", "repository", "key", "number"),
)

# The jobs whose last attempt failed.
failures = _table(
    "failures",
    Column("id", Text, primary_key=True),
    Column("installation", BigInteger, nullable=False, index=True),
    Column("repository", BigInteger),
    Column("number", Integer),
    Column("job", JSON, nullable=False),
    Column("state", Text, nullable=False),
    Column("reason", Masked(500), nullable=False),
    Column("failed_at", Double, nullable=False),
)

# A value that changes whenever any of an installation's rule files may have.
cache_versions = _table(
    "editions",
    Column("installation", BigInteger, primary_key=True),
    Column("edition", Text, nullable=False),
)

# The last hour's writes to GitHub.
writes = _table(
    "writes",
    Column("installation", BigInteger, nullable=False),
    Column("sent_at", Double, nullable=False),
    Index("ix_writes_installation_sent_at", "installation", "sent_at"),
)

# The installations that GitHub has told to wait.
pauses = _table(
    "pauses",
    Column("installation", BigInteger, nullable=False),
    Column("ends_at", Double, nullable=False),
)

# What each repository has asked of the model, by day.
model_usage = _table(
    "model_usage",
    Column("installation", BigInteger, primary_key=True),
    Column("day", BigInteger, primary_key=True),  # its first second
    Column("repository", BigInteger, primary_key=True),
    Column("requests", Integer, nullable=False),
    Column("tokens", BigInteger, nullable=False),
    Column("failures", Integer, nullable=False),
    Column("last_failure", Text),
)

# The result of the model's last exam.
model_exams = _table(
    "model_exams",
    Column("model", Text, nullable=False),  # a digest of its address, its name and the exam
    Column("taken_at", Double, nullable=False),
    Column("failure", Text, nullable=False),  # empty if it passed
)

# The server processes, and when each was last known to be alive.
processes = _table(
    "processes",
    Column("id", Text, primary_key=True),
    Column("seen_at", Double, nullable=False),
)

# The sessions that have been signed out, until their cookies expire.
sign_outs = _table(
    "sign_outs",
    Column("session", Text, nullable=False),  # a digest
    Column("expires_at", Double, nullable=False),
)

# The App that the setup page created. There is one row at most.
credentials = _table(
    "credentials",
    Column("id", Integer, primary_key=True, autoincrement=False),  # always 1
    Column("app_id", Text, nullable=False),
    Column("slug", Text, nullable=False),
    Column("html_url", Text, nullable=False),
    Column("private_key", Text, nullable=False),
    Column("webhook_secret", Text, nullable=False),
    Column("client_id", Text, nullable=False, server_default=""),
    Column("client_secret", Text, nullable=False, server_default=""),
)


def key_of(address: Address) -> dict[str, int]:
    return {"repository": address.repository_id, "number": address.number}


def with_repository_name(rows: sa.FromClause) -> sa.Select[Any]:
    """Selects each row with its repository's `name`."""
    is_its_own = repositories.c.repository == rows.c.repository
    return sa.select(rows, repositories.c.name).join(repositories, is_its_own)


def same_issue(first: sa.FromClause, second: sa.FromClause) -> sa.ColumnElement[bool]:
    return (first.c.repository == second.c.repository) & (first.c.number == second.c.number)
