"""What the fake GitHub holds, what people can do to it, and how each thing looks in JSON."""

import itertools
import time
from dataclasses import dataclass, field
from datetime import UTC, datetime, timedelta

from tests.fake_github.git import Git, PullRequest

# GitHub's ids have outgrown 32 bits. These come after the ones in tests/stored.
new_id = itertools.count(6_000_000_001).__next__


def now():
    return datetime.now(UTC)


def timestamp(moment):
    return moment and moment.strftime("%Y-%m-%dT%H:%M:%SZ")


@dataclass(frozen=True)
class User:
    login: str
    association: str = "NONE"
    role: str = "read"

    def json(self):
        return {"login": self.login, "type": "Bot" if self.login.endswith("[bot]") else "User"}


APP = User("ml-triage-test[bot]")
REPORTER = User("reporter")
STRANGER = User("stranger")
MAINTAINER = User("maintainer", "MEMBER", "maintain")


@dataclass(eq=False)
class Comment:
    issue: "Issue"
    user: User
    body: str
    id: int = field(default_factory=new_id)
    is_hidden: bool = False
    reactions: list[str] = field(default_factory=list)
    position: int = 0  # how many of the issue's other events came before it
    visible_at: float = 0  # replicas can lag behind a write
    updated_at: datetime = field(default_factory=now)
    editor: User | None = None  # the last one
    pinned_by: User | None = None

    def edit(self, body, by=None):
        """Returns the `changes` of the webhook."""
        changes = {"body": {"from": self.body}}
        self.body, self.editor, self.updated_at = body, by or self.user, now()
        return changes

    def json(self):
        return {
            "id": self.id,
            "node_id": f"IC_{self.id}",
            # GitHub doesn't promise that only an edit moves `updated_at`, so here a reaction does too.
            "created_at": timestamp(self.updated_at - timedelta(minutes=bool(self.editor or self.reactions))),
            "html_url": f"{self.issue.url}#issuecomment-{self.id}",
            "issue_url": f"https://api.github.com/repos/{self.issue.repository.name}/issues/{self.issue.number}",
            "updated_at": timestamp(self.updated_at),
            "user": self.user.json(),
            "author_association": self.user.association,
            "body": self.body,
            "minimized": {"reason": "off-topic"} if self.is_hidden else None,
            "reactions": {content: self.reactions.count(content) for content in ("+1", "-1", "heart")},
            "pin": self.pinned_by
            and {"pinned_at": timestamp(self.updated_at), "pinned_by": self.pinned_by.json()},
        }


@dataclass(eq=False)
class Commit:
    repository: "Repository"
    title: str
    merged_at: datetime


@dataclass(eq=False)
class Issue:
    repository: "Repository"
    number: int
    title: str
    body: str | None
    user: User
    id: int = field(default_factory=new_id)
    created_at: datetime = field(default_factory=now)
    updated_at: datetime = field(default_factory=now)
    state: str = "open"
    state_reason: str | None = None
    closed_at: datetime | None = None
    original: "Issue | None" = None  # that it is a duplicate of
    fix: str | None = None  # the commit that closed it
    pull_request: "Issue | None" = None  # that the commit merged
    merged_at: datetime | None = (
        None  # of the fix, if that was before the issue was closed; or of a pull request
    )
    mentions: list["Issue | Commit"] = field(
        default_factory=list
    )  # the pull requests and commits that name it
    is_locked: bool = False
    is_deleted: bool = False
    is_pull_request: bool = False
    moved_to: "Issue | None" = None
    labels: list[str] = field(default_factory=list)
    comments: list[Comment] = field(default_factory=list)
    events: list[dict] = field(default_factory=list)
    writes: list[str] = field(default_factory=list)  # what the App did here, in order

    def comment(self, body, by=REPORTER):
        self.comments.append(Comment(self, by, body, position=len(self.events)))
        self.updated_at = now()
        return self.comments[-1]

    def close(self, reason="completed", **how):
        vars(self).update(state="closed", state_reason=reason, closed_at=now(), updated_at=now(), **how)

    def delete_comment(self, comment, by=MAINTAINER):
        self.comments.remove(comment)
        self.events.append({"event": "comment_deleted", "actor": by.json()})

    def label(self, name, by=MAINTAINER):
        name = self.repository.labels.setdefault(name.lower(), {"name": name, "color": "ededed"})["name"]
        if name not in self.labels:
            self.labels.append(name)
            self._note_label("labeled", name, by)

    def unlabel(self, name, by=MAINTAINER):
        name = self.repository.labels[name.lower()]["name"]
        self.labels.remove(name)
        self._note_label("unlabeled", name, by)

    def _note_label(self, event, name, by):
        node = f"LE_{new_id()}"
        self.events.append({"event": event, "node_id": node, "actor": by.json(), "label": {"name": name}})
        self.repository.label_events[node] = event, self.repository.labels[name.lower()]

    def transfer(self, repository):
        self.moved_to = repository.issue(self.body, self.title, self.user)
        self.moved_to.comments, self.moved_to.events = self.comments, self.events
        self.moved_to.labels = [name for name in self.labels if name.lower() in repository.labels]
        return self.moved_to

    @property
    def url(self):
        return f"https://github.com/{self.repository.name}/issues/{self.number}"

    @property
    def replies(self):
        """The App's comments."""
        return [comment for comment in self.comments if comment.user == APP]

    @property
    def reply(self):
        (only,) = self.replies
        return only

    @property
    def visible_comments(self):
        return [comment for comment in self.comments if comment.visible_at <= time.monotonic()]

    def timeline(self):
        events = [*self.events]
        for comment in reversed(self.visible_comments):
            shown = {key: value for key, value in comment.json().items() if key != "minimized"}
            events.insert(comment.position, {"event": "commented", **shown})
        return events

    def json(self):
        return {
            "id": self.id,
            "number": self.number,
            "html_url": self.url,
            "title": self.title,
            "body": self.body,
            "user": self.user.json(),
            "author_association": self.user.association,
            "created_at": timestamp(self.created_at),
            "updated_at": timestamp(self.updated_at),
            "closed_at": timestamp(self.closed_at),
            "state_reason": self.state_reason,
            "state": self.state,
            "locked": self.is_locked,
            "labels": [self.repository.labels[name.lower()] for name in self.labels],
            "comments": len(self.visible_comments),
            "pinned_comment": next((it.json() for it in self.comments if it.pinned_by), None),
        } | ({"pull_request": {}} if self.is_pull_request else {})

    def payload(self, action, comment=None, sender=None):
        return {
            "action": action,
            "issue": self.json(),
            "repository": {
                "id": self.repository.id,
                "full_name": self.repository.name,
                "private": self.repository.is_private,
            },
            "installation": {"id": self.repository.installation.id},
            "sender": (sender or (comment or self).user).json(),
        } | ({"comment": comment.json()} if comment else {})


@dataclass(eq=False)
class Installation:
    id: int = field(default_factory=new_id)
    is_suspended: bool = False
    is_deleted: bool = False
    tokens: list[str] = field(default_factory=list)  # those that work
    token_seconds: int = 3600
    calls_charged: int = 0  # to its quota


@dataclass(eq=False)
class Repository:
    name: str
    installation: Installation
    id: int = field(default_factory=new_id)
    former_names: list[str] = field(default_factory=list)
    is_archived: bool = False
    is_private: bool = False
    labels: dict[str, dict] = field(default_factory=dict)  # by name in lower case
    label_events: dict[str, tuple[str, dict]] = field(default_factory=dict)  # by node id, with the label
    issues: dict[int, Issue] = field(default_factory=dict)
    git: Git = field(default_factory=Git)

    def issue(self, body, title="It fails", by=REPORTER):
        number = len(self.issues) + 1
        self.issues[number] = Issue(self, number, title, body, by)
        return self.issues[number]

    def push(self, changes):
        """Change files on the default branch, and give the webhook's payload."""
        self.git.head = self.git.commit(changes)
        commit = {"added": [], "modified": list(changes), "removed": []}
        return self.payload(ref="refs/heads/main", forced=False, commits=[commit])

    def propose(self, changes):
        """Open a pull request, and give the webhook's payload."""
        issue = self.issue("", by=STRANGER)
        issue.is_pull_request = True
        pull = self.git.pulls[issue.number] = PullRequest(issue.number, self.git.commit(changes), [*changes])
        return self.payload(action="opened", pull_request={"number": pull.number, "head": {"sha": pull.head}})

    def payload(self, **fields):
        repository = {
            "id": self.id,
            "full_name": self.name,
            "default_branch": "main",
            "private": self.is_private,
        }
        return {"repository": repository, "installation": {"id": self.installation.id}, **fields}

    def remove(self, user):
        """Takes a role away. The association changes on old posts too."""
        for post in (post for issue in self.issues.values() for post in (issue, *issue.comments)):
            if post.user == user:
                post.user = User(user.login)

    def rename_label(self, old, new):
        """The timeline's events keep the old name."""
        self.labels[new.lower()] = label = self.labels.pop(old.lower())
        label["name"] = new
        for issue in self.issues.values():
            issue.labels = [new if name == old else name for name in issue.labels]

    def delete_label(self, name):
        """The timeline keeps its events, and gets no new one."""
        self.labels.pop(name.lower()).clear()
        for issue in self.issues.values():
            issue.labels = [it for it in issue.labels if it != name]

    def archive_label(self, name):
        self.labels[name.lower()] = {"name": name, "color": "ededed", "description": None}
        self.labels[name.lower()]["archived_at"] = timestamp(now())

    def rename(self, name):
        self.former_names.append(self.name)
        self.name = name
