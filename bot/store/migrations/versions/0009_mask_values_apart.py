"""Masks the stored text again, now that a secret may stand apart from its name."""

from importlib import import_module

from bot.report.secrets import mask

revision = "0009"
down_revision = "0008"

earlier = import_module("bot.store.migrations.versions.0006_mask_named_values")


def upgrade() -> None:
    earlier.upgrade()
    # That migration doesn't cover these two columns.
    earlier._mask_table("repositories", ("repository",), files=earlier._mask_json)
    earlier._mask_table("unexplained", ("repository", "number"), switched_off=mask)
