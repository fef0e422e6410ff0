"""Routing sections add labels and mentions to the plan. They never change the cause or the requests."""

from collections.abc import Sequence
from dataclasses import replace

from bot.decide.state import IssueState
from bot.reply.comment import Reply
from bot.reply.marker import Marker
from bot.reply.section import CC, Role, Section
from bot.rules import Rules


def with_topics(marker: Marker, proposed: Sequence[Section], rules: Rules) -> Marker:
    """A topic that has been switched off keeps its label, as does an area until a model chooses again."""
    routes = {_key(section): section for section in proposed if section.role is Role.ROUTING}
    decided = rules.routes.keys() | {key for key, section in routes.items() if section.picked is not None}
    kept = {key: label for key, label in marker.topics.items() if key not in decided}
    chosen = {key: next(iter(it.labels), None) for key, it in routes.items() if not it.withheld}
    return replace(marker, topics=kept | chosen)


def notify(
    state: IssueState, routes: Sequence[Section], marker: Marker, rules: Rules
) -> tuple[list[Section], Marker]:
    """Returns the comment's mentions, and the marker that remembers them.

    An edit that brings a mention back would notify again, so earlier ones stay word for word.
    """
    lines = Reply.restore(state.comment, marker).of(Role.ROUTING) if state.comment else []
    has_their_attention = state.thread.has_maintainer_reply and not state.command
    if rules.settings.mode != "labels" and not has_their_attention:
        reporter = f"@{state.thread.author.login.lower()}"
        for route in routes:
            named = {name.lower(): name for name in route.mentions}
            if new := {key: name for key, name in named.items() if key not in (reporter, *marker.notified)}:
                text = f"cc {' '.join(new.values())} for `{route.subject}`"
                lines.append(route._replace(name=CC, text=text))
                marker = replace(marker, notified=(*marker.notified, *new))
    return lines, marker


def _key(route: Section) -> str:
    """A topic goes by its name, and a label of another source by that section's name too."""
    return route.subject if route.name == CC else f"{route.name}:{route.subject}"
