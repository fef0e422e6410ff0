"""An OpenAI-compatible chat endpoint on loopback. It passes the exam, and then says what it is told."""

import json
import re
from dataclasses import replace

from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.choose.question import controls
from bot.model.endpoint import Endpoint
from bot.model.examined import ExaminedModel
from bot.model.settings import read_model_settings
from bot.server.model import LimitedModel
from bot.store.model_usage import ModelUsage, StoredResults
from bot.triage.tasks import exam

KEY = "key-that-must-not-leak"
TOKENS = 123  # for each request
_CONTROLS = {it.text: it.expected for seed in range(100) for it in controls(seed)}


async def _write_exam():
    return exam()


def completion(content, finish_reason="stop"):
    choice = {
        "index": 0,
        "finish_reason": finish_reason,
        "message": {"role": "assistant", "content": content},
    }
    return web.json_response({"choices": [choice], "usage": {"total_tokens": TOKENS}})


class FakeModel:
    def __init__(self, otherwise=lambda answers: answers[-1]):
        self.says = {}  # the answer to a question that holds these words
        self.otherwise = otherwise  # picks the answer to any other, and by default refuses
        self.respond = None  # may be an async function of the request's JSON and the usual answer
        self.respond_to_exam = None  # the same, for the exam's requests
        self.requests, self.keys = [], []  # leave out the exam's
        self.exam_requests = []

    async def __aenter__(self):
        application = web.Application()
        application.router.add_post("/v1/chat/completions", self._complete)
        self._server = TestServer(application)
        await self._server.start_server()
        self.environment = {
            "ML_TRIAGE_MODEL_URL": str(self._server.make_url("/v1")),
            "ML_TRIAGE_MODEL": "fake",
            "ML_TRIAGE_MODEL_KEY": KEY,
        }
        return self

    async def __aexit__(self, *_):
        await self._server.close()

    @property
    def prompts(self):
        return [request["messages"][0]["content"] for request in self.requests]

    def endpoint(self, **settings):
        return Endpoint(replace(read_model_settings(self.environment), **settings))

    def examined(self, results=None, **settings):
        return ExaminedModel(self.endpoint(**settings), _write_exam, results)

    def limited(self, database, requests_per_day=10**6, **settings):
        examined = self.examined(StoredResults(database), **settings)
        return LimitedModel(examined, ModelUsage(database), requests_per_day)

    def answer(self, request):
        """Answers from the prompt alone where the request has no schema."""
        questions = dict(re.findall(r"(?ms)^## (q\d+)\n(.*?)(?=^## |^Reply with)", self.prompts[-1]))
        schema = request.get("response_format", {}).get("json_schema", {}).get("schema", {})
        answers = {}
        for name, text in questions.items():
            choices = schema.get("properties", {}).get(name, {}).get("enum")
            told = (it for words, it in (_CONTROLS | self.says).items() if words in text)
            allowed = (it for it in told if not choices or it in choices)
            answers[name] = next(allowed, None) or self.otherwise(choices or ["yes", "no"])
        return answers

    async def _complete(self, request):
        body = await request.json()
        if answer := _answer_to_exam(body["messages"][0]["content"]):
            self.exam_requests.append(body)
            return await (self.respond_to_exam or _as_usual)(body, answer)
        self.requests.append(body)
        self.keys.append(request.headers.get("Authorization"))
        return await (self.respond or _as_usual)(body, self.answer(body))


async def _as_usual(_request, answer):
    return completion(json.dumps(answer))


def _answer_to_exam(prompt):
    """Returns the right answers, or None if the prompt is not one of the exam's."""
    for question, right_answers in (*exam().papers, (exam().short_question, {})):
        if question.prompt == prompt:
            return {
                name: it.expected or it.answers[it.picks.index(right_answers[it.key][0])]
                for name, it in question.items.items()
            }
    return None
