"""A repository, its latest release, and its labels."""

from datetime import datetime
from http import HTTPStatus
from typing import NamedTuple

from bot.github.client import Client, expecting, tolerating, well_formed
from bot.reply.label import Label

MOST_LABELS = 1000


class Repository(NamedTuple):
    id: int
    name: str  # owner/name

    @property
    def path(self) -> str:
        """Uses the id, since the name may belong to another repository by the time that a job runs.

        GitHub itself redirects a renamed repository to this path: https://github.com/google/go-github/issues/184
        """
        return f"/repositories/{self.id}"

    def comment_path(self, comment: int) -> str:
        return f"{self.path}/issues/comments/{comment}"


class LatestRelease(NamedTuple):
    tag: str = ""
    published_at: float | None = None


@well_formed
async def current_name(client: Client, repository: Repository) -> str:
    with expecting():
        return str((await client.getitem(repository.path))["full_name"])


@well_formed
async def latest_release(client: Client, repository: Repository) -> LatestRelease:
    """Returns an empty `LatestRelease` if there is none. GitHub leaves out drafts and prereleases."""
    with tolerating(HTTPStatus.NOT_FOUND):
        release = await client.getitem(f"{repository.path}/releases/latest")
        tag, published = str(release["tag_name"]), release.get("published_at")
        return LatestRelease(tag, published and datetime.fromisoformat(published).timestamp())
    return LatestRelease()


@well_formed
async def read_labels(client: Client, repository: Repository) -> list[Label]:
    """Leaves out the archived ones, which can't be added to an issue."""
    labels: list[Label] = []
    query: str | None = "per_page=100"
    for _ in range(MOST_LABELS // 100):
        page, query = await client.get_page(f"{repository.path}/labels?{query}")
        usable = (it for it in page if not it.get("archived_at"))
        labels += (Label(it["name"], it["color"], it["description"] or "") for it in usable)
        if not query:
            break
    return labels
