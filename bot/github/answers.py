"""Comments that are marked with `/triage answer`.

GitHub doesn't say what someone's role used to be. So a role is asked afresh, after the text has been read,
and the mark keeps that text's digest. The mark then outlasts its author's role, and a later edit doesn't.
"""

from collections.abc import Sequence
from datetime import datetime
from http import HTTPStatus

from bot.github.client import Client, tolerating, well_formed
from bot.github.post import comment_of
from bot.github.repository import Repository
from bot.github.roles import may_triage
from bot.history.links import Answer, Mark
from bot.reply.commands import split_answer
from bot.reply.marker import digest
from bot.thread import Comment

_EDITOR = "query ($id: ID!) { node(id: $id) { ... on IssueComment { lastEditedAt editor { __typename } } } }"


def mark_of(comment: Comment) -> Mark | None:
    """Whether its author may mark an answer is another question."""
    is_marked = not comment.is_hidden and split_answer(comment.body)[0]
    return Mark(comment.id, digest(comment.body)) if is_marked else None


async def maintainers_marks(client: Client, home: Repository, comments: Sequence[Comment]) -> list[Mark]:
    """Returns the marks of those who are maintainers now, oldest first."""
    marks = {mark: comment.author for comment in comments if (mark := mark_of(comment))}
    allowed = {it for it in set(marks.values()) if await may_triage(client, home, it, afresh=True)}
    return sorted(mark for mark, author in marks.items() if author in allowed)


@well_formed
async def read_answer(client: Client, repository: Repository, mark: Mark) -> Answer | None:
    """Returns None if the comment is gone, hidden or unmarked, or has changed since its author left."""
    with tolerating(HTTPStatus.NOT_FOUND):
        item = await client.getitem(repository.comment_path(mark.comment_id))
        comment, has_changed = comment_of(item), item["updated_at"] != item["created_at"]
        is_as_marked = mark_of(comment) == mark if mark.digest else mark_of(comment) and not has_changed
        if is_as_marked or await maintainers_marks(client, repository, [comment]):
            text, created_at = split_answer(comment.body)[1], datetime.fromisoformat(item["created_at"])
            edited_node = item["node_id"] if has_changed else ""
            return Answer(mark, item["html_url"], text, edited_node, created_at)
    return None


@well_formed
async def is_a_persons_text(client: Client, _: Repository, node_id: str) -> bool:
    """An App can edit a comment, as its author and maintainers can. REST doesn't say who did."""
    comment = (await client.query(_EDITOR, id=node_id))["node"]
    return not comment["lastEditedAt"] or comment["editor"] == {"__typename": "User"}
