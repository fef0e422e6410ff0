"""Whether the optional model answers, passes the controls, and how fast."""

import time

from bot.choose.question import write_question
from bot.disk import load_rules
from bot.model.endpoint import Endpoint
from bot.model.settings import NAME, URL, ModelSettings
from bot.server.doctor.finding import Finding, ok, problem
from bot.thread import Thread

# Their texts seed different controls, since a model that guesses passes one pair in four times.
_TRIALS = [Thread(f"Trial {number}", "How do I change the learning rate?") for number in range(1, 4)]


async def check_model(settings: ModelSettings | None) -> Finding:
    if not settings:
        return ok("model", f"none is set, so the rules choose; {URL} and {NAME} would name one")
    rules, slowest = load_rules(), 0.0
    endpoint = Endpoint(settings)
    for thread in _TRIALS:
        started = time.monotonic()
        answer = await endpoint.ask(write_question(thread, (), rules))
        slowest = max(slowest, time.monotonic() - started)
        if failure := answer.choices.failure:
            fix = "Check the endpoint, or name a stronger model. Until then, the rules choose."
            return problem("model", f"{settings.name} is of no use after {slowest:.1f} s: {failure}", fix)
    return ok("model", f"{settings.name} answers and passes the controls, in at most {slowest:.1f} s")
