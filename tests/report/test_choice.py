"""Which of several errors stopped the reporter, and how much of its message is shown."""

import pytest

FRAME = '  File "/app/fit.py", line 8, in <module>\n    main()\n'
FIRST, SECOND = "ImportError: heron needs the wings package", "KeyError: 'label'"


def fenced(*lines):
    return "```\n" + "\n".join(lines) + "\n```\n"


def two_errors(between):
    return f"{fenced(FRAME + FIRST)}\n{between}\n\n{fenced(FRAME + SECOND)}"


@pytest.mark.parametrize(
    "words",
    [
        "After installing it, I get this:",
        "Once I added the package it fails with",
        "I fixed that with pip. The next run ends in:",
        "That went away with a new environment, but now:",
        "Installing wings solved it. Now I'm getting",
        "装好 wings 之后又报了下面的错：",
    ],
)
def test_an_error_that_the_reporter_got_past_is_not_the_error(read, words):
    assert read(two_errors(words)).error.text == SECOND


@pytest.mark.parametrize(
    "words",
    [
        "On another machine:",
        "I tried an older release, and now I get:",
        "After installing it I still get that, and sometimes:",
        "Nothing has fixed it. The log also has:",
    ],
)
def test_an_error_that_still_stands_is(read, words):
    assert read(two_errors(words)).error.text == FIRST


def test_the_title_keeps_an_earlier_error_in_play(read):
    assert read(two_errors("After installing it, I get this:"), FIRST).error.text == FIRST


def test_both_errors_may_be_in_one_sentence(read):
    assert read(f"First it said `{FIRST}`, and after installing that I get `{SECOND}`.").error.text == SECOND


@pytest.mark.parametrize(
    "aside",
    [
        "/env/heron/__init__.py:5: RuntimeWarning: The build number is unknown:\nNo module named 'heron._build'",
        '  File "collect_env.py", line 90, in main\n    survey()\nAttributeError: no output from pip',
        "the fast kernel is not supported, falling back to the plain one",
        "probe: [warning] free memory cannot be read",
        "ray.exceptions.RayActorError: The actor died unexpectedly before finishing this task.",
        "dpkg-deb: error: paste subprocess was killed by signal (Broken pipe)",
    ],
)
def test_what_did_not_stop_the_program_loses(read, aside):
    line = "Driver error: the queue is gone"
    assert read(fenced(aside, line)).error.text == line


def test_of_several_complaints_the_titles_words_choose(read):
    line = "decode: failed to find a slot for the batch"
    assert (
        read(fenced("cache: shifting is not supported", line), "Decode stops on a long batch").error.text
        == line
    )


def test_a_line_that_the_title_holds_needs_no_alarming_word(read):
    log = fenced("load_adapter: reading wings.bin", "load_adapter: bad header size")
    assert read(log, "bad header size with my own adapter").error.text == "load_adapter: bad header size"
    assert read(fenced("Add a dark theme"), "Add a dark theme").error is None


def test_a_models_name_in_the_title_quotes_no_line(read):
    log = fenced("meta: unknown licence for Heron-2-7B-Chat-Q4", "Segmentation fault")
    assert read(log, "Heron-2-7B-Chat-Q4 crashes").error.text == "Segmentation fault"


def test_pasted_output_beats_the_summary_of_it(read):
    line = "Fatal Python error: none_dealloc: deallocating None"
    assert read(f'**Summary**: It ends in "{line[:32]}" on most days.\n{fenced(line)}').error.text == line


@pytest.mark.parametrize(
    "message",
    [
        ["ValidationError: 1 validation error for Plan", "stages", "Field required"],
        ["HTTPError: 403 Client Error. (Request ID: Root=1-0)", "", "The token has expired."],
        ["ValueError: the plan names a stage that none of the listed files defines,", "so it can't be run."],
    ],
)
def test_the_error_runs_on_until_it_says_what_went_wrong(read, message):
    error = read(fenced(FRAME + message[0], *message[1:], "cleanup: removing the lock")).error
    assert error.text == " ".join(filter(None, message))


def test_a_message_ends_with_its_fence_or_its_loggers_level(read):
    later = "The worker is being shut down"
    assert later not in read(f"{fenced(SECOND)}\n{fenced(later)}").error.message.text
    log = fenced(f"ERROR 03-14 09:26:53 {SECOND}", "", f"CRITICAL 03-14 09:26:54 {later}")
    assert later not in read(log, SECOND).error.message.text


def test_nccls_reason_is_part_of_its_error(read):
    head, reason = "RuntimeError: NCCL error: unhandled system error", "socketConnect: no route to the peer"
    log = fenced(FRAME + head, "ncclSystemError: A system call failed.", "Last error:", reason)
    assert read(log).error.text == f"{head} Last error: {reason}"


def test_javas_last_cause_is_the_error(read):
    cause = "java.io.IOException: the model is empty"
    log = fenced(
        "java.lang.RuntimeException: Unable to start", "  at a.Main.run(Main.java:4)", f"Caused by: {cause}"
    )
    assert read(log).error.text == cause


@pytest.mark.parametrize(
    "sentence",
    [
        "The error is '{}'",
        "It fails an assertion in the loader: `{}`",
        "The error says “{}”",
        "Got `{}` error",
        "It fails with `{}`",
    ],
)
def test_a_message_that_a_sentence_calls_an_error(read, sentence):
    assert read(sentence.format("Rows are out of order")).error.text.startswith("Rows are out of order")


@pytest.mark.parametrize(
    "lines",
    [
        ["Error:", "The camera gave no frame."],
        ["12.07 E: Unable to correct problems"],
        ["alloc_buffer: failed to allocate a buffer of size 4096"],
    ],
)
def test_a_reason_beats_the_wrapper_after_it(read, lines):
    error = read(fenced(*lines, "ERROR: failed to solve: exit code: 1")).error
    assert lines[-1].endswith(error.text)
