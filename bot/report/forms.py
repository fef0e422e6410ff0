"""The reader's patterns are lists of forms, so that a new log format is one more line."""

import re


def either(*forms: str, after: str = "", flags: int = 0) -> re.Pattern[str]:
    """A pattern for any of the forms, each following `after`."""
    return re.compile(f"{after}(?:{'|'.join(forms)})", flags)
