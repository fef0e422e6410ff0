"""Asking for the items of the repository's own issue form."""

import json

import pyromark
import pytest

from bot.choose.choices import Choices
from bot.choose.question import MOST_BYTES
from bot.decide.phases import dry_run
from bot.sources.issue_form import bug_form, form_used
from bot.thread import Thread
from tests.issue_forms import BUG_FORM, BUG_TEMPLATE, PLACEHOLDER, filled, with_forms
from tests.triaging import Bot, shown

STORY = (
    "My export has crashed every night this week. It gets about half of the way through the list of birds, "
    "the window turns grey, and then the whole program is gone. Nothing else on my machine has changed."
)
FRAGMENT = "```python\nflock = load(my_birds)\nflock.export()\n```"
PICTURE = "![shot](https://github.com/user-attachments/assets/0000)"
REPRODUCTION = "- **Steps to reproduce**: A short script that we can run."
ENVIRONMENT = "- **Environment**: Paste the output of `heron doctor`."


def form(name, *items, about="Tell us"):
    fields = [{"type": "input", "attributes": {"label": label, "description": text}} for label, text in items]
    return json.dumps({"name": name, "description": about, "body": fields})


FORMS = {
    "a.yml": form("Bug in the web app", ("Browser", ""), ("What went wrong?", "")),
    "bug.yml": BUG_FORM,
    "docs.yml": form("Documentation", ("Page", ""), about="Report a problem with a page"),
    "old.md": BUG_TEMPLATE,
    "wish.yml": form("Feature request", ("The wish", "")),
}


def plan_for(body, rules=None, picks=None, title="Export crashes", questions=None):
    def ask(question):
        (questions if questions is not None else []).append(question)
        offered = [item for item in question.items.values() if item.key.startswith("form")]
        assert all(pick in item.answers for pick, item in zip(picks, offered, strict=False))
        return Choices(question.asked_about, {it.key: pick for it, pick in zip(offered, picks, strict=False)})

    thread = Thread(title, body, repository="lab/heron")
    return dry_run(thread, rules or with_forms(), ask=None if picks is None else ask)


def requests(plan):
    return [line for line in (plan.comment or "").splitlines() if line.startswith("- ")]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        (filled(STORY), "Bug report"),
        (filled(STORY).replace("### Backend", "").upper(), "Bug report"),
        ("### Browser\n\nFirefox\n\n### What went wrong?\n\nIt is blank.", "Bug in the web app"),
        ("## Summary\nIt stops.\n## Your machine:\n- GPU: T4", "Problem"),
        (f"## Environment\n{STORY}", None),
        (f"```\n{'Page'}\n```", None),
    ],
)
def test_a_posts_headings_tell_its_form(body, expected):
    rules = with_forms(FORMS)
    used = form_used(rules.read("", [body]), rules.forms)
    assert (used and used.name) == expected


@pytest.mark.parametrize(
    ("names", "body", "expected"),
    [
        (FORMS, STORY, "Bug report"),
        (FORMS, "The app crashes in the web version.", "Bug in the web app"),
        (["docs.yml", "old.md"], STORY, "Problem"),
        (["docs.yml", "wish.yml"], STORY, None),
    ],
)
def test_the_bug_form_is_the_plainest_unless_the_post_names_another(names, body, expected):
    rules = with_forms({name: FORMS[name] for name in names})
    found = bug_form(rules.read("", [body]), rules.forms)
    assert (found and found.name) == expected


def test_of_forms_with_the_same_headings_the_post_may_name_one():
    rules = with_forms({f"{name}.yml": form(f"Bug ({name})", ("Story", "")) for name in ("app", "sdk")})
    for name in ("app", "sdk"):
        assert (
            form_used(rules.read("", [f"### Story\n\nThe {name} stops."]), rules.forms).name
            == f"Bug ({name})"
        )


@pytest.mark.parametrize("steps", [PLACEHOLDER, "_No response_", "N/A"])
def test_the_rules_ask_for_a_reproduction_that_is_blank_or_untouched(steps):
    plan = plan_for(filled(STORY, steps))
    assert (requests(plan), plan.asks) == ([REPRODUCTION], ("reproduction",))


@pytest.mark.parametrize(
    "body",
    [
        filled(STORY, FRAGMENT),
        filled(STORY, "Any list will do."),
        filled(f"{STORY}\n{FRAGMENT}"),
        filled(f"{STORY} I run `heron export --all`."),
        filled(f"{STORY}\n1. Open a list\n2. Choose Export"),
        filled(f"{STORY} The cause is a full cache."),
        filled(STORY, FRAGMENT, environment=""),
        STORY,
    ],
)
def test_the_rules_ask_for_no_other_item(body):
    assert plan_for(body).comment is None


def test_the_form_is_asked_for_only_if_ask_names_it():
    assert plan_for(filled(STORY), with_forms(config="ask: [reproduction, error]")).comment is None
    assert requests(plan_for(filled(STORY), with_forms(config="ask: form"))) == [REPRODUCTION]


@pytest.mark.parametrize("body", [filled(STORY, FRAGMENT), f"{STORY}\n{FRAGMENT}\nheron 2.1.0"])
@pytest.mark.parametrize(
    ("picks", "expected"),
    [
        (["steps to reproduce", "environment"], [REPRODUCTION, ENVIRONMENT]),
        (["steps to reproduce", "steps to reproduce"], [REPRODUCTION]),
        (["none", "none"], []),
    ],
)
def test_a_model_picks_up_to_two_items_even_if_they_are_filled_in(body, picks, expected):
    assert requests(plan_for(body, picks=picks)) == expected


def test_a_model_can_refuse_what_the_rules_would_ask():
    plan = plan_for(filled(STORY), picks=["none", "none"])
    assert (plan.comment, ("form", "steps to reproduce", "none") in [it[:3] for it in plan.compared]) == (
        None,
        True,
    )


def test_a_post_on_a_form_for_wishes_is_not_held_against_one():
    questions = []
    plan_for("### The wish\n\nBlue birds.", with_forms(FORMS), [], "Birds in blue", questions)
    assert not any(item.key.startswith("form") for it in questions for item in it.items.values())


def test_an_item_takes_the_place_of_the_request_for_the_same():
    rules = with_forms({"bug.yml": form("Bug", ("How to reproduce", ""), ("Logs", ""), ("Your OS", ""))})
    assert requests(plan_for("I get an error.", rules)) == ["- **How to reproduce**", "- **Logs**"]
    assert requests(plan_for(f"I get this error:\n{PICTURE}", rules)) == ["- **Logs**, as text"]


def test_what_only_a_description_asks_for_is_offered_in_the_details_words():
    rules = with_forms({"bug.yml": form("Bug", ("Story", "Tell us all, with code to reproduce it."))})
    body, expected = f"### Story\n\n{STORY}", [f"- {rules.details['reproduction'].ask}"]
    assert requests(plan_for(f"{body}\n{FRAGMENT}", rules, ["reproduction", "none"])) == expected
    assert plan_for(body, rules).comment is None


def test_a_request_keeps_its_words_if_only_they_say_what_to_run():
    forms = {"bug.yml": form("Bug", ("Python version", "Which one?"), ("Your OS", ""))}
    plan = plan_for(STORY, with_forms(forms, config="ask: [python, os, form]"))
    assert requests(plan) == ["- your Python version: `python -VV`", "- **Your OS**"]


@pytest.mark.parametrize(
    ("description", "html"),
    [
        ("Ask @lab/team or &#64;ana, as in #4", "Ask @\u200blab/team or @\u200bana, as in #\u200b4"),
        ("Run `npm i @lab/x`.\n\nThen wait.", "Run <code>npm i @lab/x</code>."),
        ("Run\nthis:\n```sh\nheron log\n```", "Run this: <code>heron log</code>"),
        ("Like so:\n```\none\ntwo\n```", ""),
        ("Be brief. Include these:\n- one", ""),
        (
            "See [the *guide*](https://example.com/a_b#c).",
            'See <a href="https://example.com/a_b#c">the guide</a>.',
        ),
        ("See https://example.com/@a_b", "See https://example.com/@a_b"),
        ("See [this](../x.md)<br><details>now", "See this now"),
        ("https://github.com/a/b/issues/1", "https://redirect.github.com/a/b/issues/1"),
        ("1. Go to '...'", ""),
        ("word " * 70, ""),
    ],
)
def test_a_description_stays_on_its_line_and_notifies_nobody(description, html):
    rules = with_forms({"bug.yml": form("Bug", ("__Steps__ for @ana:", description))})
    (request,) = requests(plan_for(STORY, rules, ["steps for ana"]))
    assert f"<li><strong>Steps for @\u200bana</strong>{html and ': '}{html}</li>" in pyromark.html(request)


def test_a_long_form_is_still_offered_within_the_limit():
    items = [(f"Item {number} " + "鳥" * 200, "鳥 " * 500) for number in range(14)]
    questions = []
    plan_for(STORY, with_forms({"bug.yml": form("Bug", *items)}), [], questions=questions)
    assert len(questions[0].prompt.encode()) < MOST_BYTES
    assert "form" in [item.key for item in questions[0].items.values()]


@pytest.mark.parametrize("is_edit", [False, True])
async def test_needs_info_comes_off_when_the_reporter_answers(github, sqlite, model, repository, is_edit):
    model.says = {"issue form asks": "steps to reproduce"}
    repository.push({".github/ISSUE_TEMPLATE/bug.yml": BUG_FORM})
    async with Bot(github, sqlite, model.limited(sqlite)) as bot:
        bot.configure({"config.yaml": ""})
        issue = await bot.opens(repository, filled(STORY, FRAGMENT), title="Export crashes")
        assert (REPRODUCTION in shown(issue), issue.labels) == (True, ["needs-info"])
        if is_edit:
            issue.body = issue.body.replace("my_birds", "['tern']")
            await bot.triage(issue)
        else:
            await bot.hears(issue, "Any list with a tern in it will do.")
    assert issue.labels == []
