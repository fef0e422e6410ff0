"""The model as the server uses it: within each installation's daily limit, and counted for the pages."""

from dataclasses import dataclass

import structlog

from bot.choose.choices import Choices
from bot.choose.question import Question
from bot.model.endpoint import Completion
from bot.model.examined import ExaminedModel
from bot.server import metrics
from bot.store.model_usage import ModelUsage, Usage

PLAYGROUND = 0  # stands for its installation and its repository, so that it has a daily limit of its own

log = structlog.get_logger()


@dataclass(frozen=True)
class LimitedModel:
    examined: ExaminedModel
    usage: ModelUsage
    requests_per_day: int

    async def ask(self, installation: int, repository: int, question: Question) -> Choices:
        if await self.usage.requests_today(installation) >= self.requests_per_day:
            limit = f"the limit of {self.requests_per_day:,} requests a day is spent"
            completion = Completion(Choices(question.asked_about, failure=limit))
        else:
            completion = await self.examined.ask(question)
        choices = completion.choices
        usage = Usage(completion.requests, completion.tokens, int(bool(choices.failure)))
        metrics.MODEL_REQUESTS.inc(usage.requests)
        metrics.MODEL_TOKENS.inc(usage.tokens)
        metrics.MODEL_FAILURES.inc(usage.failures)
        await self.usage.add(installation, repository, usage, choices.failure)
        if choices.failure:
            log.warning("went without the model", reason=choices.failure)
        return choices
