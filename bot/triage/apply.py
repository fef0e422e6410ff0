"""The loop's last step: carries out a plan. It writes the comment, then the record, then everything else."""

import time
from dataclasses import replace

from bot.decide.plan import AcknowledgeCommand, AddLabels, EditComment, Plan, PostComment, RemoveLabel
from bot.decide.reason import Reason
from bot.github import writes
from bot.github.client import Client, RateLimited, Refused
from bot.github.issue import Issue
from bot.triage.record import Record, RecordStore


async def apply(plan: Plan, issue: Issue, record: Record, client: Client, records: RecordStore) -> None:
    posted = None
    for write in plan.writes:
        match write:
            case PostComment(body):
                record = await _post(body, issue, record, client, records)
                posted = record.comment
            case EditComment(comment_id, body):
                await writes.edit_comment(client, issue, comment_id, body)
    if plan.reason is not Reason.OLD:  # with a record, the bot would follow the issue from now on
        await records.record_decision(issue, plan, posted)
        await records.save(_updated(record, plan, issue))
    for write in plan.writes:
        match write:
            case AddLabels(labels):
                await records.record_labels(issue, await writes.add_labels(client, issue, labels))
            case RemoveLabel(name):
                await writes.remove_label(client, issue, name)
            case AcknowledgeCommand(comment_id):
                await writes.acknowledge(client, issue, comment_id)


async def _post(body: str, issue: Issue, record: Record, client: Client, records: RecordStore) -> Record:
    """GitHub may store a comment and still answer with an error, so the record notes the attempt first."""
    posting = replace(record, posting_at=time.time(), deletions=issue.deletions, shadow=None)
    await records.save(posting)
    try:
        return replace(posting, comment=await writes.post_comment(client, issue, body))
    except (RateLimited, Refused):  # GitHub has said that it stored nothing
        await records.save(record)
        raise


def _updated(record: Record, plan: Plan, issue: Issue) -> Record:
    if plan.shadow:
        return replace(record, shadow=plan.shadow)
    if not plan.marker:
        return record
    comment = issue.own_comment.id if issue.own_comment else record.comment
    return replace(record, marker=plan.marker, comment=comment, shadow=None)
