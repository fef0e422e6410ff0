"""Compatibility tables: CSV files whose first column is the key."""

import csv
import io
import re
from dataclasses import dataclass

from bot.report.versions import release
from bot.rules.problems import Problem, RulesError


@dataclass(frozen=True)
class Table:
    columns: tuple[str, ...]
    rows: dict[str, dict[str, str]]

    def row(self, key: str) -> dict[str, str] | None:
        """A path falls back to its name, and a version to its series. No row means unknown."""
        key = key.lower()
        numbers = [str(number) for number in release(key)]
        series = [".".join(numbers[:length]) for length in range(len(numbers), 0, -1)]
        return next(filter(None, map(self.rows.get, (key, re.split(r"[/\\]", key)[-1], *series))), None)


def parse_table(file: str, text: str, replaces: Table | None = None) -> Table:
    # Spreadsheets in many countries save CSV with semicolons.
    delimiter = max(",;\t", key=text.lstrip().partition("\n")[0].count)
    lines = io.StringIO(text, newline=None)
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)
    try:
        records = [(reader.line_num, [*map(str.strip, cells)]) for cells in reader if "".join(cells).strip()]
    except csv.Error as error:
        raise RulesError(Problem(file, reader.line_num, f"not valid CSV: {error}")) from None
    if not records or len(records[0][1]) < 2:
        raise RulesError(Problem(file, 1, "the first row must name two or more columns, separated by commas"))
    columns = tuple(name.lower() for name in records[0][1])
    if replaces and (columns[0] != replaces.columns[0] or not set(columns).issuperset(replaces.columns)):
        message = f"replaces a built-in table, so its first row must name {', '.join(replaces.columns)}"
        raise RulesError(Problem(file, records[0][0], message))
    rows: dict[str, dict[str, str]] = {}
    for line, cells in records[1:]:
        if len(cells) != len(columns):
            message = f"{len(cells)} cells, but the first row names {len(columns)} columns"
            raise RulesError(Problem(file, line, message))
        if cells[0].lower() in rows:
            raise RulesError(Problem(file, line, f"`{cells[0]}` has a row already"))
        rows[cells[0].lower()] = dict(zip(columns, cells, strict=True))
    return Table(columns, rows)
