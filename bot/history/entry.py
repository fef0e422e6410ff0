"""What history keeps of an issue."""

from datetime import datetime
from typing import NamedTuple

from bot.history.terms import IndexedIssue, profile, shape_hash
from bot.history.unexplained import Unexplained, find_unexplained
from bot.report import Error, Report
from bot.report.fingerprint import Fingerprint, fingerprint
from bot.rules import Diagnosis, Rules
from bot.thread import Status, Thread


class Entry(NamedTuple):
    created_at: datetime  # with a time zone
    number: int
    fingerprint: Fingerprint | None = None
    profile: bytes = b""
    status: Status = Status()
    # Only the server needs the rest.
    unexplained: Unexplained | None = None
    title: str = ""
    has_error_in_comments: bool = False  # so the opening post alone would give another entry
    shape: int = 0  # the hash of the error's shape; unlike the profile's, it may come from a later comment

    @property
    def order(self) -> tuple[datetime, int]:
        """The key that sorts issues oldest first."""
        return self.created_at, self.number

    @property
    def post(self) -> IndexedIssue:
        return IndexedIssue(self.number, self.created_at.timestamp(), self.profile)


def entry_for(
    thread: Thread, report: Report, diagnosis: Diagnosis, rules: Rules, *, with_example: bool
) -> Entry | None:
    """Returns None for an issue with no number or date.

    `with_example` adds the title and an example of the error, which take time and only the pages need.
    """
    if not (thread.number and thread.created_at):
        return None
    # Issues are ranked by their opening posts alone, since a list of past issues has no comments.
    opening = rules.read(thread.title, (thread.body,), thread.repository) if thread.follow_ups else report
    return Entry(
        thread.created_at,
        thread.number,
        fingerprint(report),
        profile(thread, opening),
        thread.status,
        find_unexplained(thread, report, diagnosis, rules) if with_example else None,
        thread.title if with_example else "",
        bool(report.later_errors) or _text(report.error) != _text(opening.error),
        shape_hash(report),
    )


def _text(error: Error | None) -> str | None:
    return error.text if error else None
