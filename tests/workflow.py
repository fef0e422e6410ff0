"""The Action's own steps, read from action.yml and run as a runner would."""

import asyncio
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import yaml

from tests.fake_github import User
from tests.forking import Forked
from tests.running import ROOT

ACTION = yaml.safe_load((ROOT / "action.yml").read_text())
INSTALL, RESTORE, ANSWER, SAVE = ACTION["runs"]["steps"]
BASH = (shutil.which("bash"), "--noprofile", "--norc", "-eo", "pipefail", "-c")  # a runner's `shell: bash`

ACTIONS = User("github-actions[bot]")


def start_job(folder):
    """The variables of a new job, in a checkout with files named like modules."""
    workspace, temp = folder / "workspace", folder / "runner temp"
    workspace.mkdir()
    temp.mkdir()
    for module in ("venv", "pip", "bot", "typer", "json"):
        (workspace / f"{module}.py").write_text("raise SystemExit('the checkout was imported')")
    return {
        "GITHUB_ACTION_PATH": str(ROOT),
        "GITHUB_WORKSPACE": str(workspace),
        "RUNNER_TEMP": str(temp),
        "PYTHONPATH": str(workspace),
    }


def install(folder):
    """Runs the first step, and returns the virtual environment that it made."""
    job = start_job(folder)
    subprocess.run([*BASH, INSTALL["run"]], env=os.environ | job, cwd=job["GITHUB_WORKSPACE"], check=True)
    return Path(job["RUNNER_TEMP"], "ml-triage")


class Runner:
    """Runs the step that answers, and keeps its log and its summary."""

    def __init__(self, github, repository, venv, folder):
        self.token = github.token(repository, ACTIONS)
        self.inputs = {}
        self._event, self._summary = folder / "event.json", folder / "summary.md"
        # The step's script starts slowly, so most tests run it only where the Action is really installed.
        self.runs_the_script = venv != Path(sys.prefix)
        job = start_job(folder)
        Path(job["RUNNER_TEMP"], "ml-triage").symlink_to(venv)
        self.cache = Path(SAVE["with"]["path"].replace("${{ runner.temp }}", job["RUNNER_TEMP"]))
        self.variables = job | {
            "PATH": os.environ["PATH"],
            "GITHUB_API_URL": github.url,
            "GITHUB_SERVER_URL": github.url,
            "GITHUB_REPOSITORY": repository.name,
            "GITHUB_REPOSITORY_ID": str(repository.id),
            "GITHUB_EVENT_PATH": str(self._event),
            "GITHUB_STEP_SUMMARY": str(self._summary),
        }

    async def run(self, event, payload, status=0):
        payload = {key: value for key, value in payload.items() if key != "installation"}
        self._event.write_text(json.dumps(payload))
        self._summary.write_text("")
        inputs = {"token": self.token} | self.inputs
        own = {
            name: inputs.get(text.strip("${ }").removeprefix("inputs."), "")
            for name, text in ANSWER["env"].items()
        }
        variables = {"GITHUB_EVENT_NAME": event} | self.variables | own
        cwd = self.variables["GITHUB_WORKSPACE"]
        if self.runs_the_script:
            process = await asyncio.create_subprocess_exec(
                *BASH, ANSWER["run"], env=variables, cwd=cwd, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
            )
        else:
            process = await Forked.start(["action"], variables, cwd)
        self.log = (await process.stdout.read()).decode()
        await process.wait()
        self.summary = self._summary.read_text(encoding="utf-8")
        assert process.returncode == status, self.log + self.summary

    async def opened(self, issue, status=0):
        await self.run("issues", issue.payload("opened"), status)

    async def commented(self, issue, body, **by):
        await self.run("issue_comment", issue.payload("created", issue.comment(body, **by)))
