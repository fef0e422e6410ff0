"""The source of requests: works out which of the wanted details are missing, and how to ask for each."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, partial

from bot.reply.section import Option, Role, Section
from bot.rules import Diagnosis, Judge, Match
from bot.rules.rules import MOST_BYTES_OF_CONDITIONS
from bot.rules.schema import Command, Detail
from bot.sources.case import PROJECT, Case, is_given
from bot.sources.issue_form import FORM, with_form_items
from bot.sources.source import FeedbackRow, Gathered, Source

NOT_NEEDED = "nothing shows that a maintainer needs it to start"

REQUEST_OPTION = Option(
    "request",
    "Should the new issue's reporter be asked for what is described below?",
    'Answer "yes" only if a maintainer could not start without it, and would have to ask. Answer "no" if the '
    "issue shows it in any form (steps in words, a command, tag or date in a log), if the issue can be "
    "reproduced or understood as it stands, or if there is no such thing to give.",
)
CIRCUMSTANCE_OPTION = Option(
    "request",
    "The maintainers ask for what is quoted below in this case: {applies_to}\nShould it be asked for here?",
    'Answer "yes" only if the new issue itself shows every part of the case, and lacks it in any form.',
)


def propose(case: Case, _: Gathered) -> Iterator[Section]:
    judge, leaders = case.judge, case.diagnosis.leaders
    if leaders:
        # A repository's own signature asks for what its author wrote.
        is_own = not all(match.rule.is_built_in for match in leaders)
        yield from requests(_needed_by(case.diagnosis, judge), judge, as_written=is_own)
        return
    wanted = judge.rules.settings.ask
    judged = [name for name, detail in judge.rules.details.items() if detail.applies_to]
    named = [name for name in wanted if name not in (FORM, *judged)]
    built_in = [*requests(named, judge)] if case.is_unexplained_failure else []
    yield from with_form_items(case, built_in) if FORM in wanted else built_in
    yield from requests(judged, judge) if wanted and case.has_model else ()


def requests(wanted: Iterable[str], judge: Judge, *, as_written: bool = False) -> Iterator[Section]:
    """Proposes each detail or package that the report lacks, and withholds those not worth asking for."""
    has = cache(partial(is_given, judge))  # most names resolve to themselves
    is_worth_asking: dict[str, bool] = {}
    for each in wanted:
        if not has(each) and (name := _resolve(each, judge)):
            detail = judge.rules.details.get(each)
            holds = as_written or not detail or bool(judge.decide(detail.ask_when).holds)
            is_worth_asking[name] = holds or is_worth_asking.get(name, False)
    for name, is_worth_it in is_worth_asking.items():
        if has(name):
            continue
        if (detail := judge.rules.details.get(name)) and detail.applies_to:
            question = CIRCUMSTANCE_OPTION.question.format(applies_to=" ".join(detail.applies_to.split()))
            asked = CIRCUMSTANCE_OPTION._replace(key=f"request {name}", question=question)
            yield _request(name, judge)._replace(withheld="only a model judges `applies-to`", option=asked)
        else:
            option = None if as_written else REQUEST_OPTION._replace(key=f"request {name}")
            yield _request(name, judge)._replace(withheld="" if is_worth_it else NOT_NEEDED, option=option)


def _needed_by(diagnosis: Diagnosis, judge: Judge) -> list[str]:
    """Where signatures tie, only what all of them need is wanted."""
    first, *others = (_needs(match, judge) for match in diagnosis.leaders)
    return [*(name for name in first if all(name in needs for needs in others)), *diagnosis.missing]


def _needs(match: Match, judge: Judge) -> list[str]:
    """Returns what the signature asks for, and the package whose version is compared with its fix."""
    needs, fixed = match.rule.signature.needs, match.rule.signature.fixed_in
    return [*needs, judge.rules.package(fixed.package)] if fixed else [*needs]


def _resolve(name: str, judge: Judge) -> str | None:
    """Returns the name to ask by: the repository's package for `project`, the one in use for `framework`."""
    if name == PROJECT:
        return judge.report.project.main_package
    detail = judge.rules.details.get(name)
    if not detail:
        return judge.rules.package(name)
    if not detail.one_of:
        return name
    # The innermost frame says best which of them failed, and a passing mention says least.
    report = judge.report
    for text in (*reversed(report.frames.text.splitlines()), " ".join(report.versions), report.whole.text):
        words = set(re.findall(r"[a-z]+", text.lower()))
        for option in detail.one_of:
            if words.intersection((option, *judge.rules.details[option].packages)):
                return option
    return None


def _request(name: str, judge: Judge) -> Section:
    detail = judge.rules.details.get(name) or _package_detail(name, judge)
    is_windows = judge.report.system == "windows"
    command = detail.command and (detail.command.windows if is_windows else detail.command.posix)
    return Section("requests", Role.REQUEST, f"{detail.ask}: `{command}`" if command else detail.ask, name)


def _package_detail(package: str, judge: Judge) -> Detail:
    """Describes a package that details.yaml lacks. The command avoids the import, which may be what fails."""
    if package == judge.report.project.main_package and not judge.is_("project-installed"):
        return Detail(ask=f"the {package} version or commit that you are running")
    command = f"python -m pip show {package}"
    return Detail(ask=f"your {package} version", command=Command(posix=command, windows=command))


DETAILS = Source(
    "details",
    propose,
    share=3600 + MOST_BYTES_OF_CONDITIONS,
    row=FeedbackRow(
        "",
        title="Comments with no signature",
        about="These ask for what is missing. `ask` lists what may be requested.",
        to_switch_off="**To ask for nothing,** set this, in place of any `ask` line:",
        setting="ask: []",
        is_on=lambda rules: bool(rules.settings.ask),
    ),
)
