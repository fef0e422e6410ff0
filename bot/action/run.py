"""A run of the workflow that answers an issue."""

import time
from http import HTTPStatus
from pathlib import Path

from tenacity import RetryCallState, stop_before_delay

from bot.action.history import CachedHistory
from bot.choose.choices import Choices
from bot.choose.question import Question
from bot.decide.plan import Plan
from bot.github.client import REQUEST_SECONDS, Client, Missing, fault_of, retry, tolerating
from bot.github.files import Blob, list_files, read_files
from bot.github.folder import RuleFiles
from bot.github.repository import latest_release
from bot.model.examined import ExaminedModel
from bot.rules import Problem
from bot.triage.events import IssueEvent
from bot.triage.files import with_faq
from bot.triage.loop import Triage
from bot.triage.record import Record, RecordStore
from bot.triage.tasks import validate
from bot.triage.workers import InProcess

WORKFLOW_LOGIN = "github-actions[bot]"
PERSONAL_TOKENS = ("ghp_", "github_pat_")
MOST_MISSES = 4
PATIENCE_SECONDS = 120  # for all the waits of a run together, since a runner's time is paid for


class Run:
    def __init__(self, client: Client, event: IssueEvent, index: Path, model: ExaminedModel | None) -> None:
        self.problems: tuple[Problem, ...] = ()  # of the rule files, for the step's summary
        self._client = client
        self._event = event
        self._model = model
        self._contents: dict[Blob, bytes] = {}  # the loop reads the rules again before it writes
        self._history = CachedHistory(client, event.address.home, index)
        # An earlier run of this job may have posted, so a deleted comment is taken for the bot's.
        record = Record(posting_at=time.time() - REQUEST_SECONDS) if event.opened else None
        self._records = RecordStore(stored=record)

    async def finish(self) -> Plan:
        """After a passing fault, the loop starts again from the top."""
        is_too_late = stop_before_delay(PATIENCE_SECONDS)

        def stop(state: RetryCallState) -> bool:
            is_gone = isinstance(fault_of(state), Missing) and state.attempt_number > MOST_MISSES
            return is_gone or is_too_late(state)

        return await retry(self._triage, stop)

    async def _triage(self) -> Plan:
        client = self._client
        client.login = client.login or await _login(client)
        ask_model = self._ask_model if self._model else None
        triage = Triage(client, self._records, self._history, InProcess(), self._read_rules, ask_model)
        return await triage.run(self._event)

    async def _ask_model(self, question: Question) -> Choices:
        assert self._model
        return (await self._model.ask(question)).choices

    async def _read_rules(self) -> RuleFiles:
        """Reads the default branch through the API, so that the workflow needs no checkout."""
        client, repository = self._client, self._event.address.home
        listed = await list_files(client, repository)
        listing = await with_faq(client, repository, listed.listing, self._contents, InProcess())
        self._history.files = files = await read_files(client, listing, self._contents)
        self.problems = validate(files).problems
        return RuleFiles(files, (await latest_release(client, repository)).tag)


async def _login(client: Client) -> str:
    """The login that the writes will appear under. `GET /user` answers only a person's token."""
    if (client.oauth_token or "").startswith(PERSONAL_TOKENS):
        with tolerating(HTTPStatus.FORBIDDEN):
            return str((await client.getitem("/user"))["login"])
    return WORKFLOW_LOGIN
