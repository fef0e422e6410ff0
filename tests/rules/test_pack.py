"""The built-in pack. Each signature's own examples are its tests."""

import re
from pathlib import Path

import pytest

from bot.disk import load_rules
from bot.review.lint import lint, try_example
from bot.rules import Judge
from bot.sources.signatures import paragraphs
from tests.authoring import ask, pack

EXAMPLES = Path(__file__).parents[2] / "examples"
RULES = pack().signatures


def test_every_signature_wins_its_example_and_spares_its_look_alike():
    assert lint(load_rules(trust_pack=False), built_in=True) == []


def test_every_category_has_a_colour():
    assert {rule.category for rule in RULES.values()} <= pack().categories.keys()


@pytest.mark.parametrize("category", ["abi-symbol", "cuda-library", "out-of-memory", "parallel-map-hang"])
def test_each_example_report_gets_a_cause_of_its_class(category):
    plan = ask((EXAMPLES / f"{category}.md").read_text()).plan
    assert plan.labels[0].name == category
    assert "ause: " in plan.comment


@pytest.mark.parametrize(
    ("platform", "foreign"),
    [
        ("This is on ROCm 6.2, with an RX 7900 XTX.", r"nvidia-smi|CUDA_VISIBLE_DEVICES|nvcc --version"),
        ('File "C:\\lab\\a.py", line 1, in f\n' * 9, r"LD_LIBRARY_PATH|\bgrep\b|lsof|dmesg"),
        ('File "/Users/lab/a.py", line 1, in f\n' * 9, r"LD_LIBRARY_PATH|_GLIBCXX_|dmesg"),
    ],
    ids=["rocm", "windows", "macos"],
)
def test_advice_fits_the_platform(platform, foreign):
    """Every example is moved to the platform, unless its own error shows that it can't happen there."""
    impossible = r"nvidia|cuda|cudnn|cublas|jax|nccl|\.dll" if "ROCm" in platform else r"\.so\b|/dev/shm"
    misfits = []
    for rule in RULES.values():
        for example in rule.signature.must_match.values():
            if not re.search(impossible, example.body, re.IGNORECASE):
                moved = example.model_copy(
                    update={"body": f"{example.body}\n\n```\n{platform}\n```\nOn {platform[:50]}"}
                )
                misfits += [rule.id] * bool(
                    re.search(foreign, try_example(rule, pack(), moved).comment or "")
                )
    assert misfits == []


@pytest.mark.parametrize(
    ("requested", "total", "allocated", "free", "slack", "cause"),
    [
        ("16.00 GiB", "11.93 GiB", "4.00 GiB", "7.33 GiB", "179 KiB", "torch-single-tensor"),
        ("978 MiB", "15.98 GiB", "0 bytes", "630 MiB", "0 bytes", "gpu-held-elsewhere"),
        ("152 MiB", "31.72 GiB", "24.89 GiB", "6.12 MiB", "5.81 GiB", "torch-fragmentation"),
        ("10.84 GiB", "23.65 GiB", "1.06 GiB", "10.26 GiB", "11.47 GiB", "torch-fragmentation"),
        ("256 MiB", "11.17 GiB", "9.70 GiB", "179.81 MiB", "0.15 GiB", "torch-does-not-fit"),
        ("138 MiB", "15.90 GiB", "14.12 GiB", "8.44 MiB", "410.41 MiB", "torch-does-not-fit"),
    ],
)
def test_the_memory_figures_decide_the_cause(requested, total, allocated, free, slack, cause):
    figures = f"{total} total capacity; {allocated} already allocated; {free} free; {slack} cached"
    plan = ask(f"RuntimeError: CUDA out of memory. Tried to allocate {requested} (GPU 0; {figures})").plan
    assert plan.signature == f"out-of-memory/{cause}"


@pytest.mark.parametrize(
    "versions", ["torch==2.6.0\ntorchvision==0.21.0", "torch==3.4.0\ntorchvision==0.19.1"]
)
def test_a_matching_pair_or_one_beyond_the_table_is_not_called_incompatible(versions):
    comment = ask(f"{versions}\nRuntimeError: operator torchvision::nms does not exist").plan.comment
    assert "reinstall them" in comment
    assert "and you have" not in comment


REMEDY = re.compile(
    r"(?:^|[.:;,] |\b(?:so|and|or|then) )"
    r"(?:add|apply|ask|build|call|change|check|choose|copy|delete|download|drop|enlarge|fetch|find|free|get"
    r"|give|go back|ignore|import|install|keep|leave|load|log in|look|lower|make|move|open|pass|pick|point"
    r"|process|put|raise|reboot|rebuild|regenerate|reinstall|remove|replace|run|select|set|shrink|start"
    r"|stop|switch|take|try|update|upgrade|use|wait|wrap|write)\b",
    re.IGNORECASE | re.MULTILINE,
)


@pytest.mark.parametrize("system", ["", "OS: Ubuntu", "OS: Windows 11", "OS: macOS"])
def test_every_cause_has_a_remedy_on_every_system(system):
    without = []
    for rule in RULES.values():
        for example in rule.signature.must_match.values():
            asked = ask(f"{example.body}\n\n{system}", example.title)
            winner = asked.diagnosis.winner
            if winner and winner.rule.signature.advice and winner.rule.signature.kind == "cause":
                advice = paragraphs(winner, Judge(asked.report, pack()), "")
                without += [] if REMEDY.search("\n".join(advice)) else [winner.rule.id]
    assert without == []
