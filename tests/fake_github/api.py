"""The REST API: as much of it as the App uses, with GitHub's statuses, redirects and paging."""

import random
import secrets
import time
from dataclasses import dataclass

import aiohttp
from aiohttp import web
from cryptography.hazmat.primitives import serialization

from tests.fake_github import feedback, graph, history
from tests.fake_github.app import APP_ID, AppRoutes, app_key
from tests.fake_github.faults import Fault
from tests.fake_github.git import Git
from tests.fake_github.registration import Registration
from tests.fake_github.replies import numbered_page, refuse, token_of
from tests.fake_github.sign_in import SignIn
from tests.fake_github.webhooks import SECRET, Webhooks
from tests.fake_github.world import APP, Installation, Repository, User, new_id

API_VERSIONS = ("2022-11-28", "2026-03-10")  # that github.com knows


@dataclass(frozen=True)
class Call:
    line: str  # "METHOD /path", with a repository as /repos/OWNER/NAME even if it was asked for by its id
    at: float
    version: str | None = None  # of the API, if the call named one


class FakeGitHub:
    app_id = APP_ID

    def __init__(self, seed=0, root="/api/v3"):
        """The usual `root` is Enterprise Server's, to catch a client that drops it. github.com has none."""
        self.root = root
        self.repositories: list[Repository] = []
        self.calls: list[Call] = []
        self.faults: list[Fault] = []
        self.lag = 0  # seconds before a new comment shows
        self.schema = "github.com"  # a key of `graph.SCHEMAS`
        self.field_errors: dict[str, str] = {}  # the type of error that each "Type.field" of GraphQL gives
        self.anonymous_calls_left = 60  # for callers with no token
        self.jwts: set[str] = set()
        self._dice = random.Random(seed)
        self._users: dict[str, User] = {}  # by token, for those that are not the App's
        self._as_app = AppRoutes(self)
        self.check_jwt = self._as_app.check_jwt
        self.registration = Registration(self)
        self.sign_in = SignIn()

    async def __aenter__(self):
        self._session = aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(total=10))
        self.webhooks = Webhooks(self._session)
        application = web.Application(middlewares=[self._record_and_spoil])
        application.add_routes(self._routes())
        self._runner = web.AppRunner(application, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self.url = f"http://127.0.0.1:{self._runner.addresses[0][1]}{self.root}"
        return self

    async def __aexit__(self, *_):
        await self._runner.cleanup()
        await self._session.close()

    @property
    def private_key(self):
        form = serialization.PrivateFormat.TraditionalOpenSSL
        return (
            app_key().private_bytes(serialization.Encoding.PEM, form, serialization.NoEncryption()).decode()
        )

    @property
    def environment(self):
        return {
            "GITHUB_API_URL": self.url,
            "GITHUB_SERVER_URL": self.url.removesuffix(self.root),
            "GITHUB_APP_ID": APP_ID,
            "GITHUB_PRIVATE_KEY": self.private_key,
            "GITHUB_WEBHOOK_SECRET": SECRET,
        }

    def repository(self, installation=None):
        """A new repository, by default with an installation of its own."""
        self.repositories.append(Repository(f"owner/project-{new_id()}", installation or Installation()))
        return self.repositories[-1]

    def token(self, repository, user):
        """A token that acts as `user`: a workflow's, or a person's."""
        token = ("ghs_" if user.login.endswith("[bot]") else "ghp_") + secrets.token_hex(18)
        repository.installation.tokens.append(token)
        self._users[token] = user
        return token

    def fail(self, *args, **options):
        self.faults.append(Fault(*args, **options))
        return self.faults[-1]

    def calls_to(self, text):
        return [call for call in self.calls if text in call.line]

    def _routes(self):
        yield from self.registration.routes(self.root)
        yield from self.sign_in.routes(self.root)
        yield from self._as_app.routes(self.root)
        yield from graph.routes(self)
        yield web.get(f"{self.root}/user", self._get_user)
        for base in (self.root + "/repos/{name:[^/]+/[^/]+}", self.root + "/repositories/{repository}"):
            issue, comment = base + r"/issues/{number:\d+}", base + "/issues/comments/{comment}"
            yield from feedback.routes(self, base)
            yield web.get(base, self._get_repository)
            yield web.get(issue, self._get_issue)
            yield web.get(f"{issue}/timeline", self._list_timeline)
            yield web.get(f"{issue}/comments", self._list_comments)
            yield web.post(f"{issue}/comments", self._post_comment)
            yield web.patch(comment, self._edit_comment)
            yield web.post(f"{comment}/reactions", self._react)
            yield web.post(f"{issue}/labels", self._add_labels)
            yield web.delete(f"{issue}/labels/{{label}}", self._remove_label)
            yield web.post(f"{base}/labels", self._create_label)
            yield web.get(f"{base}/labels", self._list_labels)
            yield web.get(f"{base}/collaborators/{{login}}/permission", self._permission)
            yield web.get(f"{base}/contents/{{path:.+}}", self._from_git(Git.contents))
            yield web.get(f"{base}/git/trees/{{sha}}", self._from_git(Git.tree))
            yield web.get(f"{base}/git/blobs/{{sha}}", self._from_git(Git.blob))
            yield web.get(f"{base}/releases/latest", self._from_git(Git.latest_release))
            yield web.get(f"{base}/pulls/{{number}}/files", self._list_changed_files)
            yield web.post(f"{base}/check-runs", self._add_check_run)
            yield web.get(f"{base}/commits/{{sha}}/check-runs", self._from_git(Git.list_check_runs))
            yield web.get(f"{base}/compare/{{range:.+}}", self._from_git(Git.compare))
            yield from history.routes(self, base)

    @web.middleware
    async def _record_and_spoil(self, request, handler):
        line = f"{request.method} {request.path.removeprefix(self.root)}"
        for repository in self.repositories if "repository" in request.match_info else ():
            line = line.replace(f"/repositories/{repository.id}", f"/repos/{repository.name}")
        self.calls.append(
            Call(line, time.monotonic(), version := request.headers.get("X-GitHub-Api-Version"))
        )
        if version and (self.root or version not in API_VERSIONS):
            raise refuse(web.HTTPBadRequest, "Unsupported 'X-GitHub-Api-Version'")
        try:
            await request.read()
        except ConnectionError:  # the sender was killed
            raise web.HTTPBadRequest from None
        for fault in self.faults:
            if fault.strikes(line, self._dice):
                return await fault.spoil(lambda: handler(request))
        is_metered = not token_of(request) and request.match_info.keys() & {"name", "repository"}
        return await (self._metered(request, handler) if is_metered else handler(request))

    async def _metered(self, request, handler):
        is_spent = not self.anonymous_calls_left
        self.anonymous_calls_left -= not is_spent
        quota = {"limit": 60, "remaining": self.anonymous_calls_left, "reset": int(time.time()) + 1800}
        headers = {f"x-ratelimit-{name}": str(value) for name, value in quota.items()}
        if is_spent:
            return web.json_response({"message": "API rate limit exceeded"}, status=403, headers=headers)
        response = await handler(request)
        response.headers.update(headers)
        return response

    def _user(self, request):
        return self._users.get(token_of(request), APP)

    async def _get_user(self, request):
        if token_of(request).startswith("ghu_"):
            if person := self.sign_in.tokens.get(token_of(request)):
                return web.json_response(person.json())
            raise refuse(web.HTTPUnauthorized, "Bad credentials")
        if not token_of(request).startswith("ghp_"):
            raise refuse(web.HTTPForbidden, "Resource not accessible by integration")
        return web.json_response(self._user(request).json())

    def _repository(self, request):
        visible = [r for r in self.repositories if token_of(request) in r.installation.tokens]
        if not token_of(request):
            visible = [r for r in self.repositories if not r.is_private]
        elif not visible or visible[0].installation.is_deleted:
            raise refuse(web.HTTPUnauthorized, "Bad credentials")
        elif visible[0].installation.is_suspended:
            raise refuse(web.HTTPForbidden, "This installation has been suspended")
        name = request.match_info.get("name")
        for repository in visible:
            if name in repository.former_names and all(name != other.name for other in visible):
                moved = web.HTTPMovedPermanently if request.method == "GET" else web.HTTPTemporaryRedirect
                raise moved(request.path.replace(f"repos/{name}", f"repositories/{repository.id}"))
            if name == repository.name or request.match_info.get("repository") == str(repository.id):
                if repository.is_archived and request.method != "GET":
                    raise refuse(web.HTTPForbidden, "Repository was archived so is read-only.")
                return repository
        raise refuse(web.HTTPNotFound, "Not Found")

    def _issue(self, request):
        issue = self._repository(request).issues.get(int(request.match_info["number"]))
        if issue is None:
            raise refuse(web.HTTPNotFound, "Not Found")
        if issue.is_deleted:
            raise refuse(web.HTTPGone, "This issue was deleted")
        if new := issue.moved_to:
            raise web.HTTPMovedPermanently(f"{self.url}/repos/{new.repository.name}/issues/{new.number}")
        return issue

    def _comment(self, request):
        for issue in self._repository(request).issues.values():
            for comment in issue.comments:
                if str(comment.id) == request.match_info["comment"]:
                    return issue, comment
        raise refuse(web.HTTPNotFound, "Not Found")

    async def _get_repository(self, request):
        return web.json_response(self._repository(request).payload()["repository"])

    async def _get_issue(self, request):
        return web.json_response(self._issue(request).json())

    async def _list_timeline(self, request):
        return numbered_page(request, self._issue(request).timeline())

    async def _list_comments(self, request):
        return numbered_page(request, [comment.json() for comment in self._issue(request).visible_comments])

    async def _post_comment(self, request):
        issue = self._issue(request)
        if issue.is_locked:
            raise refuse(web.HTTPForbidden, "Unable to create comment because issue is locked.")
        comment = issue.comment(await _comment_body(request), by=self._user(request))
        comment.visible_at = time.monotonic() + self.lag
        issue.writes.append("comment")
        return web.json_response(comment.json(), status=201)

    async def _edit_comment(self, request):
        issue, comment = self._comment(request)
        comment.body = await _comment_body(request)
        issue.writes.append("edit")
        return web.json_response(comment.json())

    async def _react(self, request):
        issue, comment = self._comment(request)
        content = (await request.json())["content"]
        if content in comment.reactions:
            return web.json_response({"content": content})
        comment.reactions.append(content)
        issue.writes.append("react")
        return web.json_response({"content": content}, status=201)

    async def _add_labels(self, request):
        issue = self._issue(request)
        names = (await request.json())["labels"]
        if not names:
            raise refuse(web.HTTPUnprocessableEntity, "Validation Failed")
        # GitHub says that an archived label can't be added, but not how it refuses.
        if any(issue.repository.labels.get(name.lower(), {}).get("archived_at") for name in names):
            raise refuse(web.HTTPUnprocessableEntity, "Validation Failed")
        for name in names:
            issue.label(name, by=self._user(request))
        issue.writes.append("label")
        return web.json_response(issue.json()["labels"])

    async def _remove_label(self, request):
        issue, name = self._issue(request), request.match_info["label"]
        if name.lower() not in map(str.lower, issue.labels):
            raise refuse(web.HTTPNotFound, "Label does not exist")
        issue.unlabel(name, by=self._user(request))
        issue.writes.append("unlabel")
        return web.json_response(issue.json()["labels"])

    async def _list_labels(self, request):
        return numbered_page(request, [*self._repository(request).labels.values()])

    async def _create_label(self, request):
        labels, label = self._repository(request).labels, await request.json()
        if label["name"].lower() in labels or len(label.get("description", "")) > 100:
            code = "already_exists" if label["name"].lower() in labels else "invalid"
            raise refuse(web.HTTPUnprocessableEntity, "Validation Failed", errors=[{"code": code}])
        labels[label["name"].lower()] = label
        return web.json_response(label, status=201)

    def _from_git(self, read):
        async def handle(request):
            return web.json_response(read(self._repository(request).git, request))

        return handle

    async def _list_changed_files(self, request):
        pull = self._repository(request).git.pulls[int(request.match_info["number"])]
        return numbered_page(request, [{"filename": path} for path in pull.changed])

    async def _add_check_run(self, request):
        return web.json_response(
            self._repository(request).git.add_check_run(await request.json()), status=201
        )

    async def _permission(self, request):
        if token_of(request).startswith("ghp_") and self._user(request).role in ("read", "triage"):
            raise refuse(web.HTTPForbidden, "Must have push access to view collaborator permission.")
        issues = self._repository(request).issues.values()
        for user in (post.user for issue in issues for post in (issue, *issue.comments)):
            if user.login == request.match_info["login"]:
                permission = {"maintain": "write", "triage": "read"}.get(user.role, user.role)
                return web.json_response({"permission": permission, "role_name": user.role})
        raise refuse(web.HTTPNotFound, "Not Found")


async def _comment_body(request):
    body = (await request.json())["body"]
    if len(body) > 65_536:
        raise refuse(web.HTTPUnprocessableEntity, "Body is too long (maximum is 65536 characters)")
    return body
