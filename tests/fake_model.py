"""An OpenAI-compatible chat endpoint on loopback. It knows the controls, and says what it is told."""

import json
import re
from dataclasses import replace

from aiohttp import web
from aiohttp.test_utils import TestServer

from bot.choose.controls import controls
from bot.model.endpoint import Endpoint
from bot.model.settings import read_model_settings
from bot.server.model import LimitedModel
from bot.store.model_usage import ModelUsage

KEY = "key-that-must-not-leak"
TOKENS = 123  # for each request
_CONTROLS = dict(pair for seed in range(18) for pair in controls(seed))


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
        self.requests, self.keys = [], []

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

    def limited(self, database, requests_per_day=10**6, **options):
        return LimitedModel(self.endpoint(**options), ModelUsage(database), requests_per_day)

    def answer(self, request):
        """Answers from the prompt alone where the request has no schema."""
        questions = dict(re.findall(r"(?ms)^## (q\d+)\n(.*?)(?=^## |^Reply with)", self.prompts[-1]))
        schema = request.get("response_format", {}).get("json_schema", {}).get("schema", {})
        answers = {}
        for name, text in questions.items():
            choices = schema["properties"][name]["enum"] if schema else ["yes", "no"]
            told = (it for words, it in (_CONTROLS | self.says).items() if words in text and it in choices)
            answers[name] = next(told, None) or self.otherwise(choices)
        return answers

    async def _complete(self, request):
        self.requests.append(body := await request.json())
        self.keys.append(request.headers.get("Authorization"))
        answer = self.answer(body)
        return await self.respond(body, answer) if self.respond else completion(json.dumps(answer))
