"""A source is its own module and one line that registers it. CONTRIBUTING.md shows this one."""

import pytest
import sqlalchemy as sa

from bot.reply.label import Label
from bot.reply.outcome import Outcome
from bot.reply.section import Role, Section
from bot.sources import SOURCES
from bot.sources.source import Source
from bot.store.tables import feedback
from tests.authoring import ask
from tests.fake_github import MAINTAINER
from tests.triaging import JAMMED, shown

WHEELS = "Are there wheels yet?"
ANSWER = "The wheels are attached to [the latest release](../releases/latest)."


def propose(case, gathered):
    if "wheels" in case.thread.title.lower():
        section = Section("wheels", Role.ANSWER, ANSWER, labels=(Label("packaging", "ededed", ""),))
        yield section if gathered.latest_release else section.withhold("there is no release")


@pytest.fixture(autouse=True)
def registered(repository):
    repository.git.release = "v1.0"
    SOURCES.append(Source("wheels", propose))
    yield
    SOURCES.pop()


async def test_its_section_is_posted_labelled_and_counted(bot, repository):
    issue = await bot.opens(repository, "I can't find any.", title=WHEELS)
    assert shown(issue).startswith(f"{ANSWER}\n\n<sub>")
    assert issue.labels == ["packaging"]
    assert (issue.plan.sections, issue.plan.outcome) == (("wheels",), Outcome.ANSWERED)
    assert await bot.database.read(sa.select(feedback.c.signature, feedback.c.label)) == [
        ("wheels", "packaging")
    ]


async def test_its_section_stands_among_the_others_and_outlasts_a_request(bot, repository):
    issue = await bot.opens(repository, JAMMED, title=WHEELS)
    assert issue.plan.sections == ("cause", "wheels", "requests")
    issue.comment("Which version?", MAINTAINER)
    await bot.hears(issue, "gearlib version: 1.2")
    assert issue.plan.sections == ("cause", "wheels", "requests") and not issue.plan.asks
    assert f"Oil the gear.\n\n{ANSWER}\n\n" in shown(issue)


async def test_it_is_held_back_where_the_others_are(bot, repository):
    issue = await bot.opens(repository, "I can't find any.", MAINTAINER, WHEELS)
    assert issue.writes == []
    assert [(it.name, it.withheld) for it in issue.plan.withheld] == [
        ("wheels", "filed by a maintainer or a bot")
    ]


def test_what_it_withholds_keeps_its_reason():
    plan = ask("I can't find any.", WHEELS).plan
    assert (plan.comment, [it.withheld for it in plan.withheld]) == (None, ["there is no release"])
