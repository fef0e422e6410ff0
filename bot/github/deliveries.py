"""Finds failed webhook deliveries and asks GitHub to redeliver them, which it never does by itself.

https://docs.github.com/en/webhooks/using-webhooks/handling-failed-webhook-deliveries
"""

import asyncio
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from http import HTTPStatus
from typing import Any

import structlog

from bot.github.app import App
from bot.github.client import Refused

# Searches overlap, because a delivery can appear in the list minutes late:
# https://docs.github.com/en/webhooks/testing-and-troubleshooting-webhooks/troubleshooting-webhooks
OVERLAP = timedelta(minutes=10)
# An endpoint allows 900 points a minute and a write costs 5, which makes 180 writes:
# https://docs.github.com/rest/using-the-rest-api/rate-limits-for-the-rest-api#about-secondary-rate-limits
SPACING_SECONDS = 0.35
# The server would reject these payloads again. A 401 is retried, since the secret may have been corrected.
HOPELESS = {HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE}
FIRST_WAIT_SECONDS, LONGEST_WAIT_SECONDS = 60, 3600
# GitHub keeps an attempt for three days, and Enterprise Server for seven (the page at the top of this file).
# A refusal after that is final.
KEPT_SECONDS = timedelta(days=7).total_seconds()

log = structlog.get_logger()


@dataclass
class _Lost:
    attempt: int  # the id of its latest attempt
    failed_at: float  # when that attempt was found
    due_at: float = 0
    wait: float = FIRST_WAIT_SECONDS  # after the next request


class Redelivery:
    """The first search covers every delivery that GitHub keeps. Later searches cover only newer ones.

    A lost delivery is remembered until it gets through, since it may wait for longer than searches overlap.
    """

    def __init__(self, app: App, events: Collection[str], clock: Callable[[], float] = time.time) -> None:
        self._app = app
        self._events = events
        self._clock = clock
        self._since = datetime.min.replace(tzinfo=UTC)
        self._lost: dict[str, _Lost] = {}  # by GUID

    async def search(self) -> None:
        """Asks again for each lost delivery that is due: at once, and then after waits that double."""
        for guid, attempt in (await self._latest_attempts()).items():
            if attempt is None:
                self._lost.pop(guid, None)
            else:
                lost = self._lost.setdefault(guid, _Lost(attempt, self._clock()))
                if lost.attempt != attempt:
                    lost.attempt, lost.failed_at = attempt, self._clock()
        # Those that have waited longest go first, so that one which keeps failing can't hold up the rest.
        for guid, lost in sorted(self._lost.items(), key=lambda item: item[1].due_at):
            if lost.due_at <= self._clock():
                await self._send_again(guid, lost)

    async def _latest_attempts(self) -> dict[str, int | None]:
        """Returns the id of each recent delivery's latest attempt, or None if it needs no redelivery."""
        latest: dict[str, int | None] = {}
        next_since = self._since
        # GitHub lists attempts newest first, so a delivery's first row is its latest attempt.
        async for attempt in self._app.client.getiter("/app/hook/deliveries?per_page=100"):
            delivered_at = datetime.fromisoformat(attempt["delivered_at"])
            if delivered_at < self._since:
                break
            next_since = max(next_since, delivered_at - OVERLAP)
            latest.setdefault(attempt["guid"], attempt["id"] if self._is_lost(attempt) else None)
        self._since = next_since
        return latest

    def _is_lost(self, attempt: Any) -> bool:
        has_failed = attempt["status"] != "OK"
        return has_failed and attempt["status_code"] not in HOPELESS and attempt["event"] in self._events

    async def _send_again(self, guid: str, lost: _Lost) -> None:
        lost.due_at, lost.wait = self._clock() + lost.wait, min(2 * lost.wait, LONGEST_WAIT_SECONDS)
        try:
            await self._app.client.post(f"/app/hook/deliveries/{lost.attempt}/attempts", data=b"")
        except Refused as refusal:
            log.warning("redelivery refused", delivery=guid, reason=str(refusal))
            if self._clock() - lost.failed_at > KEPT_SECONDS:
                del self._lost[guid]
        else:
            log.info("redelivery requested", delivery=guid)
        await asyncio.sleep(SPACING_SECONDS)
