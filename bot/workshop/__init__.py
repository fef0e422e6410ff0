"""Pure tools for the maintainers of signatures."""
