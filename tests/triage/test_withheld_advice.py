"""What the reporter's later comments do to advice that may be withheld."""

from tests.rules.test_withholding import EXTENSION, OOM, POINTER
from tests.triaging import shown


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
