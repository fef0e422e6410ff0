"""Shows why the bot said what it did on an issue, and finds one by its number, URL, title or e-mail."""

import re
import time

from aiohttp import web
from yarl import URL

from bot.server.context import CONTEXT
from bot.server.web.pages.listing import Selection
from bot.server.web.pages.signatures import title_of
from bot.store.decisions import Decisions
from bot.store.failures import Failures
from bot.store.feedback import Feedback
from bot.store.retention import DAY, KEEP_DAYS
from bot.store.scope import only
from bot.store.search import Search, SearchTerms
from bot.thread import State

MOST_FOUND = 30
LONGEST_QUERY = 500

_NUMBER = r"(?P<number>[1-9][0-9]{0,8})"
_NAME = r"(?P<name>(?:[\w.-]+/)?[\w.-]+)"
_REFERENCE = re.compile(
    rf"[(<]?(?:(?:\S*?/)??{_NAME}(?:/issues/| *#|(?P<space> ))|#) *{_NUMBER}/?(?:[?#]\S*)?\W*"
)
_ISSUE_WORD = re.compile(r"(?<![^ (])(?:issue|gh)[ :#-]*(?=[0-9])", re.IGNORECASE)  # "Issue #7" or "GH-7"
# A browser's tab reads "Title · Issue #7 · owner/name", and an e-mail "Re: [owner/name] Title (Issue #7)".
_TAB_ENDING = re.compile(r" · Issue( #[0-9]+) · .*")
_SUBJECT = re.compile(r"^.*?\[([\w.-]+/[\w.-]+)\] .*\((?:Issue |PR )?#([0-9]+)\).*")
_TITLES_WITH_NUMBER = (
    re.compile(rf"(?P<title>.*?)(?: \S+/\S+#|#| ){_NUMBER}\W*"),
    re.compile(rf"#?{_NUMBER}[.:]?(?P<title> .*|)"),
)

routes = web.RouteTableDef()


@routes.get(r"/issues/{owner}/{name}/{number:[1-9][0-9]{0,8}}")
async def show(request: web.Request) -> web.Response:
    database, number = request.app[CONTEXT].database, int(request.match_info["number"])
    selection = await Selection.of(request, "{owner}/{name}".format_map(request.match_info))
    assert selection.chosen
    repository = selection.chosen.repository
    decisions = await Decisions(database).of_issue(repository, number)
    details = (decision.details or {} for decision in decisions)
    earlier = {it for each in details for key in ("similar", "related") for it in each.get(key, ())}
    posts = await Search(database).posts(repository, {number, *earlier})
    filed_at = posts[number].created_at if number in posts else 0
    return selection.render(
        "issue.html",
        number=number,
        repository=selection.chosen,
        decisions=decisions,
        posts=posts,
        states={it: State(post.state).wording for it, post in posts.items() if post.state != State.UNKNOWN},
        was_installed=not decisions and await Decisions(database).has_any_before(repository, filed_at),
        kept_since=time.time() - KEEP_DAYS * DAY,
        feedback=await Feedback(database).of_issue(repository, number),
        title_of=title_of,
        failures=await Failures(database).of_issue(repository, number),
    )


@routes.get("/issues")
async def search(request: web.Request) -> web.Response:
    selection, query = await Selection.of(request), request.query.get("q", "").strip()
    if len(query) > LONGEST_QUERY or "\0" in query:
        raise web.HTTPBadRequest(text=f"Search for text of at most {LONGEST_QUERY} characters.")
    query = _TAB_ENDING.sub(r"\1", query.encode(errors="replace").decode())
    scope, wanted = selection.scope, _readings(query)
    candidates = [selection.chosen] if selection.chosen else selection.known
    number = query if re.fullmatch(_NUMBER, query) else None
    if reference := _REFERENCE.fullmatch(_ISSUE_WORD.sub("#", _SUBJECT.sub(r"\1 \2", query))):
        if name := (reference["name"] or "").lower():
            candidates = [row for row in selection.known if f"/{row.name.lower()}".endswith(f"/{name}")]
        may_be_title = reference["space"]  # as in "CUDA/ROCm 12", or "vllm 5090"
        if "/" in name and (candidates or not may_be_title):
            raise _redirect(reference["name"], reference["number"])
        if candidates:  # otherwise, what looks like a name may be a title
            number, scope = reference["number"], only(*(row.repository for row in candidates))
            wanted = [SearchTerms(number=int(number)), *(wanted if may_be_title else ())]
    found = await Search(request.app[CONTEXT].database).find(scope, wanted, MOST_FOUND + 1)
    if len(found) == 1:
        raise _redirect(found[0].name, found[0].number)
    if number and not found and len(candidates) == 1:  # the issue's page says why there is no record of it
        raise _redirect(candidates[0].name, number)
    has_more = len(found) > MOST_FOUND
    return selection.render("search.html", query=query, found=found[:MOST_FOUND], has_more=has_more)


def _readings(query: str) -> list[SearchTerms]:
    """Returns what the query may mean. A number may be the issue's own, or a word of its title (5090)."""
    splits = filter(None, (pattern.fullmatch(query) for pattern in _TITLES_WITH_NUMBER))
    numbered = [SearchTerms(split["title"].split(), int(split["number"])) for split in splits]
    return [SearchTerms(query.split()), *numbered] if query else []


def _redirect(name: str, number: int | str) -> web.HTTPSeeOther:
    return web.HTTPSeeOther(URL("/issues").joinpath(name, str(number)))
