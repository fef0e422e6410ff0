"""The operator's optional language model, behind an OpenAI-compatible chat endpoint."""
