"""A section is chosen once. After that, only a fact changes it."""

import pytest

from bot.decide.follow_up import NOTHING_TO_ADD
from bot.decide.reason import Reason
from tests.fake_github import MAINTAINER, STRANGER
from tests.rules.test_withholding import EXTENSION, OOM, POINTER
from tests.triaging import FILES, JAMMED, QUESTION, STALE, report, shown, still_asked

APOLOGY = "I am sorry that this took so long, since I was away and had no way to get at the machine. " * 3
CUDART = "```\nImportError: libcudart.so.{}: cannot open shared object file: No such file or directory\n```"


async def test_posted_advice_and_its_requests_stay_when_the_reporter_has_tried_it(bot, repository):
    issue = await bot.opens(repository, EXTENSION)
    before = shown(issue)
    assert "your PyTorch version" in before
    await bot.hears(issue, "I rebuilt it, and that did not help.")
    assert shown(issue) == before
    assert issue.labels == ["abi-symbol", "needs-info"]


async def test_a_new_error_is_judged_by_the_comment_that_brings_it(bot, repository):
    issue = await bot.opens(repository, f"I traced it to the loader.\n```\n{POINTER}\n```")
    assert issue.writes == ["label"]
    await bot.hears(issue, f"Now I get this:\n```\n{OOM}\n```")
    assert "Lower the batch size" in shown(issue)


async def edits(bot, issue, body):
    issue.body = body
    await bot.triage(issue, is_edit=True)


@pytest.mark.parametrize("between", [(), (JAMMED,)])
async def test_withheld_advice_stays_withheld_when_its_error_comes_again(bot, repository, between):
    issue = await bot.opens(repository, f"I already went down to batch size 1.\n```\n{OOM}\n```")
    for text in (*between, f"Still happens:\n```\n{OOM}\n```"):
        await bot.hears(issue, text)
    await edits(bot, issue, f"{issue.body}\n\nThanks.")
    assert not any("batch size" in reply.body for reply in issue.replies)


@pytest.mark.parametrize("text", [APOLOGY, "Any update on this?"])
async def test_chat_leaves_a_request_that_the_rules_would_no_longer_make(bot, repository, text):
    issue = await bot.opens(repository, "It crashes with an error when I start it.", title="Crash at start")
    before = shown(issue)
    bot.configure({"config.yaml": "ask: []"})
    await bot.hears(issue, text)
    assert (shown(issue), issue.labels) == (before, [])


@pytest.mark.parametrize("change", [("Oil", "Grease"), ("gear is jammed}", "gear is wedged}")])
@pytest.mark.parametrize("text", ["Any update on this?", "This is on Python 3.11.4."])
async def test_a_changed_signature_rewrites_nothing(bot, repository, change, text):
    issue, path = await bot.opens(repository, JAMMED), "signatures/gears/jammed.yaml"
    bot.configure({path: FILES[path].replace(*change)})
    await bot.hears(issue, text)
    assert "edit" not in issue.writes and "gears" in issue.labels


async def test_a_new_signature_does_not_answer_an_old_error(bot, repository):
    issue = await bot.opens(repository, report("the belt has snapped"))
    bot.configure(
        {"signatures/gears/belt.yaml": "{title: Belt, when: [error: snapped], advice: Glue., must-match: x}"}
    )
    await bot.hears(issue, "Any update on this?")
    assert issue.writes == []


async def test_advice_that_worked_stays_when_the_next_cause_is_withheld(bot, repository):
    issue = await bot.opens(repository, JAMMED)
    before = shown(issue)
    await bot.hears(issue, f"That fixed it. Now I get this, even with batch size 1:\n```\n{OOM}\n```")
    await edits(bot, issue, f"Hello. {JAMMED}")
    assert (shown(issue), issue.labels) == (before, ["gears", "needs-info", "out-of-memory"])


async def test_advice_outlasts_more_errors_than_are_diagnosed(bot, repository):
    issue = await bot.opens(repository, report("the belt has snapped"))
    for text in (JAMMED, *(report(f"the {part} fell off") for part in "abcdefg")):
        await bot.hears(issue, text)
    await edits(bot, issue, f"Hello. {issue.body}")
    assert ("Oil the gear" in shown(issue), "gears" in issue.labels) == (True, True)


async def test_a_folded_cause_leads_again_when_the_newer_error_is_deleted(bot, repository):
    issue = await bot.opens(repository, STALE)
    await bot.hears(issue, JAMMED)
    issue.delete_comment(issue.comments[-1])
    await bot.triage(issue, is_edit=True)
    assert shown(issue).startswith("**Cause: A stale widget cache**") and "Oil" not in shown(issue)
    assert issue.labels == ["widgets"]


@pytest.mark.parametrize("has_maintainer", [False, True])
async def test_a_corrected_log_corrects_the_advice_though_a_remedy_is_named(bot, repository, has_maintainer):
    issue = await bot.opens(repository, CUDART.format("11.0"))
    assert "CUDA 11" in shown(issue)
    if has_maintainer:
        issue.comment("I will look.", MAINTAINER)
    await edits(bot, issue, f"I have set LD_LIBRARY_PATH, and reinstalled it.\n{CUDART.format('12')}")
    assert ("CUDA 11" in shown(issue), "CUDA 12" in shown(issue)) == (False, True)


@pytest.mark.parametrize("since", ["nothing", "a maintainer", "a newer cause", "disable: gears"])
async def test_a_name_that_is_edited_out_leaves_the_comment_and_the_database(bot, repository, since):
    issue = await bot.opens(repository, report("no part called swordfish"))
    if since == "a maintainer":
        await bot.hears(issue, "I will look.", MAINTAINER)
    elif since == "a newer cause":
        await bot.hears(issue, STALE)
    elif since != "nothing":
        bot.configure({"config.yaml": since})
    await edits(bot, issue, report("no part called cog"))
    assert "A missing part" in shown(issue)
    assert "swordfish" not in shown(issue) + await bot.stored()


async def test_an_answer_in_words_takes_the_label_off_and_leaves_the_question(bot, repository):
    issue = await bot.opens(repository, "It never finishes with num_proc=8.", title="Dataset.map hangs")
    assert "needs-info" in issue.labels
    await bot.hears(issue, "Yes, it finishes with parallelism turned off")
    assert ("parallelism turned off" in shown(issue), issue.labels) == (True, ["parallel-map-hang"])


async def test_an_edited_comment_says_how_its_links_stand_now(bot, repository):
    bot.configure({"config.yaml": ""})
    earlier, issue = await bot.opens(repository, JAMMED, STRANGER), await bot.opens(repository, JAMMED)
    assert "is still open" in shown(issue)
    earlier.close()
    await bot.hears(issue, "I have gearlib 3.0.1")
    assert "The same error appears in #1. That issue is closed." in shown(issue)
    assert still_asked(shown(issue)) == []


async def test_evidence_that_returns_is_answered_again(bot, repository):
    issue = await bot.opens(repository, JAMMED)
    await edits(bot, issue, QUESTION)
    assert shown(issue) == NOTHING_TO_ADD
    await edits(bot, issue, JAMMED)
    assert ("Oil the gear" in shown(issue), issue.labels) == (True, ["gears", "needs-info"])


async def test_an_edit_does_not_ask_again_where_signatures_tie(bot, repository):
    twin = FILES["signatures/gears/jammed.yaml"].replace("A jammed", "A stuck")
    bot.configure({"signatures/gears/stuck.yaml": twin})
    issue = await bot.opens(repository, JAMMED)
    await edits(bot, issue, f"Hello. {JAMMED}")
    assert (still_asked(shown(issue)), issue.writes) == (["your gearlib version"], ["comment", "label"])


async def test_an_edit_does_not_ask_for_what_a_comment_did_not(bot, repository):
    issue = await bot.opens(repository, "It stops when I start it.", title="The start")
    await bot.hears(issue, "It crashes with an error. Can anyone help?")
    await edits(bot, issue, f"Hello. {issue.body}")
    assert issue.writes == []


@pytest.mark.parametrize(
    "text", [f"{APOLOGY} It prints 3.0.1.", "I built it from source.", "Command not found"]
)
async def test_a_version_may_be_answered_at_length_or_in_words(bot, repository, text):
    issue = await bot.opens(repository, JAMMED)
    await bot.hears(issue, text)
    assert issue.labels == ["gears"]


@pytest.mark.parametrize("by", [STRANGER, MAINTAINER])
async def test_requests_and_links_go_with_their_error_whoever_else_has_commented(bot, repository, by):
    bot.configure({"config.yaml": ""})
    await bot.opens(repository, JAMMED, STRANGER, "A gear")
    issue = await bot.opens(repository, JAMMED)
    issue.comment("I have seen that.", by)
    await edits(bot, issue, QUESTION)
    assert shown(issue) == NOTHING_TO_ADD


async def test_an_error_that_returns_brings_its_label_and_its_reason_back(bot, repository):
    issue = await bot.opens(repository, f"I already went down to batch size 1.\n```\n{OOM}\n```")
    for text in (JAMMED, STALE):
        await bot.hears(issue, text)
    assert await bot.hears(issue, JAMMED) is Reason.MATCHES
    await bot.hears(issue, f"```\n{OOM}\n```")
    assert issue.labels == ["gears", "out-of-memory"]


@pytest.mark.parametrize(
    ("words", "is_advised"),
    [
        ("That fixed it. Now I get this:", True),
        ("I fixed that, but now it fails:", True),
        ("I fixed it:", False),
    ],
)
async def test_a_fix_of_the_last_error_leaves_room_for_the_next_ones_advice(
    bot, repository, words, is_advised
):
    issue = await bot.opens(repository, JAMMED)
    await bot.hears(issue, f"{words}\n{CUDART.format('12')}")
    assert ("CUDA 12" in shown(issue)) == is_advised
