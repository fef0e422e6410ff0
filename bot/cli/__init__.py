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
Json = Annotated[bool, typer.Option("--json", help="Print one line of JSON for each issue.")]


@app.command()
def serve() -> None:
    """Run the GitHub App."""
    from bot.cli.serve import run

    run()


@app.command()
def check(
    file: Annotated[str, typer.Argument(help="An issue's body or a log; - reads standard input.")],
    title: Annotated[str, typer.Option(help="The issue's title.")] = "",
    config: Config = None,
    json: Json = False,
) -> None:
    """Show the reply to one issue, and why."""
    from bot.cli.check import run

    run(file, title, config, print_json=json)


@app.command()
def replay(
    files: Annotated[
        list[Path], typer.Argument(help="JSON Lines or a JSON array of issues, gzipped or not.")
    ],
    config: Config = None,
    json: Json = False,
    jobs: Annotated[int, typer.Option(min=1, max=61, help="How many processes to use.")] = 1,
) -> None:
    """Show what many issues would be answered with."""
    from bot.cli.replay import run

    run(files, config, jobs, print_json=json)


@app.command()
def lint(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help="By default, the built-in pack.")
    ] = None,
) -> None:
    """Validate signatures and settings, and run their examples."""
    from bot.cli.lint import run

    run(folder)


@app.command()
def signatures(
    wanted: Annotated[
        str | None, typer.Argument(metavar="[ID]", help="A signature's id, or a category.")
    ] = None,
    config: Config = None,
) -> None:
    """List the signatures, or show one with a sample reply."""
    from bot.cli.signatures import run

    run(wanted, config)


def main() -> None:
    app()
