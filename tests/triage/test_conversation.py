"""Follow-ups and commands."""

import pytest

from bot.decide.follow_up import NOTHING_TO_ADD, WITHDRAWN
from bot.decide.reason import Reason
from tests.fake_github import MAINTAINER, REPORTER, STRANGER, User
from tests.triaging import FILES, JAMMED, LOOSE, NOISE, QUESTION, STALE, shown, still_asked


async def test_answered_requests_are_ticked_one_by_one_and_then_the_label_goes(bot, repository):
    issue = await bot.opens(repository, STALE)
    issue.body += "\n\nThe serial number is 7."
    await bot.triage(issue)
    assert "- your widgetlib version\n- [x] the serial number" in shown(issue)
    assert issue.labels == ["widgets", "needs-info"]

    await bot.hears(issue, "I have widgetlib 2.1.0")
    assert "- [x] your widgetlib version\n- [x] the serial number" in shown(issue)
    assert "Empty the cache." in shown(issue)
    assert issue.labels == ["widgets"]
    assert issue.writes == ["comment", "label", "edit", "edit", "unlabel"]


async def test_a_reply_that_answers_nothing_changes_nothing(bot, repository):
    issue = await bot.opens(repository, STALE)
    await bot.hears(issue, "Thanks, I will try that.")
    assert issue.writes == ["comment", "label"]


async def test_other_peoples_comments_are_not_part_of_the_report(bot, repository):
    issue = await bot.opens(repository, STALE)
    reason = await bot.hears(issue, f"Same here, with widgetlib 2.1.0\n\n{JAMMED}", by=STRANGER)
    assert reason is Reason.UNCHANGED
    assert issue.writes == ["comment", "label"]


async def test_a_deleted_commenter_is_not_a_deleted_reporter(bot, repository):
    issue = await bot.opens(repository, STALE, by=User("ghost"))
    assert await bot.hears(issue, "I have widgetlib 2.1.0", by=User("ghost")) is Reason.UNCHANGED
    assert issue.writes == ["comment", "label"]


@pytest.mark.parametrize("version", ["gearlib 3.0.1", "3.0.1"])
async def test_an_answer_in_words_takes_the_label_off_and_a_version_takes_a_number(bot, repository, version):
    issue = await bot.opens(repository, LOOSE)
    issue.body += "\n\nAn edit is not a comment."
    await bot.triage(issue)
    await bot.hears(issue, "I dropped it.")
    assert (issue.writes, issue.labels) == (["comment", "label"], ["gears", "needs-info"])
    await bot.hears(issue, version)
    assert (issue.labels, "what you did before" in still_asked(shown(issue))) == (["gears"], True)


async def test_a_new_explained_error_takes_the_lead_and_the_earlier_answer_folds(bot, repository):
    issue = await bot.opens(repository, STALE)
    await bot.hears(issue, JAMMED)
    lead, _, rest = shown(issue).partition("<details>")
    assert "Oil the gear." in lead
    assert "Empty the cache." in rest.partition("</details>")[0]
    assert "widgetlib version" in rest.partition("</details>")[0]
    assert still_asked(shown(issue)) == ["your gearlib version"]
    assert sorted(issue.labels) == ["gears", "needs-info"]

    await bot.hears(issue, "That is with gearlib 3.0.1")
    assert "Empty the cache." in shown(issue)
    assert issue.labels == ["gears"]


async def test_needs_info_returns_for_a_new_error_if_the_bot_itself_took_it_off(bot, repository):
    issue = await bot.opens(repository, JAMMED)
    await bot.hears(issue, "I have gearlib 3.0.1")
    assert issue.labels == ["gears"]
    await bot.hears(issue, STALE)
    assert issue.labels == ["widgets", "needs-info"]


async def test_the_reporter_is_mentioned_once_when_an_edit_first_adds_a_cause(bot, repository):
    issue = await bot.opens(repository, NOISE)
    assert "@" not in shown(issue)
    await bot.hears(issue, STALE)
    assert shown(issue).count("@reporter") == 1
    await bot.hears(issue, JAMMED)
    assert shown(issue).count("@reporter") == 1

    # Written afresh, a mention would notify again.
    issue.comments[1:], issue.body = [], QUESTION
    await bot.triage(issue)
    assert shown(issue) == NOTHING_TO_ADD
    await bot.hears(issue, STALE)
    assert "Empty the cache." in shown(issue)
    assert "@" not in shown(issue)


async def test_a_request_is_never_erased_from_above_its_answer(bot, repository):
    issue = await bot.opens(repository, NOISE)
    await bot.hears(issue, "I have gearlib 3.0.1")
    assert ("- [x] your gearlib version" in shown(issue), issue.labels) == (True, ["gears"])
    issue.body = QUESTION
    await bot.triage(issue)
    assert ("- [x] your gearlib version" in shown(issue), issue.labels) == (True, [])


async def test_a_diagnosis_goes_with_the_error_that_it_rested_on(bot, repository):
    issue = await bot.opens(repository, STALE)
    issue.body = QUESTION
    await bot.triage(issue)
    assert (shown(issue), issue.labels) == (NOTHING_TO_ADD, [])


@pytest.mark.parametrize(("body", "category"), [(STALE, "widgets"), (NOISE, "gears")])
@pytest.mark.parametrize("by_now", [(), (MAINTAINER,)], ids=["alone", "after a maintainer"])
async def test_a_reply_stands_once_its_signature_is_disabled(bot, repository, body, category, by_now):
    issue = await bot.opens(repository, body)
    for person in by_now:
        issue.comment("Looking into it.", by=person)
    bot.configure({"config.yaml": f"disable: {category}"})
    await bot.hears(issue, "Thanks.")
    assert (issue.writes, issue.labels) == (["comment", "label", "unlabel"], [category])


async def test_another_signature_or_a_command_replaces_a_disabled_ones_reply(bot, repository):
    asked, followed_up = [await bot.opens(repository, STALE) for _ in range(2)]
    bot.configure({"config.yaml": "{disable: widgets, ask: []}"})
    await bot.hears(followed_up, JAMMED)
    await bot.is_told(asked, "/triage again")
    assert "Oil the gear." in shown(followed_up)
    assert (shown(asked), asked.labels) == (NOTHING_TO_ADD, [])


async def test_a_quiet_issue_gets_its_comment_when_the_error_is_added(bot, repository):
    issue = await bot.opens(repository, QUESTION)
    assert (issue.writes, issue.plan.reason) == ([], Reason.NO_FAILURE)
    await bot.hears(issue, STALE)
    assert issue.writes == ["comment", "label"]


async def test_after_a_maintainers_reply_the_bot_only_ticks(bot, repository):
    issue = await bot.opens(repository, STALE)
    issue.comment("Looking into it.", by=MAINTAINER)
    reworded = FILES["signatures/widgets/stale.yaml"].replace("Empty the cache", "Restart")
    bot.configure({"signatures/widgets/stale.yaml": reworded})

    await bot.hears(issue, "I have widgetlib 2.1.0")
    assert "Empty the cache." in shown(issue)
    assert still_asked(shown(issue)) == ["the serial number"]

    await bot.hears(issue, JAMMED)
    assert "gear" not in shown(issue)
    assert issue.labels == ["widgets"]


async def test_after_a_maintainers_reply_a_quiet_issue_stays_quiet(bot, repository):
    issue = await bot.opens(repository, QUESTION)
    issue.comment("What do you see?", by=MAINTAINER)
    assert await bot.hears(issue, STALE) is Reason.MAINTAINER_REPLIED
    assert issue.writes == []


@pytest.mark.parametrize("change", [{"state": "closed"}, {"is_locked": True}])
async def test_a_closed_or_locked_issue_is_not_woken(bot, repository, change):
    issue = await bot.opens(repository, STALE)
    vars(issue).update(change)
    assert await bot.hears(issue, JAMMED) is Reason.CLOSED
    await bot.is_told(issue, "/triage again")
    assert issue.writes == ["comment", "label", "react"]


async def test_wrong_withdraws_the_diagnosis_and_the_bots_labels_for_good(bot, repository):
    issue = await bot.opens(repository, STALE)
    issue.label("bug")
    command = await bot.is_told(issue, "/triage wrong")
    assert (shown(issue), issue.labels, command.reactions) == (WITHDRAWN, ["bug"], ["+1"])

    assert await bot.hears(issue, JAMMED) is Reason.WITHDRAWN
    await bot.triage(issue, opened=True)
    assert (shown(issue), issue.labels) == (WITHDRAWN, ["bug"])


async def test_wrong_takes_back_a_label_that_came_without_a_comment(bot, repository):
    issue = await bot.opens(repository, STALE, by=MAINTAINER)
    assert (issue.replies, issue.labels) == ([], ["widgets"])
    await bot.is_told(issue, "/triage wrong")
    assert (issue.replies, issue.labels) == ([], [])


async def test_wrong_works_on_a_closed_issue(bot, repository):
    issue = await bot.opens(repository, STALE)
    issue.state = "closed"
    await bot.is_told(issue, "It was the disk.\r\n\r\n/triage wrong\r\n")
    assert (shown(issue), issue.labels) == (WITHDRAWN, [])


@pytest.mark.parametrize("author", [REPORTER, MAINTAINER])
async def test_again_answers_an_old_issue_whoever_filed_it_or_replied(bot, repository, author):
    issue = repository.issue(f"{STALE}\n\nThis is fixed by #12.", by=author)
    issue.comment("Odd.", by=MAINTAINER)
    command = await bot.is_told(issue, "/triage again")
    assert "Empty the cache." in shown(issue)
    assert (issue.writes, command.reactions) == (["comment", "label", "react"], ["+1"])


async def test_again_overrides_wrong_and_uses_todays_signatures(bot, repository):
    issue = await bot.opens(repository, STALE)
    wrong = await bot.is_told(issue, "/triage wrong")
    reworded = FILES["signatures/widgets/stale.yaml"].replace("Empty the cache", "Restart")
    bot.configure({"signatures/widgets/stale.yaml": reworded})
    await bot.is_told(issue, "/triage again")
    await bot.triage(issue, command=wrong.id)  # delivered late, or again
    assert "Restart." in shown(issue)
    assert issue.labels == ["widgets", "needs-info"]


async def test_a_command_is_not_a_reply(bot, repository):
    issue = await bot.opens(repository, LOOSE)
    await bot.is_told(issue, "/triage again")
    await bot.is_told(issue, "/triage again", by=REPORTER)
    assert "what you did before" in shown(issue)
    await bot.hears(issue, STALE)
    assert "Empty the cache." in shown(issue)


@pytest.mark.parametrize(
    ("who", "is_obeyed"),
    [
        (User("helper", "NONE", "triage"), True),
        (User("private-member", "CONTRIBUTOR", "write"), True),
        (User("owner", "OWNER", "admin"), True),
        (User("member-with-no-role", "MEMBER", "read"), False),
        (STRANGER, False),
        (REPORTER, False),
    ],
)
async def test_commands_go_by_role_and_not_by_association(bot, repository, who, is_obeyed):
    issue = await bot.opens(repository, STALE)
    command = await bot.is_told(issue, "/triage wrong", by=who)
    assert (shown(issue) == WITHDRAWN, bool(command.reactions)) == (is_obeyed, is_obeyed)


async def test_a_stranger_cannot_wake_an_old_issue(bot, repository):
    issue = repository.issue(STALE)
    await bot.is_told(issue, "/triage again", by=STRANGER)
    assert await bot.hears(issue, "Anyone?") is Reason.OLD
    assert issue.writes == []


@pytest.mark.parametrize(
    "text",
    ["> /triage wrong", "```\n/triage wrong\n```", "Try `/triage wrong`", "/triage wrongly", "/triage"],
)
async def test_talk_of_a_command_is_not_one(bot, repository, text):
    issue = await bot.opens(repository, STALE)
    await bot.is_told(issue, text)
    assert issue.writes == ["comment", "label"]
