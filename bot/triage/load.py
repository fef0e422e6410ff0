"""The loop's first step: reads an issue, and works out where the bot left off."""

import time
from dataclasses import replace
from typing import NamedTuple

from bot.decide.state import CommandComment, IssueState
from bot.github.answers import maintainers_marks
from bot.github.client import REQUEST_SECONDS, Client, Missing, Unconfirmed
from bot.github.issue import Address, Issue, read_comment, read_issue
from bot.github.roles import may_triage, with_known_roles
from bot.reply.commands import Command, read_command, split_command
from bot.reply.marker import read_marker, strip_marker
from bot.thread import Thread
from bot.triage.events import IssueEvent
from bot.triage.record import Record, RecordStore


class LoadedIssue(NamedTuple):
    issue: Issue
    record: Record
    state: IssueState


async def load_issue(client: Client, event: IssueEvent, records: RecordStore) -> LoadedIssue:
    stored = await records.load()
    record = stored or Record()
    issue = await _read_with_command(client, event)
    _require_event_to_show(event, issue)
    state = _with_last_decision(IssueState(issue.thread), issue, record)
    given = await _read_command(client, issue, event, last=state.last_marker.command)
    marks = await maintainers_marks(client, issue.address.home, issue.thread.comments)
    answer_id = marks[-1].comment_id if marks else None
    is_invited = bool(given and given.id == event.command)
    # The bot only suspects that its comment was posted and deleted, and a maintainer says to try again.
    is_again = is_invited and given and given.command is Command.AGAIN
    is_retried = is_again and not (record.comment or issue.own_comment)
    state = replace(
        state,
        thread=_without_commands(with_known_roles(client, event.address.home, issue.thread)),
        own_text=issue.own_comment.body if issue.own_comment else "",
        command_comment=given,
        answer_id=answer_id,
        is_answer_new=answer_id == event.command,
        is_just_opened=event.opened,
        is_old=not (stored or issue.own_comment or event.opened or is_invited),
        is_open=issue.is_open,
        is_too_long=issue.is_too_long,
        is_overruled=state.is_overruled and not is_retried,
        labels=issue.labels,
        shadow=record.shadow,
    )
    return LoadedIssue(issue, record, state)


async def load_report(client: Client, address: Address) -> IssueState:
    """Reads as much of an issue as its entry in history depends on."""
    issue = await read_issue(client, address)
    own = issue.own_comment.body if issue.own_comment else ""
    return IssueState(_without_commands(issue.thread), read_marker(own), own_text=own)


async def _read_with_command(client: Client, event: IssueEvent) -> Issue:
    """`/triage wrong` works on a thread of any length, but only a maintainer can have all of it read."""
    issue = await read_issue(client, event.address)
    if not (issue.is_too_long and event.command):
        return issue
    given = await read_comment(client, event.address, event.command)
    is_stop = read_command(given.body) is Command.WRONG
    if is_stop and await may_triage(client, event.address.home, given.author, afresh=True):
        issue = await read_issue(client, event.address, to_the_end=True)
    return replace(issue, thread=replace(issue.thread, comments=(given,)))


def _require_event_to_show(event: IssueEvent, issue: Issue) -> None:
    """A webhook can arrive before the replica that answers the API has its change."""
    comment = event.comment or event.command
    if comment and comment not in issue.comment_ids and not issue.is_too_long:
        raise Missing(f"comment {comment} is not listed")
    updated_at = issue.thread.status.updated_at
    if event.updated_at and updated_at and updated_at.timestamp() < event.updated_at:
        raise Missing("the issue doesn't show the event's change")


async def _read_command(client: Client, issue: Issue, event: IssueEvent, last: int) -> CommandComment | None:
    """The newest command that counts: the event's own, or a `/triage wrong` that has not been obeyed.

    That one holds from the moment it is given, even if its own job is still waiting, or was lost.
    """
    home = event.address.home
    for comment in reversed(issue.thread.comments):
        command, is_events = read_command(comment.body), comment.id == event.command
        counts = is_events or (command is Command.WRONG and comment.id > last)
        if command and counts and await may_triage(client, home, comment.author, afresh=is_events):
            return CommandComment(command, comment.id)
    return None


def _without_commands(thread: Thread) -> Thread:
    """A command is neither a maintainer's reply nor part of the report."""
    comments = (replace(comment, body=split_command(comment.body)[1]) for comment in thread.comments)
    return replace(thread, comments=tuple(comment for comment in comments if comment.body))


def _with_last_decision(state: IssueState, issue: Issue, record: Record) -> IssueState:
    """Adds the bot's last marker and comment, and whether a person has overruled that comment since."""
    own = issue.own_comment
    if own is None:
        if record.posting_at and (wait := record.posting_at + REQUEST_SECONDS - time.time()) > 0:
            raise Unconfirmed("the comment may have been stored, and not show yet", wait=wait)
        # GitHub doesn't say whose comment was deleted, so any deletion after an unanswered post may be ours.
        is_deleted = bool(record.comment or (record.posting_at and issue.deletions > record.deletions))
        return replace(state, marker=record.marker, is_overruled=is_deleted)

    # The record is the newer of the two, unless a crash came between writing the comment and the record.
    text = strip_marker(own.body)
    markers = [marker for marker in (record.marker, read_marker(own.body)) if marker]
    intact = next((marker for marker in markers if marker.describes(text)), None)
    if intact and not own.is_hidden:
        return replace(state, marker=intact, comment=text, comment_id=own.id)
    return replace(state, marker=next(iter(markers), None), is_overruled=True)
