"""The Action's own steps, read from action.yml and run as a runner would, against the fake GitHub."""

import json
import os
import re
import shutil
import subprocess
from datetime import timedelta

import pytest
import yaml

from bot.reply.marker import strip_marker
from tests.fake_github import MAINTAINER, STRANGER, User
from tests.fake_github.history import QUOTA
from tests.fake_model import completion
from tests.rules.test_withholding import OOM
from tests.running import EXAMPLES, ROOT
from tests.triaging import SAME_WISH, WISH
from tests.workflow import ACTION, ACTIONS, ANSWER, BASH, INSTALL, RESTORE, SAVE, Runner

WORKFLOW = (ROOT / "examples/workflow.yml").read_text()
INDEX_WORKFLOW = (ROOT / "examples/workflow-index.yml").read_text()

REPORT = EXAMPLES["abi-symbol"]
FOLDER = ".github/ml-triage"
SIGNATURE = """
title: The kiln is cold
when: [error: kiln is cold]
advice: Light it.
must-match: "RuntimeError: kiln is cold"
"""


@pytest.fixture
def runner(github, repository, action_venv, tmp_path):
    return Runner(github, repository, action_venv, tmp_path)


def reply(issue, by=ACTIONS):
    (only,) = (comment for comment in issue.comments if comment.user == by)
    return only


async def test_it_answers_a_new_issue_once_and_says_why(runner, repository):
    runner.runs_the_script = True
    issue = repository.issue(REPORT)
    await runner.opened(issue)
    assert "abi-symbol/" in reply(issue).body
    assert "abi-symbol" in issue.labels
    assert "matches abi-symbol/" in runner.summary
    assert "10: ImportError: /srv/vision" in runner.summary

    await runner.opened(issue)
    assert issue.writes == ["comment", "label"]


async def test_a_models_answer_is_kept_in_the_marker(runner, repository, model):
    runner.inputs = dict(zip(("model-url", "model", "model-key"), model.environment.values(), strict=True))
    model.says, issue = {"Would the new issue's reporter": "yes"}, repository.issue(REPORT)
    await runner.opened(issue)
    assert ": yes (the rules: " in runner.summary
    await runner.commented(issue, "Thanks!")
    assert (len(model.requests), issue.writes) == (1, ["comment", "label"])


async def test_a_scheduled_run_takes_the_exam_that_later_runs_go_by(runner, repository, model):
    async def blunder(_request, _answer):
        return completion("{}")

    runner.inputs = dict(zip(("model-url", "model", "model-key"), model.environment.values(), strict=True))
    model.respond_to_exam = blunder
    await runner.run("schedule", {})
    await runner.opened(repository.issue(REPORT))
    assert ("failed its exam" in runner.summary, len(model.exam_requests), model.requests) == (True, 1, [])

    model.respond_to_exam = None
    await runner.run("workflow_dispatch", {})
    assert "passed its exam" in runner.summary
    model.exam_requests.clear()
    await runner.opened(repository.issue(REPORT))
    assert (model.exam_requests, len(model.requests)) == ([], 1)


async def test_it_follows_up_in_its_own_comment_and_in_no_other(runner, repository):
    issue = repository.issue(EXAMPLES["cuda-library"])
    other_workflow = issue.comment("Thank you for the report!", by=ACTIONS)
    pasted = issue.comment('Same here.\n\n<!-- ml-triage {"v":1} -->', by=STRANGER)
    await runner.opened(issue)
    own = issue.comments[-1]

    await runner.commented(issue, EXAMPLES["out-of-memory"])
    assert "out-of-memory/" in own.body
    assert "out-of-memory" in issue.labels
    assert "cuda-library" not in issue.labels
    assert issue.writes.count("comment") == 1
    assert (other_workflow.body, strip_marker(pasted.body)) == ("Thank you for the report!", "Same here.")


async def test_withheld_advice_stays_withheld_beside_an_earlier_cause(runner, repository):
    issue, log = repository.issue(EXAMPLES["abi-symbol"]), f"```\n{OOM}\n```"
    await runner.opened(issue)
    for text in (f"Now this, even at batch size 1:\n{log}", f"Still happens:\n{log}"):
        await runner.commented(issue, text)
    assert ("out-of-memory" in issue.labels, "batch size" in reply(issue).body) == (True, False)


async def test_a_topics_people_are_mentioned_once_and_its_removed_label_stays_off(runner, repository):
    repository.push({f"{FOLDER}/config.yaml": "topics: {windows: {label: win, notify: ana}}"})
    issue = repository.issue("Is one planned?", "No wheel for Windows")
    await runner.opened(issue)
    assert issue.labels == ["win"]

    issue.unlabel("win")
    await runner.commented(issue, REPORT)
    assert (reply(issue).body.count("cc @ana"), "win" in issue.labels) == (1, False)
    assert "abi-symbol/" in reply(issue).body


async def test_a_machine_account_knows_its_comment(runner, github, repository):
    machine = User("project-helpdesk")
    runner.token = github.token(repository, machine)
    issue = repository.issue(EXAMPLES["cuda-library"])
    await runner.opened(issue)
    await runner.commented(issue, EXAMPLES["out-of-memory"])
    assert "out-of-memory/" in reply(issue, by=machine).body


async def test_a_deleted_comment_stays_deleted_even_if_the_job_is_run_again(runner, repository):
    issue = repository.issue(REPORT)
    await runner.opened(issue)
    issue.delete_comment(reply(issue))
    await runner.commented(issue, EXAMPLES["out-of-memory"])
    await runner.opened(issue)
    assert issue.writes == ["comment", "label"]


async def test_a_transferred_issue_is_not_a_new_one(runner, github, repository):
    elsewhere = github.repository(repository.installation)
    issue = repository.issue(REPORT)
    moved = issue.transfer(elsewhere)
    await runner.opened(issue)
    assert "was transferred" in runner.summary
    await runner.run("issues", moved.payload("opened") | {"changes": {"old_issue": issue.json()}})
    assert issue.writes == moved.writes == []


async def test_it_obeys_only_a_maintainers_commands(runner, repository):
    issue = repository.issue(REPORT)
    await runner.commented(issue, "/triage again", by=STRANGER)
    assert issue.writes == []
    await runner.commented(issue, "/triage again", by=MAINTAINER)
    assert issue.writes == ["comment", "label", "react"]
    await runner.commented(issue, "/triage wrong", by=MAINTAINER)
    assert "withdrew" in reply(issue).body
    assert issue.labels == []


async def test_it_ignores_pull_requests_and_other_events(runner, github, repository):
    pull = repository.issue(REPORT)
    pull.is_pull_request = True
    await runner.commented(pull, "/triage again", by=MAINTAINER)
    await runner.run("push", {})
    assert "no answer" in runner.summary
    assert github.calls == []


async def test_a_scheduled_run_builds_the_index_that_later_runs_link_by(runner, github, repository):
    assert RESTORE["with"]["path"] == SAVE["with"]["path"]
    old = repository.issue(*WISH, by=STRANGER)
    answer = old.comment("Use `heron export --ranks`.\n/triage answer", by=MAINTAINER)
    old.created_at = old.updated_at = answer.updated_at = old.created_at - timedelta(days=90)
    for _ in range(150):
        repository.issue("").is_pull_request = True

    repository.installation.calls_charged = QUOTA // 2
    await runner.run("schedule", {})
    assert "holds 0 issues and 0 marked answers. The next run carries on" in runner.summary
    repository.installation.calls_charged = 0
    await runner.run("workflow_dispatch", {})
    assert "holds 1 issues and 1 marked answers. It is up to date." in runner.summary
    assert (old.writes, len(github.calls_to("/issues")) - len(github.calls_to("/comments"))) == ([], 2)

    file = runner.cache / "index.json"
    saved = file.read_text()
    assert "checkpoint" not in saved.lower()
    issue = repository.issue(*SAME_WISH)
    await runner.opened(issue)
    assert reply(issue).body.startswith(f"**A maintainer [answered]({answer.json()['html_url']})")
    assert file.read_text() == saved


async def test_the_index_forgets_a_deleted_issue_within_a_week(runner, github, repository):
    kept, deleted = repository.issue(*WISH, by=STRANGER), repository.issue(REPORT)
    deleted.comment("Reinstall it.\n/triage answer", by=MAINTAINER)
    kept.created_at = kept.updated_at = kept.created_at - timedelta(days=90)
    await runner.run("schedule", {})
    assert "holds 2 issues and 1 marked answers" in runner.summary
    deleted.is_deleted = True
    file = runner.cache / "index.json"
    a_week_ago = (kept.created_at + timedelta(days=82)).isoformat()
    file.write_text(json.dumps(json.loads(file.read_text()) | {"listed_at": a_week_ago}))

    fault = github.fail("GET .*/issues$", 403)
    await runner.run("schedule", {}, status=1)
    assert fault.hits
    repeat = repository.issue(*SAME_WISH)
    await runner.opened(repeat)
    assert f"#{kept.number}" in reply(repeat).body  # a pass that is under way loses nothing
    await runner.run("schedule", {})
    assert "holds 2 issues and 0 marked answers" in runner.summary
    assert {entry[1] for entry in json.loads(file.read_text())["entries"]} == {kept.number, repeat.number}


async def test_a_workflow_with_no_schedule_links_recent_issues_and_outlasts_a_failed_list(
    runner, github, repository
):
    first, second = repository.issue(*WISH, by=STRANGER), repository.issue(*SAME_WISH)
    await runner.opened(second)
    assert f"- #{first.number}\n  That issue is still open." in reply(second).body

    github.fail("GET .*/issues$", 500)
    issue = repository.issue(REPORT)
    await runner.opened(issue)
    assert (issue.writes, "history failed" in runner.summary) == (["comment", "label"], True)


@pytest.mark.parametrize("is_private", [True, False])
async def test_a_token_that_reads_a_private_folder_publishes_none_of_it(
    runner, github, repository, is_private
):
    owners = github.repository(repository.installation)
    owners.name, owners.is_private, repository.is_private = "owner/.github", True, is_private
    owners.push({f"{FOLDER}/signatures/kiln/cold.yaml": SIGNATURE})
    issue = repository.issue("```\nRuntimeError: kiln is cold\n```")
    await runner.opened(issue)
    assert ("kiln/cold" in runner.summary, "kiln" in issue.labels) == (is_private, is_private)


async def test_it_uses_the_repositorys_signatures_and_names_the_broken_ones(runner, repository):
    folder = f"{FOLDER}/signatures/kiln"
    repository.push({f"{folder}/cold.yaml": SIGNATURE, f"{folder}/hot.yaml": "title: [a"})
    issue = repository.issue("```\nRuntimeError: kiln is cold\n```")
    await runner.opened(issue)
    assert "Light it." in reply(issue).body
    assert f"{folder}/hot.yaml:" in runner.summary


@pytest.mark.parametrize(
    ("config", "writes", "summary"),
    [
        ("mode: labels", ["label"], "labels: abi-symbol"),
        ("mode: shadow", [], "Automated reply from ml-triage"),
        ("mode: loud", [], f"the config is broken: {FOLDER}/config.yaml:1"),
    ],
)
async def test_config_yaml_decides_what_is_written(runner, repository, config, writes, summary):
    repository.push({f"{FOLDER}/config.yaml": config})
    issue = repository.issue(REPORT)
    await runner.opened(issue)
    assert issue.writes == writes
    assert summary in runner.summary


async def test_a_comment_that_was_stored_but_not_confirmed_is_not_posted_twice(runner, github, repository):
    github.fail("GET .*/timeline", 429, headers={"Retry-After": "1"})
    github.fail("POST .*/comments", 502, is_stored=True)
    github.lag = 4  # so that the next look doesn't see it
    issue = repository.issue(REPORT)
    await runner.opened(issue)
    assert issue.writes == ["comment", "label"]


@pytest.mark.parametrize(
    ("status", "headers", "advice"),
    [
        (401, {}, "doesn't accept the token"),
        (403, {}, "`issues: write`"),
        (429, {"Retry-After": "3600"}, "Re-run the job later"),
    ],
)
async def test_a_lasting_fault_fails_the_job_with_advice(runner, github, repository, status, headers, advice):
    github.fail("POST .*/comments", status, headers=headers)
    await runner.opened(repository.issue(REPORT), status=1)
    assert advice in runner.log
    assert advice in runner.summary


async def test_an_issues_text_stays_text(runner, repository):
    secret = "hf_" + "a1B2" * 8
    words = f"::warning::heron ##[error]heron $(echo heron) @heron <b>heron</b> {secret} ````` heron"
    issue = repository.issue(f"    RuntimeError: CUDA out of memory. {words}\n\n{words}", title=words)
    await runner.opened(issue)
    assert "heron" not in runner.log
    assert secret not in runner.summary
    pieces = runner.summary.split("````")
    assert "@heron" in "".join(pieces[1::2])
    assert "heron" not in "".join(pieces[::2])


async def test_an_unforeseen_error_is_kept_out_of_the_log(runner):
    (runner.cache / "index.json").mkdir(parents=True)
    await runner.run("schedule", {}, status=1)
    assert "Traceback" in runner.summary
    assert "Traceback" not in runner.log


async def test_only_a_deleted_issues_410_passes_the_job(runner, github, repository):
    issue = repository.issue(REPORT)
    issue.is_deleted = True
    await runner.opened(issue)
    github.fail("GET", 410, "This API version is no longer supported", {"Retry-After": "3600"})
    await runner.opened(repository.issue(REPORT), status=1)
    assert "Update the Action" in runner.log


async def test_bad_input_is_named(runner, repository):
    await runner.run("issues", {"action": "opened"}, status=1)
    assert "event.json: the payload has no 'issue'" in runner.log
    runner.token = ""
    await runner.opened(repository.issue(REPORT), status=1)
    assert "GITHUB_TOKEN is not set" in runner.log


async def test_it_imports_neither_the_server_nor_a_database(runner, repository):
    runner.runs_the_script = True
    runner.variables["PYTHONPROFILEIMPORTTIME"] = "1"
    await runner.opened(repository.issue(REPORT))
    imported = {line.rpartition("|")[2].strip() for line in runner.log.splitlines()}
    assert imported & {"bot.triage.loop", "bot.server", "dbos", "sqlalchemy"} == {"bot.triage.loop"}


@pytest.mark.ci
def test_it_installs_nothing_that_differs_from_the_lock(tmp_path):
    (tmp_path / "requirements.txt").write_text(f"cxxfilt==0.3.0 --hash=sha256:{'0' * 64}")
    job = {"GITHUB_ACTION_PATH": str(tmp_path), "RUNNER_TEMP": str(tmp_path)}
    command = [*BASH, INSTALL["run"]]
    step = subprocess.run(command, env=os.environ | job, cwd=tmp_path, capture_output=True, text=True)
    assert (step.returncode, "DO NOT MATCH THE HASHES" in step.stderr) == (1, True)


def test_the_example_cancels_no_waiting_run():
    assert yaml.safe_load(WORKFLOW)["jobs"]["triage"]["concurrency"] == {
        "group": "ml-triage-${{ github.event.issue.number }}",
        "queue": "max",
    }


def test_the_workflow_that_answers_has_no_schedule_and_actions_are_pinned():
    triggers = [set(yaml.safe_load(text)[True]) for text in (WORKFLOW, INDEX_WORKFLOW)]  # YAML reads `on` so
    assert triggers == [{"issues", "issue_comment"}, {"schedule", "workflow_dispatch"}]
    for step in ACTION["runs"]["steps"]:
        assert "uses" not in step or re.search("@[0-9a-f]{40}$", step["uses"])


def test_a_runner_without_python_is_told_what_to_add(tmp_path):
    bare = {"PATH": str(tmp_path), "RUNNER_TEMP": str(tmp_path), "RUNNER_TOOL_CACHE": str(tmp_path)}
    step = subprocess.run([*BASH, INSTALL["run"]], env=bare, capture_output=True, text=True)
    assert step.returncode == 1
    assert "Python 3.11 or later" in step.stderr


def test_nothing_is_pasted_into_a_script():
    assert [(step["shell"], "${{" in step["run"]) for step in (INSTALL, ANSWER)] == [("bash", False)] * 2
    assert ACTION["inputs"]["token"]["default"] == "${{ github.token }}"


@pytest.mark.parametrize(
    ("inputs", "complaint"),
    [("", ""), ("{token: a}", ""), ("{tokn: a}", 'input "tokn" is not defined')],
)
def test_actionlint_accepts_the_example_and_knows_the_inputs(tmp_path, inputs, complaint):
    """It reads action.yml only for an action in the same repository, so the example is pointed there."""
    if not shutil.which("actionlint"):
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("actionlint is not installed")
    workflow = WORKFLOW
    if inputs:
        workflow = WORKFLOW.replace("OWNER/ml-triage@main", "./") + f"        with: {inputs}\n"
    for folder in (".git", ".github/workflows"):
        (tmp_path / folder).mkdir(parents=True)
    (tmp_path / ".github/workflows/triage.yml").write_text(workflow)
    (tmp_path / ".github/workflows/index.yml").write_text(INDEX_WORKFLOW)
    shutil.copy(ROOT / "action.yml", tmp_path)
    # `queue` is newer than some releases of actionlint.
    command = ["actionlint", "-ignore", 'unexpected key "queue" for "concurrency" section']
    lint = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert lint.returncode == bool(complaint), lint.stdout + lint.stderr
    assert complaint in lint.stdout


async def test_two_files_of_settings_keep_it_quiet(runner, repository):
    repository.push({f"{FOLDER}/config.yml": "mode: labels", f"{FOLDER}/config.yaml": ""})
    issue = repository.issue(EXAMPLES["abi-symbol"])
    await runner.opened(issue)
    assert issue.writes == []
    assert "config.yaml is there too" in runner.summary
