"""What a signature's placeholders stand for in one report."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.report import Report
from bot.report.memory import format_size
from bot.rules.rules import Rules


class Values(NamedTuple):
    report: Report
    rules: Rules
    lookup: Mapping[str, str]
    groups: tuple[tuple[str, str], ...] = ()

    def with_groups(self, groups: tuple[tuple[str, str], ...]) -> "Values":
        return self._replace(groups=self.groups + groups) if groups else self

    def get(self, name: str) -> str | None:
        kind, _, rest = name.partition(".")
        if kind in self.lookup and rest:
            key = self.get(self.lookup[kind])
            row = self.rules.tables[kind].row(key) if key else None
            return row[rest] if row else None
        if kind == "memory" and rest:
            return format_size(self.report.memory[rest]) if rest in self.report.memory else None
        if kind == "version" and rest:
            return self.report.version(self.rules.package(rest))
        symbol = self.report.symbol
        found = {"symbol": symbol and symbol.name, "library": self.report.library, **dict(self.groups)}
        return found.get(name)

    @staticmethod
    def is_from_reporter(name: str) -> bool:
        return "." not in name or name.startswith("version.")
