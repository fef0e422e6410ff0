"""`ml-triage lint`: validates rule files and runs their examples."""

from pathlib import Path

from bot.cli.failure import model_settings, naming_file_errors, require_folder, say_what_is_untried
from bot.disk import PACK, load_rules
from bot.review.compare import counted
from bot.review.lint import lint
from bot.rules import Problem, Rules, RulesError


def run(folder: Path | None) -> None:
    require_folder(folder)
    own = None if folder and folder.resolve() == PACK else folder
    try:
        with naming_file_errors(own or PACK):
            rules = load_rules(own, trust_pack=own is not None)
        problems = _lint(rules, built_in=own is None)
    except RulesError as error:
        problems = list(error.problems)
    if problems:
        print(*sorted(problems), sep="\n")
        raise SystemExit(1)
    signatures = sum(rule.is_built_in == (own is None) for rule in rules.signatures.values())
    topics = sum(rule.is_built_in == (own is None) for rule in rules.topics.values())
    checked = [counted(signatures, "signature"), *([counted(topics, "topic")] if topics else [])]
    print(f"No problems in {' and '.join(checked)}.")


def _lint(rules: Rules, *, built_in: bool) -> list[Problem]:
    settings = model_settings() if rules.needing_a_model else None
    say_what_is_untried(rules, has_model=bool(settings))
    if not settings or rules.settings.model is False:
        return lint(rules, built_in=built_in)
    from bot.cli.model import Model  # it brings aiohttp, which is slow to import

    model = Model(settings, None)
    problems = lint(rules, built_in=built_in, ask=model.ask)
    model.report_failures()
    return problems
