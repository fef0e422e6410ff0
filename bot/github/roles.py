"""Who is a maintainer. `author_association` has no roles, and hides an organisation's private members:
https://github.com/actions/github-script/issues/643
"""

from dataclasses import replace
from http import HTTPStatus
from typing import Any

from bot.github.client import Client, tolerating, well_formed
from bot.github.repository import Repository
from bot.thread import Person, Thread

MOST_PEOPLE = 30  # of one thread, whose roles are asked for


@well_formed
async def may_triage(client: Client, repository: Repository, person: Person, *, afresh: bool = False) -> bool:
    """Whether someone's role is triage or higher. The answer is cached for a few minutes."""
    key = repository.id, person.login
    if not afresh and (known := client.roles.get(key)) is not None:
        return known
    path = repository.path + "/collaborators/{login}/permission"
    with tolerating(HTTPStatus.FORBIDDEN):
        # A 404 means that there is no such user. A replica that lags says the same, so it is asked twice.
        for _ in range(2):
            with tolerating(HTTPStatus.NOT_FOUND):
                access = await client.getitem(path, {"login": person.login})
                client.roles[key] = is_allowed = _is_triage_or_higher(access)
                return is_allowed
        return False
    # A personal token without push access may not ask. The association is then all that there is to go by.
    client.roles[key] = person.is_maintainer
    return person.is_maintainer


def _is_triage_or_higher(access: Any) -> bool:
    """`permission` gives triage as read, and only `permissions` shows what a custom role is built on.

    https://docs.github.com/rest/collaborators/collaborators#get-repository-permissions-for-a-user
    """
    has_role = access["permission"] in ("admin", "write") or access.get("role_name") == "triage"
    return has_role or bool((access.get("user") or {}).get("permissions", {}).get("triage"))


async def has_hidden_maintainer(client: Client, repository: Repository, thread: Thread) -> bool:
    """Whether a participant has a maintainer's role that `author_association` doesn't show."""
    people = dict.fromkeys((thread.author, *(comment.author for comment in reversed(thread.comments))))
    outsiders = [it for it in people if not (it.is_maintainer or it.is_bot or it.login in ("", "ghost"))]
    return any([await may_triage(client, repository, it) for it in outsiders[:MOST_PEOPLE]])


def with_known_roles(client: Client, repository: Repository, thread: Thread) -> Thread:
    """Marks as maintainers the participants whose cached role is triage or higher."""

    def marked(person: Person) -> Person:
        is_hidden = client.roles.get((repository.id, person.login)) and not person.is_bot
        return replace(person, is_maintainer=True) if is_hidden else person

    comments = tuple(replace(comment, author=marked(comment.author)) for comment in thread.comments)
    return replace(thread, author=marked(thread.author), comments=comments)
