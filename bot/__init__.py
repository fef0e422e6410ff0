"""ml-triage: the first response on an ML repository's issues."""
