import pytest

from bot.history.terms import IndexedIssue, profile
from bot.thread import Person, Thread
from tests.authoring import pack

DAY = 24 * 3600


@pytest.fixture(scope="session")
def post():
    """Unless a day is given, issues are filed two days apart."""

    def post(number, title, body="", *, author="", day=None):
        thread = Thread(title, body, "acme/heron", Person(author))
        report = pack().read(title, [body], thread.repository)
        return IndexedIssue(number, (2 * number if day is None else day) * DAY, profile(thread, report))

    return post
