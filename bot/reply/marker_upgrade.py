"""Reads a marker of version 1, which had a field for each kind of section and of label."""

from typing import Any

# The role and the source of each of its `parts`.
_PARTS = {
    "mention": ("mention", ""),
    "answer": ("answer", "related"),
    "cause": ("answer", "signatures"),
    "seen": ("link", "related"),
    "note": ("aside", "signatures"),
    "earlier": ("folded", "signatures"),
    "cc": ("routing", "topics"),
}


def upgraded(fields: Any) -> Any:
    """Anything that is not a sound marker of version 1 is left for validation to accept or refuse."""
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
