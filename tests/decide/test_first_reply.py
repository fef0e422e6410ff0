"""When the bot speaks, and what it asks for."""

import pytest

from bot.decide.reason import Reason
from bot.thread import Comment, Person
from tests.authoring import ask, own, signature, with_signatures

KNOWN = "ImportError: /env/site-packages/boxops/_C.so: undefined symbol: _ZN3c104cuda9SetDeviceEi"
UNKNOWN = "I get this when I train:\n```\nKeyError: 'label'\n```"
MAINTAINER = Person("owner", is_maintainer=True)


def names(plan):
    return [label.name for label in plan.labels]


def test_a_match_gets_the_cause_then_the_request_then_both_labels():
    plan = ask(KNOWN).plan
    assert plan.comment.index("**Cause: ") < plan.comment.index("please add") < plan.comment.index("<sub>")
    assert (plan.asks, names(plan)) == (("torch",), ["abi-symbol", "needs-info"])


def test_what_was_given_is_not_asked_for():
    plan = ask(f"PyTorch 2.3.0\n\n{KNOWN}").plan
    assert (plan.asks, names(plan)) == ((), ["abi-symbol"])
    assert "please add" not in plan.comment


def test_at_most_three_things_are_asked_for():
    rules = with_signatures(a=signature("when: [error: boom]", "needs: [python, torch, jax, numpy, keras]"))
    assert ask("Python 3.11\nRuntimeError: boom", rules=rules).plan.asks == ("torch", "jax", "numpy")


def test_a_command_suits_the_reporters_system():
    assert "| grep -i torch`" in ask(KNOWN).plan.comment
    assert (
        "| findstr /i torch`"
        in ask(KNOWN.replace("/env/site-packages/boxops/_C.so", r"C:\env\_C.pyd")).plan.comment
    )


def test_a_path_in_the_title_shows_the_system_when_nothing_else_does():
    plan = ask(f"I upgraded.\n{UNKNOWN}", r"Reading D:\runs fails", repository="pytorch/pytorch").plan
    assert "| findstr /i torch`" in plan.comment


def test_the_framework_is_asked_for_by_its_name():
    rules = with_signatures(a=signature("when: [error: boom]", "needs: framework"))
    traceback = (
        'File "/env/tensorflow/a.py", line 1, in f\nFile "/env/jax/b.py", line 1, in g\nRuntimeError: boom'
    )
    assert ask(traceback, rules=rules).plan.asks == ("jax",)
    assert ask("RuntimeError: boom", rules=rules).plan.asks == ()
    assert ask("torch 2.4.0, with tf32 on.\nRuntimeError: boom", rules=rules).plan.asks == ()


@pytest.mark.parametrize(
    ("title", "body"),
    [
        ("[Feature] A clearer message", KNOWN),
        ("Add wheels for the newest torch", KNOWN),
        ("Wheels", "### Motivation\n\nFewer reports that run out of memory.\n\n### Proposal\n\nShip them."),
    ],
)
def test_a_proposal_gets_nothing(title, body):
    plan = ask(body, title).plan
    assert (plan.comment, plan.labels, plan.reason) == (None, (), Reason.PROPOSAL)


def test_a_repositorys_own_signature_answers_a_proposal():
    rules = with_signatures(a=signature("when: [prose: Windows wheels]"))
    assert ask("Please.", "[Feature] Windows wheels", rules).plan.signature == "local/a"


@pytest.mark.parametrize(
    ("thread", "reason"),
    [
        ({"body": KNOWN, "author": MAINTAINER}, Reason.BY_MAINTAINER_OR_BOT),
        ({"body": KNOWN, "author": Person("ci[bot]", is_bot=True)}, Reason.BY_MAINTAINER_OR_BOT),
        ({"body": KNOWN, "comments": (Comment(MAINTAINER, "Looking."),)}, Reason.MAINTAINER_REPLIED),
        ({"body": f"{KNOWN}\n\nThis is fixed by #12."}, Reason.NAMES_ITS_FIX),
        ({"body": f"{KNOWN}\n\nEdit: I solved it myself."}, Reason.NAMES_ITS_FIX),
        ({"body": KNOWN, "title": "CI fails on main"}, Reason.ABOUT_THE_PROJECT),
    ],
)
def test_where_people_have_it_in_hand_there_is_only_the_label(thread, reason):
    plan = ask(**thread).plan
    assert (plan.comment, names(plan), plan.reason) == (None, ["abi-symbol"], reason)


def test_a_later_error_takes_the_lead_only_if_a_signature_explains_it():
    def after(reply):
        return ask(KNOWN, comments=(Comment(Person(), reply),)).plan.signature

    assert after("_pickle.UnpicklingError: invalid load key, 'v'.") == "model-files/lfs-pointer"
    assert after(UNKNOWN) == "abi-symbol/torch-extension-version-skew"


@pytest.mark.parametrize(
    ("config", "body", "labels", "speaks", "reason"),
    [
        ("mode: Labels", KNOWN, ["abi-symbol"], False, Reason.MODE_IS_LABELS),
        (
            "labels: {abi-symbol: 'area: build', needs-info: none}",
            KNOWN,
            ["area: build"],
            True,
            Reason.MATCHES,
        ),
        ("disable: abi-symbol\nask: []", KNOWN, [], False, Reason.SWITCHED_OFF),
        ("skip: {labels: [Epic]}", KNOWN, [], False, Reason.SKIPPED),
        ("skip: {authors: nightly}", KNOWN, [], False, Reason.SKIPPED),
        ("ask: [error]", UNKNOWN, [], False, Reason.COMPLETE),
    ],
)
def test_settings(config, body, labels, speaks, reason):
    plan = ask(body, rules=own({"config.yaml": config}), labels=("epic",), author=Person("Nightly")).plan
    assert (names(plan), plan.comment is not None, plan.reason) == (labels, speaks, reason)
