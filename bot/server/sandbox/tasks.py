"""The tasks that the handlers send to a worker, besides the loop's own in `bot.triage.tasks`."""

from collections.abc import Mapping, Sequence

from bot.decide.gathering import SavedIssues
from bot.github.folder import OWNERS, ROOT, Files
from bot.history.links import CloseIssues
from bot.reply.marker import digest
from bot.review.lint import lint
from bot.review.verdict import Verdict, describe_replies, judge_effect
from bot.rules import Problem, Rules, RulesError
from bot.thread import Thread
from bot.triage.tasks import pack, rules_from, usable_rules


def diagnosis_digest(files: Files) -> str:
    """Returns a digest of all that decides which errors are explained. The mode and the topics don't."""
    settings = usable_rules(files).settings
    others = ("config.", "topics/", OWNERS, ROOT)
    deciding = (text.decode(errors="replace") for path, text in files if not path.lower().startswith(others))
    return digest(*deciding, str(settings.package), *settings.disable)


def lint_change(before: Files, after: Files) -> tuple[list[Problem], str]:
    """Returns the problems of the new files, and the replies of the signatures that changed."""
    try:
        rules = rules_from(after)
    except RulesError as error:
        return list(error.problems), ""
    return lint(rules, built_in=False), describe_replies(_or_pack(before), rules)


def effect_of(
    before: Files, after: Files, threads: Sequence[Thread], close: Mapping[int, CloseIssues]
) -> Verdict:
    """`close` has what history found for each of the threads, by its number."""
    saved = SavedIssues(lambda thread: close.get(thread.number or 0))
    return judge_effect(threads, _or_pack(before), usable_rules(after), saved)


def _or_pack(files: Files) -> Rules:
    """A change that mends a broken config.yaml is compared with the pack."""
    try:
        return rules_from(files)
    except RulesError:
        return pack()
