"""Runs each example of a reading.yaml through the real reader."""

from collections.abc import Iterator
from typing import get_args

from bot.report.severity import GRADES, Severity
from bot.report.vocabulary import Kind
from bot.rules import Problem, Rules
from bot.rules.formats import ReadingFile
from bot.rules.patterns import TIMEOUT_SECONDS
from bot.rules.schema import Banner, Form, Range

_ERROR = "KeyError: 'label'"
_TRACEBACK = ("Traceback (most recent call last):", '  File "fit.py", line 8, in main', "    fit()", _ERROR)
_NO_MATCH = "does not match its pattern"


def check_reading(file: ReadingFile, rules: Rules) -> Iterator[Problem]:
    keys = (*get_args(Kind), "statuses", "speakers", "prefixes", "ranges")
    lists: dict[str, tuple[Form | Banner, ...]] = {key: file.reading.forms(key) for key in keys}
    for key, entries in (lists | {"banners": file.reading.banners}).items():
        for index, entry in enumerate(entries):
            try:
                fault = _fault(key, entry, rules)
            except TimeoutError:
                fault = "ran out of time: a pattern backtracks too much"
            if fault:
                yield file.document.problem((key, index, "example"), f"the example {fault}")


def _fault(key: str, entry: Form | Banner, rules: Rules) -> str | None:
    if isinstance(entry, Banner):
        return _banner_fault(entry, rules)
    if isinstance(entry, Range):
        if (package := rules.package(entry.package)) != entry.package:
            return f"is of a package that goes by `{package}`"
        return None if entry.pattern.length_at_start(entry.example) else _NO_MATCH
    if key in ("speakers", "prefixes"):
        return _prefix_fault(entry, rules)
    return _wording_fault(key, entry, rules)


def _wording_fault(key: str, form: Form, rules: Rules) -> str | None:
    report = rules.read("", (f"```\n{form.example}\n```",))
    line = next((line for line in report.lines if line.text), None)
    if not line or not form.pattern.search(line.text):
        return _NO_MATCH + (", once the prefix is off" if line and line.prefix else "")
    severity = report.error.severity if report.error else Severity.NOTICE
    least = next((grade for kind, grade in GRADES.items() if kind == key), None)
    if least is None:
        is_spared = severity <= (Severity.WRAPPER if key == "wrappers" else Severity.NOTICE)
        return None if is_spared else "is still taken for the error"
    return None if severity >= least else f"is read as {'less grave' if report.error else 'no error'}"


def _prefix_fault(form: Form, rules: Rules) -> str | None:
    log = [f"{form.example} {line}" for line in _TRACEBACK]
    if not any(map(form.pattern.length_at_start, log)):
        return _NO_MATCH
    left = rules.read("", ("\n".join(log),)).lines[-1].text
    fault = f"must be the whole prefix: before `{_ERROR}`, it leaves `{left[:120]}`"
    return None if left == _ERROR else fault


def _banner_fault(banner: Banner, rules: Rules) -> str | None:
    found = banner.pattern.exact.search(banner.example.lower(), timeout=TIMEOUT_SECONDS)
    if not found:
        return _NO_MATCH
    number = ".".join(filter(None, found.groups()))
    if not number:
        return "gives no number: put brackets around it in the pattern"
    read = rules.read("", (f"```\n{banner.example}\n```",)).version(rules.package(banner.package))
    return None if read == number else f"holds {number}, but is read as {read or 'no version'}"
