"""The label that stands for a category, or for a request."""

from dataclasses import dataclass

from bot.rules import Rules

NEEDS_INFO = "needs-info"
_OTHER_CATEGORY = "c5def5", "A known kind of failure"
_TOPIC = "ededed", "A topic that ml-triage recognises"


@dataclass(frozen=True)
class Label:
    name: str
    colour: str  # six hex digits, used only where the repository lacks the label
    description: str


def label_for(category: str, rules: Rules) -> Label | None:
    """Returns None if config.yaml maps the category to `none`."""
    name = rules.settings.labels.get(category, category)
    if name.lower() == "none":
        return None
    known = rules.categories.get(category)
    return Label(name, known.colour, known.description) if known else Label(name, *_OTHER_CATEGORY)


def labels_for(category: str, rules: Rules) -> tuple[Label, ...]:
    """Returns the category's label, if it has one, as a section holds it."""
    return (label,) if (label := label_for(category, rules)) else ()


def label_for_topic(topic: str, rules: Rules) -> Label | None:
    """Returns None if the topic's label is `none`."""
    name = rules.routes[topic].label or topic
    return None if name.lower() == "none" else Label(name, *_TOPIC)
