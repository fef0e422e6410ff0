"""The Signatures page: how often each signature matched and the feedback on it, most disputed first."""

from aiohttp import web

from bot.server.context import CONTEXT
from bot.server.web.pages.listing import Pager, Selection
from bot.sources import feedback_rows
from bot.store.feedback import BY_MODEL, TOPIC, Feedback

MOST_DISPUTED = 5  # issues linked under one signature

routes = web.RouteTableDef()


@routes.get("/signatures")
async def signatures(request: web.Request) -> web.Response:
    feedback = Feedback(request.app[CONTEXT].database)
    selection, pager = await Selection.of(request), Pager(request, 25)
    scores = pager.page(await feedback.scores(selection.scope, *pager.window))
    disputed = {
        score: await feedback.disputed_issues(score.repository, score.signature, MOST_DISPUTED)
        for score in scores.rows
        if score.disputed
    }
    return selection.render(
        "signatures.html",
        scores=scores,
        repositories=selection.by_id,
        disputed=disputed,
        rows={row.name: row for row in feedback_rows().values()},
        title_of=title_of,
        # Of the routing sections, all but topics are picked by a model, and only those have a second colon.
        is_chosen_by_model=lambda name: name.startswith(BY_MODEL) or ":" in name.removeprefix(TOPIC),
    )


def title_of(name: str) -> str:
    """Names a row of feedback. `topic:gpu` becomes "Topic: gpu", and `topic:KIND:LABEL` "Kind: LABEL"."""
    name = name.removeprefix(BY_MODEL)
    if row := next((row for row in feedback_rows().values() if row.name == name), None):
        return row.title
    kind, _, subject = (name.removeprefix(TOPIC) if name.count(":") > 1 else name).partition(":")
    return f"{kind.capitalize()}: {subject}" if subject else name
