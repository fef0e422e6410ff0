"""A label is still the same label after it is renamed, though the timeline keeps its old name.

A label that is deleted or archived costs only itself.
"""

import pytest

from tests.triaging import JAMMED

RENAMED = {"config.yaml": "related: off\nlabels: {gears: cogs, needs-info: waiting}"}


def rename(repository):
    repository.rename_label("gears", "cogs")
    repository.rename_label("needs-info", "waiting")


@pytest.mark.parametrize("config", [{}, RENAMED])
async def test_the_bot_still_takes_back_its_own(bot, repository, config):
    issue = await bot.opens(repository, JAMMED)
    rename(repository)
    bot.configure(config)
    await bot.hears(issue, "I have gearlib 3.0.1")
    assert issue.labels == ["cogs"]
    await bot.is_told(issue, "/triage wrong")
    assert (issue.labels, issue.writes.count("label")) == ([], 1)


async def test_what_people_did_under_the_old_name_holds(bot, repository):
    issue = await bot.opens(repository, JAMMED)
    for name in ("gears", "needs-info"):
        issue.unlabel(name)
    issue.label("needs-info")
    rename(repository)
    bot.configure(RENAMED)
    await bot.hears(issue, "I have gearlib 3.0.1")
    assert issue.labels == ["waiting"]


async def test_names_are_asked_for_only_in_doubt_and_a_failed_query_stops_nothing(bot, github, repository):
    issue = await bot.opens(repository, JAMMED)
    await bot.hears(issue, "Thanks!")
    assert github.calls_to("graphql") == []
    github.field_errors["LabeledEvent.label"] = "INTERNAL"
    repository.rename_label("gears", "cogs")
    await bot.is_told(issue, "/triage wrong")
    assert issue.labels == ["cogs"]


async def test_a_deleted_label_in_the_timeline_stops_nothing(bot, github, repository):
    issue = repository.issue(JAMMED)
    issue.label("untriaged")
    repository.delete_label("untriaged")
    await bot.triage(issue, opened=True)
    assert github.calls_to("graphql")
    assert (issue.writes, issue.labels) == (["comment", "label"], ["gears", "needs-info"])


@pytest.mark.parametrize("archived", [{"gears"}, {"Needs-Info"}, {"gears", "needs-info"}])
async def test_an_archived_label_holds_back_no_other_write(bot, repository, archived):
    for name in archived:
        repository.archive_label(name)
    issue = await bot.opens(repository, JAMMED)
    assert (len(issue.replies), {*issue.labels}) == (1, {"gears", "needs-info"} - {*map(str.lower, archived)})
    assert (await bot.is_told(issue, "/triage again")).reactions == ["+1"]
