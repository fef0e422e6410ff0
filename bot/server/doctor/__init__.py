"""The checks of `ml-triage doctor`. They change nothing, and a failed check doesn't stop the others."""

import time
from collections.abc import Mapping
from functools import partial

import cxxfilt

from bot.model.endpoint import Endpoint
from bot.model.examined import ExaminedModel
from bot.model.settings import NAME, URL, ModelSettings
from bot.server.doctor.app import check_app, skip_app
from bot.server.doctor.database import check_database
from bot.server.doctor.finding import Finding, Health, ok, problem
from bot.server.identity import choose, is_blank
from bot.server.settings import BadSetting, Settings, read_settings
from bot.triage.tasks import exam
from bot.triage.workers import InProcess

__all__ = ["Finding", "Health", "examine"]


async def examine(environment: Mapping[str, str]) -> list[Finding]:
    settings, bad = _read_what_is_valid(environment)
    findings = [_bad_variable(name, message) for name, message in bad.items()]
    stored, has_database = None, False
    if "DATABASE_URL" not in bad:
        finding, stored = await check_database(settings)
        findings.append(finding)
        has_database = finding.health is Health.OK
    # A bad GITHUB_ variable falls back to its default, so the checks would test the wrong App or host.
    if any(name.startswith("GITHUB_") for name in bad):
        findings += skip_app()
    elif is_blank(settings.credentials) and not has_database:
        findings += [Finding("key", Health.SKIPPED, "needs the database, which may hold it"), *skip_app()]
    else:
        findings += await check_app(settings, choose(settings.credentials, stored))
    if not any(name.startswith(NAME) for name in bad):
        findings.append(await _check_model(settings.model))
    return [*findings, _check_demangler()]


def _read_what_is_valid(environment: Mapping[str, str]) -> tuple[Settings, dict[str, str]]:
    """Returns the settings without the invalid variables, and the error for each of those variables."""
    bad: dict[str, str] = {}
    while True:
        try:
            return read_settings({name: value for name, value in environment.items() if name not in bad}), bad
        except BadSetting as error:
            bad[error.name] = str(error)
            if error.name.startswith(NAME):  # the model's variables only make sense together
                environment = {name: it for name, it in environment.items() if not name.startswith(NAME)}


def _bad_variable(name: str, message: str) -> Finding:
    if "PRIVATE_KEY" in name:
        fix = "Generate a private key in the App's settings, and set GITHUB_PRIVATE_KEY_FILE to that file."
        return problem("key", message, fix)
    subject = "database" if name == "DATABASE_URL" else "settings"
    return problem(subject, message, "Correct the variable, or unset it.")


async def _check_model(settings: ModelSettings | None) -> Finding:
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


def _check_demangler() -> Finding:
    try:
        return ok("demangler", f"_ZN3c105ErrorD1Ev reads as {cxxfilt.demangle('_ZN3c105ErrorD1Ev')}")
    except cxxfilt.Error as error:
        fix = "Install libstdc++ (on Debian and Ubuntu, the package libstdc++6)."
        return problem("demangler", f"C++ symbols can't be read in full: {error}", fix)
