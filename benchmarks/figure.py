"""One line of the table."""

from typing import NamedTuple


class Figure(NamedTuple):
    work: str
    ours: str
    baseline: str = ""
    figure: str = ""
    bar: str = ""  # none, for a line that only informs
    holds: bool = True


def at_most(times: float, work: str, ours: float, baseline: float, beside: str) -> Figure:
    """Our seconds, as a multiple of the baseline's."""
    ratio = ours / baseline
    return Figure(
        work, duration(ours), f"{duration(baseline)} {beside}", f"{ratio:.2f}×", f"≤ {times}×", ratio <= times
    )


def duration(seconds: float) -> str:
    return f"{seconds:.2f} s" if seconds >= 1 else f"{seconds * 1000:.{0 if seconds >= 0.01 else 2}f} ms"
