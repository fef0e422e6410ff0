import pytest

from bot.thread import Thread
from bot.workshop.discover import unexplained
from bot.workshop.draft import draft as draft_all
from tests.authoring import ask, own, pack, with_signatures


def draft(thread, advice, rules):
    return draft_all([thread], advice, rules).text


def raised(error, place="/home/someone/heron/batch.py", function="collate"):
    return f'Traceback (most recent call last):\n  File "{place}", line 9, in {function}\n{error}'


@pytest.mark.parametrize(
    ("report", "same", "other"),
    [
        (
            "OSError: can't map /home/a/runs/7/w.bin: 12 of 4.5e-3 pages at 0x7f3a",
            r"OSError: can't map C:\Program Files\heron\x.pt: 7 of 9 pages at 0x11",
            "OSError: can't lock /home/a/runs/7/w.bin: 12 of 4.5e-3 pages at 0x7f3a",
        ),
        (
            "heron.errors.PlanError: layer 'encoder' can't be split evenly into shape (2, 3)",
            "PlanError: layer 'head_2' can't be split evenly into shape (None, 8, 8)",
            "PlanError: layer 'encoder' can't be fused",
        ),
        (
            "TypeError: cannot gather a value of <class 'heron.out.LazyScores'> from rank 3, only tensors",
            "TypeError: cannot gather a value of <class 'heron.out.LazyScores'> from rank 0, only tensors",
            "TypeError: cannot gather a value of <class 'dict'> from rank 3, only tensors",
        ),
        (
            "ValueError: the planner has no rule for 'SparseMixer' in the stage 'first'",
            "ValueError: the planner has no rule for 'SparseMixer' in the stage 'tail'",
            "ValueError: the planner has no rule for 'DenseMixer' in the stage 'first'",
        ),
        (
            "ImportError: No module named heron",
            raised("ImportError: No module named heron"),
            "ImportError: No module named heron.ops",
        ),
        (
            "AttributeError: 'Planner' object has no attribute 'rope' in any of its base classes",
            raised("AttributeError: 'Planner' object has no attribute 'rope' in any of its base classes"),
            "AttributeError: 'Planner' object has no attribute 'bias' in any of its base classes",
        ),
        (
            "FileNotFoundError: [Errno 2] No such file or directory: '/home/a/vocab.txt'",
            "FileNotFoundError: [Errno 2] No such file or directory: 'models/small/vocab.txt'",
            "FileNotFoundError: [Errno 2] No such file or directory: '/home/a/train.csv'",
        ),
        (
            "HubError: the hub refused us with status 40",
            raised("HubError: the hub refused us with status 40"),
            "HubError: the hub refused us with status 404",
        ),
        (
            raised("IndexError: list index out of range"),
            raised("IndexError: list index out of range", r"D:\src\batch.py"),
            raised("IndexError: list index out of range", function="collate_all"),
        ),
        (raised("AssertionError"), raised("AssertionError", "batch.py"), raised("AssertionError: no labels")),
        (
            "```\nPlanError:\n  stage 3 has {no} owner: see #12\n```",
            "```\nPlanError:\nstage 14 has {no} owner: see #12\n```",
            "```\nPlanError:\n  stage 3 has two owners\n```",
        ),
    ],
    ids=[
        "values",
        "names",
        "type",
        "class",
        "module",
        "attribute",
        "file",
        "status",
        "frame",
        "bare",
        "two lines",
    ],
)
def test_a_draft_matches_its_group_and_not_its_neighbour(report, same, other):
    rules = with_signatures(drafted=draft(Thread("", report), "Do: this.", pack()))
    matches = [ask(body, rules=rules).plan.signature == "local/drafted" for body in (report, same, other)]
    assert matches == [True, True, False]
    assert shape(report) == shape(same) != shape(other)


@pytest.mark.parametrize(
    ("posts", "shared", "other"),
    [
        (
            [
                ("[Bug] 'Planner' object has no attribute 'rope' with LoRA", "See the title."),
                ("", raised("AttributeError: 'Planner' object has no attribute 'rope'")),
            ],
            "'Planner' object has no attribute 'rope'",
            "AttributeError: 'Planner' object has no attribute 'bias'",
        ),
        (
            [
                ("", "PlanError: no stage is free for the head. Has anyone seen this?"),
                ("", raised("PlanError: no stage is free for the head")),
            ],
            "PlanError: no stage is free for the head",
            "PlanError: no stage is free for the tail",
        ),
        (
            [
                ("", f"ImportError: lib{name}.so: cannot open shared object file")
                for name in ("heron", "egret")
            ],
            "ImportError: libheron.so: cannot open shared object file",
            "ImportError: libcrane.so: cannot open shared object file",
        ),
    ],
)
def test_one_draft_matches_every_wording_by_what_they_share(posts, shared, other):
    made = draft_all([Thread(*post) for post in posts], "Wait.", pack())
    rules = with_signatures(drafted=made.text)
    assert made.error == shared
    assert all(ask(body, title=title, rules=rules).plan.signature == "local/drafted" for title, body in posts)
    assert ask(other, rules=rules).plan.signature != "local/drafted"


def test_a_draft_holds_no_secret_and_no_home_folder():
    body = raised("HubError: the hub refused hf_{} for /home/someone/.cache/heron")
    text = draft(Thread("", body.format("a1" * 17)), "Log in again.", pack())
    assert "a1a1" not in text
    assert "someone" not in text
    assert ask(body.format("b2" * 17), rules=with_signatures(hub=text)).plan.signature == "local/hub"


def test_the_reporters_words_reach_a_reply_only_as_code():
    body = "PlanError: ask @owner about **this** and `that`"
    comment = ask(body, rules=with_signatures(a=draft(Thread("", body), "Wait.", pack()))).plan.comment
    assert comment.startswith("**Cause: `PlanError: ask @owner about **this** and 'that`**")


def test_an_error_that_says_too_little_is_drafted_with_a_warning_and_never_ranked():
    body = "IndexError: list index out of range"
    assert "Add a condition" in draft(Thread("", body), "Wait.", pack())
    assert shape(body) is None


def test_a_repositorys_settings_do_not_stop_a_draft():
    assert draft(Thread("", "PlanError: no stage is free"), "Wait.", own({"config.yaml": "mode: labels"}))


def shape(body):
    return unexplained(Thread("", body), pack())
