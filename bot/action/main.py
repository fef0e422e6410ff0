"""`ml-triage action`: the runner's variables in, and the step's summary out.

A runner obeys commands that it finds in the log, so whatever may quote an issue goes only to the summary.
There, all that came from the issue or the repository is code.
"""

import asyncio
import json
import os
import re
import sys
import traceback
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from pathlib import Path
from typing import NoReturn

import structlog
from structlog.typing import EventDict
from tenacity import stop_after_attempt

from bot.action.history import Saved, build
from bot.action.run import Run
from bot.decide.plan import Plan
from bot.decide.reason import Undecided
from bot.github.client import Client, GitHubError, Missing, Refused, open_session, retry
from bot.github.files import list_files, read_files
from bot.github.folder import Files
from bot.github.repository import Repository
from bot.model.endpoint import Endpoint
from bot.model.examined import ExaminedModel, ResultsFile
from bot.model.settings import BadModelSetting, read_model_settings
from bot.reply.quoting import code_block, code_span, one_line
from bot.report.secrets import mask
from bot.triage.events import BadPayload, IssueEvent, issue_event, reading_payload
from bot.triage.tasks import exam
from bot.triage.workers import InProcess

MOST_ROWS = 100  # under a heading, which keeps the summary under GitHub's 1 MiB
LONGEST_ROW = 1000

INDEXING_EVENTS = ("schedule", "workflow_dispatch")  # action.yml saves the cache after these


def run() -> None:
    name, summary = _variable("GITHUB_EVENT_NAME"), Path(_variable("GITHUB_STEP_SUMMARY"))
    event = _read_event(name)
    if not event and name not in INDEXING_EVENTS:
        _append(summary, "This event calls for no answer.")
        print("This event calls for no answer.")
        return
    api_url, token = _variable("GITHUB_API_URL"), _variable("GITHUB_TOKEN")
    if not re.fullmatch(r"https?://\S+", api_url):
        sys.exit("GITHUB_API_URL: write it like https://HOST/api/v3")
    if not re.fullmatch(r"[!-~]+", token):
        sys.exit("GITHUB_TOKEN: holds a space or another character that no token has")
    index = Path(_variable("RUNNER_TEMP"), "ml-triage-index", "index.json")
    warnings: list[str] = []
    _collect_log(warnings)

    async def connected() -> str:
        async with open_session() as session:
            client = Client(session, api_url, oauth_token=token)
            model = _model(index.with_name("exams.jsonl"))
            if event:
                return await _triage(client, event, index, model)
            return " ".join(await asyncio.gather(_build_index(client, index), _examine(model))).strip()

    try:
        _append(summary, asyncio.run(connected()))
    except GitHubError as error:
        message = one_line(mask(f"{_advice(error)} {error}"), LONGEST_ROW)
        _append(summary, _under_heading("Failed", [message]))
        sys.exit(message)
    except Exception as bug:  # its message may quote the issue
        _append(summary, _under_heading("Failed", mask(traceback.format_exc()).splitlines()))
        sys.exit(f"Failed with {type(bug).__name__}. The step's summary has the traceback.")
    if warnings:
        _append(summary, _under_heading("Warnings", warnings))
    done = f"Triaged issue {event.number}" if event else "Read past issues"
    print(f"{done}. The step's summary has the details.")


def _collect_log(warnings: list[str]) -> None:
    def collect(_logger: object, _level: str, entry: EventDict) -> NoReturn:
        warnings.append(f"{entry['event']}: {entry.get('reason')}")
        raise structlog.DropEvent

    structlog.configure(processors=[collect])


async def _build_index(client: Client, index: Path) -> str:
    if not (repository_id := _variable("GITHUB_REPOSITORY_ID")).isdecimal():
        sys.exit("GITHUB_REPOSITORY_ID: not a number")
    repository = Repository(int(repository_id), _variable("GITHUB_REPOSITORY"))

    async def attempt() -> Saved:
        files: Files = ()
        with suppress(Undecided):
            files = await read_files(client, (await list_files(client, repository)).listing, {})
        return await build(client, repository, files, index)

    saved = await retry(attempt, stop_after_attempt(3))
    rest = "It is up to date." if saved.progress.is_done else "The next run carries on from there."
    issues = len(saved.entries) + len(saved.unconfirmed)
    return f"The index holds {issues:,} issues and {len(saved.answers):,} marked answers. {rest}"


async def _examine(model: ExaminedModel | None) -> str:
    """Only a run that builds the index can save the exam's result to the workflow's cache."""
    if not model:
        return ""
    await model.examine()
    return f"The rules choose, since {model.objection}." if model.objection else "The model passed its exam."


def _variable(name: str) -> str:
    value = os.environ.get(name, "").strip()
    return value or sys.exit(f"{name} is not set; this command runs in GitHub Actions")


def _read_event(event: str) -> IssueEvent | None:
    path = Path(_variable("GITHUB_EVENT_PATH"))
    try:
        payload = json.loads(path.read_bytes())
        if event not in ("issues", "issue_comment"):
            return None
        with reading_payload(event, payload):
            return issue_event(event, payload)
    except OSError as error:
        sys.exit(f"{path}: {error.strerror}")
    except ValueError:
        sys.exit(f"{path}: the event is not JSON")
    except BadPayload as problem:
        sys.exit(f"{path}: {problem}")


async def _triage(client: Client, event: IssueEvent, index: Path, model: ExaminedModel | None) -> str:
    """Returns the summary."""
    run = Run(client, event, index, model)
    try:
        sections = _describe(await run.finish())
    except (Refused, Missing) as refusal:
        if refusal.status not in (None, HTTPStatus.GONE):
            raise
        sections = {"Decision": [str(refusal)]}  # the issue or the comment is gone, or the thread too long
    sections["Problems in the rule files"] = [str(problem) for problem in run.problems]
    parts = [_under_heading(heading, rows) for heading, rows in sections.items() if rows]
    return "\n\n".join([f"## ml-triage on {code_span(str(event.address))}", *parts])


def _model(results: Path) -> ExaminedModel | None:
    """A secret that is missing leaves an input empty, and the rules can still answer."""
    try:
        settings = read_model_settings(os.environ)
    except BadModelSetting as problem:
        structlog.get_logger().warning("went without the model", reason=str(problem))
        return None
    write_exam = partial(InProcess().run, exam)
    return ExaminedModel(Endpoint(settings), write_exam, ResultsFile(results)) if settings else None


def _advice(error: GitHubError) -> str:
    if error.status == HTTPStatus.UNAUTHORIZED:
        return "GitHub doesn't accept the token."
    if error.status == HTTPStatus.GONE:
        return "GitHub has ended this version of its API. Update the Action."
    if isinstance(error, Refused | Missing):
        return "GitHub refused. Check that the token has `issues: write` and `contents: read`."
    return "GitHub is busy or out of reach. Re-run the job later."


def _append(summary: Path, markdown: str) -> None:
    try:
        with summary.open("a", encoding="utf-8") as file:
            print(markdown, file=file)
    except OSError as error:
        sys.exit(f"{summary}: {error.strerror}")


def _describe(plan: Plan) -> dict[str, list[str]]:
    """The rows of the summary, by their heading."""
    rows = {"Decision": [f"in shadow mode: {plan.explanation}" if plan.shadow else plan.explanation]}
    if plan.marker:
        rows["Decision"] += [
            f"labels: {', '.join(plan.label_names) or 'none'}",
            f"asks for: {', '.join(plan.asks) or 'nothing'}",
            f"links: {', '.join(f'#{number}' for number in plan.related) or 'none'}",
        ]
    if plan.shadow and plan.comment:
        rows["The comment that it would have posted"] = plan.comment.splitlines()
    if analysis := plan.analysis:
        rows["Withheld"] = [f"{it.name} {it.subject}: {it.withheld}" for it in plan.withheld]
        rows["The model"] = plan.describe_choices()
        rows["The error"] = analysis.error.text.splitlines() if analysis.error else []
        rows["Lines that matched"] = [f"{line or 'title'}: {text}" for line, text in analysis.evidence]
        rows["Signatures that lost"] = [f"{name}: {why}" for name, why in analysis.losers.items()]
    return rows


def _under_heading(heading: str, rows: list[str]) -> str:
    shown = [one_line(mask(row), LONGEST_ROW) for row in rows[:MOST_ROWS]]
    if rows[MOST_ROWS:]:
        shown.append(f"… and {len(rows) - MOST_ROWS:,} more")
    return f"### {heading}\n\n" + code_block("\n".join(shown))
