"""The page that `replay --html` writes: one file, with no script and nothing to fetch."""

import re
from collections import Counter, defaultdict
from dataclasses import replace
from html import escape
from pathlib import Path
from typing import NamedTuple

from markupsafe import Markup

from bot.cli.failure import fail, naming_file_errors
from bot.cli.history import Replayed
from bot.cli.issues import IssueRow
from bot.cli.result import as_json
from bot.cli.summary import Summary
from bot.decide.plan import Plan
from bot.reply.preview import with_code
from bot.thread import State
from bot.workshop.shares import Kind

SHOWN_LENGTH = 2000  # characters of each issue's body

_OPENING = '<!doctype html>\n<html lang="en" data-generator="ml-triage">'


# A reference to an issue, or else a piece of HTML in which GitHub would not look for one.
_REFERENCE = re.compile(r"<(code|a)\b.*?</\1>|<[^>]*>|(?<![\w&])#(\d{1,10})\b", re.DOTALL)


class PageEntry(NamedTuple):
    """An issue on the page. Only one that has a card keeps its body and its plans."""

    issue: IssueRow
    anchor: str
    group: str
    kind: Kind
    why: str
    labels: list[str]
    topics: dict[str, str]  # each with the start of the line that shows it
    related: tuple[int, ...]
    plans: list[Plan]

    @property
    def is_duplicate(self) -> bool:
        """Whether maintainers closed the issue as a duplicate, or closed it with a label that says so."""
        state = self.issue.thread.status.state
        has_label = any(re.fullmatch(r"(.*[:/]|\W*)\s*duplicated?\W*", it) for it in self.issue.labels or ())
        return state is State.DUPLICATE or (has_label and state in (State.COMPLETED, State.NOT_PLANNED))


class Page:
    def __init__(self, path: Path) -> None:
        self.check(path)
        self._path = path
        self._entries: list[PageEntry] = []
        self._issues: dict[tuple[str, int | None], IssueRow] = {}  # that replies may link

    @staticmethod
    def check(path: Path) -> None:
        """Fails at once if the page can't be written, so that a long replay isn't lost at its end."""
        with naming_file_errors(path):
            is_new = not path.exists()
            with path.open("a+", encoding="utf-8", errors="replace") as file:
                file.seek(0)
                if file.read(len(_OPENING)) not in ("", _OPENING):
                    fail(f"{path}: exists, and is not a page that replay wrote; choose another name")
            if is_new:
                path.unlink()

    def note(self, issue: IssueRow) -> None:
        """Remembers every issue, since a reply may link one that `--against` leaves out."""
        self._issues[issue.repository, issue.thread.number] = _without_body(issue)

    def add(self, group: str, replayed: Replayed) -> None:
        issue, plans = replayed.issue, replayed.plans
        now, kind = plans[0], Kind.of(plans[0])
        if not (kind.is_help or plans[1:]):
            issue, plans = _without_body(issue), []
        anchor, labels = f"issue-{len(self._entries)}", now.label_names
        shown = now.analysis.topics if now.analysis else {}
        topics = {topic: "".join(line.text[:300] for line in shown[topic][:1]) for topic in now.topics}
        entry = PageEntry(issue, anchor, group, kind, now.explanation, labels, topics, now.related, plans)
        self._entries.append(entry)

    def write(self, summary: Summary, against: Path | None) -> None:
        import jinja2  # only here, so that a replay without a page starts sooner

        environment = jinja2.Environment(
            loader=jinja2.PackageLoader("bot.cli"), autoescape=True, trim_blocks=True, lstrip_blocks=True
        )
        environment.filters["with_code"] = lambda reason: Markup(with_code(reason))
        entries = sorted(self._entries, key=lambda entry: -_filed(entry.issue))
        groups, topics = defaultdict(list), defaultdict(list)
        for entry in entries:
            groups[entry.group].append(entry)
            for topic in entry.topics:
                topics[topic].append(entry)
        names = {it.repository: it.thread.repository or Path(it.file).name for it in self._issues.values()}
        page = environment.get_template("replay.html").stream(
            summary=summary,
            names=list(names.values()),
            entries=entries,
            cards=_most_useful_first([entry for entry in entries if entry.plans]),
            groups=groups,
            topics=topics,
            reply=self._reply,
            still_open=self._still_open,
            shown_length=SHOWN_LENGTH,
            against=against,
            as_json=as_json,
        )
        with naming_file_errors(self._path), self._path.open("w", encoding="utf-8", errors="replace") as file:
            file.writelines(page)

    def _linked(self, issue: IssueRow, plan: Plan) -> dict[int, IssueRow]:
        return {number: self._issues[issue.repository, number] for number in plan.related}

    def _reply(self, issue: IssueRow, plan: Plan) -> str:
        """The comment as HTML, with the title of each issue that it links."""
        from bot.reply.preview import as_html

        linked = self._linked(issue, plan)

        def titled(found: re.Match[str]) -> str:
            if not (other := found[2] and linked.get(int(found[2]))):
                return found[0]
            address = f' href="{escape(other.url)}" rel="noreferrer"' if other.url else ""
            return f'<a class="issue"{address}>{found[0]} <cite>{escape(other.thread.title)}</cite></a>'

        return _REFERENCE.sub(titled, as_html(plan.comment or ""))

    def _still_open(self, issue: IssueRow, plan: Plan) -> list[IssueRow]:
        """The linked issues that were open when this one was filed."""
        filed, linked = issue.thread.created_at, self._linked(issue, plan).values()
        return [other for other in linked if filed and other.thread.status.as_of(filed) is State.OPEN]


def _most_useful_first(entries: list[PageEntry]) -> list[PageEntry]:
    """Takes turns among the signatures, so that a common one doesn't fill the first screens."""

    def doubts(entry: PageEntry) -> tuple[bool, ...]:
        plan = entry.plans[0]
        is_sure = plan.signature and plan.analysis and plan.analysis.confidence == "sure"
        return not (entry.is_duplicate and entry.related), not is_sure, not entry.related, bool(plan.asks)

    turns: Counter[tuple[Kind, str]] = Counter()
    ranks: dict[str, tuple[int, int]] = {}
    for entry in sorted(entries, key=doubts):
        turns[entry.kind, entry.group] += 1
        ranks[entry.anchor] = turns[entry.kind, entry.group], len(ranks)
    return sorted(entries, key=lambda entry: ranks[entry.anchor])


def _filed(issue: IssueRow) -> float:
    return issue.thread.created_at.timestamp() if issue.thread.created_at else 0


def _without_body(issue: IssueRow) -> IssueRow:
    return issue._replace(thread=replace(issue.thread, body=""))
