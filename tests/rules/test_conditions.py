import pytest

from tests.authoring import ask, signature, with_signatures

BOOM = "RuntimeError: boom"
TRACEBACK = f'Traceback (most recent call last):\n  File "/app/feed.py", line 2, in batches\n    go()\n{BOOM}'
OOM = "RuntimeError: boom. Tried to allocate 3.00 GiB (GPU 0; 8.00 GiB total capacity)"


def confidence(condition, body, title=""):
    """How surely a signature with this condition matches: `sure`, `likely` or None."""

    winner = ask(body, title, with_signatures(only=signature(f"when: [{condition}]"))).diagnosis.winner
    return winner.confidence if winner and winner.rule.id == "local/only" else None


@pytest.mark.parametrize(
    ("condition", "holds", "fails"),
    [
        ("error: BOOM   again", "RuntimeError: boom again", "UserWarning: boom again"),
        ("error: second line", f"```\n{BOOM}:\n  the second\n  line\n```", f"{BOOM}\n\nthe second line"),
        ("error: a (b)", "RuntimeError: a (b)", "RuntimeError: a b"),
        (r"error: '/code \d+/'", "RuntimeError: code 7", "RuntimeError: code x"),
        ("error: [bang, boom]", BOOM, "RuntimeError: fizz"),
        ("frame: batches", TRACEBACK, f"It is in batches.\n{BOOM}"),
        ("symbol: 'mesh::load'", "a.so: undefined symbol: _ZN4mesh4loadEi", "RuntimeError: mesh::load"),
        ("library: libmesh", "OSError: libmesh.so: cannot open shared object file", "RuntimeError: libmesh"),
        ("log: warming up", "```\nwarming up\n```", "It is warming up for me."),
        ("code: shuffle=True", "rows = load(shuffle=True)", "I never pass shuffle=True to it."),
        ("prose: leak", "There is a leak.", "The faucet is leaky."),
        ("prose: leak", "It does not crash, but there is a leak.", "It doesn't seem to leak."),
        ("prose: hangs", "The environment hangs.", "It never hangs."),
        ("prose: never finishes", "It never finishes.", "<!-- never finishes -->"),
        ("field: steps", "### Steps\n\nRun it.", "### Steps\n\n_No response_"),
        (
            "{error: boom, is: mixed-environments}",
            "\n".join(f'File "{root}/site-packages/a.py", line 1, in f' for root in ("/venv", "/usr/lib"))
            + f"\n{BOOM}",
            TRACEBACK,
        ),
        ("{error: boom, compare: memory.requested > 25% of memory.total}", OOM, OOM.replace("3.00", "1.00")),
        ("{error: boom, compare: memory.requested < 4 GiB}", OOM, BOOM),
        ("any: [error: boom, prose: bang]", "It goes bang.", "It goes fizz."),
        ("{error: boom, none: [prose: solved]}", BOOM, f"I solved it.\n\n{BOOM}"),
    ],
)
def test_a_condition_holds_for_one_text_and_not_the_other(condition, holds, fails):
    assert (confidence(condition, holds), confidence(condition, fails)) == ("sure", None)


def test_prose_takes_in_the_title_and_title_nothing_else():
    assert confidence("prose: leak", "", "A leak") == confidence("title: leak", "", "A leak") == "sure"
    assert confidence("title: leak", "A leak") is None


@pytest.mark.parametrize(
    ("requirement", "stated", "expected"),
    [
        ("torch>=2.7", "torch 2.10.0", "sure"),
        ("torch>=2.7", "torch 2.6.1", None),
        ("torch>=2.7", "", "likely"),
        ("torch==2.6", "torch 2.6.3+cu124", "sure"),
        ("torch<=2.6", "torch 2.6.3", "sure"),
        ("torch>2.6", "torch 2.6.3", None),
        ("torch>=2.7", "torch 2.7.0rc1", "sure"),
        ("torch<2.4.1", "torch 2.4", "likely"),
        ("torch>=2.4.1", "torch 2.4.1.dev20240701", "likely"),
        ("torch<2.4.1", "torch 2.4.1rc1+cu124", "likely"),
        ("torch>=2.4.1", "torch 2.4.2.dev20240901", "sure"),
        ("torch==2.4.1", "torch 2.4.1.post2+cu124", "sure"),
        ("torch==2.4.1.*", "torch 2.4.1+git1a2b3c4", "sure"),
        ("torch>=2.4.1rc2", "torch 2.4.1rc1", None),
        ("torch>=2.4.1rc2", "torch 2.4.1", "sure"),
        ("torch<2.4.1.post2", "torch 2.4.1.post1", "sure"),
        ("'pytorch>=2.0,<2.3'", "torch 2.2.2", "sure"),
        ("torch==2.6 from cu126", "torch 2.6.0+cu126", "sure"),
        ("torch==2.6 from cu126", "torch 2.6.0+cu124", None),
        ("torch==2.6 from cu126", "torch 2.6.0", "likely"),
        ("torch from source", "torch 2.6.0", None),
        ("heron-ops<1.2", "heron_ops==1.1.9", "sure"),
    ],
)
def test_installed(requirement, stated, expected):
    assert confidence(f"error: boom, installed: {requirement}", f"I have {stated}\n\n{BOOM}") == expected


@pytest.mark.parametrize("key", ["when", "unless"])
@pytest.mark.parametrize(("condition", "fact"), [("os: Windows", "os"), ("installed: torch<2", "torch")])
def test_an_unknown_makes_a_match_likely_and_is_asked_for(key, condition, fact):
    lines = (
        [f"when: [error: boom, {condition}]"]
        if key == "when"
        else ["when: [error: boom]", f"unless: [{condition}]"]
    )
    result = ask(BOOM, rules=with_signatures(only=signature(*lines)))
    assert (result.diagnosis.winner.confidence, result.plan.asks) == ("likely", (fact,))


def test_a_pattern_that_backtracks_runs_out_of_time():
    rules = with_signatures(slow=signature("when: [log: '/(a|aa)+(?!.)/']"))
    with pytest.raises(TimeoutError):
        ask(f"```\n{'a' * 200}b\n```", rules=rules)
