"""The one fake GitHub. It serves the REST API over HTTP on loopback, and sends signed webhooks."""

from tests.fake_github.api import FakeGitHub
from tests.fake_github.faults import Fault
from tests.fake_github.world import APP, MAINTAINER, REPORTER, STRANGER, Issue, Repository, User

__all__ = ["APP", "MAINTAINER", "REPORTER", "STRANGER", "FakeGitHub", "Fault", "Issue", "Repository", "User"]
