"""The repositories that a query may read. Every query behind a page requires one."""

from dataclasses import dataclass
from typing import Any

import sqlalchemy as sa


@dataclass(frozen=True)
class Scope:
    ids: frozenset[int] | None  # None only in `EVERYTHING`

    def covers(self, column: sa.ColumnElement[Any]) -> sa.ColumnElement[bool]:
        if self.ids is None:
            return sa.true()
        # The ids are written into the statement, since there may be more of them than it can have parameters.
        return column.in_(sa.bindparam(None, sorted(self.ids), expanding=True, literal_execute=True))


EVERYTHING = Scope(None)  # the operator's, which also has the rows that belong to no one repository


def only(*repositories: int) -> Scope:
    return Scope(frozenset(repositories))
