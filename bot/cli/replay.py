"""`ml-triage replay`: the answers to many issues."""

import json
from pathlib import Path

from rich.console import Console

from bot.cli.batch import Batch
from bot.cli.failure import RuleSource, say_what_is_untried
from bot.cli.history import Asking, FetchComments, Replayed, replay
from bot.cli.page import SHOWN_LENGTH, Page
from bot.cli.result import as_json
from bot.cli.summary import Summary
from bot.reply.quoting import one_line
from bot.review.compare import describe_change, differ


def run(
    files: list[Path],
    config: RuleSource,
    against: Path | None,
    html: Path | None,
    jobs: int,
    asking: Asking | None,
    *,
    print_json: bool,
    fetch: FetchComments | None = None,
) -> None:
    batch = Batch(files, [config, against] if against else [config], jobs)
    for rules in batch.rules if against else ():
        say_what_is_untried(rules, has_model=bool(asking))
    page, summary = Page(html) if html else None, Summary(batch.rules[0])
    for replayed in replay(batch, SHOWN_LENGTH if page else 0, asking, fetch):
        issue, (now, *before) = replayed.issue, replayed.plans
        summary.total += 1
        summary.add_choice(now, replayed.by_rules)
        if page:
            page.note(issue)
        if before and not differ(before[0], now):
            continue
        group = summary.add(issue, now)
        if page:
            page.add(group, replayed)
        _print(replayed, print_json=print_json)
    if against and not print_json:
        print(f"{summary.listed:,} of {summary.total:,} issues are answered differently.")
    elif not print_json:
        console = Console(highlight=False)
        for at, table in enumerate(summary.tables()):
            console.line(bool(at))
            console.print(table)
    if page:
        page.write(summary, against)
    batch.finish()


def _print(replayed: Replayed, *, print_json: bool) -> None:
    issue, (now, *before) = replayed.issue, replayed.plans
    if print_json:
        earlier = {"before": as_json(issue.id, before[0])} if before else {}
        print(json.dumps(as_json(issue.id, now) | earlier))
    elif before:
        print(f"{one_line(issue.name)}  {one_line(issue.thread.title)}")
        print(f"    {describe_change(before[0], now)}")
