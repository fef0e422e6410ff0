"""When a model is asked, and when its last answer stands instead."""

from bot.choose.choices import Choices
from bot.decide.first_reply import is_skipped
from bot.decide.state import IssueState
from bot.reply.commands import Command
from bot.reply.marker import digest
from bot.rules import Rules

_FEW_WORDS = 25  # words in a comment such as "Thanks, I'll try that"


def standing_choices(state: IssueState, rules: Rules) -> Choices | None:
    """Returns the answer that holds for the report as it is now, so that the model is not asked twice."""
    if not (state.has_model or state.last_marker.picks):
        return None
    if state.choices and state.choices.asked_about == asked_about(state):
        return state.choices
    return Choices(picks=state.last_marker.picks) if _adds_nothing(state, rules) else None


def may_ask(state: IssueState, rules: Rules) -> bool:
    """Whether the report may be sent, and an answer could change what the bot writes."""
    if not state.has_model:
        return False
    settings, thread = rules.settings, state.thread
    is_allowed = not thread.is_private if settings.model is None else settings.model
    stands = state.is_overruled or state.is_with_maintainer or (state.comment and settings.mode == "labels")
    was_shadowed = state.shadow and settings.mode != "shadow" and not (state.command or state.comment)
    is_left_alone = not state.is_open or is_skipped(thread, settings) or stands or was_shadowed
    return is_allowed and not is_left_alone


def asked_about(state: IssueState) -> str:
    given = state.command_comment if state.command is Command.AGAIN else None
    return digest(state.report_digest, str(given.id if given else state.last_marker.command))


def _adds_nothing(state: IssueState, rules: Rules) -> bool:
    """Whether the reporter has only added a few words, with no error or code, since the last decision."""
    thread, last = state.thread, state.last_marker
    before, since = thread.follow_ups[: last.follow_ups], thread.follow_ups[last.follow_ups :]
    if not state.is_follow_up or digest(thread.title, thread.body, *before) != last.report:
        return False
    unquoted = "\n".join(line for text in since for line in text.split("\n") if not line.startswith(">"))
    added = rules.read("", (unquoted,))
    is_long = max(len(added.whole.text.split()), len(added.whole.text.encode()) // 8) > _FEW_WORDS
    return not (is_long or added.error or added.has_code)
