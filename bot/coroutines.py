"""Lets code without an event loop share the server's coroutines."""

from collections.abc import Coroutine
from typing import Any, TypeVar, cast

T = TypeVar("T")


def run_without_waiting(coroutine: Coroutine[Any, Any, T]) -> T:
    """Runs a coroutine that finds all that it awaits in memory."""
    try:
        coroutine.send(None)
    except StopIteration as finished:
        return cast(T, finished.value)
    raise RuntimeError("the coroutine waited for something, so it needs an event loop")
