"""Masks the stored text again, now that whatever follows a name for a secret counts as one."""

import json
from importlib import import_module
from typing import Any

from bot.reply.marker import digest
from bot.report.secrets import mask

revision = "0006"
down_revision = "0005"

# A released migration never changes, so its way of walking a table can be relied on.
earlier = import_module("bot.store.migrations.versions.0003_mask_again")
_mask_table = earlier._mask_table


def upgrade() -> None:
    # These are the tables as they were at this revision, whatever `tables.py` says by now.
    issue = ("repository", "number")
    _mask_table("issues", issue, rehearsal=_mask_shadow_state)
    _mask_table("posts", issue, title=mask)
    _mask_table("repositories", ("repository",), problems=_mask_json, in_use=_mask_json, release=mask)
    texts = dict.fromkeys(("title", "reason", "category", "signature", "shadow_comment"), mask)
    structures = dict.fromkeys(("labels", "asks", "unapplied", "details"), _mask_json)
    _mask_table("decisions", ("id",), **texts, **structures)
    _mask_table("feedback", (*issue, "signature"), signature=mask, label=mask)
    texts = dict.fromkeys(("title", "error", "frame", "example_title", "example_body"), mask)
    _mask_table("unexplained", issue, **texts)
    _mask_table("failures", ("id",), reason=mask)


def _mask_json(stored: str) -> str:
    value = json.loads(stored)
    return stored if (masked := _masked(value)) == value else json.dumps(masked)


def _masked(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _masked(inner) for key, inner in value.items()}
    if isinstance(value, list):
        return [*map(_masked, value)]
    return mask(value) if isinstance(value, str) else value


def _mask_shadow_state(stored: str) -> str:
    state: dict[str, Any] = json.loads(stored)
    state["reason"] = mask(state["reason"])
    comment, marker = state.get("comment"), state["marker"]
    if comment and (masked := mask(comment)) != comment:
        state["comment"] = masked
        of_version_1 = (*marker.get("parts", {}).values(), *marker.get("requests", {}).values())
        for span in (*of_version_1, *(section["span"] for section in marker.get("sections", ()))):
            # A section ends where its line does, so the text before each end can be masked by itself.
            span[:] = [len(mask(comment[:offset])) for offset in span]
        if marker.get("comment") == digest(comment):
            marker["comment"] = digest(masked)
    return json.dumps(state, separators=(",", ":"))
