"""The exam: what it covers, who can pass it, and when it is taken."""

import ast
import asyncio
import json
import random
import time
from collections import Counter
from dataclasses import replace
from types import SimpleNamespace

import pytest
from aiohttp import web

from bot.choose.question import MOST_BYTES, write_question
from bot.model import examined
from bot.model.exam import exam_issues
from bot.model.examined import DAY, HOUR, MISSES_FOR_A_RETAKE, ResultsFile
from bot.reply.section import Option, Role, Section
from bot.store.model_usage import StoredResults
from bot.thread import Thread
from bot.triage.tasks import exam
from tests.authoring import pack
from tests.fake_model import completion
from tests.running import ROOT

CASES = [case for issue in exam_issues() for case in issue.questions]
KINDS = sorted({case.kind for case in CASES})
PAPERS = len(exam_issues())


@pytest.fixture
def question(model):
    model.says = {"Oil it?": "yes"}
    section = Section("cause", Role.ANSWER, "Oil the gear.", option=Option("oil", "Oil it?", ""))
    return write_question(Thread("Jammed", "It is jammed."), [section], pack())


@pytest.fixture
def clock(monkeypatch):
    clock = SimpleNamespace(ahead=0)
    monkeypatch.setattr(examined, "time", SimpleNamespace(time=lambda: time.time() + clock.ahead))
    return clock


def choices_of(request):
    properties = request["response_format"]["json_schema"]["schema"]["properties"]
    return {name: it["enum"] for name, it in properties.items()}


def slipping(count):
    """Gives the opposite answer to so many of the exam's questions, and none of them a control."""

    async def respond(request, answer):
        nonlocal count
        for name, choices in list(choices_of(request).items())[1:-1]:
            if count and len(choices) == 2:
                answer[name], count = choices[answer[name] == choices[0]], count - 1
        return completion(json.dumps(answer))

    return respond


async def agree(_request, answer):
    return completion(json.dumps({name: "yes" if it == "no" else it for name, it in answer.items()}))


async def busy(*_):
    return web.Response(status=503, headers={"Retry-After": "0"})


def kinds_in_the_code():
    """Yields the name of each `Option(...)` in bot/, or its place if it is not a module's constant."""
    for path in (ROOT / "bot").rglob("*.py"):
        module = ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__")
        tree = ast.parse(text) if "Option(" in (text := path.read_text()) else ast.Module([], [])
        constants = {it.value: ast.unparse(it.targets) for it in tree.body if isinstance(it, ast.Assign)}
        for node in ast.walk(tree):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "Option":
                yield f"{module.removeprefix('bot.sources.')}:{constants.get(node, f'line {node.lineno}')}"


def test_it_has_a_question_to_accept_and_one_to_refuse_of_every_kind_that_the_bot_asks():
    covered = {(case.kind, case.answer in case.option.refusals) for case in CASES}
    assert covered == {(kind, is_refusal) for kind in kinds_in_the_code() for is_refusal in (False, True)}


def test_its_requests_are_of_full_size_with_every_question_and_deciding_facts_all_through():
    thirds = set()
    for issue, (question, right_answers) in zip(exam_issues(), exam().papers, strict=True):
        size = len(question.prompt.encode()) + len(json.dumps(question.schema))
        assert 0.95 * MOST_BYTES < size <= MOST_BYTES
        offered = {item.key: item.picks for item in question.items.values()}
        assert all(set(answers) < set(offered[key]) for key, answers in right_answers.items())
        thirds |= {3 * question.prompt.index(it.because) // len(question.prompt) for it in issue.questions}
    assert thirds == {0, 1, 2}


def chance_of_passing(eagerness):
    """For a guesser that knows the controls, and accepts each kind of question with the given probability."""
    wrong = [1.0] + [0.0] * exam().slips  # the chance of each number of wrong answers so far
    for case in CASES:
        accepts, is_refusal = eagerness[case.kind], case.answer in case.option.refusals
        right = 1 - accepts if is_refusal else accepts / max(len(case.choices), 1)
        wrong = [same * right + fewer * (1 - right) for same, fewer in zip(wrong, [0, *wrong], strict=False)]
    return sum(wrong)


def test_a_guesser_that_always_gives_each_kinds_commonest_answer_fails():
    counts = Counter((case.kind, case.answer in case.option.refusals) for case in CASES)
    assert sum(min(counts[kind, False], counts[kind, True]) for kind in KINDS) > 2 * exam().slips


def test_the_best_guesser_at_random_passes_less_than_once_in_10000():
    eagerness = dict.fromkeys(KINDS, 0.5)
    for kind in KINDS * 3:
        eagerness = max((eagerness | {kind: it / 20} for it in range(21)), key=chance_of_passing)
    assert 0 < chance_of_passing(eagerness) < 1e-4


@pytest.mark.parametrize("extra", [0, 1])
async def test_a_few_slips_pass_and_one_more_fails(model, question, extra):
    model.respond_to_exam = slipping(exam().slips + extra)
    choices = (await model.examined().ask(question)).choices
    assert (bool(choices.picks), "wrong" in choices.failure, len(model.requests)) == (
        (False, True, 0) if extra else (True, False, 1)
    )


async def test_a_guesser_is_asked_about_no_issue_and_is_not_told_of_its_context(model, question):
    dice = random.Random(0)

    async def guess(request, _answer):
        return completion(json.dumps({name: dice.choice(it) for name, it in choices_of(request).items()}))

    model.respond_to_exam, guesser = guess, model.examined()
    failures = {(await guesser.ask(question)).choices.failure for _ in range(5)}
    assert (len(failures), model.requests, len(model.exam_requests)) == (1, [], 2)
    assert "stronger model" in failures.pop()


async def test_a_server_that_drops_the_start_of_a_long_prompt_is_named(model, question):
    async def cut(request, answer):
        is_cut = len(request["messages"][0]["content"]) > 6000
        return completion(json.dumps(answer | {"q1": choices_of(request)["q1"][0]} if is_cut else answer))

    model.respond_to_exam = cut
    assert "the prompt was cut short" in (await model.examined().ask(question)).choices.failure


@pytest.mark.parametrize("status", [403, 429, 503])
async def test_an_endpoint_that_is_down_fails_no_exam_and_the_next_try_carries_on(model, question, status):
    async def falter(_request, answer):
        is_down = len(model.exam_requests) == PAPERS
        return web.Response(status=status) if is_down else completion(json.dumps(answer))

    model.respond_to_exam, candidate = falter, model.examined()
    failure = (await candidate.ask(question)).choices.failure
    assert (failure, candidate.result, model.requests) == (candidate.endpoint.outage.reason, None, [])
    candidate.endpoint._paused_until = 0
    assert (await candidate.ask(question)).choices.picks and len(model.exam_requests) == PAPERS + 1


async def test_issues_that_arrive_during_the_first_exam_share_it(model, question):
    candidate = model.examined()
    answers = await asyncio.gather(*(candidate.ask(question) for _ in range(3)))
    assert all(it.choices.picks for it in answers) and len(model.exam_requests) == PAPERS


async def test_a_daily_retake_holds_up_no_issue_and_a_failed_one_turns_the_model_away(model, question, clock):
    candidate, has_begun, may_end = model.examined(), asyncio.Event(), asyncio.Event()
    for clock.ahead in 0, DAY - 60:
        await candidate.examine()
    assert len(model.exam_requests) == PAPERS

    async def slow(request, answer):
        has_begun.set()
        await may_end.wait()
        return await agree(request, answer)

    model.respond_to_exam, clock.ahead = slow, DAY + 60
    retake = asyncio.create_task(candidate.examine())
    await has_begun.wait()
    assert (await candidate.ask(question)).choices.picks
    may_end.set()
    await retake
    assert "failed its exam" in (await candidate.ask(question)).choices.failure

    model.respond_to_exam = None
    await candidate.examine()
    assert candidate.objection
    clock.ahead += HOUR + 1
    await candidate.examine()
    assert not candidate.objection


async def test_a_pass_stands_while_the_retake_gets_no_answer(model, question, clock):
    await (candidate := model.examined()).examine()
    model.respond_to_exam, clock.ahead = busy, DAY + 60
    await candidate.examine()
    assert (await candidate.ask(question)).choices.picks
    await candidate.examine()
    assert len(model.exam_requests) == PAPERS + 1


async def test_a_reporter_who_makes_it_miss_causes_only_one_retake_an_hour(model, question, clock):
    model.respond, candidate = agree, model.examined()
    for _ in range(4 * MISSES_FOR_A_RETAKE):
        assert "control" in (await candidate.ask(question)).choices.failure
        await candidate.examine()
    model.respond = None
    assert (await candidate.ask(question)).choices.picks and len(model.exam_requests) == 2 * PAPERS


@pytest.mark.parametrize("hangs", [False, True])
async def test_a_time_out_pauses_it_only_if_the_bots_own_question_times_out_too(model, question, hangs):
    await (candidate := model.examined()).examine()
    endpoint, never = candidate.endpoint, asyncio.Event()
    usual, hasty = endpoint.settings, replace(endpoint.settings, timeout=0.05)
    model.respond, endpoint.settings = lambda *_: never.wait(), hasty
    assert "within" in (await candidate.ask(question)).choices.failure and not endpoint.is_paused
    model.respond_to_exam, endpoint.settings = (model.respond, hasty) if hangs else (None, usual)
    await candidate.examine()
    assert (endpoint.is_paused, endpoint.is_in_doubt) == (hangs, hangs)


async def test_an_outage_ends_without_waiting_for_an_issue(model, question):
    model.respond, candidate = busy, model.examined()
    await candidate.ask(question)
    assert candidate.endpoint.outage
    for _ in range(2):
        await candidate.examine()
    assert (candidate.endpoint.outage, len(model.exam_requests)) == (None, PAPERS + 1)


async def test_a_result_is_kept_in_a_file(model, question, tmp_path):
    await check_keeping(model, question, ResultsFile(tmp_path / "new" / "exams.jsonl"))


async def test_a_result_is_kept_in_the_database(model, question, database):
    await check_keeping(model, question, StoredResults(database))


async def check_keeping(model, question, results):
    """A result outlasts a restart, and holds only for its own address and model."""
    await model.examined(results).examine()
    model.respond_to_exam = agree
    await (restarted := model.examined(results)).examine()
    assert (await restarted.ask(question)).choices.picks and len(model.exam_requests) == PAPERS
    same_server = model.environment["ML_TRIAGE_MODEL_URL"].replace("http", "HTTP")
    for other in {"name": "other"}, {"url": same_server}:
        assert "failed its exam" in (await model.examined(results, **other).ask(question)).choices.failure
