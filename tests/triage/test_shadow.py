"""Shadow mode records what the bot would do, and writes nothing."""

from bot.decide.reason import Reason
from bot.github.issue import Address
from bot.store.records import StoredRecords
from tests.fake_github import MAINTAINER
from tests.triaging import FILES, JAMMED, QUESTION, STALE, shown

SHADOW, LIVE = {"config.yaml": "mode: shadow"}, {}


async def shadow_state(bot, issue):
    repository = issue.repository
    address = Address(repository.id, repository.name, issue.number)
    return (await StoredRecords(bot.database, repository.installation.id, address).load()).shadow


async def test_the_shadow_state_follows_the_conversation_as_the_comment_would(bot, repository):
    live, shadowed = [], []
    for rules, comments in ((LIVE, live), (SHADOW, shadowed)):
        bot.configure(rules)
        issue = await bot.opens(repository, STALE)
        for text in (None, "I have widgetlib 2.1.0", JAMMED):
            await (bot.hears(issue, text) if text else bot.triage(issue))
            comments.append(shown(issue) if rules is LIVE else (await shadow_state(bot, issue)).comment)
    assert shadowed == live
    assert len(set(live)) == 3
    assert [label.name for label in (await shadow_state(bot, issue)).marker.labels] == ["gears", "needs-info"]
    assert issue.writes == []


async def test_neither_a_standing_comment_nor_a_command_is_touched(bot, repository):
    issue = await bot.opens(repository, JAMMED)
    bot.configure(SHADOW)
    await bot.hears(issue, "I have gearlib 3.0.1")
    await bot.is_told(issue, "/triage wrong")
    issue.state = "closed"
    await bot.is_told(issue, "/triage again")
    assert issue.writes == ["comment", "label"]


async def test_a_conversation_that_began_live_goes_on_afterwards(bot, repository):
    issue = await bot.opens(repository, JAMMED)
    bot.configure(SHADOW)
    await bot.hears(issue, "I have gearlib 3.0.1")
    bot.configure(LIVE)
    await bot.hears(issue, "Thanks.")
    assert issue.labels == ["gears"]


async def test_an_issue_seen_in_shadow_mode_is_old_until_a_maintainer_asks(bot, repository):
    bot.configure(SHADOW)
    issue = await bot.opens(repository, QUESTION)
    bot.configure(LIVE)
    assert await bot.hears(issue, JAMMED) is Reason.SEEN_IN_SHADOW_MODE
    assert issue.writes == []
    await bot.is_told(issue, "/triage again", by=MAINTAINER)
    assert "Oil the gear" in shown(issue)
    assert await shadow_state(bot, issue) is None


async def test_masking_the_stored_comment_keeps_its_parts_whole(bot, repository):
    stale = FILES["signatures/widgets/stale.yaml"].replace("Empty the cache.", f"Use hf_{'a1' * 17} here.")
    bot.configure({"config.yaml": "mode: shadow", "signatures/widgets/stale.yaml": stale})
    issue = await bot.opens(repository, STALE)
    await bot.hears(issue, "I'll look.", by=MAINTAINER)
    await bot.hears(issue, "I have widgetlib 2.1.0")
    requests = "- [x] your widgetlib version\n- the serial number"
    assert f"here.\n\n**If that doesn't fix it, please add:**\n{requests}\n\n" in issue.plan.comment
