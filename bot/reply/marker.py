"""The marker: the bot's last decision about an issue, hidden in its comment and kept in its record.

Markers outlive releases. A new field needs a default, and any other change needs a new version.
"""

import hashlib
import json
import re
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, TypeAdapter, ValidationError

from bot.reply.label import Label
from bot.reply.section import Role

# The role and the source of each of the `parts` in a marker of version 1.
_PARTS = {
    "mention": ("mention", ""),
    "answer": ("answer", "related"),
    "cause": ("answer", "signatures"),
    "seen": ("link", "related"),
    "note": ("aside", "signatures"),
    "earlier": ("folded", "signatures"),
    "cc": ("routing", "topics"),
}

_MARKER = re.compile(r"^<!-- ml-triage (\{.*\}) -->\r?$", re.MULTILINE)


@dataclass(frozen=True)
class Part:
    """A section of the comment. The marker holds its place, and none of its text."""

    name: str
    role: Role
    span: tuple[int, int]
    source: str = ""
    subject: str = ""
    references: tuple[int, ...] = ()
    is_ticked: bool = False


@dataclass(frozen=True)
class Marker:
    v: Literal[2] = 2
    report: str = ""  # a digest of the reporter's text
    follow_ups: int = 0  # how many comments that included
    quoted: tuple[str, ...] = ()  # digests of what the reporter quoted from other people's comments
    signature: str | None = None
    declined: tuple[str, ...] = ()  # other signatures that matched, and whose advice was not posted

    comment: str = ""  # a digest of the bot's own text
    sections: tuple[Part, ...] = ()  # in the comment's order
    answered: tuple[str, ...] = ()  # requests that no longer call for `needs-info`
    has_mentioned: bool = False
    notified: tuple[str, ...] = ()  # whom topics have mentioned, in lower case

    section_labels: tuple[Label, ...] = ()  # the category's comes first
    needs_info: Label | None = None
    topics: dict[str, Label | None] = field(default_factory=dict)  # by the subject of each routing section
    dropped: tuple[str, ...] = ()  # labels that the bot has taken back, in lower case

    picks: dict[str, str] = field(default_factory=dict)  # a model's, as in `Choices`
    command: int = 0  # the id of the comment with the last command that was obeyed
    is_withdrawn: bool = False

    @property
    def labels(self) -> tuple[Label, ...]:
        """Topics may share a label, with each other or with a category."""
        labels: dict[str, Label] = {}
        for label in filter(None, (*self.section_labels, self.needs_info, *self.topics.values())):
            labels.setdefault(label.name.lower(), label)
        return tuple(labels.values())

    @property
    def asks(self) -> tuple[str, ...]:
        """The details that the comment still requests."""
        return tuple(it.subject for it in self.sections if it.role is Role.REQUEST and not it.is_ticked)

    @property
    def only_notifies(self) -> bool:
        """The comment mentions a topic's people, and tells the reporter nothing."""
        return {part.role for part in self.sections} == {Role.ROUTING}

    def describes(self, comment: str) -> bool:
        return self.comment == digest(comment)

    def after(self, rewrite: Callable[[str], str], comment: str) -> "Marker":
        """Returns the marker for the comment as `rewrite` leaves it, which must work line by line."""

        def moved(part: Part) -> Part:
            start, end = (len(rewrite(comment[:offset])) for offset in part.span)
            return replace(part, span=(start, end))

        return replace(self, sections=tuple(map(moved, self.sections)))

    def to_dict(self) -> dict[str, Any]:
        fields: dict[str, Any] = _SCHEMA.dump_python(self, exclude_defaults=True)
        return {"v": self.v} | fields

    def to_json(self) -> str:
        # Without a ">", nothing in it can end an HTML comment.
        return json.dumps(self.to_dict(), separators=(",", ":")).replace(">", "\\u003e")


def _upgraded(fields: Any) -> Any:
    """Converts a marker of version 1. Validation then accepts or refuses anything else."""
    try:
        return _from_version_1(fields) if fields.get("v", 1) == 1 else fields
    except (AttributeError, LookupError, TypeError):
        return fields


def _from_version_1(fields: dict[str, Any]) -> dict[str, Any]:
    parts, related = fields.get("parts", {}), fields.get("related", [])
    answered = int("answer" in parts)  # the issue with the quoted answer stood first
    references = {"answer": related[:answered], "seen": related[answered:]}
    sections = [
        {"name": name, "role": role, "source": source, "span": parts[name]}
        | {"references": references.get(name, [])}
        for name, (role, source) in _PARTS.items()
        if name in parts
    ]
    sections += (
        {"name": "requests", "role": "request", "source": "details", "span": span, "subject": detail}
        for detail, span in fields.get("requests", {}).items()
    )
    labels = [fields["category"]] if fields.get("category") else []
    sections.sort(key=lambda section: section["role"] == "routing")
    return fields | {"v": 2, "sections": sections, "section_labels": labels}


StoredMarker = Annotated[Marker, BeforeValidator(_upgraded)]  # of this version or an earlier one

_SCHEMA: TypeAdapter[Marker] = TypeAdapter(StoredMarker)
parse_marker = _SCHEMA.validate_json


def digest(*texts: str) -> str:
    """Ignores what GitHub's editor changes by itself: line ends, and space at either end."""
    plain = json.dumps([text.replace("\r\n", "\n").strip() for text in texts])
    return hashlib.sha256(plain.encode()).hexdigest()[:16]


def stamp(comment: str, marker: Marker) -> str:
    return f"{comment}\n\n<!-- ml-triage {marker.to_json()} -->"


def is_marked(body: str) -> bool:
    return _MARKER.search(body) is not None


def strip_marker(body: str) -> str:
    return _MARKER.sub("", body).replace("\r\n", "\n").strip()


def read_marker(body: str) -> Marker | None:
    """None if it is missing, damaged, or of a later version."""
    try:
        return parse_marker(_MARKER.findall(body)[-1])
    except (IndexError, ValidationError):
        return None
