"""`ml-triage check`: the reply to one issue, and why."""

import json
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from bot.cli.failure import RuleSource, fail, model_settings, rules_from, say_if_kept_from_model
from bot.cli.issues import TOO_SLOW
from bot.cli.post import is_url, read_post
from bot.cli.result import as_json
from bot.decide.gathering import SavedIssues
from bot.decide.phases import dry_run
from bot.decide.plan import Plan
from bot.reply.quoting import one_line
from bot.reply.section import Section
from bot.report import Report
from bot.report.memory import format_size
from bot.report.passage import around
from bot.report.secrets import mask
from bot.thread import State, Thread


def run(
    file: str, number: int | None, title: str, folder: Path | None, export: Path | None, *, print_json: bool
) -> None:
    settings, needs_opt_in = model_settings(), False
    config: RuleSource = folder
    if is_url(file):
        from bot.cli.github import ask_github, fetch_post, read_config  # aiohttp is slow to import

        thread, repository = fetch_post(file)
        thread = replace(thread, title=title or thread.title)
        config, needs_opt_in = ask_github(file, lambda client: read_config(client, repository, folder))
    else:
        thread = read_post(file, number, title)
    saved, batch, model = SavedIssues(), None, None
    if export:
        from bot.cli.batch import Batch  # these import rich and numpy, which are slow to import
        from bot.cli.history import load_history

        batch = Batch([export], [config], jobs=1)
        saved, thread = load_history(batch, export, thread)
    rules = batch.rules[0] if batch else rules_from(config)
    if settings and (rules.settings.model or not needs_opt_in):
        from bot.cli.model import Model  # it brings aiohttp, which is slow to import

        model = Model(settings, file=None)
        say_if_kept_from_model(rules, is_private=thread.is_private)
    try:
        plan = dry_run(thread, rules, saved, ask=model.ask if model else None)
    except TimeoutError as slow:
        fail(f"{file}: {TOO_SLOW}: {slow}")
    if model:
        model.report_failures()
    if print_json:
        print(json.dumps(as_json(file, plan)))
    else:
        print(explain(plan, rules.read(thread.title, (thread.body,), thread.repository), saved.post_of))
    if batch:
        batch.finish()
    if rules.problems:
        raise SystemExit(1)


def explain(plan: Plan, report: Report, post_of: Callable[[int], Thread | None]) -> str:
    analysis = plan.analysis
    assert analysis
    matched = ((line, around(text, analysis.matched, 240)) for line, text in analysis.evidence)
    topics = {name: it[0].text if it else "its conditions hold" for name, it in analysis.topics.items()}
    facts = {
        "error": analysis.error.text if analysis.error else None,
        "symbol": report.symbol.name if report.symbol else None,
        "library": report.library,
        "memory": ", ".join(f"{name} {format_size(size)}" for name, size in report.memory.items()),
        "versions": ", ".join(f"{name} {number}" for name, number in analysis.versions.items()),
        "os": report.system,
    }
    sections = {
        "Decision": [plan.explanation, f"labels: {', '.join(plan.label_names) or 'none'}"],
        "Lines that show why": [f"{line or 'title':>5}  {_shortened(text)}" for line, text in plan.grounds],
        "The model": plan.describe_choices(),
        "Withheld": [line for section in plan.withheld for line in _withheld(section)],
        "Lines that matched": [f"{line or 'title':>5}  {text}" for line, text in matched],
        "Topics": [f"{name}: {_shortened(text)}" for name, text in topics.items()],
        "Facts read": [f"{name:<9} {_shortened(fact)}" for name, fact in facts.items() if fact],
        "Signatures that lost": [f"{name}: {why}" for name, why in analysis.losers.items()],
        "Closest earlier issues": [
            *(f"#{number} (linked){_about(post_of(number))}" for number in plan.related),
            *(f"#{it} (not linked: {why}){_about(post_of(it))}" for it, why in plan.unlinked.items()),
        ],
    }
    why = ["\n  ".join([heading, *rows]) for heading, rows in sections.items() if rows]
    return "\n\n".join([plan.comment or "(no comment)", "-" * 72, *why])


def _about(issue: Thread | None) -> str:
    if not issue:
        return ""
    state = "" if issue.status.state is State.UNKNOWN else f" [{issue.status.state.wording}]"
    return f"\n    {one_line(mask(issue.title), 200)}{state}"


def _withheld(section: Section) -> list[str]:
    heading = " ".join(filter(None, (section.name, section.subject)))
    return [f"{heading}: {section.withheld}", *(f"  | {line}".rstrip() for line in section.text.splitlines())]


def _shortened(text: str) -> str:
    """Keeps both ends of a long line, since its middle is usually a path."""
    return text if len(text) <= 240 else f"{text[:100]} … {text[-135:]}"
