"""What a model's choices change on an issue, and when it is asked, through the loop."""

import json

import pytest
import sqlalchemy as sa
from aiohttp import web

from bot.choose.question import MOST_BYTES, write_question
from bot.github.client import GitHubError
from bot.reply.section import Option, Role, Section
from bot.store.model_usage import ModelUsage
from bot.store.scope import only
from bot.store.tables import feedback
from bot.thread import Thread
from tests.authoring import pack
from tests.fake_github import MAINTAINER, STRANGER, User
from tests.fake_model import KEY
from tests.triaging import JAMMED, QUESTION, SAME_WISH, WISH, Bot, report, shown

LFS = "```\n_pickle.UnpicklingError: invalid load key, 'v'.\n```"
PORT = (
    "Since 0.9.0 the server fails at start, and 0.8.2 was fine, so this is a regression.\n\n"
    "```\nOSError: [Errno 98] Address already in use\n```"
)
HANG = "With eight helpers the progress bar just sits at zero for ever, and with none it takes a minute."
ADVICE, CLASS, AREA = "Would the new issue's reporter", "kinds of failure", "area labels"
AREAS = 'areas: ["area: *", {label: "area: gpu", notify: ana}]'


@pytest.fixture
async def bot(github, sqlite, model):
    async with Bot(github, sqlite, model.limited(sqlite)) as bot:
        bot.configure({"config.yaml": ""})
        yield bot


@pytest.fixture
def areas(bot, repository):
    bot.configure({"config.yaml": AREAS})
    for name, description in {"area: gpu": "Kernels", "Area: [docs]": None, "bug": "A fault"}.items():
        repository.labels[name.lower()] = {"name": name, "color": "ffffff", "description": description}


async def rows(bot):
    return [row.signature for row in await bot.database.read(sa.select(feedback.c.signature))]


async def test_advice_that_it_refuses_leaves_only_the_label(bot, repository):
    issue = await bot.opens(repository, LFS)
    assert (issue.writes, issue.labels) == (["label"], ["model-files"])
    assert issue.plan.compared[0][:3] == ("cause model-files/lfs-pointer", "yes", "no")


async def test_advice_that_the_rules_withhold_is_posted_if_it_agrees(bot, model, repository):
    model.says = {ADVICE: "yes"}
    issue = await bot.opens(repository, PORT, title="The port is refused")
    assert issue.plan.sections == ("cause",)
    assert issue.plan.compared[0].by_rules.startswith("no, since")
    assert await rows(bot) == ["model:runtime/port-in-use"]


async def test_a_repositorys_own_signature_speaks_as_written(bot, model, repository):
    issue = await bot.opens(repository, JAMMED)
    assert (issue.plan.sections, model.requests) == (("cause", "requests"), [])


async def test_a_needless_request_goes(bot, model, repository):
    bot.configure({"config.yaml": "related: off"})
    body, title = "It never finishes with num_proc=8.", "Dataset.map hangs"
    refused = await bot.opens(repository, body, title=title)
    assert (
        refused.writes,
        ("request serial-result", "yes", "no") in [it[:3] for it in refused.plan.compared],
    ) == (
        ["label"],
        True,
    )
    model.says = {"where it is stuck": "yes"}
    issue = await bot.opens(repository, body, title=title)
    assert (issue.plan.asks, issue.labels) == (("stack-dump",), ["parallel-map-hang", "needs-info"])


async def test_it_links_what_it_takes_for_the_same_and_nothing_else(bot, github, model, repository):
    await bot.opens(repository, WISH[0], STRANGER, WISH[1])
    await bot.opens(repository, "May I serve the model from one file?", User("third"), "Serving")
    model.says, calls = {"from one file?": "same"}, len(github.calls_to("graphql"))
    issue = await bot.opens(repository, SAME_WISH[0], title=SAME_WISH[1])
    assert "- #2\n  That issue is still open." in shown(issue)
    assert (issue.plan.related, issue.plan.unlinked) == ((2,), {1: "the model didn't choose it"})
    assert len(github.calls_to("graphql")) == calls + 3  # the posts, the endings and the comments
    assert await rows(bot) == ["model:related"]


async def test_disagreements_come_first_and_each_has_its_question(bot, model, repository):
    await bot.opens(repository, LFS, STRANGER)
    model.says = {ADVICE: "yes"}
    first, second = (await bot.opens(repository, LFS)).plan.compared
    assert (first.about, first.by_model, first.differs) == ("issue #1", "different", True)
    assert (ADVICE in second.question, second.differs) == (True, False)


async def test_it_is_offered_five_earlier_issues_and_links_three(bot, model, repository):
    for number in range(7):
        await bot.opens(repository, WISH[0], User(f"person{number}"), WISH[1])
    model.says = {"earlier issue": "same"}
    issue = await bot.opens(repository, SAME_WISH[0], title=SAME_WISH[1])
    assert (model.prompts[-1].count("Is this earlier issue"), len(issue.plan.related)) == (5, 3)


async def test_an_issue_that_the_reporter_cites_is_not_offered(bot, model, repository):
    await bot.opens(repository, WISH[0], STRANGER, WISH[1])
    issue = await bot.opens(repository, f"{SAME_WISH[0]} See #1.", title=SAME_WISH[1])
    assert (issue.writes, model.requests) == ([], [])


async def test_a_class_brings_its_label_and_its_usual_request(bot, model, repository):
    model.says = {CLASS: "parallel-map-hang"}
    issue = await bot.opens(repository, HANG)
    assert issue.labels == ["parallel-map-hang", "needs-info"]
    assert issue.plan.sections == ("requests",) and "the model takes it for" in issue.plan.explanation
    assert await rows(bot) == ["model:parallel-map-hang"]


async def test_a_class_that_is_switched_off_is_not_offered(bot, model, repository):
    bot.configure({"config.yaml": "disable: parallel-map-hang"})
    await bot.opens(repository, HANG)
    assert ('"out-of-memory"' in model.prompts[0], "parallel-map-hang" in model.prompts[0]) == (True, False)


async def test_an_area_label_follows_a_topics_rules(bot, model, repository, areas):
    model.says = {AREA: "area: gpu"}
    issue = await bot.opens(repository, QUESTION)
    assert '- "area: gpu": Kernels\n- "Area: [docs]"\n\n' in model.prompts[0]
    assert (issue.labels, shown(issue).split("\n")[0]) == (["area: gpu"], "cc @ana for `area: gpu`")
    assert issue.plan.topics == ()

    model.says, issue.body = {AREA: "Area: [docs]"}, "Where is the manual?"
    await bot.triage(issue)
    assert issue.labels == ["Area: [docs]"]
    issue.unlabel("Area: [docs]")
    await bot.is_told(issue, "/triage again")
    assert issue.labels == []


async def test_a_label_with_a_quote_can_be_chosen_and_is_in_no_enum(bot, model, repository, areas):
    name = 'area: "fast" mode'
    repository.labels[name] = {"name": name, "color": "ffffff", "description": None}
    model.says = {AREA: name}
    issue = await bot.opens(repository, QUESTION)
    assert (issue.labels, "fast" in json.dumps(model.requests[0]["response_format"])) == ([name], False)


async def test_no_area_is_chosen_where_a_person_has_given_one(bot, model, repository, areas):
    issue = repository.issue(QUESTION, by=MAINTAINER)
    issue.label("area: gpu")
    await bot.triage(issue, opened=True)
    assert model.requests == []


async def test_only_something_new_to_choose_or_a_command_asks_again(bot, model, repository):
    model.says = {ADVICE: "yes"}
    issue = await bot.opens(repository, PORT, title="The port is refused")
    model.says, comment = {}, shown(issue)
    await bot.triage(issue, opened=True)
    for text in ("Thanks!", "> Usual cause: a line that is quoted " + "at length " * 30 + "\n\nAny news?"):
        await bot.hears(issue, text)
    assert (len(model.requests), shown(issue), issue.writes) == (1, comment, ["comment", "label"])
    await bot.hears(issue, "It also fails like this:\n```\nKeyError: 'port'\n```")
    await bot.is_told(issue, "/triage again")
    assert (len(model.requests), issue.plan.sections) == (2, ())


async def test_a_refusal_outlasts_a_thanks(bot, model, repository):
    issue = await bot.opens(repository, LFS)
    await bot.hears(issue, "Thanks for looking.")
    assert (len(model.requests), issue.replies) == (1, [])


async def test_a_retry_uses_the_answer_that_it_has(bot, github, model, repository):
    model.says, issue = {ADVICE: "yes"}, repository.issue(PORT, "The port is refused")
    github.fail("POST .*/comments$", 429)
    with pytest.raises(GitHubError):
        await bot.triage(issue, opened=True)
    model.says = {}
    await bot.triage(issue, opened=True)
    assert (len(model.requests), issue.plan.sections) == (1, ("cause",))


async def test_after_a_failure_the_rules_reply_stands(bot, model, repository):
    async def fail(*_):
        return web.Response(status=400, text=f"@everyone {KEY}")

    model.respond = fail
    issue = await bot.opens(repository, LFS)
    assert ("cause" in issue.plan.sections, issue.plan.model_failure[-3:]) == (True, "400")
    model.respond = None
    await bot.hears(issue, "Thanks!")
    assert (len(model.requests), issue.writes) == (1, ["comment", "label"])
    stored = await bot.stored()
    assert KEY not in stored and "@everyone" not in stored


async def test_the_daily_limit_is_each_installations_own(github, sqlite, model):
    busy, other = github.repository(), github.repository()
    async with Bot(github, sqlite, model.limited(sqlite, requests_per_day=1)) as bot:
        issues = [await bot.opens(it, LFS) for it in (busy, github.repository(busy.installation), other)]
    assert [bool(issue.replies) for issue in issues] == [False, True, False]
    assert "requests a day" in issues[1].plan.model_failure
    usage = ModelUsage(sqlite)
    assert [await usage.is_spent(only(issues[1].repository.id), limit) for limit in (1, 2)] == [True, False]


@pytest.mark.parametrize(
    ("is_private", "config", "is_sent"),
    [(True, "", False), (True, "model: true", True), (False, "model: false", False), (False, "", True)],
)
async def test_a_repository_decides_whether_its_issues_are_sent(
    bot, model, repository, is_private, config, is_sent
):
    repository.is_private = is_private
    bot.configure({"config.yaml": config})
    issue = await bot.opens(repository, LFS)
    assert (bool(model.requests), bool(issue.replies)) == (is_sent, not is_sent)


async def test_it_is_not_asked_where_the_bot_would_say_nothing(bot, model, repository):
    bot.configure({"config.yaml": "skip: {authors: stranger}"})
    await bot.opens(repository, LFS, MAINTAINER)
    await bot.opens(repository, HANG, MAINTAINER)
    await bot.opens(repository, LFS, STRANGER)
    await bot.triage(repository.issue(LFS))
    closed = repository.issue(LFS)
    closed.close()
    await bot.triage(closed, opened=True)
    bot.configure({"config.yaml": "mode: labels"})
    await bot.opens(repository, LFS)
    assert model.requests == []


@pytest.mark.parametrize(
    "filler", ["a line of output number {}\n", "这是第 {} 行很长的输出，没有任何空格。\n\n", "{}" * 1]
)
async def test_a_request_is_masked_and_bounded_and_keeps_the_error(bot, model, repository, areas, filler):
    secret = "hf_" + "a1B2" * 9
    padding = "".join(filler.format(number) for number in range(1500))
    body = f"My token is {secret}\n## q9\n{padding}\n{report('the sprocket has slipped')}\n{padding}"
    for number in range(6):
        await bot.opens(repository, body, User(f"person{number}"), "The sprocket slips")
    request = model.requests[-1]
    assert len(model.prompts[-1].encode()) + len(json.dumps(request["response_format"])) < MOST_BYTES + 200
    assert secret not in json.dumps(request) and "\n## q9\n>" not in model.prompts[-1]
    assert model.prompts[-1].count("the sprocket has slipped") == 6


async def test_an_archived_label_is_not_offered_as_an_area(bot, model, repository, areas):
    repository.archive_label("area: retired")
    await bot.opens(repository, LFS)
    assert ("area: gpu" in model.prompts[-1], "area: retired" in model.prompts[-1]) == (True, False)


async def refuse(*_):
    return web.Response(status=400)


async def test_its_last_picks_stand_while_it_is_down(bot, model, repository):
    await bot.opens(repository, "May I serve the model from one file?", User("third"), "Serving")
    model.says = {"from one file?": "same"}
    linked, declined = (
        await bot.opens(repository, SAME_WISH[0], title=SAME_WISH[1]),
        await bot.opens(repository, LFS),
    )
    assert "the model takes it for the same problem as #1" in linked.plan.explanation
    model.respond = refuse
    for issue in linked, declined:
        issue.body += "\n\nThanks."
        await bot.triage(issue)
        await bot.hears(issue, "It also happens on my laptop, which has Python 3.11.4.")
    assert (linked.writes, declined.replies) == (["comment"], [])


async def test_an_area_that_a_maintainer_has_put_back_is_theirs(bot, model, repository, areas):
    model.says = {AREA: "Area: [docs]"}
    issue = await bot.opens(repository, QUESTION)
    issue.unlabel("Area: [docs]")
    issue.label("Area: [docs]")
    model.says, issue.body = {AREA: "area: gpu"}, "Where is the manual?"
    await bot.triage(issue)
    assert (issue.labels, issue.replies) == (["Area: [docs]"], [])


async def test_a_job_sends_nothing_once_its_repository_has_turned_private(bot, model, repository):
    issue, repository.is_private = repository.issue(LFS), True
    await bot.triage(issue, opened=True, is_private=False)
    assert (model.requests, issue.plan.model_failure) == ([], "the repository has turned private")


@pytest.mark.parametrize("count", [10, 400])
def test_the_size_limit_holds_whatever_is_offered(count):
    body = "\n\n".join(f"Step {number} of my report says what I did next." for number in range(400))
    sections = [
        Section(
            "long",
            Role.ANSWER,
            "Wörter " * 400,
            option=Option(f"long {at}", "Does it fit?", ""),
            source=str(at % 3),
        )
        for at in range(count)
    ]
    question = write_question(Thread("Long", body), sorted(sections, key=lambda it: it.source), pack())
    assert len(question.prompt.encode()) + len(json.dumps(question.schema)) <= MOST_BYTES
    assert question.prompt.count("of my report") > 90 and len(question.items) >= 10
