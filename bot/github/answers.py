"""Reads a comment that was marked as the answer."""

from http import HTTPStatus

from bot.github.client import Client, tolerating, well_formed
from bot.github.repository import Repository
from bot.history.links import Answer
from bot.reply.commands import split_answer


@well_formed
async def read_answer(client: Client, repository: Repository, answer: Answer) -> Answer | None:
    """Returns None if the comment was deleted or hidden, or has lost its mark."""
    with tolerating(HTTPStatus.NOT_FOUND):
        comment = await client.getitem(f"{repository.path}/issues/comments/{answer.comment_id}")
        is_marked, text = split_answer(comment["body"] or "")
        if is_marked and not comment.get("minimized"):
            return Answer(answer.comment_id, comment["html_url"], text)
    return None
