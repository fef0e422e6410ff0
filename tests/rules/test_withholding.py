"""Advice is posted only where the post leaves room for it."""

import re
from pathlib import Path

import pytest
import yaml

from bot.rules import Judge
from bot.rules.withholding import reason_to_withhold
from tests.authoring import ask, own, pack, signature, with_signatures

REPORTS = yaml.safe_load(Path(__file__).with_name("past_advice.yaml").read_text(encoding="utf-8"))

OOM = "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 20.00 MiB."
FIGURES = "RuntimeError: CUDA out of memory. Tried to allocate {} (GPU 0; 24.00 GiB total capacity; {})"
FRAGMENTED = (
    FIGURES.format("1.00 GiB", "15.00 GiB already allocated; 0 bytes free; 8.00 GiB cached")
    + " Try setting PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True to avoid fragmentation."
)
PORT = "OSError: [Errno 98] Address already in use"
POINTER = "_pickle.UnpicklingError: invalid load key, 'v'."
OLD_NUMPY = "RuntimeError: module compiled against API version 0x10 but this version of numpy is 0xe"
EXTENSION = "ImportError: /env/site-packages/boxops/_C.so: undefined symbol: _ZN3c104cuda9SetDeviceEi"
CUBLAS = "ImportError: libcublas.so.12: cannot open shared object file: No such file or directory"
BFLOAT16 = "ValueError: Bfloat16 is only supported on GPUs with compute capability of at least 8.0."
SHM = "RuntimeError: unable to write to file </torch_41_7>: No space left on device"
HIP = "RuntimeError: HIP error: invalid device function"
LOADER = "threading.Thread(target=upload).start()\nloader = DataLoader(clips, num_workers=6)"
STORY = "The herons in these pictures were photographed along the river last spring. "  # 12 words


def post(words, error, rules=None, title=""):
    return ask(f"{words}\n\n```\n{error}\n```", title, rules)


def reason(asked):
    return reason_to_withhold(asked.diagnosis.winner, Judge(asked.report, asked.rules))


def comment(asked):
    return re.sub(r"<!--.*?-->", "", asked.plan.comment or "")


@pytest.mark.parametrize("report", REPORTS.values(), ids=REPORTS)
def test_the_reply_fits_the_reporter(report):
    asked = ask(report["body"], report["title"])
    assert asked.plan.labels[0].name == report["category"]
    assert [pattern for pattern in report.get("says", ()) if not re.search(pattern, comment(asked))] == []
    assert [pattern for pattern in report.get("never", ()) if re.search(pattern, comment(asked))] == []


def test_every_example_in_the_pack_leaves_room_for_its_advice():
    examples = [each for rule in pack().signatures.values() for each in rule.signature.must_match.values()]
    assert [each.body for each in examples if reason(ask(each.body, each.title))] == []


@pytest.mark.parametrize(
    ("words", "error", "why"),
    [
        ("I traced it to the loader's default.", POINTER, "a cause or a fix"),
        ("The wheel doesn't ship kernels for my card.", HIP, "a cause or a fix"),
        ("Please give a clearer error for this.", POINTER, "different behaviour"),
        ("Fetching the file by hand fixed it.", POINTER, "got past"),
        ("I would like a warning before this.", OOM, "different behaviour"),
        ("It hangs, with spawn too.", LOADER, "the spawn method"),
        ("I pinned datasets.", "RuntimeError: Dataset scripts are no longer supported", "a downgrade"),
        ("Nothing has helped so far.", POINTER, "none helped"),
        ("This is a regression.", EXTENSION, "regression"),
        ("Version 2.4.1 works, and 2.5.0 gives this.", PORT, "worked before"),
        ("Memory is never freed between requests.", OOM, "leak"),
        ("A model of this size should fit.", OOM, "enough memory"),
        ("I have no GPU.", "OSError: CUDA_HOME environment variable is not set.", "uses none"),
        ("It happens at random.", PORT, "several causes"),
        ("A smaller script works on this card.", HIP, "another set-up"),
        ("My batch size is 2.", OOM, "the batch size"),
        ("```python\nloader = DataLoader(clips, batch_size=1)\n```", OOM, "the batch size"),
        ("I ran git lfs pull.", POINTER, "Git LFS"),
        ("I upgraded NumPy.", OLD_NUMPY, "an upgrade"),
        ("`pip install boxops --no-build-isolation` gives this.", EXTENSION, "`--no-build-isolation`"),
        ("```\ndocker run --shm-size 16g heron\n```", SHM, "`--shm-size`"),
        ("```\nvllm serve heron --dtype half\n```", BFLOAT16, "float16"),
        ("I set PYTORCH_CUDA_ALLOC_CONF=expandable_segments:True.", FRAGMENTED, "`PYTORCH_CUDA_ALLOC_CONF`"),
        (STORY * 4, OOM, "48 words"),
        ("这些照片是去年春天在河边拍的，里面都是各种各样的水鸟。" * 4, OOM, "words"),
        (STORY * 12, POINTER, "144 words"),
    ],
)
def test_a_reporter_who_is_past_the_advice_gets_only_the_label(words, error, why):
    asked = post(words, error)
    assert why in reason(asked)
    assert asked.plan.comment is None
    assert [label.name for label in asked.plan.labels] == [asked.diagnosis.category]


@pytest.mark.parametrize(
    ("words", "error"),
    [
        ("What does this mean?", OOM),
        ("```python\nloader = DataLoader(clips, batch_size=64)\n```", OOM),
        ("```\nvllm serve heron --dtype bfloat16\n```", BFLOAT16),
        ("I upgraded my driver.", OLD_NUMPY),
        ("This began after I upgraded torch.", EXTENSION),
        ("I have no GPU.", POINTER),
        (f"It stops with `{FRAGMENTED}`", FRAGMENTED),
        (STORY * 4, POINTER),
        (
            "\n".join(f"- Part {number} version (if built from source): {number}.0" for number in range(30)),
            OOM,
        ),
        (f"```\n{STORY * 9}\n```", OOM),
    ],
)
def test_other_posts_get_the_advice(words, error):
    assert "ause: " in comment(post(words, error))


@pytest.mark.parametrize(
    ("words", "is_told_to_confirm"),
    [
        ("It silently hangs, and the bar doesn't move any more.", True),
        (f"{STORY * 10}Then it hangs.", True),
        ("It hangs, and that goes away with num_workers=0.", False),
    ],
)
def test_a_hang_that_is_told_in_words_gets_its_help(words, is_told_to_confirm):
    said = comment(post(words, LOADER))
    assert "spawn" in said
    assert ("To confirm" in said) == is_told_to_confirm


def test_words_that_run_on_from_an_error_are_the_reporters():
    assert "the batch size" in reason(ask("I get CUDA out of memory with a batch size of one."))


def test_a_named_remedy_is_left_out_where_another_remains():
    assert "num_workers=0" in comment(post("", SHM))
    said = comment(post("I would rather not use num_workers=0.", SHM))
    assert "--shm-size" in said
    assert "num_workers" not in said


def test_proof_turns_a_symptom_into_a_cause():
    assert "**Usual cause: " in comment(post("", CUBLAS))
    assert "**Cause: " in comment(post(f"{STORY * 4}\n\nCUDA version: 11.8", CUBLAS))
    assert post(f"{STORY * 4}\n\nCUDA version: 12.4", CUBLAS).plan.comment is None


def test_a_library_of_several_cuda_versions_proves_nothing():
    library = next(
        name for name in ("libcufft.so.10", "libcurand.so.10") if pack().tables["cuda-libraries"].row(name)
    )
    error = CUBLAS.replace("libcublas.so.12", library)
    assert "**Usual cause: " in comment(post("CUDA version: 11.8", error))


@pytest.mark.parametrize(
    "figures",
    [
        ("1.00 GiB", "0 bytes already allocated; 0 bytes reserved in total by PyTorch"),
        ("64.00 MiB", "2.00 GiB already allocated; 21.00 GiB free; 2.10 GiB reserved in total by PyTorch"),
    ],
)
def test_figures_that_show_room_get_no_cause(figures):
    asked = post("", FIGURES.format(*figures))
    assert asked.plan.labels[0].name == "out-of-memory"
    assert "ause: " not in comment(asked)


@pytest.mark.parametrize(("kind", "is_posted"), [("cause", True), ("symptom", False)])
def test_a_repositorys_own_advice_is_posted_as_written_unless_it_is_for_a_symptom(kind, is_posted):
    text = signature(f"kind: {kind}", "when: [error: no nest]", advice="Pass `--build-nest`.")
    asked = post("I traced it, and pass --build-nest.", "ValueError: no nest", with_signatures(nest=text))
    assert ("`--build-nest`" in comment(asked)) == is_posted


def test_words_count_in_a_denial_and_prose_does_not():
    for key, matches in (("words", True), ("prose", False)):
        rules = with_signatures(ships=signature(f"when: [{key}: ship]"))
        assert bool(ask("It doesn't ship.", rules=rules).diagnosis.leaders) == matches


@pytest.mark.parametrize(
    ("disabled", "error"),
    [
        ("out-of-memory/torch-fragmentation", FRAGMENTED),  # it supersedes another
        ("out-of-memory/torch-does-not-fit", OOM),  # it outranks the category's fallback
        ("out-of-memory", OOM),
    ],
)
def test_switching_a_signature_off_silences_its_issues(disabled, error):
    plan = post("Please help me.", error, own({"config.yaml": f"disable: {disabled}"})).plan
    assert (plan.comment, plan.labels) == (None, ())


def test_a_signature_that_is_switched_off_gives_way_to_the_repositorys_own():
    files = {
        "config.yaml": "disable: out-of-memory",
        "signatures/local/a.yaml": signature("when: [prose: help]"),
    }
    assert "Try this." in comment(post("Please help me.", OOM, own(files)))


def test_withheld_advice_is_worded_and_takes_its_requests_with_it():
    assert post("", EXTENSION).plan.asks == ("torch",)
    cause, request = post("I rebuilt it.", EXTENSION).plan.withheld
    assert (cause.withheld, request.subject) == ("the post already mentions rebuilding", "torch")
    assert "or rebuild it" in cause.text
