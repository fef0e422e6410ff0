"""The project's own answers, which only a model chooses: standing answers, `applies-to` and the FAQ."""

import re
from datetime import UTC, datetime

import pyromark
import pytest
import sqlalchemy as sa
from aiohttp import web

from bot.choose.choices import Choices
from bot.choose.question import MOST_BYTES
from bot.decide.gathering import SavedIssues
from bot.decide.phases import dry_run
from bot.github.post import opening_post
from bot.history.memory import MemoryHistory
from bot.review.lint import lint
from bot.review.verdict import describe_replies
from bot.rules.loading import Folder, lay_over
from bot.sources.case import read_case
from bot.store.tables import feedback
from bot.thread import Thread
from tests.authoring import own, pack
from tests.fake_github import MAINTAINER, STRANGER
from tests.triaging import JAMMED, SAME_WISH, WISH, Bot, shown, still_asked

LFS = "```\n_pickle.UnpicklingError: invalid load key, 'v'.\n```"
AMD = "signatures/question/amd.yaml"
ANSWER = "title: No AMD on Windows\nkind: answer\napplies-to: A reporter with a Radeon\nadvice: Use WSL.\n"
LOG = "server-log: {ask: the server's log, applies-to: A model that is slow to load}"
FAQ = "# Help\n## Where is the cache?\nIn your home.\n## Why is it slow?\nIt warms up.\n"
CASE, SECTION, ADVICE = "Which case", "project's FAQ", "be helped by the advice"


@pytest.fixture
async def bot(github, repository, sqlite, model):
    async with Bot(github, sqlite, model.limited(sqlite)) as bot:
        bot.configure({"config.yaml": "faq: docs/faq.md", AMD: f"{ANSWER}needs: [os]", "details.yaml": LOG})
        repository.push({"docs/faq.md": FAQ})
        yield bot


async def rows(bot):
    return [row.signature for row in await bot.database.read(sa.select(feedback.c.signature))]


async def edits(bot, issue, body):
    issue.body = body
    await bot.triage(issue)


def with_faq(page, path="FAQ.md", **files):
    files = {name: text.encode() for name, text in {"config.yaml": f"faq: '{path}'", **files}.items()}
    return lay_over(pack(), Folder("own", files), {path: page.encode()})


def question_for(thread, rules, *gatherer):
    questions = []
    dry_run(thread, rules, *gatherer, ask=questions.append)
    return questions[0] if questions else None


def picking_the_last_section(question):
    return Choices(picks={it.key: it.picks[-2] for it in question.items.values() if it.key == "faq"})


@pytest.mark.parametrize(
    ("title", "body"),
    [("Radeon", "Can I use my Radeon?"), ("[Feature request] Radeon", "Please add it."), ("Fails", LFS)],
)
async def test_a_picked_answer_is_the_replys_signature_and_its_only_answer(
    bot, model, repository, title, body
):
    model.says = {CASE: "1", SECTION: "1", ADVICE: "yes", "slow to load": "yes"}
    issue = await bot.opens(repository, body, title=title)
    assert shown(issue).startswith("**No AMD on Windows**\n\nUse WSL.\n\n**If that doesn't fix it")
    assert (issue.plan.signature, issue.plan.sections) == ("question/amd", ("cause", "requests"))
    assert (issue.plan.asks, issue.labels) == (("os",), ["question", "needs-info"])
    assert (await rows(bot), len(model.requests)) == (["question/amd"], 1)


async def test_an_answer_that_is_not_picked_leaves_the_rest_alone(bot, model, repository):
    model.says = {ADVICE: "yes", SECTION: "1"}
    issue = await bot.opens(repository, LFS)
    assert (issue.plan.signature, issue.plan.sections) == ("model-files/lfs-pointer", ("cause",))


@pytest.mark.parametrize(
    ("question", "sections"), [(CASE, ("cause", "seen", "requests")), (SECTION, ("answer",))]
)
async def test_a_marked_answer_is_never_a_second_answer(bot, model, repository, question, sections):
    earlier = await bot.opens(repository, WISH[0], STRANGER, WISH[1])
    await bot.is_told(earlier, "Merge them.\n/triage answer")
    model.says = {question: "1", "the same problem?": "same"}
    issue = await bot.opens(repository, SAME_WISH[0], title=SAME_WISH[1])
    assert (issue.plan.sections, issue.plan.related) == (sections, (earlier.number,))


async def test_neither_is_offered_beside_the_repositorys_own_cause_or_to_a_maintainer(bot, model, repository):
    await bot.opens(repository, JAMMED)
    await bot.opens(repository, "Radeons, one day", by=MAINTAINER)
    assert not any(CASE in prompt or SECTION in prompt for prompt in model.prompts)


@pytest.mark.parametrize(("question", "words"), [(CASE, "Use WSL"), (SECTION, "#where-is-the-cache")])
async def test_only_an_edit_has_it_picked_again(bot, model, repository, question, words):
    model.says = {question: "1"}
    issue = await bot.opens(repository, "Can I use my Radeon?")
    posted, labels = shown(issue), list(issue.labels)
    await edits(bot, issue, "Can I use my old Radeon?")
    assert (shown(issue), issue.labels, words in posted) == (posted, labels, True)

    model.says = {}
    await bot.hears(issue, "I have torch 2.6.0, and it says:\n```\nValueError: no such wing\n```")
    assert words in shown(issue)
    await edits(bot, issue, "Never mind the card. Is there a logo?")
    assert words not in shown(issue) and "question" not in issue.labels


async def test_a_pick_outlasts_a_reordered_faq_while_the_model_is_down(bot, model, repository):
    model.says = {SECTION: "2"}
    issue = await bot.opens(repository, "It crawls.")
    url = f"https://github.com/{repository.name}/blob/HEAD/docs/faq.md#why-is-it-slow"
    assert shown(issue).startswith(f"**This may help:** [Why is it slow?]({url}).\n\n<sub>")
    assert (await rows(bot), issue.labels) == (["faq"], [])

    async def is_down(*_):
        return web.Response(status=503)

    model.respond = is_down
    repository.push({"docs/faq.md": f"## A new first question\n{FAQ}"})
    bot.resources.rule_files._known.clear()
    await edits(bot, issue, "It crawls, sadly.")
    assert "A new first question" in model.prompts[-1] and url in shown(issue)


@pytest.mark.parametrize(("question", "words"), [(CASE, "Use WSL"), (SECTION, "faq.md")])
async def test_a_cause_from_a_later_comment_folds_the_answer(bot, model, repository, question, words):
    model.says = {question: "1"}
    issue = await bot.opens(repository, "It crawls.")
    await bot.hears(issue, JAMMED)
    before, _, folded = shown(issue).partition("<details>")
    assert "Cause" in before and words not in before and words in folded


async def test_a_detail_is_asked_for_where_the_model_says_that_it_applies(bot, model, repository):
    assert (await bot.opens(repository, "Is there a logo?")).writes == []
    model.says = {"slow to load": "yes", SECTION: "2"}
    issue = await bot.opens(repository, "Loading takes an hour.", title="Loading")
    assert (issue.plan.sections, still_asked(shown(issue))) == (("faq", "requests"), ["the server's log"])


def test_without_a_model_none_of_them_applies():
    files = {AMD: f"{ANSWER}when: [title: Radeon]", "details.yaml": LOG}
    files["signatures/local/a.yaml"] = "title: A\nwhen: [error: boom]\nneeds: server-log\nmust-match: x"
    rules = with_faq(FAQ, **files)
    assert rules.needing_a_model == ["question/amd", "the detail server-log", "the FAQ"]
    for body in ("Where is the cache?", "RuntimeError: boom"):
        assert dry_run(Thread("Radeon", body), rules).comment is None


@pytest.mark.parametrize(
    ("more", "config", "is_offered"),
    [
        ("", "", True),
        ("when: [os: windows]", "", True),
        ("when: [title: Radeon]", "", True),
        ("when: [title: Arc]", "", False),
        ("unless: [title: Radeon]", "", False),
        ("", "disable: question/amd", False),
        ("", "disable: question", False),
    ],
)
def test_when_and_disable_narrow_where_it_is_offered(more, config, is_offered):
    rules = own({AMD: ANSWER + more, "config.yaml": config})
    assert not rules.problems
    assert ("with a Radeon" in question_for(Thread("Radeon", "Can I?"), rules).prompt) == is_offered


@pytest.mark.parametrize(
    ("heading", "text"),
    [
        ("Ask @ana or @org/team about #12, GH-3 or a/b#4", "Ask @ana or @org/team about #12, GH-3 or a/b#4"),
        (r"\](https://evil.example) `<img src=x>` &ast;b&ast;", "](https://evil.example) <img src=x> *b*"),
        ("www.evil.example &amp;#64;ana \\\\", "www.evil.example &#64;ana \\"),
    ],
)
@pytest.mark.parametrize("form", ["## {}", "## Errors\n<details><summary>\n\n{}\n\n</summary></details>"])
def test_text_from_the_faq_stays_text(form, heading, text):
    plan = dry_run(Thread("Why?", ""), with_faq(form.format(heading)), ask=picking_the_last_section)
    events = pyromark.events(plan.comment.partition("\n")[0])
    words = "".join(event["Text"] for event in events if "Text" in event)
    assert text in words.replace("\u200b", "")
    assert not re.search(r"[@#]\w|GH-\d|://|www\.", words)
    assert re.findall(r"<(\w+)", pyromark.html(plan.comment.partition("\n")[0])) == ["p", "strong", "a"]


def test_a_link_has_the_issues_own_host_and_a_summarys_heading():
    rules = with_faq("## Größe\n<details><summary>No GPU</summary></details>", "docs/Q (and) A.md")
    issue = {"title": "Why?", "html_url": "https://git.corp.example:8443/owner/heron/issues/7"}
    plan = dry_run(opening_post(issue, "owner/heron"), rules, ask=picking_the_last_section)
    url = "https://git.corp.example:8443/owner/heron/blob/HEAD/docs/Q%20%28and%29%20A.md#gr%C3%B6%C3%9Fe"
    assert plan.comment.startswith(f"**This may help:** “No GPU”, under [Größe]({url}).")


def test_a_crowded_request_keeps_every_heading_and_condition_whole():
    headings = [f"How do I fold wing number {n} of a grey heron?" for n in range(60)]
    cases = [f"A reporter whose nest is on roof {n}, and who has {'no ' * 25}ladder" for n in range(15)]
    answers = {
        f"signatures/nest/n{n}.yaml": ANSWER.replace("A reporter with a Radeon", it)
        for n, it in enumerate(cases)
    }
    rules = with_faq("".join(f"## {it}\n{'Like so. ' * 30}\n" for it in headings), **answers)
    body = "\n".join(f"The wing {n} of my heron folds badly in the morning." for n in range(400))
    threads = {
        n: Thread("Wings", body, number=n, created_at=datetime(2025, n, 1, tzinfo=UTC)) for n in range(1, 8)
    }
    close = MemoryHistory(entries := [read_case(it, rules).entry() for it in threads.values()]).find(
        entries[-1]
    )
    question = question_for(threads[7], rules, SavedIssues(lambda _: close, threads.get))
    assert not rules.problems and len(question.prompt.encode()) <= MOST_BYTES
    assert "earlier issue" in question.prompt and all(it in question.prompt for it in (*headings, *cases))


def test_answers_and_details_that_find_no_room_are_named():
    long = ANSWER.replace("A reporter with a Radeon", "x" * 480)
    files = {f"signatures/question/n{n}.yaml": long for n in range(7)} | {AMD: f"{long}when: [title: Radeon]"}
    details = "".join(f"d{n}: {{ask: it, applies-to: {'x' * 480}}}\n" for n in range(5))
    rules = own(files | {"details.yaml": details})
    assert [(it.file, it.line) for it in rules.problems] == [
        ("own/details.yaml", 5),
        ("own/signatures/question/n6.yaml", 3),
    ]
    (item,) = (
        it for it in question_for(Thread("Radeon", ""), rules).items.values() if "question/n0" in it.picks
    )
    assert item.picks == ("question/amd", *(f"question/n{n}" for n in range(5)), "none")


@pytest.mark.parametrize(
    ("more", "picks", "problems"),
    [
        ("", None, []),
        ("", ["My Radeon"], []),
        ("", [], ["must-match does not match: the model picks no answer"]),
        ("", ["My Radeon", "My Arc"], ["must-not-match matches: the model picks it"]),
        (
            "when: [title: Windows]",
            None,
            ["must-match is not offered to the model: `when` or `unless` rules it out"],
        ),
    ],
)
def test_lint_puts_the_examples_to_a_model_if_there_is_one(more, picks, problems):
    def ask(question):
        is_picked = any(it in question.prompt for it in picks)
        return Choices(picks={"standing answer": "question/amd" if is_picked else "none"})

    rules = own({AMD: f"{ANSWER}must-match: {{body: My Radeon, says: WSL}}\nmust-not-match: My Arc\n{more}"})
    assert [it.message for it in lint(rules, built_in=False, ask=None if picks is None else ask)] == problems


def test_the_check_run_shows_an_answer_that_has_no_example():
    shown = describe_replies(pack(), own({AMD: ANSWER}))
    assert "Only a model chooses it" in shown and "Use WSL." in shown


async def test_its_request_outlasts_an_answer_and_an_edit(bot, model, repository):
    model.says = {"A reporter with a Radeon": "1"}
    issue = await bot.opens(repository, LFS)
    await bot.hears(issue, "It is the usual one.")
    before, issue.body = shown(issue), f"Hello. {LFS}"
    await bot.triage(issue)
    assert (shown(issue), "your operating system" in before) == (before, True)
