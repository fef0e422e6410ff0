"""The question that an optional model is asked about an issue, and what its answer may change."""
