"""Topic files, plain answers, and the names that `needs` takes."""

import pytest

from bot.review.lint import lint
from bot.review.verdict import describe_replies
from bot.rules import RulesError
from tests.authoring import ask, own, signature, with_signatures

COGS = "when: [title: cogs]\nmust-match: {title: More cogs}\n"
TRACEBACK = 'Traceback (most recent call last):\n  File "/x/site-packages/heron/a.py", line 1, in f'
ANSWER = """
    title: Heron has no plans for Java
    kind: answer
    when: [title: /java\\b/]
    advice: Use the HTTP server from Java.
    must-match: {title: Is there a Java client?}
"""


@pytest.mark.parametrize(
    ("path", "text", "message"),
    [
        ("topics/cogs.yaml", COGS + "notify: 'ana <b>'", "`ana <b>` is not like `LOGIN`"),
        ("topics/cogs.yaml", COGS + f"notify: [{', '.join('abcdefghijk')}]", "10"),
        ("topics/cogs.yaml", COGS + "lable: a", "did you mean `label`"),
        ("topics/cogs.yaml", COGS + "unless: [is: faild]", "did you mean `failed`"),
        ("topics/cogs.yaml", COGS + "must-not-match: {title: Fewer cogs}", "must-not-match matches"),
        ("topics/cogs.yaml", COGS.replace("More cogs", "Belts"), "must-match does not match"),
        ("topics/deep/cogs.yaml", COGS, "a topic belongs in topics/NAME.yaml"),
    ],
)
def test_lint_names_a_topics_mistake(path, text, message):
    [problem] = lint(own({path: text}), built_in=False)
    assert (problem.file, message in problem.message) == (f"own/{path}", True)


def test_a_misspelt_topic_breaks_the_settings_but_a_broken_topic_does_not():
    with pytest.raises(RulesError, match="did you mean `windows`"):
        own({"config.yaml": "topics: {window: w}"})
    rules = own({"config.yaml": "topics: {cogs: c}", "topics/cogs.yaml": "when: ["})
    assert (rules.routes, len(rules.problems)) == ({}, 1)


def test_a_repositorys_file_replaces_a_built_in_topic():
    rules = own({"topics/Windows.yml": COGS})
    assert [ask("", title, rules).plan.topics for title in ("Cogs", "No wheel for Windows")] == [
        ("windows",),
        (),
    ]


def test_a_topic_that_rests_on_an_unknown_neither_applies_nor_asks():
    rules = own({"topics/old.yaml": "when: [installed: gearlib<2]\nmust-match: I have gearlib 1.4.0"})
    assert ask("I have gearlib 1.4.0", rules=rules).plan.topics == ("old",)
    assert not ask("I have it.", rules=rules).plan.labels


def test_the_check_run_says_what_a_changed_topic_does():
    before = own({"topics/cogs.yaml": COGS, "topics/same.yaml": COGS})
    files = {
        "topics/cogs.yaml": COGS + "notify: ana",
        "topics/same.yaml": COGS,
        "config.yaml": "topics: {wsl: w}",
    }
    assert describe_replies(before, own(files)).split("\n\n") == [
        "### `topics/wsl`",
        "It adds the label `w`, and mentions nobody.",
        "### `topics/cogs`",
        "It adds the label `cogs`, and mentions `@ana`.",
    ]


@pytest.mark.parametrize(
    "title", ["Is there a Java client?", "[Feature] Java", "The docs on Java are unclear"]
)
def test_an_answer_needs_no_failure_and_names_no_cause(title):
    rules = own({"signatures/question/java.yaml": ANSWER})
    plan = ask("I have heron 1.0.0", title, rules, repository="lab/heron", latest_release="v2.0.0").plan
    assert plan.comment.startswith(
        "**Heron has no plans for Java**\n\nUse the HTTP server from Java.\n\n<sub>"
    )
    assert ([label.name for label in plan.labels], lint(rules, built_in=False)) == (["question"], [])


def test_a_known_error_outranks_an_answer_that_only_the_title_suggests():
    rules = own({"signatures/question/java.yaml": ANSWER})
    plan = ask("_pickle.UnpicklingError: invalid load key, 'v'.", "Loading from Java", rules).plan
    assert plan.signature == "model-files/lfs-pointer"


def test_needs_and_ask_take_the_name_that_json_prints_for_the_project():
    failure = f"```\n{TRACEBACK}\nOSError: jam\n```"
    needing = with_signatures(a=signature("when: [error: jam]", "needs: [heron]"))
    for rules in (needing, own({"config.yaml": "ask: [heron]"})):
        assert ask(failure, rules=rules, repository="lab/heron").plan.asks == ("heron",)
        assert ask(f"{failure}\n\nheron==1.2.0", rules=rules, repository="lab/heron").plan.asks == ()


@pytest.mark.parametrize(
    ("link", "is_attachment"),
    [
        ("https://colab.research.google.com/github/lab/notebooks/blob/main/nb/Tune.ipynb#scrollTo=a", False),
        ("[this](https://github.com/lab/heron/blob/main/examples/tune.ipynb)", False),
        ("https://colab.research.google.com/drive/1abc", True),
        ("[run.ipynb](https://github.com/user-attachments/files/12/run.ipynb)", True),
    ],
)
def test_a_published_notebook_is_a_reproduction_but_holds_no_version(link, is_attachment):
    body = f"I upgraded, and ran {link}\n\n```\n{TRACEBACK}\nKeyError: 'rope'\n```"
    asks = ask(body, "It fails", repository="lab/heron").plan.asks
    assert asks == (() if is_attachment else ("heron",))
