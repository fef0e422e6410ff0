"""A repository's files, releases and pull requests, and the part of the API that serves them."""

import base64
import hashlib
from dataclasses import dataclass, field
from datetime import UTC, datetime

from aiohttp import web


def _sha(kind, content):
    return hashlib.sha1(f"{kind} {content!r}".encode()).hexdigest()


@dataclass(eq=False)
class PullRequest:
    number: int
    head: str
    changed: list[str]


@dataclass(eq=False)
class Release:
    tag: str
    commits: tuple[str, ...] = ()  # those of the fixes that it contains; a cherry-pick has another hash
    is_prerelease: bool = False
    published_at: datetime = field(default_factory=lambda: datetime.now(UTC))


@dataclass(eq=False)
class Git:
    """A commit is a map from path to content. A fork's commits are readable here too, as on GitHub."""

    commits: dict[str, dict[str, bytes]] = field(default_factory=dict)
    head: str = ""  # of the default branch
    release: str | None = None  # the latest one's tag
    released_at: datetime = field(default_factory=lambda: datetime.now(UTC))
    releases: list[Release] = field(default_factory=list)
    branches: dict[str, tuple[str, ...]] = field(default_factory=dict)  # the fixes that each contains
    pulls: dict[int, PullRequest] = field(default_factory=dict)
    check_runs: list[dict] = field(default_factory=list)
    _objects: dict = field(default_factory=dict)

    def commit(self, changes):
        """On top of the default branch, without moving it. None deletes a file."""
        files = self.commits.get(self.head, {}) | changes
        files = {p: c.encode() if isinstance(c, str) else c for p, c in files.items() if c is not None}
        self.commits[sha := _sha("commit", files)] = files
        return sha

    def contents(self, request):
        files = self.commits.get(request.query.get("ref", self.head), {})
        if (path := request.match_info["path"]) in files:
            return {
                "type": "file",
                "path": path,
                "sha": self._keep("blob", files[path]),
                "size": len(files[path]),
            }
        inside = _under(files, path)
        if not inside:
            raise web.HTTPNotFound
        return [
            {"name": name, "type": "file", "sha": self._keep("blob", inside[name])}
            if name in inside
            else {"name": name, "type": "dir", "sha": self._keep("tree", _under(inside, name))}
            for name in sorted({path.partition("/")[0] for path in inside})
        ]

    def tree(self, request):
        is_branch = request.match_info["sha"] == "main"
        files = self.commits.get(self.head, {}) if is_branch else self._object(request)
        folders = {path.rpartition("/")[0] for path in files} - {""}
        entries = [{"path": path, "type": "tree", "sha": _sha("tree", path)} for path in folders] + [
            {
                "path": path,
                "type": "blob",
                "mode": "100644",
                "sha": self._keep("blob", content),
                "size": len(content),
            }
            for path, content in files.items()
        ]
        shown = [entry for entry in entries if "recursive" in request.query or "/" not in entry["path"]]
        return {"tree": shown, "truncated": False}

    def blob(self, request):
        return {"encoding": "base64", "content": base64.encodebytes(self._object(request)).decode()}

    def latest_release(self, _request):
        if not self.release:
            raise web.HTTPNotFound
        return {"tag_name": self.release, "published_at": self.released_at.isoformat()}

    def compare(self, request):
        """A bare name means the branch, where a branch and a tag share it."""
        commit, _, name = request.match_info["range"].partition("...")
        tags = {prefix + it.tag: it.commits for it in self.releases for prefix in ("", "tags/")}
        if (commits := (tags | self.branches).get(name)) is None:
            raise web.HTTPNotFound
        return {"status": "ahead" if commit in commits else "diverged"}

    def list_check_runs(self, request):
        wanted = request.match_info["sha"], request.query["check_name"]
        return {"check_runs": [run for run in self.check_runs if (run["head_sha"], run["name"]) == wanted]}

    def add_check_run(self, run):
        output = run["output"]
        if len(output["annotations"]) > 50 or max(len(output["summary"]), len(output["text"])) > 65_535:
            raise web.HTTPUnprocessableEntity
        self.check_runs.append(run)
        return run

    def _keep(self, kind, content):
        self._objects[sha := _sha(kind, content)] = content
        return sha

    def _object(self, request):
        if request.match_info["sha"] not in self._objects:
            raise web.HTTPNotFound
        return self._objects[request.match_info["sha"]]


def _under(files, folder):
    return {
        path.removeprefix(f"{folder}/"): it for path, it in files.items() if path.startswith(f"{folder}/")
    }
