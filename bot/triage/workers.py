"""Where the loop runs its tasks. The server uses a pool of processes, and the Action its own process."""

from collections.abc import Callable
from typing import Protocol, TypeVar, TypeVarTuple

from bot.decide.reason import Reason, Undecided

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Workers(Protocol):
    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        """Raises `Undecided` if the task reaches a limit."""


class InProcess:
    async def run(self, function: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        try:
            return function(*arguments)
        except TimeoutError as slow:
            raise Undecided(Reason.PATTERN_TOO_SLOW, str(slow)) from None
