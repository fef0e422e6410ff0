"""The checks of `ml-triage doctor`. They change nothing, and a failed check doesn't stop the others."""

from collections.abc import Mapping

import cxxfilt

from bot.model.settings import NAME
from bot.server.doctor.app import check_app, skip_app
from bot.server.doctor.database import check_database
from bot.server.doctor.finding import Finding, Health, ok, problem
from bot.server.doctor.model import check_model
from bot.server.identity import choose, is_blank
from bot.server.settings import BadSetting, Settings, read_settings

__all__ = ["Finding", "Health", "examine"]


async def examine(environment: Mapping[str, str]) -> list[Finding]:
    settings, bad = _read_what_is_valid(environment)
    findings = [problem(_subject(name), message, _fix(name)) for name, message in bad.items()]
    stored = None
    if "DATABASE_URL" not in bad:
        finding, stored = await check_database(settings)
        findings.append(finding)
    # A bad GITHUB_ variable falls back to its default, so the checks would test the wrong App or host.
    if any(name.startswith("GITHUB_") for name in bad):
        findings += skip_app()
    elif is_blank(settings.credentials) and _has_problem("database", findings):
        findings += [Finding("key", Health.SKIPPED, "needs the database, which may hold it"), *skip_app()]
    else:
        findings += await check_app(settings, choose(settings.credentials, stored))
    if not any(name.startswith(NAME) for name in bad):
        findings.append(await check_model(settings.model))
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


def _has_problem(subject: str, findings: list[Finding]) -> bool:
    return any((each.subject, each.health) == (subject, Health.PROBLEM) for each in findings)


def _subject(variable: str) -> str:
    return "key" if "PRIVATE_KEY" in variable else "database" if variable == "DATABASE_URL" else "settings"


def _fix(variable: str) -> str:
    if "PRIVATE_KEY" in variable:
        return "Generate a private key in the App's settings, and set GITHUB_PRIVATE_KEY_FILE to that file."
    return "Correct the variable, or unset it."


def _check_demangler() -> Finding:
    try:
        return ok("demangler", f"_ZN3c105ErrorD1Ev reads as {cxxfilt.demangle('_ZN3c105ErrorD1Ev')}")
    except cxxfilt.Error as error:
        return problem(
            "demangler",
            f"C++ symbols can't be read in full: {error}",
            "Install libstdc++ (on Debian and Ubuntu, the package libstdc++6).",
        )
