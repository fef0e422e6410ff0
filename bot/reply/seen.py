"""Seen before: which earlier issue of the repository had the same error."""

from bisect import bisect_left
from collections.abc import Sequence
from datetime import timedelta

from bot.thread import Sighting

# Code changes, so the same line failing much later is likely to be another problem.
_RECENT = timedelta(days=30)


def first_sighting(own: Sighting, same_key: Sequence[Sighting]) -> Sighting | None:
    """The oldest that counts, since its thread is the likeliest to hold an answer. `same_key` is sorted."""
    start = 0
    if not own.fingerprint.is_lasting:
        start = bisect_left(same_key, -_RECENT, key=lambda other: other.created_at - own.created_at)
    first = same_key[start] if start < len(same_key) else None
    return first if first and first < own and first.number != own.number else None
