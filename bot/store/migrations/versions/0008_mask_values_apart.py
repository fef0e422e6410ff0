"""Masks the stored text again, now that a secret may stand apart from its name."""

from importlib import import_module

from bot.report.secrets import mask

revision = "0008"
down_revision = "0007"

# A released migration never changes, so this one can rely on it.
earlier = import_module("bot.store.migrations.versions.0006_mask_named_values")


def upgrade() -> None:
    earlier.upgrade()
    # That migration doesn't cover these columns.
    lists = dict.fromkeys(("files", "needing_a_model"), earlier._mask_json)
    earlier._mask_table("repositories", ("repository",), **lists)
    earlier._mask_table("unexplained", ("repository", "number"), switched_off=mask)
