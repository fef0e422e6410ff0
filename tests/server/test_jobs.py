from typing import get_args

import pytest

from bot.server.jobs.types import Job, load_job

HERE = {"repository": 3, "repository_name": "o/n"}

# As 07bee12 stored them. Add to this list, and never change it.
STORED = [
    {"task": "look", **HERE, "number": 4, "opened": True, "command": 5, "received_at": 1.5},
    {"task": "check-labels", **HERE, "number": 4},
    {"task": "check-pull-request", **HERE, "number": 4, "commit": "a" * 40},
    {"task": "welcome", "repositories": [[3, "o/n"]]},
    {"task": "refresh", **HERE},
    {"task": "forget", "repositories": [3], "number": 4},
    {"task": "read-history", "step": 7},
    {"task": "read-files", **HERE},
    {"task": "sweep", "repositories": None, "number": None},
]


def load(fields):
    return load_job({"delivery": "d", "installation": 1, "attempt": 2} | fields)


@pytest.mark.parametrize("fields", STORED, ids=lambda fields: fields["task"])
def test_a_stored_job_loads_with_every_field_understood(fields):
    job = load(fields)
    assert (job.model_extra, job.attempt) == ({}, 2)
    assert job.model_dump(mode="json", include=set(fields)) == fields


def test_every_kind_of_job_has_a_stored_example():
    assert {type(load(fields)) for fields in STORED} == set(get_args(get_args(Job)[0]))


def test_a_later_releases_field_outlasts_a_retry():
    assert load(STORED[0] | {"novelty": 1}).again().model_dump()["novelty"] == 1
