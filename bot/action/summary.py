"""The step's summary: Markdown in which all that came from the issue or the repository is code."""

from bot.decide.plan import Plan
from bot.reply.quoting import code_block, one_line
from bot.report.secrets import mask

MOST_ROWS = 100  # under a heading, which keeps the summary under GitHub's 1 MiB
LONGEST_ROW = 1000


def describe(plan: Plan) -> dict[str, list[str]]:
    """The rows of the summary, by their heading."""
    rows = {"Decision": [f"in shadow mode: {plan.explanation}" if plan.shadow else plan.explanation]}
    if plan.marker:
        rows["Decision"] += [
            f"labels: {', '.join(plan.label_names) or 'none'}",
            f"asks for: {', '.join(plan.asks) or 'nothing'}",
            f"links: {', '.join(f'#{number}' for number in plan.related) or 'none'}",
        ]
    if plan.shadow and plan.comment:
        rows["The comment that it would have posted"] = plan.comment.splitlines()
    if analysis := plan.analysis:
        rows["Withheld"] = [f"{it.name} {it.subject}: {it.withheld}" for it in plan.withheld]
        rows["The model"] = plan.describe_choices()
        rows["The error"] = analysis.error.text.splitlines() if analysis.error else []
        rows["Lines that matched"] = [f"{line or 'title'}: {text}" for line, text in analysis.evidence]
        rows["Signatures that lost"] = [f"{name}: {why}" for name, why in analysis.losers.items()]
    return rows


def under_heading(heading: str, rows: list[str]) -> str:
    shown = [one_line(mask(row), LONGEST_ROW) for row in rows[:MOST_ROWS]]
    if rows[MOST_ROWS:]:
        shown.append(f"… and {len(rows) - MOST_ROWS:,} more")
    return f"### {heading}\n\n" + code_block("\n".join(shown))
