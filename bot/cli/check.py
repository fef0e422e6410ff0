"""`ml-triage check`: the reply to one issue, and why."""

import io
import json
import sys
from pathlib import Path

from bot.answer import Answer, answer
from bot.cli.failure import fail, rules_from
from bot.cli.issues import LONGEST_TEXT, TOO_LONG, TOO_SLOW
from bot.cli.result import as_json, error_line
from bot.report.memory import format_size
from bot.thread import Thread


def run(file: str, title: str, config: Path | None, *, print_json: bool) -> None:
    rules = rules_from(config)
    body = _read(file)
    try:
        result = answer(Thread(title, body), rules)
    except TimeoutError:
        fail(f"{file}: {TOO_SLOW}")
    print(json.dumps(as_json(file, result)) if print_json else explain(result))
    if rules.problems:
        raise SystemExit(1)


def _read(file: str) -> str:
    try:
        content = sys.stdin.buffer if file == "-" else Path(file).open("rb")  # noqa: SIM115
        with io.TextIOWrapper(content, encoding="utf-8-sig", errors="replace") as text:
            body = text.read(LONGEST_TEXT + 1)
    except OSError as error:
        fail(f"{file}: {error.strerror}")
    if len(body) > LONGEST_TEXT:
        fail(f"{file}: {TOO_LONG}")
    if body.count("\0") > len(body) // 10:
        fail(f"{file}: not UTF-8 text; save it as UTF-8")
    return body


def explain(result: Answer) -> str:
    plan, diagnosis = result.plan, result.diagnosis
    evidence = dict.fromkeys(evidence for match in diagnosis.leaders for evidence in match.evidence)
    sections = {
        "Decision": [plan.reason, f"labels: {', '.join(label.name for label in plan.labels) or 'none'}"],
        "Lines that matched": [f"{line or 'title':>5}  {_shortened(text)}" for line, text in evidence],
        "Facts read": [f"{name:<9} {_shortened(fact)}" for name, fact in _facts(result).items() if fact],
        "Signatures that lost": [f"{name}: {why}" for name, why in diagnosis.losers.items()],
    }
    why = ["\n  ".join([heading, *rows]) for heading, rows in sections.items() if rows]
    return "\n\n".join([plan.comment or "(no comment)", "-" * 72, *why])


def _facts(result: Answer) -> dict[str, str | None]:
    report = result.report
    return {
        "error": error_line(result),
        "symbol": report.symbol.name if report.symbol else None,
        "library": report.library,
        "memory": ", ".join(f"{name} {format_size(size)}" for name, size in report.memory.items()),
        "versions": ", ".join(
            f"{name} {version.number}" for name, version in sorted(report.versions.items())
        ),
        "os": report.system,
    }


def _shortened(text: str) -> str:
    """Long lines are mostly a path in the middle."""
    return text if len(text) <= 240 else f"{text[:100]} … {text[-135:]}"
