"""Asks GitHub about earlier issues: their posts, their endings and their comments, in one query each."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from http import HTTPStatus
from typing import Any

from bot.github.client import Client, Refused, tolerating, well_formed
from bot.github.post import earlier_comments
from bot.github.repository import Repository
from bot.github.roles import may_triage
from bot.history.links import FIRST_COMMENTS, LAST_COMMENTS, EarlierComment, Fix, Link, Release
from bot.thread import Person, State, Thread

_REVERT = re.compile(
    r"(?i)revert|\b(?:back(?:s|ed|ing)?[ -]?out|roll(?:s|ed|ing)?[ -]?back|undo(?!c)|unland)"
)
_ISSUES = """
query ($owner: String!, $name: String!) { repository(owner: $owner, name: $name) { databaseId ISSUES } }
"""
# A field that may not be null takes its parent with it when it fails, so the releases have their own parent.
_QUERY = """
query ($owner: String!, $name: String!) {
  repository(owner: $owner, name: $name) { databaseId ISSUES }
  published: repository(owner: $owner, name: $name) {
    releases(first: 100, orderBy: {field: CREATED_AT, direction: DESC}) {
      nodes { tagName publishedAt isPrerelease }
    }
  }
}
fragment ending on Issue {
  state
  stateReason(enableDuplicate: true)
  duplicateOf { number repository { databaseId } }
  timelineItems(last: 1, itemTypes: CLOSED_EVENT) {
    nodes {
      ... on ClosedEvent {
        closer {
          ... on PullRequest { number mergedAt mergeCommit { oid } repository { databaseId } MENTIONS }
          ... on Commit { oid committedDate repository { databaseId } }
        }
      }
    }
  }
  MENTIONS
}
""".replace(
    "MENTIONS",
    """mentions: timelineItems(last: 100, itemTypes: [CROSS_REFERENCED_EVENT, REFERENCED_EVENT]) {
      nodes {
        ... on CrossReferencedEvent {
          source { ... on PullRequest { title mergedAt repository { databaseId } } }
        }
        ... on ReferencedEvent { commit { messageHeadline committedDate repository { databaseId } } }
      }
    }""",
)
_PIN = "pinnedIssueComment { pinnedBy { login } issueComment { ...comment } }"
_THREAD = f"""first: comments(first: {FIRST_COMMENTS}) {{ nodes {{ ...comment }} }}
last: comments(last: {LAST_COMMENTS}) {{ nodes {{ ...comment }} }} {_PIN}"""
_COMMENT = """fragment comment on IssueComment {
  url body createdAt isMinimized authorAssociation author { login type: __typename }
  reactionGroups { content reactors { totalCount } }
}"""
# Enterprise Server 3.17 has no `duplicateOf`. Without `enableDuplicate`, 3.18 gives a duplicate as not
# planned, and later schemas deprecate that argument. So a schema's refusal says what to leave out.
_NOT_IN_EVERY_SCHEMA = {
    "duplicateOf": "duplicateOf { number repository { databaseId } }",
    "enableDuplicate": "(enableDuplicate: true)",
    "pinnedIssueComment": _PIN,
}


@well_formed
async def read_posts(client: Client, repository: Repository, numbers: Sequence[int]) -> dict[int, Thread]:
    """Returns the opening post of each of these issues that GitHub shows."""
    issues = await _read_each(client, repository, numbers, "title body createdAt")
    return {
        number: Thread(it["title"], it["body"], created_at=datetime.fromisoformat(it["createdAt"]))
        for number, it in issues.items()
    }


@well_formed
async def read_comments(
    client: Client, repository: Repository, numbers: Sequence[int]
) -> dict[int, list[EarlierComment]]:
    """Returns each issue's first and last comments, and its pinned one wherever in the thread that is."""
    threads = {}
    for number, issue in (await _read_each(client, repository, numbers, _THREAD, _COMMENT)).items():
        comments = {it.url: it for it in earlier_comments(_nodes(issue, "first") + _nodes(issue, "last"))}
        pin = issue.get("pinnedIssueComment") or {}
        for comment in earlier_comments([pin.get("issueComment")] if pin.get("pinnedBy") else []):
            person = Person(pin["pinnedBy"]["login"])
            is_maintainer = comment.author == replace(person, is_maintainer=True)
            is_maintainer = is_maintainer or await may_triage(client, repository, person)
            comments[comment.url] = replace(comment, pinned_by=replace(person, is_maintainer=is_maintainer))
        threads[number] = [*comments.values()]
    return threads


@well_formed
async def read_endings(client: Client, repository: Repository, links: Sequence[Link]) -> list[Link]:
    """Returns each link as it stands now. Its state is unknown if the issue is gone, or could not be read."""
    issues = _each_issue([link.number for link in links], "...ending")
    data = await _ask(client, repository, _QUERY.replace("ISSUES", issues))
    # GraphQL finds a repository only by its name, which may have changed hands.
    found = data["repository"] if _is_in(repository, data) else {}
    releases = sorted(
        Release(datetime.fromisoformat(it["publishedAt"]), it["tagName"])
        for it in _nodes(data["published"], "releases")
        if it["publishedAt"] and not it["isPrerelease"]
    )
    endings = ((link, found.get(f"issue{link.number}") or {}) for link in links)
    return [_with_ending(repository, link, issue, tuple(releases)) for link, issue in endings]


@well_formed
async def read_state(client: Client, repository: Repository, number: int) -> State:
    """Asks REST, for an issue that the query didn't give. It refuses one that was deleted or transferred."""
    issue = await client.getitem(f"{repository.path}/issues/{number}")
    return State.of(issue["state"], issue.get("state_reason"))


@well_formed
async def has_commit(client: Client, repository: Repository, tag: str, commit: str) -> bool:
    """False is no proof that the change is missing, since a cherry-pick has another hash."""
    # A bare name would mean the branch, if there is one of that name. Only the first page lists the changed
    # files: https://docs.github.com/rest/commits/commits
    path = f"{repository.path}/compare/{commit}...tags/{{tag}}?per_page=1&page=2"
    with tolerating(HTTPStatus.NOT_FOUND, HTTPStatus.UNPROCESSABLE_ENTITY):
        return (await client.getitem(path, {"tag": tag}))["status"] in ("ahead", "identical")
    return False


async def _read_each(
    client: Client, repository: Repository, numbers: Sequence[int], fields: str, fragments: str = ""
) -> dict[int, Any]:
    data = await _ask(client, repository, _ISSUES.replace("ISSUES", _each_issue(numbers, fields)) + fragments)
    found = data["repository"] if _is_in(repository, data) else {}
    return {number: issue for number in numbers if (issue := found.get(f"issue{number}"))}


def _each_issue(numbers: Sequence[int], fields: str) -> str:
    return " ".join(f"issue{number}: issue(number: {number}) {{ {fields} }}" for number in numbers)


async def _ask(client: Client, repository: Repository, query: str) -> Any:
    owner, _, name = repository.name.partition("/")
    try:
        return await client.query(query, owner=owner, name=name)
    except Refused as refusal:
        for word, part in _NOT_IN_EVERY_SCHEMA.items():
            if word in str(refusal) and part in query:
                return await _ask(client, repository, query.replace(part, ""))
        raise


def _with_ending(repository: Repository, link: Link, issue: Any, releases: tuple[Release, ...]) -> Link:
    link = replace(link, state=State.of(issue.get("state"), issue.get("stateReason")))
    if link.state is State.DUPLICATE and _is_in(repository, issue.get("duplicateOf")):
        return replace(link, original=issue["duplicateOf"]["number"])
    closer: Any = next((event["closer"] for event in _nodes(issue, "timelineItems")), None)
    if link.state is not State.COMPLETED or not _is_in(repository, closer):
        return link
    merged_at = _merged_at(closer)
    mentions = _nodes(issue, "mentions") + _nodes(closer, "mentions")
    if not merged_at or any(_is_revert(repository, event, merged_at) for event in mentions):
        return link
    commit = (closer.get("mergeCommit") or closer).get("oid", "")
    reference = f"#{closer['number']}" if "number" in closer else commit
    return replace(link, fix=Fix(reference, commit, merged_at, releases))


def _is_revert(repository: Repository, event: Any, merged_at: datetime) -> bool:
    """A change that undoes another says so in its title, and mentions the other or its issue."""
    change = event.get("source") or event.get("commit")
    if not _is_in(repository, change) or not (reverted_at := _merged_at(change)):
        return False
    title = change.get("title") or change["messageHeadline"]
    return reverted_at > merged_at and _REVERT.search(title) is not None


def _merged_at(change: Any) -> datetime | None:
    """Takes a pull request or a commit."""
    moment = change.get("mergedAt") or change.get("committedDate")
    return datetime.fromisoformat(moment) if moment else None


def _nodes(parent: Any, connection: str) -> list[Any]:
    """Whatever the token may not read is null, at any depth."""
    return [node for node in ((parent or {}).get(connection) or {}).get("nodes") or () if node]


def _is_in(repository: Repository, node: Mapping[str, Any] | None) -> bool:
    return bool(node and (node.get("repository") or {}).get("databaseId") == repository.id)
