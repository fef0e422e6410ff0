"""What the bot remembers about an issue that it follows, because GitHub can't show it."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.choose.choices import Choices
from bot.decide.plan import Plan
from bot.decide.state import ShadowState
from bot.github.issue import Issue
from bot.reply.label import Label
from bot.reply.marker import Marker


@dataclass(frozen=True)
class Record:
    marker: Marker | None = None  # the last decision, even if it was to stay quiet
    comment: int | None = None  # the bot's, even if it has been deleted
    posting_at: float | None = None  # when the bot last set out to post its comment
    deletions: int = 0  # how many of the issue's comments had been deleted by then
    shadow: ShadowState | None = None
    choices: Choices | None = None  # the model's last answer, so that a retry doesn't ask again


@dataclass(kw_only=True)
class RecordStore:
    """Keeps one issue's record until the run ends, so that a retry doesn't post twice.

    That is all that the Action does. The server's subclass stores the record, and feeds the pages.
    """

    stored: Record | None = None

    async def load(self) -> Record | None:
        return self.stored

    async def save(self, record: Record) -> None:
        self.stored = record

    async def record_decision(self, issue: Issue, plan: Plan, posted: int | None) -> None:
        """Notes a plan for the pages and metrics. `posted` is the id of a comment that was just posted.

        This is called at least once for each plan, before `save`, so it must be idempotent.
        """

    async def record_labels(self, issue: Issue, labels: Sequence[Label]) -> None:
        """Notes for the pages that GitHub has accepted these labels."""
