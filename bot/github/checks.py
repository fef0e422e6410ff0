"""Lists the rule files that a pull request changes, and posts the check run that reports their effect."""

from bot.github.client import Client
from bot.github.folder import FOLDER
from bot.github.repository import Repository
from bot.review.verdict import Verdict
from bot.rules.loading import is_rule_file

CHECK_NAME = "ml-triage"
# GitHub's limit for one request: https://docs.github.com/rest/checks/runs#create-a-check-run
MOST_ANNOTATIONS = 50


async def changed_files(client: Client, repository: Repository, number: int) -> set[str]:
    """Returns the changed rule files as paths within the rule folder."""
    changed: set[str] = set()
    # GitHub lists at most 3,000 files: https://docs.github.com/rest/pulls/pulls#list-pull-requests-files
    for page in range(1, 31):
        files = await client.getitem(f"{repository.path}/pulls/{number}/files?per_page=100&page={page}")
        names = (file.get(key) or "" for file in files for key in ("filename", "previous_filename"))
        changed.update(name.removeprefix(f"{FOLDER}/") for name in names if name.startswith(f"{FOLDER}/"))
        if len(files) < 100:
            break
    return set(filter(is_rule_file, changed))


async def last_checked(client: Client, repository: Repository, commit: str) -> int | None:
    """Returns the number of the pull request that this commit's check run was posted for."""
    found = await client.getitem(f"{repository.path}/commits/{commit}/check-runs?check_name={CHECK_NAME}")
    # A workflow's job can have the same name, so only a run with a numeric `external_id` counts.
    ids = (run["external_id"] or "" for run in found["check_runs"])
    return next((int(number) for number in ids if number.isdecimal()), None)


async def post_check(client: Client, home: Repository, number: int, commit: str, verdict: Verdict) -> None:
    """Creates a completed check run.

    Posting twice is harmless, since GitHub shows only the newest run of a name. That is reported
    rather than documented.
    """
    annotations = [
        {"path": file, "start_line": line, "end_line": line, "annotation_level": "failure", "message": text}
        for file, line, text in verdict.annotations[:MOST_ANNOTATIONS]
    ]
    output = {"title": verdict.title, "summary": verdict.summary, "text": verdict.details}
    run = {
        "name": CHECK_NAME,
        "head_sha": commit,
        # A re-run's webhook has an empty `pull_requests` for a fork, so the run stores the number:
        # https://docs.github.com/en/webhooks/webhook-events-and-payloads
        "external_id": str(number),
        "status": "completed",
        "conclusion": "success" if verdict.passes else "failure",
        "output": output | {"annotations": annotations},
    }
    await client.post(f"{home.path}/check-runs", data=run)
