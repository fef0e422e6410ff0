"""A failure is recognised in other words and other programs, and its look-alikes are not."""

import re
from pathlib import Path

import pytest
import yaml

from tests.authoring import ask

REPORTS = yaml.safe_load(Path(__file__).with_name("recognition.yaml").read_text(encoding="utf-8"))
MAP = "\n```python\nrows = rows.map(clean, num_proc=6)\n```"


def category(body, title="Help"):
    return ask(body, title).diagnosis.category


def signature(body, title="Help"):
    return ask(body, title).diagnosis.winner.rule.id


@pytest.mark.parametrize("report", REPORTS.values(), ids=REPORTS)
def test_the_report_is_recognised(report):
    asked = ask(report["body"], report["title"])
    comment = re.sub(r"<!--.*?-->", "", asked.plan.comment or "")
    assert asked.diagnosis.category == report.get("category")
    assert [pattern for pattern in report.get("says", ()) if not re.search(pattern, comment)] == []
    assert [pattern for pattern in report.get("never", ()) if re.search(pattern, comment)] == []


@pytest.mark.parametrize(
    "words",
    [
        "The process is blocked, and no core is busy.",
        "`map()` blocks after the first shard.",
        "It pauses for good at the third shard.",
        "The bar stops at 12% and the machine goes quiet.",
        "The first row never arrives.",
        "It never gets past the first shard.",
        "The call doesn't return.",
        "There is no progress after the first minute.",
        "All the workers sit idle.",
        "With two workers it seems to block.",
        "The bar doesn't move.",
        "进度条卡99%，等了一晚上。",
        "每次都卡第一个分片。",
        "程序停在 35% 就不往下走了。",
        "処理が途中で固まります。",
        "Процесс зависает на первом шаге.",
        "El proceso se queda colgado al empezar.",
    ],
)
def test_a_hang_in_other_words(words):
    assert category(words + MAP) == "parallel-map-hang"


@pytest.mark.parametrize(
    "words",
    [
        "I split the text into blocks, and the last one is short.",
        "The call blocks the event loop for a moment.",
        "The call doesn't return the new column.",
        "It isn't blocked, and the result is wrong.",
        "Could the default risk a deadlock? So far it has always finished.",
        "The log warns that it might hang, but the output is right.",
        "Can I hide the deadlock warning?",
        "显卡0%占用，但是结果是对的。",
        "用双卡 50% 的显存就够了。",
    ],
)
def test_words_that_only_sound_like_a_hang(words):
    assert category(words + MAP) is None


@pytest.mark.parametrize(
    "body",
    [
        "Feature extraction hangs halfway.\n```\npython mel.py --input clips --jobs 12\n```",
        "Converting the scans with `dcmprep scans -j 8` is stuck since last night.",
        "Preprocessing has stalled, and all 16 worker processes use no CPU.",
        "Resampling hangs.\n```\n[INFO] Using 24 processes\n[INFO] 410 of 900 done\n```",
        "Parsing never finishes.\n```\n[Parallel(n_jobs=8)]: Done 34 tasks\n```",
        "My script hangs in `pool.imap` on the second file.",
    ],
)
def test_workers_that_show_only_in_an_option_a_count_or_a_log(body):
    assert category(body) == "parallel-map-hang"


@pytest.mark.parametrize(
    "body",
    [
        "Preprocessing hangs.\n```\nmpirun -np 8 python prep.py\n```",
        "The second chat request hangs.\n```\n./llama-server -m tiny.gguf -np 4\n```",
        "Preprocessing hangs.\n```\npython prep.py --input clips --jobs 1\n```",
    ],
)
def test_a_count_of_something_else_is_no_workers(body):
    assert category(body) is None


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("I read the index with Polars, and then my DataLoader hangs with num_workers=4.", "polars-fork"),
        ("My multiprocessing.Pool hangs, and one worker is defunct.", "pool-worker-died"),
        (
            "The forked child hangs.\n```\n#1 0x7f01 in gomp_team_barrier_wait_end ()\n```",
            "openmp-after-fork",
        ),
    ],
)
def test_a_hang_gets_the_cause_that_the_post_shows(body, cause):
    assert signature(body) == f"parallel-map-hang/{cause}"


@pytest.mark.parametrize(
    "state",
    [
        "OOMKilled=false",
        "OOMKilled: False",
        '"OomKillDisable": false,',
        "oom_kill_disable: true",
        "oom 0\noom_kill 0",
        '"error": null,\n"out_of_memory": false',
        '"ExitCode": 139,\n"OOMKilled": false',
    ],
)
def test_a_field_that_denies_running_out_of_memory(state):
    assert category(f"The container stops answering.\n```\n{state}\n```", "Export fails") is None


def test_a_field_that_confirms_it():
    assert category('```\n"OOMKilled": true,\n"ExitCode": 137\n```') == "out-of-memory"


@pytest.mark.parametrize(
    "words",
    [
        "With eight clips I hit cuda.OOM at once.",
        "The trainer gives torch.OutOfMemory on the second step.",
        "I ran it on one card and got a CUDA-OOM.",
        "batch 设成 2 还是OOM。",
    ],
)
def test_running_out_of_memory_in_other_words(words):
    assert category(words) == "out-of-memory"


@pytest.mark.parametrize(
    "notice",
    [
        "**Issues about the network (LocalEntryNotFoundError, timeouts) will be closed.**",
        "Please do not open an issue for `CUDA out of memory. Tried to allocate`.",
        "> 显存不足（CUDA out of memory）的问题请勿提交",
        "**常见问题见文档**（如 LocalEntryNotFoundError）",
    ],
)
def test_an_error_that_a_template_names(notice):
    assert category(f"The import stops.\nKeyError: 'speaker'\n{notice}") is None
    assert category(f"{notice}\n\nThe subtitles are shifted.") is None


@pytest.mark.parametrize(
    ("log", "expected"),
    [
        (
            "HTTPError: 404 Client Error. (Request ID: Root=1-0)\n\nRepository Not Found for url",
            "model-files",
        ),
        (
            "thread 'main' panicked at src/gpu.rs:9:5:\n"
            'Unable to dynamically load the "cuda" shared library - searched for: ["libcuda.so"]',
            "cuda-library",
        ),
        (
            "thread 'tokio-runtime-worker' panicked at src/gpu.rs:9:5:\n"
            '`Err` value: DlOpen { desc: "libcudnn.so.9: cannot open shared object file" }',
            "cuda-library",
        ),
        (
            "thread 'main' (812) panicked at src/gpu.rs:9:5:\n"
            '`Err` value: DriverError(CUDA_ERROR_OUT_OF_MEMORY, "out of memory")',
            "out-of-memory",
        ),
        ('level=ERROR msg="failed to load symbol: mesh_init" library=libmesh.so', "abi-symbol"),
        ("Error: dlsym(mesh_init) failed", "abi-symbol"),
        ("Error: libmesh.so is missing required symbol mesh_init", "abi-symbol"),
    ],
)
def test_a_message_below_its_first_line_or_in_a_programs_own_words(log, expected):
    assert category(f"```\n{log}\n```") == expected
    assert category(log) == expected


def test_a_later_paragraph_of_a_message_counts():
    log = "heron.LoadError: the weights were refused.\n\nYou are trying to access a gated repo."
    assert signature(f"```\n{log}\n```") == "model-files/hub-no-access"
