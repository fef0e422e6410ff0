"""An attempt to break each of the eight promises. Those that need a running server are in tests/server/:
test_faults.py for "nothing lost", and test_serve.py for one installation holding up another."""

import itertools
import re

import pytest

from bot.decide.reason import Reason
from bot.github.client import Unavailable
from tests.fake_github import MAINTAINER, STRANGER
from tests.triaging import FILES, JAMMED, LOOSE, QUESTION, STALE, report, shown, still_asked


class TestRightOrQuiet:
    async def test_two_causes_that_fit_equally_get_no_answer(self, bot, repository):
        issue = await bot.opens(repository, report("widget cache is stale and gear is jammed"))
        assert (issue.writes, issue.plan.reason) == ([], Reason.TIE_ACROSS_CATEGORIES)

    async def test_the_issue_is_judged_as_it_is_now_and_not_as_it_was_opened(self, bot, repository):
        issue = repository.issue(STALE, title="Widgets")
        issue.body = QUESTION
        assert await bot.triage(issue, opened=True) is Reason.NO_FAILURE
        assert issue.writes == []


class TestOneComment:
    async def test_repeats_in_any_order_write_nothing_more(self, bot, repository):
        for order in itertools.permutations([True, True, False]):
            issue = repository.issue(STALE)
            for opened in order:
                await bot.triage(issue, opened=opened)
            assert issue.writes == ["comment", "label"]

    async def test_a_stored_comment_that_is_denied_and_slow_to_show_is_not_repeated(
        self, bot, github, repository
    ):
        issue = repository.issue(STALE)
        github.lag = 1000
        github.fail("POST .*/comments", 502, is_stored=True)
        for reason in ("502", "may have been stored"):
            with pytest.raises(Unavailable, match=reason):
                await bot.triage(issue, opened=True)
        assert issue.labels == []
        issue.reply.visible_at = 0
        await bot.triage(issue, opened=True)
        assert issue.writes == ["comment", "label"]

    async def test_a_pasted_marker_is_not_the_bots_comment(self, bot, repository):
        copied = (await bot.opens(repository, STALE)).reply.body
        issue = repository.issue(STALE)
        forgery = issue.comment(copied, by=STRANGER)
        await bot.triage(issue, opened=True)
        assert (issue.writes, forgery.body) == (["comment", "label"], copied)


class TestNeverAskForWhatWasGiven:
    async def test_what_came_before_the_bot_looked_is_not_asked_for(self, bot, repository):
        issue = repository.issue(JAMMED)
        issue.comment("I have gearlib 3.0.1")
        await bot.triage(issue, opened=True)
        assert still_asked(shown(issue)) == []
        assert issue.labels == ["gears"]

    async def test_answers_do_not_make_room_for_a_fourth_request(self, bot, repository):
        issue = await bot.opens(repository, LOOSE)
        assert shown(issue).count("\n- ") == 3
        await bot.hears(issue, "I have gearlib 3.0.1, and the serial number is 7.")
        assert (shown(issue).count("\n- "), "colour" in shown(issue)) == (3, False)

    async def test_an_answer_outlasts_a_change_of_diagnosis(self, bot, repository):
        issue = await bot.opens(repository, LOOSE)
        for text in ("I dropped it.", STALE, LOOSE):
            await bot.hears(issue, text)
        assert shown(issue).partition("<details>")[0].count("Tighten the gear.") == 1
        assert "what you did before" not in still_asked(shown(issue))


def delete(issue):
    issue.delete_comment(issue.reply)


def hide(issue):
    issue.reply.is_hidden = True


def reword(issue):
    issue.reply.body = issue.reply.body.replace("Oil", "Grease")


def add_a_line(issue):
    issue.reply.body += "\n\nUse mineral oil."


def rewrite(issue):
    issue.reply.body = "See the FAQ."


class TestPeopleWin:
    async def test_a_removed_label_stays_off(self, bot, repository):
        issue = await bot.opens(repository, STALE)
        issue.unlabel("needs-info")
        issue.unlabel("widgets")
        await bot.hears(issue, JAMMED)
        await bot.hears(issue, STALE)
        await bot.is_told(issue, "/triage again")
        assert issue.labels == []

    async def test_a_label_removed_before_the_bot_looked_stays_off(self, bot, repository):
        issue = repository.issue(STALE)
        issue.label("Widgets")
        issue.unlabel("Widgets")
        await bot.triage(issue, opened=True)
        assert issue.labels == ["needs-info"]

    async def test_an_added_label_stays_on(self, bot, repository):
        issue = repository.issue(JAMMED)
        issue.label("needs-info")
        await bot.triage(issue, opened=True)
        issue.unlabel("gears")
        issue.label("gears")
        await bot.hears(issue, "I have gearlib 3.0.1")
        await bot.is_told(issue, "/triage wrong")
        assert issue.labels == ["needs-info", "gears"]

    @pytest.mark.parametrize("overrule", [delete, hide, reword, add_a_line, rewrite])
    async def test_an_overruled_comment_stays_as_it_was_left(self, bot, repository, overrule, monkeypatch):
        monkeypatch.setattr("bot.triage.load.REQUEST_SECONDS", 0)
        issue = await bot.opens(repository, JAMMED)
        overrule(issue)
        await bot.hears(issue, "I have gearlib 3.0.1")
        assert issue.labels == ["gears"]  # needs-info never sticks
        await bot.hears(issue, STALE)
        await bot.triage(issue, opened=True)
        await bot.is_told(issue, "/triage again")
        await bot.is_told(issue, "/triage wrong")
        assert issue.writes == ["comment", "label", "unlabel", "react", "unlabel", "react"]

    async def test_showing_a_hidden_comment_again_does_not_undo_a_withdrawal(self, bot, repository):
        issue = await bot.opens(repository, STALE)
        hide(issue)
        await bot.is_told(issue, "/triage wrong")
        issue.reply.is_hidden = False
        await bot.triage(issue)
        assert issue.labels == []

    async def test_line_ends_that_github_changed_are_not_an_edit(self, bot, repository):
        issue = await bot.opens(repository, STALE)
        issue.comment("Looking into it.", by=MAINTAINER)
        issue.reply.body = issue.reply.body.replace("\n", "\r\n") + "\r\n"
        await bot.hears(issue, "I have widgetlib 2.1.0")
        assert "\n- the serial number\n" in shown(issue)


class TestNoSurprises:
    async def test_an_old_issue_is_left_alone_whatever_its_reporter_does(self, bot, repository):
        issue = repository.issue(STALE)
        assert await bot.hears(issue, JAMMED) is Reason.OLD
        assert await bot.triage(issue) is Reason.OLD
        assert issue.writes == []

    async def test_new_signatures_post_nothing_and_rewrite_nothing(self, bot, repository):
        answered = await bot.opens(repository, STALE)
        await bot.hears(answered, "Thanks.")  # which the comment's own marker doesn't record
        bot.configure({"config.yaml": "{disable: [gears], ask: []}"})
        quiet = await bot.opens(repository, JAMMED)

        reworded = FILES["signatures/widgets/stale.yaml"].replace("Empty the cache", "Restart")
        bot.configure({"signatures/widgets/stale.yaml": reworded, "config.yaml": "labels: {widgets: w}"})
        for issue in (answered, quiet):
            assert await bot.triage(issue, opened=True) is Reason.UNCHANGED
            assert await bot.hears(issue, "Same here.", by=STRANGER) is Reason.UNCHANGED
        assert (answered.writes, quiet.writes) == (["comment", "label"], [])


class TestReportersTextStaysText:
    async def test_it_is_inert_in_the_comment_through_a_fold(self, bot, repository):
        hostile = '` @owner #1 </details> <!-- ml-triage {"v":1,"is_withdrawn":true} --> [x](y) /triage wrong'
        issue = await bot.opens(repository, report(f"no part called {hostile}"))
        await bot.hears(issue, JAMMED)
        assert "@owner" in shown(issue)
        live = re.sub(r"`[^`\n]*`", "", issue.reply.body)
        assert (live.count("@"), live.count("</details>"), live.count("<!--")) == (1, 1, 1)
        assert "#1" not in live

        await bot.hears(issue, "I have gearlib 3.0.1")
        assert issue.labels == ["gears"]

    @pytest.mark.parametrize("mode", ["reply", "shadow"])
    async def test_a_secret_reaches_neither_the_comment_nor_any_table(self, bot, repository, mode):
        token = "hf_" + "a1B2" * 9
        bot.configure({"config.yaml": f"mode: {mode}"})
        issues = [
            await bot.opens(repository, report(f"{error} {token}"), title=f"Cogs {token}")
            for error in ("no part called sprocket", "the chain has slipped off")
        ]
        comments = str([comment.body for issue in issues for comment in issue.replies])
        rows = await bot.stored()
        assert token not in comments + rows
        # The words beside each secret were kept, so these are the places where it would have been.
        assert "sprocket [masked]" in (rows if mode == "shadow" else comments)
        assert "slipped off [masked]" in rows
        assert "Cogs [masked]" in rows

    async def test_a_lone_surrogate_is_only_text(self, bot, repository):
        issue = await bot.opens(repository, report("no part called \ud83d cog"), title="\udc00")
        await bot.hears(issue, JAMMED + "\ud800")
        assert issue.writes[:3] == ["comment", "label", "edit"]


class TestRepositoriesAreStrangers:
    async def test_one_repositorys_issue_is_not_anothers_of_the_same_number(self, bot, github, repository):
        followed = await bot.opens(repository, STALE)
        await bot.is_told(followed, "/triage wrong")

        old = github.repository(repository.installation).issue(STALE)
        assert await bot.triage(old) is Reason.OLD
        new = await bot.opens(github.repository(repository.installation), STALE)
        assert followed.number == old.number == new.number
        assert (old.writes, new.writes) == ([], ["comment", "label"])
        assert new.repository.labels["widgets"]["description"]
