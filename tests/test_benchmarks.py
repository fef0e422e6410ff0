"""The benchmarks still run. Whether their figures hold is for `make bench` to say."""

import asyncio
import importlib
import re
import subprocess
import sys

import pytest

from benchmarks.__main__ import prepare
from benchmarks.baselines.keywords import judge
from benchmarks.rows import server
from tests.running import EXAMPLES, ROOT


def bench(*arguments):
    command = [sys.executable, "-m", "benchmarks", "--scale=0.01", "--database=sqlite", *arguments]
    return subprocess.run(command, cwd=ROOT, capture_output=True, text=True)


@pytest.mark.ci
def test_every_row_gives_its_figures():
    run = bench()
    assert "Traceback" not in run.stderr
    assert len(re.findall(r" (yes|NO) *$", run.stdout, re.MULTILINE)) == 22, run.stdout + run.stderr
    assert run.returncode == (" NO " in run.stdout)
    for untimed in ("REST calls: most.* yes", "acknowledged.* yes", "after kill -9.* yes"):
        assert re.search(untimed, run.stdout)
    assert "different output" not in run.stdout


@pytest.mark.ci
@pytest.mark.usefixtures("postgres")
async def test_postgresql_keeps_a_burst_through_a_kill(tmp_path):
    load = await asyncio.to_thread(prepare, None, tmp_path, 0.05)
    figures = await server.burst(load, "postgresql")
    assert [figure.ours for figure in figures if figure.bar == "all"] == ["50", "50"]


@pytest.mark.ci
def test_a_file_that_holds_no_issues_gets_one_line(tmp_path):
    (file := tmp_path / "issues.jsonl").write_text("[1]")
    assert (
        bench("--issues", file).stderr == f"{file}: each line must be a JSON object with `title` and `body`\n"
    )


@pytest.mark.parametrize("category", ["abi-symbol", "cuda-library", "out-of-memory", "parallel-map-hang"])
def test_the_baseline_does_real_work(category):
    assert judge({"title": "", "body": EXAMPLES[category]})["label"] == category


@pytest.mark.parametrize("name", ["delays", "features", "odd_input", "promises"])
def test_the_slow_ones_can_be_imported(name):
    assert importlib.import_module(f"benchmarks.{name}").main
