import pytest

from bot.server.jobs.events import job_for
from bot.server.jobs.types import Forget, Refresh
from bot.triage.events import BadPayload
from tests.fake_github import APP, MAINTAINER, REPORTER, STRANGER, User


@pytest.fixture
def issue(repository):
    return repository.issue("It fails.")


@pytest.mark.parametrize(("action", "opened"), [("opened", True), ("edited", False), ("reopened", False)])
def test_only_an_opening_starts_the_bot(issue, action, opened):
    assert job_for("issues", "guid", issue.payload(action)).opened is opened


def test_a_transfer_is_not_an_opening(issue):
    assert not job_for("issues", "guid", issue.payload("opened") | {"changes": {"old_issue": {}}}).opened


def test_another_bots_own_issue_is_looked_at(repository):
    assert job_for("issues", "guid", repository.issue("", by=User("nightly[bot]")).payload("opened")).opened


@pytest.mark.parametrize(
    ("action", "by", "text", "expected"),
    [
        ("created", REPORTER, "More.", "look"),
        ("deleted", REPORTER, "More.", "look"),
        ("created", STRANGER, "Same here.", None),
        ("created", APP, "/triage again", None),
        ("created", MAINTAINER, "/triage again", "command"),
        ("edited", MAINTAINER, "/triage again", None),
    ],
)
def test_only_the_reporters_comments_and_new_commands_matter(issue, action, by, text, expected):
    job = job_for("issue_comment", "guid", issue.payload(action, issue.comment(text, by)))
    assert (job and ("command" if job.command else "look")) == expected


@pytest.mark.parametrize(
    ("event", "action", "repositories", "number"),
    [
        ("installation", "deleted", None, None),
        ("installation_repositories", "removed", [7, 8], None),
        ("repository", "deleted", [9], None),
        ("issues", "deleted", [9], 1),
        ("issues", "transferred", [9], 1),
    ],
)
def test_what_is_gone_is_forgotten(issue, event, action, repositories, number):
    payload = issue.payload(action) | {
        "repository": {"id": 9},
        "repositories_removed": [{"id": 7}, {"id": 8}],
    }
    job = job_for(event, "guid", payload)
    assert (type(job), job.repositories, job.number) == (Forget, repositories, number)


@pytest.mark.parametrize(
    "change",
    [
        {"repository": {"id": 1, "full_name": "owner/name/../../app"}},
        {"repository": {"id": 2**70, "full_name": "owner/name"}},
        {"installation": None},
        {"issue": {"number": "one"}},
        {"sender": "somebody"},
    ],
)
def test_a_payload_that_is_not_githubs_is_refused(issue, change):
    with pytest.raises(BadPayload):
        job_for("issues", "guid", issue.payload("opened") | change)


@pytest.mark.parametrize(
    ("change", "matters"),
    [
        ({}, False),
        ({"commits": [{"removed": [".github/ml-triage/config.yaml"]}]}, True),
        ({"commits": [{"added": [".github/ml-triage/config.yaml"]}], "ref": "refs/heads/topic"}, False),
        ({"forced": True}, True),
        ({"commits": []}, True),
        ({"commits": [{}] * 2048}, True),
    ],
)
def test_a_push_matters_unless_it_surely_leaves_the_default_branchs_files_alone(repository, change, matters):
    job = job_for("push", "guid", repository.push({"main.py": "pass"}) | change)
    assert isinstance(job, Refresh) is matters
