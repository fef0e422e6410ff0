"""Whether the optional model passes its exam, and how fast."""

import time
from functools import partial

from bot.model.endpoint import Endpoint
from bot.model.examined import ExaminedModel
from bot.model.settings import NAME, URL, ModelSettings
from bot.server.doctor.finding import Finding, ok, problem
from bot.triage.tasks import exam
from bot.triage.workers import InProcess


async def check_model(settings: ModelSettings | None) -> Finding:
    """Takes the exam afresh and keeps no result, since `doctor` changes nothing."""
    if not settings:
        return ok("model", f"none is set, so the rules choose; {URL} and {NAME} would name one")
    model = ExaminedModel(Endpoint(settings), partial(InProcess().run, exam))
    requests, started = len(exam().papers), time.monotonic()
    await model.examine()
    if model.objection:
        fix = "The rules choose until it passes. A running server tries it again within an hour."
        return problem("model", f"{settings.name} can't be used, since {model.objection}", fix)
    seconds = (time.monotonic() - started) / requests
    return ok("model", f"{settings.name} passes its exam, in {seconds:.1f} s for a request of full size")
