from tests.triage.simulation import simulate
from tests.triaging import Bot


async def test_the_promises_hold_in_any_order_of_events(bot, monkeypatch):
    monkeypatch.setattr("bot.triage.load.REQUEST_SECONDS", 0)
    monkeypatch.setattr("bot.github.client.back_off", lambda *_: 0)
    counts = await simulate(bot, steps=1000)
    happened = ("comment", "edit", "label", "unlabel", "react", "jobs that failed", "answers that were owed")
    happened += ("endings", "quotes", "releases", "jobs with no new facts")
    assert [name for name in happened if not counts[name]] == []


async def test_they_hold_whatever_a_model_answers(github, sqlite, model, monkeypatch):
    monkeypatch.setattr("bot.triage.load.REQUEST_SECONDS", 0)
    monkeypatch.setattr("bot.github.client.back_off", lambda *_: 0)
    async with Bot(github, sqlite, model.limited(sqlite)) as bot:
        counts = await simulate(bot, steps=500, first_seed=100, model=model)
    assert counts["requests to the model"] and counts["edit"]
