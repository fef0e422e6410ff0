import gzip
import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests import forking

EXAMPLE = Path(__file__).parents[2] / "examples" / "cuda-library.md"
LFS = "_pickle.UnpicklingError: invalid load key, 'v'."
ROWS = [{"id": "a", "title": "Fails", "body": LFS}, {"number": 7, "title": "Thanks", "body": None}]
LINES = "".join(json.dumps(row) + "\n" for row in ROWS)
SIGNATURE = "title: A cause\nwhen: [error: boom]\nadvice: Try this.\nmust-match: 'OSError: boom'\n"


@pytest.fixture
def run(tmp_path):
    def run(*arguments, stdin=None, python=()):
        if not python and "--jobs" not in arguments:
            return forking.run([*map(str, arguments)], tmp_path, stdin or "")
        command = [sys.executable, *python, "-m", "bot", *map(str, arguments)]
        return subprocess.run(command, input=stdin, cwd=tmp_path, capture_output=True, encoding="utf-8")

    return run


@pytest.fixture
def write(tmp_path):
    def write(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return name

    return write


def answers(result):
    return [(row["id"], row["signature"]) for row in map(json.loads, result.stdout.splitlines())]


def test_check_shows_the_reply_and_why(run):
    output = run("check", EXAMPLE).stdout
    assert output.startswith("**Usual cause: A CUDA library isn't installed")
    for why in ("9  ImportError: libcudart.so.11.0", "python 3.12", "cuda-library/other: it names no cause"):
        assert why in output


def test_check_prints_json_from_standard_input(run):
    row = json.loads(run("check", "-", "--title", LFS, "--json", stdin="I use Python 3.11.").stdout)
    assert "git lfs pull" in row.pop("comment")
    assert row == {
        "id": "-",
        "category": "model-files",
        "signature": "model-files/lfs-pointer",
        "confidence": "sure",
        "evidence": [{"line": 0, "text": LFS}],
        "error": LFS,
        "versions": {"python": "3.11"},
        "asks": [],
        "labels": ["model-files"],
        "sections": ["cause"],
        "similar": [],
        "related": [],
        "fix": None,
        "topics": [],
    }


def test_check_imports_nothing_of_the_server(run):
    imported = {
        line.split()[-1] for line in run("check", EXAMPLE, python=["-X", "importtime"]).stderr.splitlines()
    }
    assert "bot.decide.analysis" in imported
    assert not imported & {"dbos", "aiohttp", "sqlalchemy"}


@pytest.mark.parametrize(
    ("content", "options"),
    [
        (LINES, []),
        (LINES, ["--jobs", "2"]),
        (gzip.compress(LINES.encode()), []),
        (json.dumps(ROWS, indent=2), []),
        (("\n" + LINES.replace("\n", "\r\n\r\n")).encode("utf-8-sig"), []),
    ],
    ids=["lines", "two jobs", "gzip", "array", "as Windows saves it"],
)
def test_replay_reads_each_form(run, write, content, options):
    result = run("replay", write("issues", content), "--json", *options)
    assert (answers(result), result.returncode) == ([("a", "model-files/lfs-pointer"), (7, None)], 0)


def test_replay_sums_up_by_signature(run, write):
    rows = [line.split() for line in run("replay", write("issues", LINES)).stdout.splitlines()]
    assert rows[1:3] == [["model-files/lfs-pointer", "1", "50.0%"], ["(quiet)", "1", "50.0%"]]


def test_replay_names_each_bad_row_and_does_the_good_ones(run, write):
    result = run("replay", "absent", write("issues", f'{{"body": 3}}\n{{oops\n[]\n{LINES}'), "--json")
    assert [line.split(": ")[0] for line in result.stderr.splitlines()] == [
        "absent",
        "issues:1",
        "issues:2",
        "issues:3",
    ]
    assert (len(answers(result)), result.returncode) == (2, 1)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check", "absent.md"], "absent.md: No such file or directory"),
        (["check", "huge.md"], "huge.md: longer than the limit of 2,000,000 characters"),
        (["check", "wide.md"], "wide.md: not UTF-8 text"),
        (["check", EXAMPLE, "--config", "absent"], "absent: no such folder"),
        (["check", EXAMPLE, "--config", "own"], "own/config.yaml:1: unknown key `mod`; did you mean `mode`?"),
        (["replay", "cut.gz", "--json"], "cut.gz: Compressed file ended"),
        (["signatures", "model-files/lfs"], "unknown signature `model-files/lfs`; did you mean"),
    ],
)
def test_bad_input_gets_one_line(run, write, arguments, message):
    write("huge.md", "a" * 2_000_001)
    write("wide.md", LFS.encode("utf-16"))
    write("own/config.yaml", "mod: labels")
    write("cut.gz", gzip.compress(LINES.encode())[:30])
    result = run(*arguments)
    assert result.stderr.startswith(message)
    assert (result.stderr.count("\n"), result.returncode) == (1, 1)


def test_a_folders_signature_is_linted_and_used(run, write):
    write("own/signatures/local/a.yaml", SIGNATURE)
    assert run("lint", "own").stdout == "No problems in 1 signature.\n"
    assert "Try this." in run("check", "-", "--config", "own", stdin="OSError: boom").stdout


def test_lint_fails_with_the_file_and_line(run, write):
    write("own/signatures/local/a.yaml", SIGNATURE + "needs: [gpus]\n")
    result = run("lint", "own")
    assert result.stdout == "own/signatures/local/a.yaml:5: unknown detail `gpus`; did you mean `gpu`?\n"
    assert result.returncode == 1


def test_signatures_lists_the_pack_and_shows_a_sample_reply(run):
    assert len(run("signatures").stdout.splitlines()) >= 100
    assert (
        "**Cause: The checkpoint is a Git LFS pointer**"
        in run("signatures", "model-files/lfs-pointer").stdout
    )
