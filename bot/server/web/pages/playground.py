"""The playground shows the reply to a pasted issue, and why. It stores nothing and never calls GitHub."""

import asyncio
import posixpath
import re
from http import HTTPStatus
from pathlib import Path
from typing import NamedTuple

import pyromark
from aiohttp import web
from markupsafe import Markup

import bot
from bot.choose.choices import Choices
from bot.decide.reason import Undecided
from bot.github.folder import FOLDER
from bot.server.context import CONTEXT
from bot.server.model import PLAYGROUND
from bot.server.sandbox.worker import WorkerFailed
from bot.server.web.pages.shell import read_form, render
from bot.server.web.pages.tasks import DRAFT, DRAFT_TOPIC, PlaygroundResult, try_out

MANUAL_PAGES = ("signatures", "topics")

_HEADING = re.compile(r"<(h\d)>(.*?)</\1>")
_RELATIVE_LINK = re.compile(
    r'<a href="(?!https?:)(?P<file>[^"#]*)#?(?P<anchor>[^"]*)">(?P<text>.*?)</a>', re.DOTALL
)

LONGEST = {"title": 1_000, "body": 262_144, "signature": 32_768, "topic": 32_768}  # characters
FORM_BYTES = 4 * 2**20  # enough for fields of those lengths in any encoding

EXAMPLES = {
    "abi-symbol": "Undefined symbol",
    "cuda-library": "Missing CUDA library",
    "out-of-memory": "Out of memory",
    "parallel-map-hang": "Hang in a parallel map",
}
_PASTED_FILE = re.compile(rf"{FOLDER}/(signature|topic)s/\S+:(\d+)")

routes = web.RouteTableDef()
_one_at_a_time = asyncio.Lock()  # so that a worker is always free for real issues


class IssueText(NamedTuple):
    title: str
    body: str


class PlaygroundForm(NamedTuple):
    title: str = ""
    body: str = ""
    signature: str = ""
    topic: str = ""
    kept: tuple[IssueText, ...] = ()  # the person's earlier texts, which an example has replaced in the form

    def showing(self, post: IssueText) -> "PlaygroundForm":
        is_own = self.title or (self.body.strip() and self.body not in map(_read_example, EXAMPLES))
        posts = (*self.kept, IssueText(self.title, self.body)) if is_own else self.kept
        kept = tuple(each for each in dict.fromkeys(posts) if each != post)
        return self._replace(title=post.title, body=post.body, kept=kept)


@routes.get("/playground")
async def show(request: web.Request) -> web.Response:
    if (name := request.query.get("example")) is None:
        return _render(request, PlaygroundForm())
    return await _try(request, PlaygroundForm(body=_read_example(name)))


@routes.get("/playground/keys")
async def show_keys(request: web.Request) -> web.Response:
    """Serves the manual's pages on keys, since there may be no public copy of them to link to."""
    sections = [
        section for name in MANUAL_PAGES for section in _sections_of(name, _bundled(f"docs/{name}.md"))
    ]
    return render(request, "keys.html", sections=sections)


@routes.post("/playground")
async def submit(request: web.Request) -> web.Response:
    entry = await _read_entry(request)
    if example := request.query.get("example"):
        entry = entry.showing(IssueText("", _read_example(example)))
    elif post := {str(at): post for at, post in enumerate(entry.kept)}.get(request.query.get("kept", "")):
        entry = entry.showing(post)
    for name, longest in LONGEST.items():
        if (length := len(getattr(entry, name))) > longest:
            limit = f"The {name} has {length:,} characters, and the limit is {longest:,}."
            return _render(request, entry, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, refusal=limit)
    if not any(getattr(entry, name).strip() for name in LONGEST):
        return _render(request, entry, HTTPStatus.UNPROCESSABLE_ENTITY, refusal="Paste an issue first.")
    return await _try(request, entry)


async def keep_until_signed_in(request: web.Request) -> web.Response:
    """Shows a posted form again without running it, so that nobody loses text when a sign-in expires."""
    return _render(request, await _read_entry(request), HTTPStatus.UNAUTHORIZED, has_lapsed=True)


async def _read_entry(request: web.Request) -> PlaygroundForm:
    form = await read_form(request, FORM_BYTES)
    places = (name.removeprefix("body-") for name in form if name.startswith("body-"))
    kept = tuple(IssueText(form.get(f"title-{at}", ""), form[f"body-{at}"]) for at in places)
    return PlaygroundForm(**{name: form.get(name, "") for name in LONGEST}, kept=kept)


async def _try(request: web.Request, entry: PlaygroundForm) -> web.Response:
    workers, model = request.app[CONTEXT].workers, request.app[CONTEXT].model

    async def try_with(choices: Choices | None) -> PlaygroundResult:
        async with _one_at_a_time:
            return await workers.run(try_out, entry.title, entry.body, entry.signature, entry.topic, choices)

    try:
        result = await try_with(Choices() if model else None)
        if model and result.question:
            result = await try_with(await model.ask(PLAYGROUND, PLAYGROUND, result.question))
    except Undecided as limit:
        reason = _PASTED_FILE.sub(r"line \2 of your \1", str(limit))
        refusal = f"The bot would stay quiet: {reason}."
        return _render(request, entry, HTTPStatus.UNPROCESSABLE_ENTITY, refusal=refusal)
    except WorkerFailed:
        refusal = "The worker failed. Try again."
        return _render(request, entry, HTTPStatus.SERVICE_UNAVAILABLE, refusal=refusal)
    return _render(request, entry, result=result)


def _render(request: web.Request, entry: PlaygroundForm, status: int = 200, **shown: object) -> web.Response:
    example = request.query.get("example")
    values = {"examples": EXAMPLES, "example": example, "draft": DRAFT, "draft_topic": DRAFT_TOPIC} | shown
    return render(request, "playground.html", status=status, entry=entry, **values)


def _read_example(name: str) -> str:
    if name not in EXAMPLES:
        raise web.HTTPNotFound(text=f"There is no such example. Choose from {', '.join(EXAMPLES)}.")
    return _bundled(f"examples/{name}.md")


def _bundled(path: str) -> str:
    """Reads a bundled file, which is inside the package in a wheel, and beside it in a checkout."""
    package = Path(bot.__file__).parent
    folder = package if (package / path).is_file() else package.parent
    return (folder / path).read_text(encoding="utf-8")


def _sections_of(page: str, markdown: str) -> list[Markup]:
    """Renders a page as HTML, split at its headings. It is the project's own text, and needs no cleaning."""

    def with_id(heading: re.Match[str]) -> str:
        anchor = re.sub(r"<.*?>|&\w+;|[^\w -]", "", heading[2]).lower().replace(" ", "-")
        return f'<{heading[1]} id="{page}-{anchor}">{heading[2]}</{heading[1]}>'

    def relinked(link: re.Match[str]) -> str:
        target = link["file"].removesuffix(".md") or page
        if target in MANUAL_PAGES:  # each page's first heading is its name
            return f'<a href="#{target}-{link["anchor"] or target}">{link["text"]}</a>'
        path = posixpath.normpath(f"docs/{link['file']}")
        names_the_file = link["file"].rpartition("/")[2] in link["text"]
        return link["text"] if names_the_file else f"{link['text']} (<code>{path}</code>)"

    html = pyromark.html(markdown, options=pyromark.Options.ENABLE_TABLES)
    html = _RELATIVE_LINK.sub(relinked, _HEADING.sub(with_id, html))
    return [Markup(section) for section in re.split(r"(?=<h2 )", html)]
