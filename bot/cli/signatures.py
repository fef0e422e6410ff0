"""`ml-triage signatures`: lists the signatures or the topics, or shows one."""

from pathlib import Path

from bot.cli.failure import fail, rules_from
from bot.decide.reason import Reason
from bot.review.lint import try_example, worded_reply
from bot.rules import Rule, Rules
from bot.rules.problems import unknown


def run(wanted: str | None, config: Path | None) -> None:
    rules = rules_from(config)
    wanted = wanted and wanted.lower()
    topics = {f"topics/{name}": rule for name, rule in sorted(rules.topics.items())}
    listed = {it.id: it.signature.title for it in rules.enabled if wanted in (None, it.category)}
    if wanted and wanted in rules.signatures:
        _show(rules.signatures[wanted], rules)
    elif wanted in topics:
        print(f"# {wanted}\n{topics[wanted].document.text.strip()}")
    elif wanted == "topics":
        for name, topic in topics.items():
            route = rules.routes.get(topic.name)
            print(f"{name:<24}  {f'label: {route.label}' if route else 'off'}")
    elif wanted and not listed:
        fail(unknown("signature", wanted, [*rules.signatures, *topics]))
    else:
        width = max(map(len, listed), default=0)
        for name, title in sorted(listed.items()):
            print(f"{name:<{width}}  {title}")


def _show(rule: Rule, rules: Rules) -> None:
    plan = try_example(rule, rules)
    to = "where a model picks it" if rule.signature.applies_to else "to its first example"
    print(f"# {rule.id}\n{rule.document.text.strip()}\n\n{'-' * 72}\nThe reply {to}:\n")
    print(worded_reply(plan) or "(no comment)")
    if plan.reason is Reason.ADVICE_WITHHELD:
        print(f"\nIt would not be posted: {plan.explanation}")
    print(f"\nLabels: {', '.join(plan.label_names) or 'none'}")
