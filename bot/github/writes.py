"""The API call behind each of a plan's writes."""

from collections.abc import Sequence
from http import HTTPStatus

from bot.github.client import Client, Missing, Refused, expecting, tolerating, well_formed
from bot.github.issue import Issue
from bot.github.repository import read_labels
from bot.reply.label import Label


@well_formed
async def post_comment(client: Client, issue: Issue, body: str) -> int:
    with expecting():
        return int((await client.post(f"{issue.address.path}/comments", data={"body": body}))["id"])


async def edit_comment(client: Client, issue: Issue, comment: int, body: str) -> None:
    with expecting():
        await client.patch(issue.address.home.comment_path(comment), data={"body": body})


async def acknowledge(client: Client, issue: Issue, comment: int) -> None:
    with expecting():
        await client.post(f"{issue.address.home.comment_path(comment)}/reactions", data={"content": "+1"})


async def add_labels(client: Client, issue: Issue, labels: Sequence[Label]) -> Sequence[Label]:
    """Returns the labels that it added. An archived one can't be added, and must not hold back the others."""
    for label in labels:
        await _define(client, issue, label)
    try:
        with expecting():
            await client.post(f"{issue.address.path}/labels", data={"labels": [it.name for it in labels]})
    except Refused:
        usable = {label.name.lower() for label in await read_labels(client, issue.address.home)}
        others = [label for label in labels if label.name.lower() in usable]
        if len(others) == len(labels):
            raise
        return others and await add_labels(client, issue, others)
    return labels


async def remove_label(client: Client, issue: Issue, name: str) -> None:
    """Only the message tells a label that is already gone from a 404 that will pass."""
    try:
        with expecting():
            await client.delete(issue.address.path + "/labels/{name}", {"name": name})
    except Missing as missing:
        if "Label does not exist" not in str(missing):
            raise


async def _define(client: Client, issue: Issue, label: Label) -> None:
    """Creates the label if the repository lacks it.

    Otherwise, adding it to an issue would create a grey label with no description. That is reported rather
    than documented: https://github.com/github/docs/issues/35718
    """
    known = client.known_labels.setdefault(issue.address.repository_id, set())
    if label.name.lower() not in known:
        fields = {"name": label.name, "color": label.colour, "description": label.description[:100]}
        with expecting(), tolerating(HTTPStatus.UNPROCESSABLE_ENTITY):  # the label already exists
            await client.post(f"{issue.address.home.path}/labels", data=fields)
        known.add(label.name.lower())
