"""The command line. Each command's module is imported when it runs, so `check` starts fast.

The functions' names end in `_command`, because a function named like a module would hide it from imports.
"""

import atexit
import gc
import os
import sys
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
PostArgument = Annotated[
    str,
    typer.Argument(
        metavar="FILE|URL",
        help="An issue's body, a log, an export, or an issue's URL; - reads standard input.",
    ),
]
Number = Annotated[int | None, typer.Argument(metavar="[NUMBER]", help="Which issue, if FILE is an export.")]
Title = Annotated[str, typer.Option(help="The issue's title.")]
Files = Annotated[list[Path], typer.Argument(help="JSON Lines or a JSON array of issues, gzipped or not.")]
Jobs = Annotated[int, typer.Option(min=1, max=61, help="How many processes to use.")]
ModelIssues = Annotated[
    int,
    typer.Option(min=0, max=10**9, metavar="N", help="With a model set, ask it about the newest N issues."),
]
Answers = Annotated[
    Path | None,
    typer.Option(metavar="FILE", help="Keep the model's answers here, and not in your cache folder."),
]


@app.command("preview")
def preview_command(
    repository: Annotated[str, typer.Argument(metavar="OWNER/REPO")],
    issues: Annotated[int, typer.Option(min=1, help="About how many issues to add to the export.")] = 2000,
    config: Config = None,
    output: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where the export and the page go.")
    ] = None,
    model_issues: ModelIssues = 200,
    answers: Answers = None,
) -> None:
    """Show what the bot would say on a repository's newest issues. It needs no App and no token."""
    from bot.cli.preview import run

    run(repository, issues, config, output, model_issues, answers)


@app.command("serve")
def serve_command() -> None:
    """Run the GitHub App."""
    from bot.cli.serve import run

    run()


@app.command("doctor")
def doctor_command() -> None:
    """Check the App's setup, and say how to fix what is wrong."""
    from bot.cli.doctor import run

    run()


@app.command("action", hidden=True)  # action.yml runs it
def action_command() -> None:
    """Answer the issue of a GitHub Actions event."""
    from bot.action.main import run

    run()


@app.command("check")
def check_command(
    post: PostArgument,
    number: Number = None,
    title: Title = "",
    config: Config = None,
    history: Annotated[
        Path | None, typer.Option(metavar="FILE", help="An export, whose issues the reply may link.")
    ] = None,
    json: Json = False,
) -> None:
    """Show the reply to one issue, and why."""
    from bot.cli.check import run

    run(post, number, title, config, history, print_json=json)


@app.command("replay")
def replay_command(
    files: Files,
    config: Config = None,
    against: Annotated[
        Path | None, typer.Option(metavar="DIR", help="List only the issues that DIR answers differently.")
    ] = None,
    html: Annotated[Path | None, typer.Option(metavar="FILE", help="Also write a page to browse.")] = None,
    json: Json = False,
    jobs: Jobs = 1,
    model_issues: ModelIssues = 200,
    answers: Answers = None,
) -> None:
    """Show what many issues would be answered with."""
    from bot.cli.asking import Asking
    from bot.cli.replay import run

    run(files, config, against, html, jobs, Asking.of(model_issues, answers), print_json=json)


@app.command("export")
def export_command(
    repository: Annotated[str, typer.Argument(metavar="OWNER/REPO")],
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save to FILE, carrying on where it ends.")
    ] = None,
) -> None:
    """Save a repository's issues as JSON Lines. Uses GITHUB_TOKEN if it is set."""
    from bot.cli.export import run

    run(repository, output)


@app.command("discover")
def discover_command(
    files: Files,
    top: Annotated[int, typer.Option(min=1, help="How many errors to show.")] = 20,
    config: Config = None,
    json: Annotated[bool, typer.Option("--json", help="Print one line of JSON for each error.")] = False,
    jobs: Jobs = 1,
) -> None:
    """Rank the errors that recur and that no signature explains."""
    from bot.cli.discover import run

    run(files, config, top, jobs, print_json=json)


@app.command("draft")
def draft_command(
    post: PostArgument,
    advice: Annotated[str, typer.Option(help="What the reporter should do, in Markdown.")],
    number: Number = None,
    title: Title = "",
    config: Config = None,
    output: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Save to FILE, which must be new.")
    ] = None,
) -> None:
    """Write a signature for an issue's error."""
    from bot.cli.draft import run

    run(post, number, title, advice, config, output)


@app.command("init")
def init_command(
    folder: Annotated[Path, typer.Argument(metavar="[DIR]")] = Path(".github/ml-triage"),
) -> None:
    """Write a commented starter folder, with schemas for editors."""
    from bot.cli.init import run

    run(folder)


@app.command("lint")
def lint_command(
    folder: Annotated[
        Path | None, typer.Argument(metavar="[DIR]", help="By default, the built-in pack.")
    ] = None,
) -> None:
    """Validate signatures and settings, and run their examples."""
    from bot.cli.lint import run

    run(folder)


@app.command("signatures")
def signatures_command(
    wanted: Annotated[
        str | None,
        typer.Argument(metavar="[ID]", help="A signature's id, a category, `topics`, or topics/NAME."),
    ] = None,
    config: Config = None,
) -> None:
    """List the signatures, or show one with a sample reply."""
    from bot.cli.signatures import run

    run(wanted, config)


def main() -> None:
    # Whatever the locale: replies are not ASCII, and a redirected draft is read back as UTF-8.
    sys.stdout.reconfigure(encoding="utf-8", errors="replace")  # type: ignore[union-attr]
    # Loading makes many objects that last, and searching them for cycles, then and on exit, is wasted time.
    gc.set_threshold(50_000)
    atexit.register(gc.freeze)
    # numpy would start a thread for each core, with memory of its own, and nothing here multiplies matrices.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # pydantic would search every installed package for plugins, and none is used here.
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    app()
