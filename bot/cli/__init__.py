"""The command line. Each command's module is imported when it runs, so `check` starts fast.

The functions' names end in `_command`, because a function named like a module would hide it from imports.
"""

import atexit
import gc
import os
import sys
from functools import partial
from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(
    help="The first response on an ML repository's issues.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)

_file = partial(typer.Option, metavar="FILE")
_folder = partial(typer.Option, metavar="DIR")
_POST_HELP = "An issue's body, a log, an export, or an issue's URL; - reads standard input."
_MODEL_ISSUES_HELP = "With a model set, ask it about the newest N issues."
_ID_HELP = "A signature's id, a category, `topics`, or topics/NAME."

Config = Annotated[Path | None, _folder(help="A folder shaped like .github/ml-triage/.")]
Against = Annotated[Path | None, _folder(help="List only the issues that DIR answers differently.")]
Json = Annotated[bool, typer.Option("--json", help="Print one line of JSON for each issue.")]
PostArgument = Annotated[str, typer.Argument(metavar="FILE|URL", help=_POST_HELP)]
Repository = Annotated[str, typer.Argument(metavar="OWNER/REPO")]
SignatureId = Annotated[str | None, typer.Argument(metavar="[ID]", help=_ID_HELP)]
Linted = Annotated[Path | None, typer.Argument(metavar="[DIR]", help="By default, the built-in pack.")]
Number = Annotated[int | None, typer.Argument(metavar="[NUMBER]", help="Which issue, if FILE is an export.")]
Title = Annotated[str, typer.Option(help="The issue's title.")]
Files = Annotated[list[Path], typer.Argument(help="JSON Lines or a JSON array of issues, gzipped or not.")]
Jobs = Annotated[int, typer.Option(min=1, max=61, help="How many processes to use.")]
ModelIssues = Annotated[int, typer.Option(min=0, max=10**9, metavar="N", help=_MODEL_ISSUES_HELP)]
Answers = Annotated[Path | None, _file(help="Keep the model's answers here, and not in your cache folder.")]


@app.command("preview")
def preview_command(
    repository: Repository,
    issues: Annotated[int, typer.Option(min=1, help="About how many issues to add to the export.")] = 2000,
    config: Config = None,
    output: Annotated[Path | None, _folder(help="Where the export and the page go.")] = None,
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
    import asyncio

    from bot.server.doctor import Health, examine

    findings = asyncio.run(examine(os.environ))
    for subject, health, text, fix in findings:
        print(f"{health.value:<8} {subject:<12} {text}")
        if fix:
            print(f"{'':<21} Fix: {fix}")
    if any(finding.health is Health.PROBLEM for finding in findings):
        raise SystemExit(1)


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
    history: Annotated[Path | None, _file(help="An export, whose issues the reply may link.")] = None,
    json: Json = False,
) -> None:
    """Show the reply to one issue, and why."""
    gc.set_threshold(500_000)  # nearly all of this command is loading, so it should end before any collection
    from bot.cli.check import run

    run(post, number, title, config, history, print_json=json)


@app.command("replay")
def replay_command(
    files: Files,
    config: Config = None,
    against: Against = None,
    html: Annotated[Path | None, _file(help="Also write a page to browse.")] = None,
    json: Json = False,
    jobs: Jobs = 1,
    model_issues: ModelIssues = 200,
    answers: Answers = None,
) -> None:
    """Show what many issues would be answered with."""
    from bot.cli.history import Asking
    from bot.cli.replay import run

    run(files, config, against, html, jobs, Asking.of(model_issues, answers), print_json=json)


@app.command("export")
def export_command(
    repository: Repository,
    output: Annotated[Path | None, _file(help="Save to FILE, carrying on where it ends.")] = None,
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
    output: Annotated[Path | None, _file(help="Save to FILE, which must be new.")] = None,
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
def lint_command(folder: Linted = None) -> None:
    """Validate signatures and settings, and run their examples."""
    from bot.cli.lint import run

    run(folder)


@app.command("signatures")
def signatures_command(wanted: SignatureId = None, config: Config = None) -> None:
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
