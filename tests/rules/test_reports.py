"""Whole reports from today's programs, and what the reply must and must not say."""

import re
from pathlib import Path

import pytest
import yaml

from tests.authoring import ask, own

REPORTS = yaml.safe_load(Path(__file__).with_name("reports.yaml").read_text(encoding="utf-8"))
TRACEBACK = '  File "/env/site-packages/heron/api.py", line 80, in send\n    post()\n'


@pytest.mark.parametrize("report", REPORTS.values(), ids=REPORTS)
def test_the_reply_fits_the_report(report):
    plan = ask(report["body"], report["title"]).plan
    comment = re.sub(r"<!--.*?-->", "", plan.comment or "")
    assert [label.name for label in plan.labels[:1]] == ([report["category"]] if "category" in report else [])
    assert bool(comment) == ("category" in report)
    assert [pattern for pattern in report.get("says", ()) if not re.search(pattern, comment)] == []
    assert [pattern for pattern in report.get("never", ()) if re.search(pattern, comment)] == []


@pytest.mark.parametrize(
    ("error", "is_worth_asking"),
    [
        ("KeyError: 'stage'", True),
        ("ImportError: plotting needs an extra. Please install it with `pip install heron[plot]`.", False),
        ("heron.AuthenticationError: the key was rejected", False),
        ("ConnectionRefusedError: [Errno 111] Connection refused", False),
    ],
)
def test_a_version_is_not_asked_for_where_it_cannot_help(error, is_worth_asking):
    body = f"I upgraded, and run `heron send --all --fast 1`.\n```\n{TRACEBACK}{error}\n```"
    assert bool(ask(body, "Sending fails", repository="lab/heron").plan.comment) == is_worth_asking


def test_writing_the_default_package_changes_nothing():
    def plan(rules):
        return ask(
            "I start it, and get this:\n```\nKeyError: 'stage'\n```", "Crash", rules, repository="lab/heron"
        ).plan

    assert plan(own({"config.yaml": "package: heron"})) == plan(own({}))
    assert plan(own({"config.yaml": "package: heron-core"})) != plan(own({}))


def test_tensorflow_on_rocm_is_never_told_to_install_cuda():
    log = "W dso_loader.cc:64] Could not load dynamic library '{}'; dlerror: not found\n"
    log += "W gpu_device.cc:18] Cannot dlopen some GPU libraries."
    for library in "libcudart.so.11.0", "libMIOpen.so":
        comment = ask(f"With ROCm 6.1, TensorFlow doesn't see my GPU.\n{log.format(library)}").plan.comment
        assert "tensorflow-rocm" in comment
        assert not re.search("Install the CUDA|nvcc", comment)


@pytest.mark.parametrize(
    ("error", "asks"),
    [
        ("src/graph.cpp:41:9: error: 'node_t' does not name a type", ()),
        ("CMake Error at CMakeLists.txt:9 (find_package): no toolkit", ()),
        ("GGML_ASSERT(rows > 0) failed", ("llama.cpp",)),
    ],
)
def test_someone_who_cannot_compile_is_not_asked_to_run_the_program(error, asks):
    assert ask(f"```\n{error}\n```", "Help", own({"config.yaml": "ask: [llama.cpp]"})).plan.asks == asks


@pytest.mark.parametrize(
    "compiler", ["Apple clang version 15.0.0", "cc (Debian 12.2.0) 12.2.0", "MSVC 19.40.1"]
)
def test_the_compilers_version_is_not_the_projects(compiler):
    asked = ask(f"```\nbuild: 4120 (a1b2c3d4) with {compiler} for x86_64\n```", repository="lab/llama.cpp")
    assert asked.report.version("llama.cpp") == "4120"
