import asyncio
import json
import os
import sys

import cxxfilt
import pytest
import sqlalchemy as sa

from bot.github.manifest import Credentials
from bot.server.doctor import Health, examine
from bot.store.credentials import store_credentials
from tests.fake_github.webhooks import Delivery
from tests.fake_model import completion
from tests.running import Server, free_port, without_app

SUBJECTS = [
    "database",
    "key",
    "permissions",
    "events",
    "teams",
    "sign-in",
    "deliveries",
    "model",
    "demangler",
]


@pytest.fixture
def problems(github, tmp_path):
    """The problems by subject, with a good environment but for `changes`."""

    async def problems(**changes):
        findings = await examine(github.environment | {"DATABASE_URL": f"sqlite:///{tmp_path}/db"} | changes)
        assert {finding.subject for finding in findings} >= set(SUBJECTS)
        return {each.subject: f"{each.text} {each.fix}" for each in findings if each.health is Health.PROBLEM}

    return problems


async def test_the_command_exits_1_only_on_a_problem_and_changes_nothing(github, tmp_path):
    command = (sys.executable, "-m", "bot", "doctor")
    well, ill = Server(tmp_path, github.environment, command), Server(tmp_path, without_app(github), command)
    await asyncio.gather(well.launch(), ill.launch())
    assert (await well.ended(), await ill.ended()) == (0, 1), well.output + ill.output
    assert [line.split()[:2] for line in well.output.splitlines()] == [["ok", each] for each in SUBJECTS]
    assert "Fix: Run `ml-triage serve`" in ill.output
    assert os.listdir(tmp_path) == []  # noqa: PTH208
    assert {call.line.split()[0] for call in github.calls} == {"GET"}


async def test_stored_credentials_are_used(github, database, database_url):
    await store_credentials(database, Credentials(github.app_id, github.private_key, "secret", "slug", "url"))
    findings = await examine(without_app(github) | {"DATABASE_URL": database_url})
    assert [finding.health for finding in findings] == [Health.OK] * len(SUBJECTS)

    github.fail("GET /app$", 404)
    findings = await examine(without_app(github) | {"DATABASE_URL": database_url})
    assert "offers to start again" in findings[SUBJECTS.index("key")].fix


async def test_a_model_takes_the_exam(problems, model):
    assert await problems(**model.environment) == {}

    async def blunder(_request, answer):
        return completion(json.dumps(answer | {"q2": "yes", "q3": "no", "q4": "yes"}))

    model.respond_to_exam = blunder
    assert "failed its exam: it got 3 of" in (await problems(**model.environment))["model"]


async def test_one_problem_hides_no_other(github, problems, monkeypatch):
    github.registration.permissions |= {"checks": "read", "contents": "write"}
    github.registration.events.remove("push")
    github.webhooks.deliveries.append(Delivery("a", "issues", b"", 401))
    monkeypatch.setattr(
        cxxfilt, "default_demangler", cxxfilt.DeferedErrorDemangler(cxxfilt.LibraryNotFound())
    )
    found = await problems(DATABASE_URL=f"postgres://bot:hunter2@127.0.0.1:{free_port()}/bot", PORT="eighty")
    assert "lacks checks: write Grant" in found["permissions"]
    assert "not subscribed to push " in found["events"]
    assert "GITHUB_WEBHOOK_SECRET" in found["deliveries"]
    assert "libstdc++" in found["demangler"]
    assert "Check DATABASE_URL" in found["database"]
    assert "PORT" in found["settings"]
    assert "hunter2" not in str(found)


@pytest.mark.parametrize(
    ("changes", "subject", "says"),
    [
        ({"GITHUB_APP_ID": "7"}, "key", "are of one App"),
        ({"GITHUB_PRIVATE_KEY": "hunter2"}, "key", "not an RSA private key"),
        ({"GITHUB_WEBHOOK_SECRET": ""}, "key", "Set GITHUB_WEBHOOK_SECRET"),
        ({"GITHUB_API_URL": f"http://127.0.0.1:{free_port()}"}, "key", "Check GITHUB_API_URL"),
        ({"DATABASE_URL": "mysql://localhost/bot"}, "database", "write sqlite:///PATH"),
        ({"DATABASE_URL": "sqlite:///no/such/folder/db"}, "database", "not a folder"),
        ({"DYNO": "web.1"}, "database", "doesn't last on Heroku"),
    ],
)
async def test_a_bad_setting_is_named(problems, changes, subject, says):
    found = await problems(**changes)
    assert list(found) == [subject]
    assert says in found[subject]


async def test_a_file_that_is_no_database_or_from_a_newer_release_is_named(problems, sqlite, tmp_path):
    (tmp_path / "db").write_text("notes, and no database")
    assert "not a database" in (await problems())["database"]
    await sqlite.write(sa.text("UPDATE alembic_version SET version_num = 'later'"))
    assert "newer release" in (await problems(DATABASE_URL=str(sqlite.url)))["database"]


async def test_a_key_is_not_called_missing_while_the_database_cannot_be_read(problems):
    unset = dict.fromkeys(("GITHUB_APP_ID", "GITHUB_PRIVATE_KEY", "GITHUB_WEBHOOK_SECRET"), "")
    assert list(await problems(**unset)) == ["key"]
    assert list(await problems(**unset, DATABASE_URL="sqlite:///no/such/folder/db")) == ["database"]


async def test_an_installation_that_has_not_accepted_new_permissions_is_named(github, problems):
    del github.registration.accepted["checks"]
    assert "not yet accepted by owner" in (await problems())["permissions"]


@pytest.mark.parametrize(
    ("attempts", "is_problem"),
    [
        ([("a", "issues", 0)], True),
        ([("a", "issues", 0), ("b", "issues", 202)], True),
        ([("a", "issues", 0), ("a", "issues", 202)], False),
        ([("a", "ping", 404)], True),
        ([("a", "ping", 404), ("b", "issues", 202)], False),
        ([("a", "ping", 503)], False),
    ],
)
async def test_a_failed_delivery_counts_until_it_is_made_good(github, problems, attempts, is_problem):
    github.webhooks.deliveries += [Delivery(guid, event, b"", status) for guid, event, status in attempts]
    assert ("deliveries" in await problems()) == is_problem


async def test_it_says_whether_a_team_can_be_mentioned(github, tmp_path):
    async def teams():
        findings = await examine(github.environment | {"DATABASE_URL": f"sqlite:///{tmp_path}/bot.db"})
        return findings[SUBJECTS.index("teams")].text

    assert "grant the organisation permission Members: read" in await teams()
    github.registration.permissions |= {"members": "read"}
    assert "can mention a team" in await teams()


async def test_it_says_what_an_older_app_needs_for_signing_in(github, tmp_path):
    async def finding(**more):
        findings = await examine(github.environment | {"DATABASE_URL": f"sqlite:///{tmp_path}/bot.db"} | more)
        return findings[SUBJECTS.index("sign-in")]

    lacking = await finding(ML_TRIAGE_PUBLIC_URL="triage.example.org")
    assert (
        "add the callback URL https://triage.example.org/sign-in/callback, generate a client secret"
        in lacking.text
    )
    assert (await finding(GITHUB_CLIENT_ID="another", GITHUB_CLIENT_SECRET="x")).health is Health.PROBLEM
