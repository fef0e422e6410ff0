"""A row for each issue that the bot follows."""

import json
from dataclasses import dataclass

from pydantic import TypeAdapter
from sqlalchemy.exc import IntegrityError

from bot.choose.choices import Choices
from bot.decide.state import ShadowState
from bot.github.issue import Address
from bot.reply.marker import parse_marker
from bot.store.database import Database
from bot.store.tables import issues, key_of
from bot.triage.record import Record, RecordStore

_CHOICES = TypeAdapter(Choices)
_SHADOW = TypeAdapter(ShadowState)


class Overtaken(Exception):
    """Another job is at work on the issue: a command, or this job in a process that presumed ours dead."""


@dataclass
class StoredRecords(RecordStore):
    """Loads and saves one issue's record, for one run of the loop."""

    database: Database
    installation: int
    address: Address
    _revision: int = 0

    async def load(self) -> Record | None:
        for row in await self.database.read(issues.select().filter_by(**key_of(self.address))):
            self._revision = row.revision
            marker = parse_marker(row.marker) if row.marker else None
            shadow = _SHADOW.validate_json(row.rehearsal) if row.rehearsal else None
            choices = _CHOICES.validate_json(row.choices) if row.choices else None
            self.stored = Record(marker, row.comment, row.posting_at, row.deletions, shadow, choices)
        return self.stored

    async def save(self, record: Record) -> None:
        if record == self.stored:
            return
        key = key_of(self.address)
        update = issues.update().filter_by(**key, revision=self._revision)
        statement = (update if self._revision else issues.insert().values(key)).values(
            installation=self.installation,
            revision=self._revision + 1,
            marker=record.marker.to_json() if record.marker else None,
            comment=record.comment,
            posting_at=record.posting_at,
            deletions=record.deletions,
            rehearsal=_to_json(record.shadow) if record.shadow else None,
            choices=_CHOICES.dump_json(record.choices, by_alias=True).decode() if record.choices else None,
        )
        try:
            changed = await self.database.write(statement)
        except IntegrityError:
            changed = 0
        if not changed:
            raise Overtaken(f"another process has changed the record of {self.address}")
        self._revision += 1
        self.stored = record


def _to_json(shadow: ShadowState) -> str:
    fields = {"v": shadow.v} | _SHADOW.dump_python(shadow, exclude_defaults=True)
    fields["marker"] = shadow.marker.to_dict()  # with its version
    return json.dumps(fields, separators=(",", ":"))
