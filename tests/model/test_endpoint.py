"""The protocol, as real servers speak it."""

import asyncio
import json

import pytest
from aiohttp import web

from bot.choose.question import write_question
from bot.model.endpoint import Endpoint
from bot.model.settings import BadModelSetting, ModelSettings, read_model_settings
from bot.reply.section import Option, Role, Section
from bot.thread import Thread
from tests.authoring import pack
from tests.fake_model import KEY, TOKENS, completion
from tests.running import free_port


@pytest.fixture
def question(model):
    model.says = {"Oil it?": "yes"}
    section = Section("cause", Role.ANSWER, "Oil the gear.", option=Option("oil", "Oil it?", ""))
    return write_question(Thread("Jammed", "It is jammed."), [section], pack())


def replying(make):
    async def respond(_request, answer):
        return make(answer)

    return respond


def error(status, message, **fields):
    return web.json_response({"error": {"message": message, **fields}}, status=status)


async def test_a_request_has_the_key_and_a_schema_of_closed_choices(model, question):
    answer = await model.endpoint().ask(question)
    assert (answer.choices.picks, answer.tokens, model.keys) == ({"oil": "yes"}, TOKENS, [f"Bearer {KEY}"])
    schema = model.requests[0]["response_format"]["json_schema"]["schema"]
    assert [each["enum"] for each in schema["properties"].values()][1:] == [["yes", "no"]] * 2


@pytest.mark.parametrize(
    "wrap",
    [
        lambda text: f'<think>Perhaps {{"q1": "maybe"}}, or {{</think>\n{text}',
        lambda text: f'At first {{"q1": "maybe"}}. Finally:\n```json\n{text}\n```\nThat is all.',
        lambda text: [{"type": "thinking", "thinking": []}, {"type": "text", "text": text}],
    ],
)
async def test_reasoning_around_the_json_is_passed_over(model, question, wrap):
    model.respond = replying(lambda answer: completion(wrap(json.dumps(answer, indent=1))))
    assert (await model.endpoint().ask(question)).choices.picks == {"oil": "yes"}


def test_a_number_may_come_without_quotes():
    option = Option("faq", "Which?", "", "oiling", ("none",), is_alternative=True, title="How do I oil it?")
    question = write_question(Thread("Jammed", ""), [Section("faq", Role.ANSWER, option=option)], pack())
    answer = {name: item.expected or 1 for name, item in question.items.items()}
    assert question.read(json.dumps(answer)) == {"faq": "oiling"}


@pytest.mark.parametrize(
    ("make", "failure"),
    [
        (lambda answer: completion(json.dumps(answer | {"q3": "yes"})), "missed a control"),
        (lambda answer: completion(json.dumps(answer | {"q1": "alpha"})), "missed the prompt's start"),
        (lambda answer: completion(json.dumps(answer | {"q2": "@everyone"})), "not among the choices"),
        (lambda answer: completion(json.dumps(answer | {"q2": ["yes"]})), "not among the choices"),
        (lambda answer: completion(json.dumps(answer | {"note": "@everyone"})), "not among the choices"),
        (lambda answer: completion('{"q1": "yes"}'), "not among the choices"),
        (lambda answer: completion(f"<think>{json.dumps(answer)}", "length"), "cut off"),
        (lambda answer: completion('{"q1": ' + "[" * 100_000), "not the JSON"),
        (lambda answer: completion("Hello @everyone"), "not the JSON"),
        (lambda answer: completion(None), "held no answer"),
        (lambda answer: web.json_response({"error": "@everyone: too long"}, status=400), "answered 400"),
        (lambda _: error(400, "This model's maximum context length is 4096 tokens."), "context is too small"),
        (lambda _: error(400, "Too long.", type="exceed_context_size_error"), "context is too small"),
        (lambda _: error(400, "The prompt was filtered.", code="content_filter"), "content filter"),
        (lambda _: completion(None, "content_filter"), "content filter"),
        (lambda _: error(403, "Your input was flagged.", code=403), "content filter"),
        (lambda _: error(200, "No.", code=403, metadata={"flagged_input": "temperature"}), "content filter"),
        (lambda _: web.Response(status=403, text="<html>Blocked by the firewall"), "403"),
        (lambda _: error(400, "Can't read this: API key not valid"), "answered 400"),
    ],
)
async def test_a_bad_answer_counts_as_none_and_pauses_nothing(model, question, make, failure):
    model.respond, endpoint = replying(make), model.endpoint()
    choices = (await endpoint.ask(question)).choices
    assert (choices.picks, failure in choices.failure, "@" in choices.failure) == ({}, True, False)
    assert not endpoint.is_paused


@pytest.mark.parametrize("parameter", ["temperature", "max_tokens", "response_format"])
async def test_a_parameter_that_is_refused_is_left_out_from_then_on(model, question, parameter):
    async def respond(request, answer):
        refusal = web.json_response({"error": {"message": f"Unsupported value: '{parameter}'"}}, status=400)
        return refusal if parameter in request else completion(json.dumps(answer))

    model.respond, endpoint = respond, model.endpoint()
    assert [(await endpoint.ask(question)).choices.picks for _ in range(2)] == [{"oil": "yes"}] * 2
    assert [parameter in request for request in model.requests] == [True, False, False]


@pytest.mark.parametrize(
    ("parameter", "message"),
    [
        ("response_format", "Invalid schema for response_format 'choices': that is not allowed in a literal"),
        ("max_tokens", "This model's maximum context length is 16000 tokens, and you requested 17000."),
    ],
)
async def test_a_parameter_that_one_request_could_not_have_is_sent_with_the_next(
    model, question, parameter, message
):
    async def respond(_request, answer):
        return completion(json.dumps(answer)) if model.requests[1:] else error(400, message)

    model.respond, endpoint = respond, model.endpoint()
    assert [(await endpoint.ask(question)).choices.picks for _ in range(2)] == [{"oil": "yes"}] * 2
    assert [parameter in request for request in model.requests] == [True, False, True]


@pytest.mark.parametrize(
    ("make", "failure"),
    [
        (lambda _: web.Response(status=429, headers={"Retry-After": "600"}), "rate limit"),
        (lambda _: web.Response(status=503, headers={"Retry-After": "Fri, 01 Jan 2100 00:00:00 GMT"}), "503"),
        (lambda _: web.Response(status=401, text=f"Wrong key: {KEY}"), "check ML_TRIAGE_MODEL_KEY"),
        (
            lambda _: web.json_response([{"error": {"message": "API key not valid."}}], status=400),
            "key is wrong",
        ),
        (lambda _: error(402, "Add credit, or ask for fewer max_tokens.", code=402), "credit"),
        (lambda _: error(200, "The provider is busy.", code=429), "rate limit"),
        (lambda _: error(200, "The provider failed.", code="@everyone"), "answered 502"),
        (lambda _: web.json_response({"choices": [{"error": {"code": 503}}]}), "answered 503"),
        (lambda _: web.json_response({"status": "ok"}), "not a chat completion"),
        (lambda _: web.Response(status=307, headers={"Location": "/v1/chat/completions"}), "307"),
        (lambda _: web.Response(text="<html>"), "not a chat completion"),
        (lambda _: completion("x" * 2**21), "not a chat completion"),
    ],
)
async def test_a_failing_endpoint_is_left_alone(model, question, make, failure):
    model.respond, endpoint = replying(make), model.endpoint()
    first, second = [(await endpoint.ask(question)).choices.failure for _ in range(2)]
    assert failure in first and KEY not in first
    assert (second, endpoint.outage.reason, len(model.requests)) == (first, first, 1)


async def test_after_its_pause_one_request_finds_out_whether_it_is_back(model, question):
    model.respond = replying(lambda _: web.Response(status=429, headers={"Retry-After": "0"}))
    endpoint = model.endpoint()
    await endpoint.ask(question)
    since = endpoint.outage.since
    await endpoint.ask(question)
    assert (endpoint.outage.since, len(model.requests)) == (since, 2)
    model.respond = None
    answers = await asyncio.gather(endpoint.ask(question), endpoint.ask(question))
    assert [bool(answer.choices.picks) for answer in answers] == [True, False]
    assert (await endpoint.ask(question)).choices.picks and not endpoint.outage


async def test_silence_and_a_closed_port_are_failures(model, question):
    ended = asyncio.Event()
    model.respond = lambda *_: ended.wait()
    failure = (await model.endpoint(timeout=0.1).ask(question)).choices.failure
    assert "within 0.1 s" in failure and "ML_TRIAGE_MODEL_TIMEOUT" in failure
    closed = Endpoint(ModelSettings(f"http://127.0.0.1:{free_port()}/v1", "fake"))
    assert "could not be reached" in (await closed.ask(question)).choices.failure


@pytest.mark.parametrize(
    ("url", "name", "key", "blamed"),
    [
        ("", "big", "", "ML_TRIAGE_MODEL: needs ML_TRIAGE_MODEL_URL"),
        ("http://host/v1", "", "", "ML_TRIAGE_MODEL_URL: needs ML_TRIAGE_MODEL "),
        ("host/v1", "big", "", "ML_TRIAGE_MODEL_URL: write it"),
        ("https://me:hunter2@host/v1", "big", "", "ML_TRIAGE_MODEL_URL: write it"),
        ("https://host/v1/chat/completions", "big", "", "ML_TRIAGE_MODEL_URL: write it"),
        ("https://host/v1", "big", "Bearer hunter2", "ML_TRIAGE_MODEL_KEY: holds a space"),
    ],
)
def test_a_bad_setting_is_named_and_not_repeated(url, name, key, blamed):
    with pytest.raises(BadModelSetting, match=blamed) as raised:
        read_model_settings({"ML_TRIAGE_MODEL_URL": url, "ML_TRIAGE_MODEL": name, "ML_TRIAGE_MODEL_KEY": key})
    assert "hunter2" not in str(raised.value)


@pytest.mark.parametrize(
    ("given", "seconds"), [("", 30), (" 120 ", 120), ("0", None), ("601", None), ("2m", None), ("nan", None)]
)
def test_the_time_limit_is_a_number_of_seconds(model, given, seconds):
    environment = model.environment | {"ML_TRIAGE_MODEL_TIMEOUT": given}
    if seconds:
        assert read_model_settings(environment).timeout == seconds
    else:
        with pytest.raises(BadModelSetting, match="ML_TRIAGE_MODEL_TIMEOUT: write a number of seconds"):
            read_model_settings(environment)
