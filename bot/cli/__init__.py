"""The command line. Each command's module is imported when it runs, so `check` starts fast."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(
    help="The first response on an ML repository's issues.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

Config = Annotated[Path | None, typer.Option(metavar="DIR", help="A folder shaped like .github/ml-triage/.")]


@app.command()
def serve() -> None:
    """Run the GitHub App."""
    from bot.cli import serve

    serve.run()


@app.callback()
def _group() -> None:
    pass


def main() -> None:
    app()
