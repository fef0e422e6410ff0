"""What an issue should have. Printing a plan is the dry run; `bot.github` applies one."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Label:
    name: str
    colour: str  # six hex digits, used only where the repository lacks the label
    description: str


@dataclass(frozen=True)
class Plan:
    reason: str  # why the bot speaks or stays quiet, for logs and `check`
    comment: str | None = None
    labels: tuple[Label, ...] = ()
    asks: tuple[str, ...] = ()  # names of the details that the comment requests
    signature: str | None = None
    seen_in: int | None = None  # the earlier issue that the comment points to
