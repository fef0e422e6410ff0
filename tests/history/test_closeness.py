import pytest

from bot.history.index import Index

FORM = "### What happened?\n\n{}\n\nI have searched the tracker and read the contributing guide."
OTHERS = [
    ("Progress bar flickers in notebooks", "It redraws on every step."),
    ("Add a cosine schedule", "A warm-up would help too."),
    ("Typo in the quick start", "The second command has one dash too few."),
    ("Evaluation is slow on many small files", "It opens each of them twice."),
    ("How do I freeze the encoder?", "Only the head should train."),
]
RESUME = (
    "Resuming from a sharded checkpoint resets the optimizer momentum",
    "After resuming from a sharded checkpoint the loss jumps, as the momentum buffers are all zero.",
)
RESUME_AGAIN = (
    "Optimizer momentum is reset when resuming a sharded checkpoint",
    "The loss jumps on resuming. I printed the momentum buffers, and they are zero.",
)
UNLIKE = [
    "Beam search crashes with long prompts",
    "Cannot convert the vision tower",
    "Docker image fails on startup",
]
NO_STAGES = "RuntimeError: the pipeline plan has no stages left"
STAGES = """```
Traceback (most recent call last):
  File "/opt/env/site-packages/heron/plan.py", line 81, in next_stage
heron.PlanError: the pipeline plan has no stages left for micro-batch {} on rank 2
```"""


STOCK = "ValueError: the tensor is not a matrix"
BEAM, TOWER = UNLIKE[:2]


def through(*functions, error=STOCK):
    frames = (f'  File "/env/site-packages/heron/ops.py", line 3, in {name}\n' for name in functions)
    return f"Traceback (most recent call last):\n{''.join(frames)}{error}"


@pytest.fixture
def is_linked(post):
    """Each issue is a title and a body."""
    others = [post(number, title, FORM.format(body)) for number, (title, body) in enumerate(OTHERS, 1)]

    def is_linked(old, new, *, authors=("", ""), days=60):
        index = Index([*others, post(10, old[0], FORM.format(old[1]), author=authors[0], day=20)])
        ranking = index.rank(post(11, new[0], FORM.format(new[1]), author=authors[1], day=20 + days))
        assert ranking[0].number == 10
        assert not any(candidate.is_close for candidate in ranking[1:])
        return ranking[0].is_close

    return is_linked


def test_the_same_problem_in_other_words(is_linked):
    assert is_linked(RESUME, RESUME_AGAIN)


def test_a_repositorys_second_issue_can_be_linked(post):
    assert Index([post(1, *RESUME)]).rank(post(2, *RESUME_AGAIN))[0].is_close


def test_the_same_topic_is_not_enough(is_linked):
    assert not is_linked(RESUME, ("Compress a sharded checkpoint", "Each checkpoint takes most of our disk."))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        (
            ("Support exporting quantized adapters to GGUF", "We would like quantized adapters as GGUF."),
            ("Can quantized adapters be exported to GGUF?", "Is there support for a GGUF export?"),
        ),
        (
            ("多卡训练时保存模型卡住", "保存模型的时候进程一直卡住"),
            ("多卡训练保存模型时卡住了", "进程在保存模型时一直卡住"),
        ),
    ],
)
def test_questions_and_requests_count_in_any_script(is_linked, old, new):
    assert is_linked(old, new)


@pytest.mark.parametrize("days", [0, 700])
def test_the_same_error_under_other_titles(is_linked, days):
    assert is_linked(("Training stops", STAGES.format(7)), ("Help needed", STAGES.format(31)), days=days)


@pytest.mark.parametrize("days", [1, 700])
def test_a_rare_message_counts_without_its_frames_at_any_age(is_linked, days):
    assert is_linked(("Training stops", NO_STAGES), ("Help needed", NO_STAGES), days=days)


def test_a_message_of_everyday_words_needs_more_in_common(is_linked):
    error = "OSError: it opens the files twice"
    assert not is_linked(("Training stops", error), ("Help needed", error))


@pytest.mark.parametrize(
    ("error", "expected"),
    [
        ("AttributeError: 'NoneType' object has no attribute 'rope_cache'", True),
        ("TypeError: 'NoneType' object is not subscriptable", False),
    ],
)
def test_a_generic_message_from_two_frames_counts_only_if_it_has_a_name(is_linked, error, expected):
    old, new = (
        f'Traceback (most recent call last):\n  File "/heron/{file}.py", line 3, in run\n{error}'
        for file in ("plan", "mesh")
    )
    assert is_linked(("Training stops", old), ("Help needed", new)) == expected


@pytest.mark.parametrize(("caller", "expected"), [("search", True), ("convert", False)])
def test_a_stock_error_counts_if_the_same_calls_led_to_it(is_linked, caller, expected):
    assert is_linked((BEAM, through("search", "check")), (TOWER, through(caller, "check"))) == expected


def test_a_title_that_quotes_a_stock_error_is_no_second_witness(is_linked):
    assert is_linked((STOCK, STOCK), (STOCK, STOCK), days=700)
    assert not is_linked((STOCK, STOCK), ("Beam search: a tensor is no matrix", STOCK), days=700)


@pytest.mark.parametrize(("days", "expected"), [(20, True), (200, False)])
def test_a_like_error_counts_for_related_posts_during_an_outbreak(is_linked, days, expected):
    old = ("Cluster dashboard is blank", "ValueError: the node table has no rows")
    new = (
        "Cluster dashboard crashes on start since the upgrade",
        "ValueError: the node table has no rows or keys",
    )
    assert is_linked(old, new, days=days) == expected


def test_a_rare_message_counts_only_if_it_lists_the_same_things(is_linked):
    error = "ExportError: the mobile runtime lacks kernels for these operators: '{}', '{}' and '{}'"
    first, second = error.format("gather_nd", "cumsum", "erfinv"), error.format("top_k", "einsum", "lgamma")
    assert is_linked((BEAM, first), (TOWER, first))
    assert not is_linked((BEAM, first), (TOWER, second))


def test_the_same_missing_name_counts_in_any_wording(is_linked):
    old = ("Wheel lacks quill_ops", "ModuleNotFoundError: No module named 'quill_ops'")
    assert is_linked(old, ("Broken wheel on Alpine", "ImportError: No module named quill_ops"), days=700)


def test_like_titles_need_more_in_common_if_the_errors_differ(is_linked):
    old, new = "Nightly arm docker image does not build", "Nightly arm docker image build fails"
    assert is_linked((old, "KeyError: 'quill'"), (new, "It stops halfway."))
    assert not is_linked((old, "KeyError: 'quill'"), (new, "Bus fault: SIGBUS"))


def linked_after(post, titles, title, error):
    """Returns the links of issue 50, after the same error was reported under each title from issue 10 on."""
    others = [post(number, title, FORM.format(body)) for number, (title, body) in enumerate(OTHERS, 1)]
    index = Index([*others, *(post(number, title, error) for number, title in enumerate(titles, 10))])
    ranking = index.rank(post(50, title, error, day=400))
    return [candidate.number for candidate in ranking if candidate.is_close]


def test_an_error_under_many_unlike_titles_is_no_evidence(post):
    assert linked_after(post, UNLIKE[:2], "Help needed", STAGES.format(7))
    assert not linked_after(post, UNLIKE, "Help needed", STAGES.format(7))


def test_an_error_that_recurs_under_like_titles_stays_evidence(post):
    titles = [f"Pipeline planner {verb}" for verb in ("crashes", "stops", "gives up", "is broken", "dies")]
    assert linked_after(post, titles, "Help needed", STAGES.format(7))


def test_a_commonplace_error_is_no_evidence_in_a_title_either(post):
    assert linked_after(post, [NO_STAGES], NO_STAGES, NO_STAGES)
    assert not linked_after(post, [*UNLIKE, NO_STAGES], NO_STAGES, NO_STAGES)


def test_posts_with_a_commonplace_error_may_be_close_without_it(post):
    assert linked_after(post, UNLIKE, "Long prompts crash the beam search", STAGES.format(7)) == [10]


def test_the_same_error_on_another_gpu(is_linked):
    assert is_linked(("PlanError on A100", STAGES.format(7)), ("PlanError on H200", STAGES.format(31)))


@pytest.mark.parametrize(
    "error",
    [
        "ImportError: lib{}.so.2: cannot open shared object file: No such file or directory",
        "ModuleNotFoundError: No module named '{}'",
        'java.lang.UnsatisfiedLinkError: dlopen failed: cannot locate symbol "{}"',
        "ImportError: /opt/env/heron/_ops.so: undefined symbol: {}_init",
        "TypeError: Trainer.fit() got an unexpected keyword argument '{}'",
        "E: Unable to locate package {}",
    ],
)
def test_errors_are_the_same_only_if_they_lack_the_same_name(is_linked, error):
    quill, raven = (("The nightly wheel fails to start", error.format(name)) for name in ("quill", "raven"))
    assert is_linked(quill, quill)
    assert not is_linked(quill, raven)


@pytest.mark.parametrize(
    "names", [("gfx1030", "gfx1201"), ("split_rows", "merge_cols"), ("2.3", "2.4"), ("Quill", "Raven")]
)
def test_the_same_sentence_about_another_name(is_linked, names):
    old, new = (
        (f"Publish prebuilt nightly conda wheels for {name}", "Compiling takes hours.") for name in names
    )
    assert is_linked(old, old)
    assert not is_linked(old, new)


@pytest.mark.parametrize(
    "error",
    [
        "RuntimeError: CUDA error: an illegal memory access was encountered",
        "torch.OutOfMemoryError: CUDA out of memory. Tried to allocate 2.00 GiB",
        "Segmentation fault (core dumped)",
        "panic: runtime error: invalid memory address or nil pointer dereference",
    ],
)
def test_a_symptom_needs_more_in_common_than_itself(is_linked, error):
    beam = ("Beam search crashes with long prompts", error)
    assert not is_linked(beam, ("Cannot convert the vision tower", error))
    assert not is_linked((error, error), (error, error))
    assert is_linked(beam, ("Long prompts crash the beam search", error))


@pytest.mark.parametrize("citation", ["#10", "https://github.com/acme/heron/issues/10"])
def test_an_issue_that_the_reporter_cites(is_linked, citation):
    assert not is_linked(RESUME, (RESUME_AGAIN[0], f"{RESUME_AGAIN[1]} I have read {citation} already."))


def test_the_reporters_own_issue(is_linked):
    assert not is_linked(RESUME, RESUME_AGAIN, authors=("marten", "Marten"))
    assert is_linked(RESUME, RESUME_AGAIN, authors=("marten", "wren"), days=0)


def test_a_series_is_known_by_its_text_where_authors_are_not(is_linked):
    body = "This is part of moving the guide to the new site generator. Check its anchors and redirects."
    old = ("Migrate the tutorial chapter on logging to Markdown", body)
    new = ("Migrate the tutorial chapter on custom callbacks to Markdown", body)
    assert not is_linked(old, new, days=3)
    assert is_linked(old, new, days=3, authors=("marten", "wren"))


@pytest.mark.parametrize("issue", [("test", ""), ("Test issue", "test"), ("test", "Please ignore this.")])
def test_test_issues(is_linked, issue):
    assert not is_linked(issue, issue)


@pytest.mark.parametrize("title", ["[Plugin]: Request to register a new plugin", "Security vulnerability"])
def test_a_templates_title_is_no_evidence(post, title):
    quill, raven = "Quill draws charts of the loss.", "Raven mails a summary every night."

    def is_linked(old, new):
        return Index([post(1, title, old)]).rank(post(40, title, new))[0].is_close

    assert not is_linked(quill, raven)
    assert is_linked(quill, quill)


def test_the_same_title_counts_if_a_body_bears_it_out_or_is_empty(post):
    for old, new in (RESUME[1], "I see it too, on eight cards."), ("", "I see it too."), ("", ""):
        assert Index([post(1, RESUME[0], old)]).rank(post(40, RESUME[0], new))[0].is_close


def test_an_empty_issue(post):
    assert not Index([post(1, "Question")]).rank(post(2, "Question"))[0].is_close


def test_a_far_weaker_match_is_not_linked_beside_a_strong_one(post):
    weaker, stronger = (
        post(1, "Training stops", STAGES.format(7)),
        post(2, "No stages left", STAGES.format(7)),
    )
    new = post(3, "No stages left in the plan", STAGES.format(31))
    assert Index([weaker]).rank(new)[0].is_close
    assert [candidate.is_close for candidate in Index([weaker, stronger]).rank(new)] == [True, False]


@pytest.mark.parametrize(
    ("title", "first", "second"),
    [
        ("Crash when running heron.python.ops.gen_array_flow_ops.{}", "split_rows_v2", "merge_columns"),
        ("Checklist for the release of v0.4.{} to the package index", "1", "2"),
    ],
)
def test_titles_that_differ_in_a_long_name_or_a_patch_release(is_linked, title, first, second):
    body = "The details are in the attached notes, as before."
    assert not is_linked((title.format(first), body), (title.format(second), body), days=1)
