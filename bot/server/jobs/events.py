"""Which webhooks matter, and the job that each becomes."""

from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from bot.github.checks import CHECK_NAME
from bot.github.folder import FOLDER
from bot.rules.issue_forms import FORMS_FOLDER
from bot.rules.schema import MARKDOWN
from bot.server.jobs.types import CheckLabels, CheckPullRequest, Forget, Job, Refresh, TriageIssue, Welcome
from bot.triage.events import issue_event, may_matter, reading_payload

J = TypeVar("J")

MOST_COMMITS = 2048  # that a push's payload lists
_CHANGES = "added", "modified", "removed"


def job_for(event: str, delivery: str, payload: Any) -> Job | None:
    """The job that a webhook calls for. Most call for none."""
    with reading_payload(event, payload):
        return EVENTS[event](_Webhook(event, delivery, payload)) if event in EVENTS else None


class _Webhook(NamedTuple):
    event: str
    delivery: str
    payload: dict[str, Any]

    def job(self, kind: Callable[..., J], **fields: Any) -> J:
        return kind(delivery=self.delivery, installation=self.payload["installation"]["id"], **fields)

    def job_here(self, kind: Callable[..., J], **fields: Any) -> J:
        """A job in the webhook's repository."""
        home = self.payload["repository"]
        return self.job(kind, repository=home["id"], repository_name=home["full_name"], **fields)


def _about_an_issue(hook: _Webhook) -> Job | None:
    payload = hook.payload
    match hook.event, payload["action"]:
        case "issues", "deleted" | "transferred":
            repository, number = payload["repository"]["id"], payload["issue"]["number"]
            return hook.job(Forget, repositories=[repository], number=number)
        case "issues", "labeled" | "unlabeled" if may_matter(payload):
            return hook.job_here(CheckLabels, number=payload["issue"]["number"])
    event = issue_event(hook.event, payload)
    return hook.job(TriageIssue, **event.model_dump()) if event else None


def _about_repositories(hook: _Webhook) -> Job | None:
    payload = hook.payload
    match hook.event, payload["action"]:
        case "installation" | "installation_repositories", "created" | "added" | "unsuspend":
            added = payload.get("repositories") or payload.get("repositories_added") or []
            return hook.job(Welcome, repositories=[(each["id"], each["full_name"]) for each in added])
        case "installation", "deleted":
            return hook.job(Forget)
        case "installation_repositories", "removed":
            return hook.job(Forget, repositories=[each["id"] for each in payload["repositories_removed"]])
        case "repository", "deleted":
            return hook.job(Forget, repositories=[payload["repository"]["id"]])
        case "repository", "renamed" | "publicized" | "privatized":
            return hook.job_here(Refresh)
        case "repository", "edited" if "default_branch" in (payload.get("changes") or {}):
            return hook.job_here(Refresh)
    return None


def _about_a_push(hook: _Webhook) -> Job | None:
    push = hook.payload
    if "ref" not in push or push["ref"] != f"refs/heads/{push['repository']['default_branch']}":
        return None
    commits = push.get("commits") or []
    lists_every_change = not push.get("forced") and 0 < len(commits) < MOST_COMMITS
    paths = {path for each in commits for change in _CHANGES for path in each.get(change, ())}
    if not lists_every_change or any(path.startswith((FOLDER, FORMS_FOLDER)) for path in paths):
        return hook.job_here(Refresh)
    pages = {path for path in paths if path.lower().endswith(MARKDOWN)}
    return hook.job_here(Refresh, only_if_faq=pages) if pages else None


def _about_a_pull_request(hook: _Webhook) -> Job | None:
    subject = hook.payload.get(hook.event) or {}
    match hook.event, hook.payload["action"]:
        case "pull_request", "opened" | "reopened" | "synchronize" if subject:
            return hook.job_here(CheckPullRequest, number=subject["number"], commit=subject["head"]["sha"])
        case "check_run", "rerequested" if subject["name"] == CHECK_NAME:
            return hook.job_here(CheckPullRequest, number=subject["external_id"], commit=subject["head_sha"])
        case "check_suite", "rerequested":  # it doesn't name a fork's pull request
            return hook.job_here(CheckPullRequest, commit=subject["head_sha"])
    return None


EVENTS = {
    **dict.fromkeys(("issues", "issue_comment"), _about_an_issue),
    **dict.fromkeys(("installation", "installation_repositories", "repository"), _about_repositories),
    **dict.fromkeys(("pull_request", "check_run", "check_suite"), _about_a_pull_request),
    "push": _about_a_push,
}
