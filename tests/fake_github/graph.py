"""The GraphQL API: the part of GitHub's schema that the bot asks for, run by a real GraphQL engine."""

from functools import cache

from aiohttp import web
from graphql import GraphQLError, build_schema, execute_sync, parse, validate

from tests.fake_github.replies import refuse, token_of
from tests.fake_github.world import Commit, timestamp

_TYPES = """
type Query { repository(owner: String!, name: String!): Repository, node(id: ID!): Node }
union Node = IssueComment
type IssueComment {
  lastEditedAt: String
  editor: Actor
  url: String!
  body: String!
  createdAt: String!
  isMinimized: Boolean!
  authorAssociation: String!
  author: Actor
  reactionGroups: [ReactionGroup!]
}
type Comments { nodes: [IssueComment] }
type ReactionGroup { content: String!, reactors: Reactors! }
type Reactors { totalCount: Int! }
type PinnedIssueComment { issueComment: IssueComment!, pinnedBy: Actor! }
interface Actor { login: String! }
type User implements Actor { login: String! }
type Bot implements Actor { login: String! }
extend type Query { nodes(ids: [ID!]!): [LabelEvent]! }
union LabelEvent = LabeledEvent | UnlabeledEvent
# GitHub declares `Label!`, and gives null for a deleted label all the same.
type LabeledEvent { label: Label }
type UnlabeledEvent { label: Label }
type Label { name: String! }
type Repository {
  databaseId: ID
  issue(number: Int!): Issue
  releases(first: Int, orderBy: ReleaseOrder): Releases!
}
input ReleaseOrder { field: ReleaseOrderField!, direction: OrderDirection! }
enum ReleaseOrderField { CREATED_AT, NAME }
enum OrderDirection { ASC, DESC }
type Releases { nodes: [Release], pageInfo: PageInfo! }
type PageInfo { hasNextPage: Boolean! }
type Release { tagName: String!, publishedAt: String, isPrerelease: Boolean! }
type Issue {
  title: String!
  body: String!
  createdAt: String!
  number: Int!
  repository: Repository!
  state: String!
  DUPLICATES
  comments(first: Int, last: Int): Comments!
  timelineItems(last: Int, itemTypes: [ItemType!]): Items!
}
enum ItemType { CLOSED_EVENT, CROSS_REFERENCED_EVENT, REFERENCED_EVENT }
type Items { nodes: [Item] }
union Item = ClosedEvent | CrossReferencedEvent | ReferencedEvent
type ClosedEvent { closer: Closer }
type CrossReferencedEvent { source: ReferencedSubject! }
type ReferencedEvent { commit: Commit }
union Closer = Commit | PullRequest
union ReferencedSubject = Issue | PullRequest
type Commit { oid: String!, messageHeadline: String!, committedDate: String!, repository: Repository! }
type PullRequest {
  number: Int!
  title: String!
  mergedAt: String
  mergeCommit: Commit
  repository: Repository!
  timelineItems(last: Int, itemTypes: [ItemType!]): Items!
}
"""
# Where `enableDuplicate` is false, a duplicate is given as not planned.
SCHEMAS = {
    "github.com": "stateReason(enableDuplicate: Boolean = true): String, duplicateOf: Issue, "
    "pinnedIssueComment: PinnedIssueComment",
    "3.17": "stateReason(enableDuplicate: Boolean = false): String",
    "3.18": "stateReason(enableDuplicate: Boolean = false): String, duplicateOf: Issue",
    "without the deprecated argument": "stateReason: String, duplicateOf: Issue",
}


@cache
def _schema(name):
    schema = build_schema(_TYPES.replace("DUPLICATES", SCHEMAS[name]))
    schema.type_map["ID"].serialize = schema.type_map["ID"].coerce_output_value = int  # ids outgrow Int
    return schema


@cache
def _checked(name, query):
    document = parse(query)
    return document, validate(_schema(name), document)


def routes(github):
    async def run(request):
        visible = [it for it in github.repositories if token_of(request) in it.installation.tokens]
        if not visible:
            raise refuse(web.HTTPUnauthorized, "Bad credentials")

        def repository(_info, owner, name):
            named = [it for it in visible if f"{owner}/{name}" == it.name]
            named += [it for it in visible if f"{owner}/{name}" in it.former_names]
            return _repository(named[0]) if named else _not_found()

        def node(_info, id):
            for comment in (
                it for home in visible for issue in home.issues.values() for it in issue.comments
            ):
                if comment.json()["node_id"] == id:
                    editor = comment.editor and {"__typename": comment.editor.json()["type"]}
                    edited_at = comment.editor and timestamp(comment.updated_at)
                    return {"__typename": "IssueComment", "lastEditedAt": edited_at, "editor": editor}
            return _not_found()

        def spoil(resolve, parent, info, **arguments):
            if kind := github.field_errors.get(f"{info.parent_type}.{info.field_name}"):
                raise GraphQLError("The field can't be read", extensions={"type": kind})
            return resolve(parent, info, **arguments)

        def nodes(_info, ids):
            events = {node: event for it in visible for node, event in it.label_events.items()}
            found = (events.get(node) for node in ids)
            return [it and {"__typename": f"{it[0].title()}Event", "label": it[1] or None} for it in found]

        asked = await request.json()
        document, mistakes = _checked(github.schema, asked["query"])
        if mistakes:
            return web.json_response({"errors": [it.formatted for it in mistakes]})
        root, variables = {"repository": repository, "node": node, "nodes": nodes}, asked["variables"]
        result = execute_sync(_schema(github.schema), document, root, None, variables, middleware=[spoil])
        errors = [{"message": it.message} | (it.extensions or {}) for it in result.errors or ()]
        return web.json_response({"data": result.data} | ({"errors": errors} if errors else {}))

    return [web.post(github.root.removesuffix("/v3") + "/graphql", run)]


def _not_found():
    raise GraphQLError("Could not resolve to a node", extensions={"type": "NOT_FOUND"})


def _repository(repository):
    def issue(_info, number):
        found = repository.issues.get(number)
        return _issue(found) if found and not (found.is_deleted or found.moved_to) else _not_found()

    def releases(_info, first, **_):
        nodes = [
            {"tagName": it.tag, "publishedAt": timestamp(it.published_at), "isPrerelease": it.is_prerelease}
            for it in reversed(repository.git.releases)
        ]
        return {"nodes": nodes[:first], "pageInfo": {"hasNextPage": bool(nodes[first:])}}

    return {"databaseId": repository.id, "issue": issue, "releases": releases}


def _issue(issue):
    def reason(_info, enableDuplicate=True):
        is_disguised = issue.state_reason == "duplicate" and not enableDuplicate
        return "NOT_PLANNED" if is_disguised else issue.state_reason and issue.state_reason.upper()

    def comments(_info, first=None, last=None):
        return {"nodes": map(_comment, issue.comments[:first] if first else issue.comments[-last:])}

    pins = (
        {"issueComment": _comment(it), "pinnedBy": _actor(it.pinned_by)}
        for it in issue.comments
        if it.pinned_by
    )
    return {
        "comments": comments,
        "pinnedIssueComment": next(pins, None),
        "number": issue.number,
        "repository": _repository(issue.repository),
        "state": issue.state.upper(),
        "title": issue.title,
        "body": issue.body or "",
        "createdAt": issue.created_at.isoformat(),
        "stateReason": reason,
        "duplicateOf": issue.original and _issue(issue.original),
        "timelineItems": _timeline(issue),
    }


def _comment(comment):
    names = {"THUMBS_UP": "+1", "THUMBS_DOWN": "-1", "HOORAY": "hooray"}
    counts = {name: comment.reactions.count(content) for name, content in names.items()}
    return {
        "url": comment.json()["html_url"],
        "body": comment.body,
        "createdAt": comment.json()["created_at"],
        "isMinimized": comment.is_hidden,
        "authorAssociation": comment.user.association,
        "author": _actor(comment.user),
        "reactionGroups": [{"content": name, "reactors": {"totalCount": it}} for name, it in counts.items()],
    }


def _actor(user):
    return {"__typename": user.json()["type"], "login": user.login.removesuffix("[bot]")}


def _timeline(issue):
    def items(_info, last, itemTypes):
        if itemTypes == ["CLOSED_EVENT"]:
            nodes = [{"__typename": "ClosedEvent", "closer": _closer(issue)}] if issue.closed_at else []
        else:
            nodes = [
                {"__typename": "ReferencedEvent", "commit": _commit(it)}
                if isinstance(it, Commit)
                else {"__typename": "CrossReferencedEvent", "source": _pull_request(it)}
                for it in issue.mentions
            ]
        return {"nodes": nodes[-last:]}

    return items


def _closer(issue):
    if not issue.fix:
        return None
    merged_at = issue.merged_at or issue.closed_at
    commit = _commit(Commit((issue.pull_request or issue).repository, "Fix it", merged_at)) | {
        "oid": issue.fix
    }
    if not issue.pull_request:
        return commit
    return _pull_request(issue.pull_request) | {"mergedAt": timestamp(merged_at), "mergeCommit": commit}


def _commit(commit):
    return {
        "__typename": "Commit",
        "messageHeadline": commit.title,
        "committedDate": timestamp(commit.merged_at),
        "repository": _repository(commit.repository),
    }


def _pull_request(pull):
    return {
        "__typename": "PullRequest",
        "number": pull.number,
        "title": pull.title,
        "mergedAt": timestamp(pull.merged_at),
        "repository": _repository(pull.repository),
        "timelineItems": _timeline(pull),
    }
