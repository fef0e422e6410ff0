"""What a replay adds up to. The terminal and the page both show it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rich.table import Column, Table
from rich.text import Text

from bot.cli.issues import IssueRow
from bot.decide.plan import Plan
from bot.reply.quoting import one_line
from bot.review.compare import caption, counted
from bot.rules import Rules
from bot.workshop.agreement import Agreement, Sample
from bot.workshop.shares import Shares
from bot.workshop.timeline import Timeline, Trend

_MOST_NAMED = 3  # issues in a cell of the terminal's table


class Line(NamedTuple):
    name: str
    issues: int
    trend: Trend | None


class Summary:
    def __init__(self, rules: Rules) -> None:
        self.total = 0  # also counts the issues that `--against` leaves out
        self.shares = Shares()  # of the replies that are shown, whoever chose them
        self.by_rules = Shares()  # of the replies that the rules alone would give
        self.with_model, self.without_model = Shares(), Shares()  # of the issues that a model answered
        self._offered = 0  # the newest issues, which a model may be asked about
        self._model_failures: Counter[str] = Counter()
        self.agreement = Agreement[IssueRow](rules)
        self.timeline = Timeline()
        self._groups: Counter[str] = Counter()
        self._categorised: set[str] = set()
        self._topics: Counter[str] = Counter()

    def add(self, issue: IssueRow, plan: Plan) -> str:
        """Returns the name of the issue's group."""
        is_tie = plan.category and not plan.signature
        group = f"{plan.category} (a tie, so no cause)" if is_tie else caption(plan)
        self._groups[group] += 1
        self._topics.update(plan.topics)
        if plan.category:
            self._categorised.add(group)
        self.shares.add(plan)
        if issue.labels is not None:
            self.agreement.add(issue, plan, issue.labels)
        if filed := issue.thread.created_at:
            self.timeline.add(filed.date(), [group, *plan.topics] if plan.signature else plan.topics)
        return group

    def add_choice(self, plan: Plan, by_rules: Plan | None) -> None:
        """Counts who chose the reply. `by_rules` is None unless the issue was offered to a model."""
        self.by_rules.add(by_rules or plan)
        self._offered += bool(by_rules)
        if by_rules and plan.compared:
            self.with_model.add(plan)
            self.without_model.add(by_rules)
        elif plan.model_failure:
            self._model_failures[plan.model_failure] += 1

    @property
    def model_note(self) -> str:
        """Says how many issues the model answered, and why it didn't answer the rest."""
        answered, failed = self.with_model.total, self._model_failures.total()
        notes = [f"The model answered {answered:,} of the newest {counted(self._offered, 'issue')}."]
        if unasked := self._offered - answered - failed:
            notes.append(f"It was not asked about {unasked:,}.")
        for reason, count in self._model_failures.most_common(3):
            notes.append(f"The rules chose for {count:,}, since {reason}.")
        return " ".join(notes) if self._offered else ""

    @property
    def comparison(self) -> list[tuple[str, int, int]]:
        """How many of the issues that the model answered get each kind of help, without it and with it."""
        before, after = self.without_model, self.with_model
        kinds = ((str(it), before.counts[it], after.counts[it]) for it in before.counts if it.is_help)
        return [("help", before.helped, after.helped), *kinds] if after.total else []

    @property
    def listed(self) -> int:
        return self._groups.total()

    @property
    def groups(self) -> list[Line]:
        order = sorted(self._groups, key=lambda it: (it not in self._categorised, -self._groups[it], it))
        return [Line(name, self._groups[name], self.timeline.trend(name)) for name in order]

    @property
    def topics(self) -> list[Line]:
        return [Line(name, count, self.timeline.trend(name)) for name, count in self._topics.most_common()]

    def tables(self) -> Iterator[Table]:
        yield self._table("Signature", self.groups, has_footer=True)
        if self._topics:
            yield self._table("Topic", self.topics, has_footer=False)
        if scores := self.agreement.scores:
            table = Table("Label", box=None)
            for heading in ("Agreed", "Only ours", "Only theirs"):
                table.add_column(heading, overflow="fold")
            for score in scores:
                only_ours = _to_read(score.only_ours) if score.theirs else f"{score.ours:,}"
                cells = score.label, f"{score.agreed.count:,}", only_ours, _to_read(score.only_theirs)
                table.add_row(*map(Text, cells))
            yield table
        if self.total:
            shares, heading = self.by_rules, "By the rules, would get" if self._offered else "Would get"
            table = Table(heading, *(Column(it, justify="right") for it in ("Issues", "Share")), box=None)
            helpful = ((f"  {kind}", count) for kind, count in shares.counts.items() if kind.is_help)
            others = ((kind, count) for kind, count in shares.counts.items() if not kind.is_help)
            for name, count in [("help", shares.helped), *helpful, *others]:
                table.add_row(name, f"{count:,}", f"{count / self.total:.1%}")
            yield table
        if self.comparison:
            total = self.with_model.total
            columns = (Column(heading, justify="right") for heading in ("Without the model", "With it"))
            table = Table(f"Of the {total:,} that the model answered", *columns, box=None)
            for name, *counts in self.comparison:
                table.add_row(name, *(f"{count:,} ({count / total:.1%})" for count in counts))
            yield table

    def _table(self, heading: str, lines: list[Line], *, has_footer: bool) -> Table:
        table = Table(box=None, show_footer=has_footer)
        table.add_column(heading, "All", overflow="fold")
        table.add_column("Issues", f"{self.total:,}", justify="right")
        table.add_column("Share", justify="right")
        if span := any(line.trend for line in lines) and self.timeline.span:
            table.add_column(f"Since {span[0]:%Y-%m}", no_wrap=True)
        for name, count, trend in lines:
            history = [trend.sparkline + " stopped" * trend.has_stopped] if trend else []
            table.add_row(name, f"{count:,}", f"{count / self.total:.1%}", *history)
        return table


def _to_read(sample: Sample[IssueRow]) -> str:
    named, more = sample.issues[:_MOST_NAMED], " …" * (sample.count > _MOST_NAMED)
    names = (f"#{it.thread.number}" if it.thread.number else one_line(it.name, 30) for it in named)
    return f"{sample.count:,} ({' '.join(names)}{more})" if sample.count else "0"
