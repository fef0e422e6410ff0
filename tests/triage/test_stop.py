""" "Stop" wins at once, doubt means silence, and a good answer stays."""

import pytest

from bot.decide.follow_up import WITHDRAWN
from bot.decide.reason import Reason
from bot.github.client import Unavailable
from bot.store.repositories import Repositories
from tests.fake_github import MAINTAINER, STRANGER, User
from tests.serving import folder
from tests.triaging import FILES, JAMMED, LOOSE, STALE, shown

SHADOW = {"config.yaml": "mode: shadow"}
PRIVATE_MEMBER = User("private-member", "CONTRIBUTOR", "write")


@pytest.mark.parametrize(
    "call", ["/contents/", "/trees/", "/blobs/", "/releases/", "/timeline", "/issues/1$"]
)
@pytest.mark.parametrize(
    "page", ["", "<html>Sign in to the network</html>", "{}", '{"tree": [], "content": ""}', "[7]"]
)
async def test_a_reply_of_the_wrong_shape_is_a_passing_fault(bot, github, repository, call, page):
    bot.configure(SHADOW)
    github.fail(f"GET .*{call}", 200, page=page)
    with pytest.raises(Unavailable):
        await bot.opens(repository, JAMMED)
    issue = repository.issues[1]
    await bot.triage(issue, opened=True)
    assert (issue.writes, "Oil the gear" in issue.plan.shadow.comment) == ([], True)


@pytest.mark.parametrize(
    ("call", "fault"), [("/contents/", {"status": 200, "page": "[]"}), ("/trees/", {"status": 404})]
)
async def test_neither_an_empty_list_nor_a_lagging_tree_means_no_files(bot, github, repository, call, fault):
    github.fail(call, **fault)
    with pytest.raises(Unavailable):
        await bot.opens(repository, JAMMED)


@pytest.mark.parametrize(
    ("owners", "own", "writes"),
    [
        ("{mode: shadow, disable: their/own}", None, []),
        ("mode: labels", None, ["label"]),
        ("mood: shadow", None, []),
        ("disable: gears", None, ["comment", "label"]),
        ("mode: shadow", "", ["comment", "label"]),
    ],
)
async def test_without_a_config_yaml_only_the_owners_mode_applies(
    bot, github, repository, owners, own, writes
):
    shared = github.repository(repository.installation)
    shared.name = "owner/.github"
    shared.push(folder({"config.yml": owners}))
    bot.configure({"config.yaml": own})
    assert (await bot.opens(repository, JAMMED)).writes == writes


async def push_shadow(bot, issue):
    issue.repository.push(folder(SHADOW))
    await Repositories(bot.database).expire_rule_files(issue.repository.installation.id)


async def add_skip_label(_bot, issue):
    issue.label("epic")


async def say_wrong(_bot, issue):
    issue.comment("/triage wrong", MAINTAINER)


async def close(_bot, issue):
    issue.close()


@pytest.mark.parametrize("stop", [push_shadow, add_skip_label, say_wrong, close])
async def test_a_stop_that_comes_while_rule_files_are_fetched_holds(bot, github, repository, stop):
    bot.configure({"config.yaml": "skip: {labels: epic}"})
    issue = repository.issue(JAMMED)
    github.fail("/blobs/", meanwhile=lambda: stop(bot, issue))
    await bot.triage(issue, opened=True)
    assert set(issue.writes) <= {"react"}


async def test_an_edit_that_comes_while_the_bot_decides_is_not_overwritten(bot, github, repository):
    async def reword():
        issue.reply.body = issue.reply.body.replace("Oil", "Grease")

    issue = await bot.opens(repository, JAMMED)
    github.fail("GET .*/comments", is_stored=True, meanwhile=reword)
    assert await bot.hears(issue, STALE) is Reason.OVERRULED
    assert ("Grease" in shown(issue), "edit" in issue.writes) == (True, False)


async def test_wrong_outlasts_a_broken_config(bot, repository):
    issue = await bot.opens(repository, JAMMED)
    bot.configure({"config.yaml": "mood: reply"})
    await bot.is_told(issue, "/triage wrong")
    assert (issue.plan.reason, issue.plan.is_postponed) == (Reason.BROKEN_CONFIG, True)
    bot.configure()
    await bot.hears(issue, STALE)
    assert (shown(issue), issue.labels) == (WITHDRAWN, [])


async def test_wrong_holds_before_its_own_job_runs_and_a_later_again_still_lifts_it(bot, repository):
    issue = await bot.opens(repository, JAMMED)
    issue.comment(STALE)
    wrong, again = (issue.comment(f"/triage {word}", MAINTAINER) for word in ("wrong", "again"))
    await bot.triage(issue)
    assert shown(issue) == WITHDRAWN
    for command in (again, wrong):
        await bot.triage(issue, command=command.id)
    assert "Empty the cache" in shown(issue)


async def test_a_wrong_from_before_the_install_wakes_no_old_issue(bot, repository):
    issue = repository.issue(JAMMED)
    issue.comment("/triage wrong", MAINTAINER)
    assert (await bot.hears(issue, STALE), issue.writes) == (Reason.OLD, [])


async def test_a_private_member_is_a_maintainer_and_is_asked_about_once(bot, github, repository):
    own, replied = repository.issue(JAMMED, by=PRIVATE_MEMBER), repository.issue(JAMMED)
    replied.comment("I am on it.", PRIVATE_MEMBER)
    assert await bot.triage(own, opened=True) is Reason.BY_MAINTAINER_OR_BOT
    assert await bot.triage(replied, opened=True) is Reason.MAINTAINER_REPLIED
    assert own.writes == replied.writes == ["label"]
    assert len(github.calls_to("private-member/permission")) == 1


async def test_the_bot_adds_nothing_after_a_private_member_has_replied(bot, github, repository):
    issue = await bot.opens(repository, JAMMED)
    github.fail("/permission", 404)
    issue.comment("I am on it.", PRIVATE_MEMBER)
    assert await bot.hears(issue, STALE) is Reason.MAINTAINER_REPLIED
    assert "Empty the cache" not in shown(issue)


def quoted(text):
    return "\n".join(f"> {line}" for line in text.splitlines())


ASKING = {
    "details.yaml": FILES["details.yaml"].replace(
        "ask: the serial number,", "ask: what the serial number is,"
    ),
    "signatures/gears/loose.yaml": FILES["signatures/gears/loose.yaml"]
    .replace("Tighten the gear.", "'Tighten it, or you get `RuntimeError: widget cache is stale` next.'")
    .replace("history, gearlib, serial, colour", "gearlib, serial"),
}


@pytest.mark.parametrize(
    "reply",
    [
        lambda text: f"{quoted(text)}\n\nThanks!",
        lambda text: (
            f"{quoted(text.splitlines()[2])}\r\n\r\nThanks!\r\n\r\n> what the serial number is\r\n\r\nSoon."
        ),
        lambda text: f"Thanks!\n\nOn Monday, ml-triage[bot] ***@***.***> wrote:\n\n{quoted(text)}\n> —",
        lambda text: f"Thanks!\n________\nFrom: ml-triage[bot] ***@***.***>\nSent: Monday\n\n{text}",
        lambda text: f"谢谢\n\n------------------ 原始邮件 ------------------\n{text}",
    ],
)
async def test_the_bots_own_words_are_not_read_back(bot, repository, reply):
    bot.configure(ASKING)
    issue = await bot.opens(repository, LOOSE)
    await bot.hears(issue, reply(shown(issue)))
    assert issue.writes == ["comment", "label"]


async def test_a_quotation_stays_the_bots_after_those_words_are_edited_away(bot, repository):
    bot.configure(ASKING)
    issue = await bot.opens(repository, LOOSE)
    await bot.hears(issue, f"{quoted(shown(issue).splitlines()[2])}\n\nThanks!")
    for text in (JAMMED, LOOSE.replace("is loose", "makes a noise")):
        await bot.hears(issue, text)
    del issue.comments[2:]
    await bot.triage(issue)
    assert issue.plan.signature == "gears/loose"


async def test_a_strangers_error_is_not_the_reporters_but_their_own_quoted_log_is(bot, repository):
    issue = await bot.opens(repository, LOOSE)
    issue.comment(JAMMED, STRANGER)
    await bot.hears(issue, f"{quoted(JAMMED)}\n\nThat is not mine.")
    assert issue.plan.signature == "gears/loose"
    await bot.hears(issue, "Now I get:\n\n> RuntimeError: widget cache is stale")
    assert issue.plan.signature == "widgets/stale"


@pytest.mark.parametrize("change", ["skip", "labels", "proposal", "tie"])
async def test_thanks_leaves_a_good_answer_as_it_is(bot, repository, change):
    bot.configure({"config.yaml": "skip: {labels: epic}"})
    issue = await bot.opens(
        repository, "ImportError: /env/boxops/_C.so: undefined symbol: _ZN3c104cuda9SetDeviceEi"
    )
    if change == "skip":
        issue.label("epic")
    elif change == "labels":
        bot.configure({"config.yaml": "mode: labels"})
    elif change == "proposal":
        issue.title = "[Feature] A clearer message"
    else:
        rival = "title: A rival\nwhen: [error: undefined symbol]\nadvice: Wait.\nmust-match: x"
        bot.configure({f"signatures/{category}/rival.yaml": rival for category in ("gears", "widgets")})
    await bot.hears(issue, "Thanks!")
    assert issue.writes == ["comment", "label"]


async def test_in_labels_mode_a_standing_comments_request_still_frees_its_label(bot, repository):
    issue = await bot.opens(repository, JAMMED)
    bot.configure({"config.yaml": "mode: labels"})
    await bot.hears(issue, "I have gearlib 3.0.1")
    assert (issue.writes, issue.labels) == (["comment", "label", "unlabel"], ["gears"])


async def test_a_late_wrong_that_again_has_overtaken_opens_no_closed_issue_to_the_bot(bot, repository):
    issue = await bot.opens(repository, STALE)
    wrong = issue.comment("/triage wrong", MAINTAINER)
    await bot.is_told(issue, "/triage again")
    issue.body, issue.state = JAMMED, "closed"
    assert await bot.triage(issue, command=wrong.id) is Reason.CLOSED
    assert "Empty the cache." in shown(issue)
