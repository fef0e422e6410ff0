"""Lists a repository's past issues and comments, a page at a time. A cursor is the next page's query."""

from datetime import datetime, timedelta

from yarl import URL

from bot.github.answers import mark_of
from bot.github.client import Client, well_formed
from bot.github.post import comment_of, opening_post
from bot.github.repository import Repository
from bot.thread import Comment, Thread


def first_issues(since: datetime | None = None) -> str:
    """The cursor for issues, open or closed, newest first; or for those changed `since` then."""
    changed = {"sort": "updated", "since": _time(since)} if since else {}
    return _query(state="all", per_page="100", **changed)


def first_comments(since: datetime | None = None) -> str:
    """The cursor for comments, in the order of their last change."""
    changed = {"since": _time(since)} if since else {}
    return _query(sort="updated", direction="asc", per_page="100", **changed)


@well_formed
async def read_issues(client: Client, repository: Repository, cursor: str) -> tuple[list[Thread], str | None]:
    """Returns the opening posts on the page, and the next cursor.

    The cursor comes from the `Link` header, since `page=` is reported to be refused in a large repository:
    https://github.com/google/go-github/issues/3565
    """
    items, following = await client.get_page(f"{repository.path}/issues?{cursor}")
    posts = [opening_post(item, repository.name) for item in items if "pull_request" not in item]
    if not all(post.number for post in posts):
        raise ValueError("an issue has no number or no date")
    return posts, following


@well_formed
async def read_marked_comments(
    client: Client, repository: Repository, cursor: str
) -> tuple[dict[Comment, int], str | None]:
    """Returns anyone's marked comments on the page, each with its issue's number, and the next cursor.

    The list is reported to end in 422 near 40,000 comments, so the cursor moves `since` on where it can:
    https://github.com/singer-io/tap-github/issues/61
    """
    items, following = await client.get_page(f"{repository.path}/issues/comments?{cursor}")
    if following and items:
        # Starting a second early loses no comment that was changed in the same second as the last.
        since = datetime.fromisoformat(items[-1]["updated_at"]) - timedelta(seconds=1)
        if since > datetime.fromisoformat(items[0]["updated_at"]):
            following = first_comments(since)
    numbers = {comment_of(item): int(item["issue_url"].rpartition("/")[2]) for item in items}
    marked = {comment: number for comment, number in numbers.items() if mark_of(comment)}
    return marked, following


def _query(**parameters: str) -> str:
    return URL().with_query(parameters).raw_query_string


def _time(moment: datetime) -> str:
    return f"{moment:%Y-%m-%dT%H:%M:%SZ}"
