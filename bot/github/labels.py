"""Who added and removed an issue's labels, whatever those were called at the time."""

from collections.abc import Mapping, Sequence, Set
from typing import Any

from bot.decide.state import LabelHistory
from bot.github.client import Client, Refused, Unavailable

LABEL_EVENTS = ("labeled", "unlabeled")
MOST_NODES = 100  # in one query

_QUERY = """
query($ids: [ID!]!) {
  nodes(ids: $ids) {
    ... on LabeledEvent { label { name } }
    ... on UnlabeledEvent { label { name } }
  }
}
"""


async def read_label_history(client: Client, labels: Sequence[str], timeline: Sequence[Any]) -> LabelHistory:
    """This costs a call only if the timeline names other labels than those that the issue has."""
    events = [event for event in timeline if event.get("event") in LABEL_EVENTS]
    present = frozenset(name.lower() for name in labels)
    is_in_doubt = events and {*map(_name, events)} != present
    now = await _present_names(client, events[-MOST_NODES:]) if is_in_doubt else {}
    added, touched, removed, renamed = set(), set(), set(), {}
    for event in events:
        name, actor = now.get(event.get("node_id"), _name(event)), event.get("actor") or {}
        if name != _name(event):
            renamed[_name(event)] = name
        if actor.get("login") != client.login:
            touched.add(name)
            if event["event"] == "unlabeled" and actor.get("type") != "Bot":
                removed.add(name)
        elif event["event"] == "labeled":
            added.add(name)
        else:
            added.discard(name)

    def and_old(names: Set[str]) -> frozenset[str]:
        """Adds the labels' former names, which a marker or config.yaml may still use."""
        return frozenset({*names, *(old for old, new in renamed.items() if new in names)})

    gone = (removed & added) - present
    return LabelHistory(and_old(present), and_old(added), and_old(touched), and_old(gone), renamed)


async def _present_names(client: Client, events: Sequence[Any]) -> dict[str, str]:
    """Returns the present name of each event's label, by the event's node id.

    In REST, an event keeps the name that its label had at the time, so this asks GraphQL:
    https://github.com/aws-actions/stale-issue-cleanup/issues/20
    """
    ids = [event["node_id"] for event in events]
    try:
        nodes = (await client.query(_QUERY, ids=ids))["nodes"]
    except (Refused, Unavailable) as fault:
        if isinstance(fault, Unavailable) and fault.status:
            raise
        return {}  # a label that was deleted may fail the query for good, and must not stop the bot
    # A deleted label is null, although GitHub's schema says that it can't be.
    return {key: _name(node) for key, node in zip(ids, nodes, strict=True) if node and node.get("label")}


def _name(event: Mapping[str, Any]) -> str:
    return str(event["label"]["name"]).lower()
