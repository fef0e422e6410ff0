"""Everything that the bot ever writes. It can't close, lock, assign, or delete a comment."""

from collections.abc import Sequence
from http import HTTPStatus

from bot.github.client import Client, tolerating
from bot.github.issue import Issue
from bot.reply.plan import Label


async def post_comment(client: Client, issue: Issue, body: str) -> int:
    return int((await client.post(f"{issue.path}/comments", data={"body": body}))["id"])


async def edit_comment(client: Client, issue: Issue, comment: int, body: str) -> None:
    await client.patch(f"{issue.repository_path}/issues/comments/{comment}", data={"body": body})


async def acknowledge(client: Client, issue: Issue, comment: int) -> None:
    await client.post(f"{issue.repository_path}/issues/comments/{comment}/reactions", data={"content": "+1"})


async def add_labels(client: Client, issue: Issue, labels: Sequence[Label]) -> None:
    """Add those that are missing, and that no person has had a hand in."""
    if missing := [label for label in labels if issue.labels.may_add(label.name)]:
        for label in missing:
            await _define(client, issue, label)
        await client.post(f"{issue.path}/labels", data={"labels": [label.name for label in missing]})


async def remove_labels(client: Client, issue: Issue, names: Sequence[str]) -> None:
    """Of these names, in lower case, remove those that the bot alone put there."""
    for name in issue.thread.labels:
        if name.lower() in names and issue.labels.may_remove(name):
            with tolerating(HTTPStatus.NOT_FOUND):
                await client.delete(issue.path + "/labels/{name}", {"name": name})


async def _define(client: Client, issue: Issue, label: Label) -> None:
    """Create a label that the repository lacks. GitHub by itself makes a grey one, undescribed."""
    known = client.known_labels.setdefault(issue.address.repository_id, set())
    if label.name.lower() not in known:
        with tolerating(HTTPStatus.UNPROCESSABLE_ENTITY):  # it exists
            await client.post(
                f"{issue.repository_path}/labels",
                data={"name": label.name, "color": label.colour, "description": label.description[:100]},
            )
        known.add(label.name.lower())
