"""What commands print for an issue. The keys of the JSON are public."""

from datetime import UTC
from typing import Any

from bot.decide.plan import Plan


def as_json(issue_id: object, plan: Plan) -> dict[str, Any]:
    analysis = plan.analysis
    assert analysis
    evidence = analysis.evidence if plan.category else ()
    return {
        "id": issue_id,
        "category": plan.category,
        "signature": plan.signature,
        "confidence": analysis.confidence if plan.signature else None,
        "evidence": [{"line": line, "text": text[:1000]} for line, text in evidence],
        "error": analysis.error.text if analysis.error else None,
        "versions": analysis.versions,
        "asks": list(plan.asks),
        "labels": plan.label_names,
        "comment": plan.comment,
        "sections": list(plan.sections),
        "similar": list(plan.similar),
        "related": list(plan.related),
        "fix": _fix(plan),
        "topics": list(plan.topics),
    }


def _fix(plan: Plan) -> dict[str, object] | None:
    if not (plan.comment and plan.pointer and (date := plan.pointer.comment_date)):
        return None
    return {"issue": plan.pointer.references[0], "created_at": f"{date.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}"}
