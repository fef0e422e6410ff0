"""What the bot asks for: only what a maintainer couldn't start without, and never what was given."""

import pytest

from bot.decide.reason import Reason
from bot.thread import Comment, Person
from tests.authoring import ask, own, signature, with_signatures

UNKNOWN = "I get this when I train:\n```\nKeyError: 'label'\n```"
SCRIPT = "```python\nimport heron\nheron.train()\n```"
FRAME = '  File "/env/site-packages/heron/api.py", line 80, in send\n    post()\n'
BARE = "I get an error."
# The reporter blames an update, so nothing but the version is missing.
UPDATED = f"{SCRIPT}\nI get this with the newest release:\n```\n{FRAME}KeyError: 'label'\n```"
PICTURE = "![shot](https://github.com/user-attachments/assets/0000)"
STORY = (
    "Our nightly job reads about nine thousand rows from the warehouse, groups them by customer, and hands "
    "each group to the trainer. Most groups go through, but the ones with a single row always stop it."
)
HANG = "Iteration hangs with loader workers"


def plan_for(body, title="Training fails", rules=None, **thread):
    return ask(body, title, rules, repository="lab/heron", **thread).plan


def missing(plan):
    """What was asked for, and what was withheld."""
    return {*plan.asks, *(section.subject for section in plan.withheld)}


def fenced(*lines):
    return "\n".join(("```", *lines, "```"))


@pytest.mark.parametrize(
    ("title", "body", "expected"),
    [
        ("Training fails", BARE, ("reproduction", "error")),
        ("Training fails", f"I ran `python train.py --fast` and got this error:\n{PICTURE}", ("error",)),
        ("Stuck on this screen", PICTURE, ("error",)),
        (
            "无法启动",
            '报错：<img width="600" src="https://github.com/user-attachments/assets/0000">',
            ("error",),
        ),
        (
            "Sidebar links do nothing",
            f"Selecting one has no effect. The console prints these errors each time:\n\n{PICTURE}",
            ("error",),
        ),
        ("Export is empty", f"The terminal has this traceback:\n{PICTURE}", ("error",)),
        ("Saving fails", f"1. Open the list\n2. Choose a row\n3. I get this error:\n{PICTURE}", ("error",)),
        ("Export fails", f"1. Ran `pip install heron` on `T4`, `linux`\n2. Error:\n{PICTURE}", ("error",)),
        (
            "Export fails",
            f"On `v2`, `T4` and `linux`, `heron go now` gives this error\n{PICTURE}",
            ("error",),
        ),
        ("Training fails", UPDATED, ("heron",)),
        ("Training fails", f"I ran pip install -U heron.\n{SCRIPT}\n{UNKNOWN}", ("heron",)),
        ("Training fails", f"It broke after I upgraded.\n{SCRIPT}\n{UNKNOWN}", ("heron",)),
        ("Training fails", f"Last week I upgraded Python to 3.12.\n{UPDATED}", ("heron",)),
        ("Training fails", f"I have Python 3.11.2 here.\n{UPDATED}", ("heron",)),
    ],
)
def test_a_report_that_is_too_thin_to_start_on_gets_a_request(title, body, expected):
    plan = plan_for(body, title)
    assert (plan.reason, plan.asks) == (Reason.INCOMPLETE, expected)
    assert [label.name for label in plan.labels] == ["needs-info"]
    assert "please add" in plan.comment


@pytest.mark.parametrize(
    "body",
    [
        UNKNOWN,
        fenced(FRAME, "KeyError: 'label'"),
        f"{SCRIPT}\n{UNKNOWN}",
        f"{SCRIPT}\n" + fenced(FRAME, "ImportError: cannot import name 'Row' from 'heron.rows'"),
        f"### Version\n\nlatest\n\n### Steps\n\n{SCRIPT}\n{UNKNOWN}",
        f"### Version\n\nlatest\n\n### Steps\n\nTrain.\n\n{UNKNOWN}",
        f"{STORY} {BARE}",
        # A form's own words blame no update.
        f"Have you tried upgrading?\n{SCRIPT}\n{UNKNOWN}",
        f"Is it current? `pip install --upgrade heron`\n{SCRIPT}\n{UNKNOWN}",
        fenced("$ heron train rows.csv", FRAME, "KeyError: 'label'"),
        f"{STORY}\n{UNKNOWN}",
        f"{UNKNOWN}\n[run.log](https://github.com/user-attachments/files/1/run.log)",
        f"File \"a.py\", line 212, in <module>\n    train('rows.csv')\n{UNKNOWN}",
        "I get this:\n\nNotImplementedError: this model is not supported yet",
        "pip install heron\n\nModuleNotFoundError: No module named 'heron'",
        "I get this:\n" + fenced("RuntimeError: The folder has two adapters. Only one of them is allowed."),
        # Notes among the project's own people
        "With no rows we get:\n" + fenced(FRAME, "KeyError: 'label'"),
        "Left over from #120.\n" + fenced(FRAME, "KeyError: 'label'"),
        fenced(FRAME, "KeyError: 'label'") + "\ncc @ana",
    ],
)
def test_a_report_that_a_maintainer_can_start_on_gets_none(body):
    plan = plan_for(body)
    assert (plan.comment, plan.labels) == (None, ())


@pytest.mark.parametrize(
    ("title", "body", "reason"),
    [
        ("Training fails", f"{UNKNOWN}\nThe root cause is a renamed column.", Reason.EXPLAINS_ITSELF),
        ("Training fails", f"{UNKNOWN}\nThere is an easy fix: rename the column.", Reason.EXPLAINS_ITSELF),
        ("Test failure in the row reader", UPDATED, Reason.ABOUT_THE_PROJECT),
        ("Training fails", f"Maybe we introduced a bug.\n{UPDATED}", Reason.ABOUT_THE_PROJECT),
        ("The demo is down", UPDATED, Reason.ABOUT_THE_PROJECT),
        ("The loss is NaN", f"I got this error:\n{PICTURE}", Reason.COMPLETE),
        ('Setup error "no such table: rows"', f"I got this error:\n{PICTURE}", Reason.COMPLETE),
        ("A new logo", PICTURE, Reason.NO_FAILURE),
        ("How do I resume training?", "I can't find it in the manual.", Reason.NO_FAILURE),
        ("Thanks", "", Reason.NO_FAILURE),
    ],
)
def test_other_reasons_to_ask_nothing(title, body, reason):
    plan = plan_for(body, title)
    assert (plan.reason, plan.comment, plan.labels) == (reason, None, ())


@pytest.mark.parametrize(
    "steps",
    [
        "I get the failure below whenever I load moondream:1.8b in the portable Windows build.",
        "It stops for me after switching the store to Redis.",
        "I set retriever to hybrid.",
        "My mode=collaborate run stops.",
        "把配置里的 retriever 改成 hybrid 之后，一启动就报错。",
        "我导入第二个表格时，程序退出了。",
        "each time i run !trackr login",
        "My cell has %autoreload in it.",
        "It only happens for me with `--shards 2`.",
        "For me it comes from `rows.pick_label`.",
        "It comes from data.rows.pick_label for me.",
        "I get this error:\n```\n╰─➤ notefinder --headless\n```",
        "I get this error:\n```\nλ notefinder scan\n```",
    ],
)
def test_steps_count_however_they_are_written(steps):
    error = fenced('  File "/opt/app/scan.py", line 77, in read_all', "KeyError: 'label'")
    assert "reproduction" in missing(plan_for(error, "Crash"))
    assert "reproduction" not in missing(plan_for(f"{steps}\n\n{error}", "Crash"))


@pytest.mark.parametrize(
    "error",
    [
        "requests.exceptions.ConnectionError: [Errno -3] Temporary failure in name resolution",
        "urllib.error.URLError: <urlopen error EOF occurred in violation of protocol (_ssl.c:1006)>",
        "aiodns.error.DNSError: (12, 'Timeout while contacting DNS servers')",
        "ssl.SSLError: [SSL: WRONG_VERSION_NUMBER] wrong version number",
        "httpx.ConnectTimeout: timed out",
        "OSError: [Errno 101] Network is unreachable",
        "ConnectionResetError: [Errno 104] Connection reset by peer",
        "HTTPError: HTTP Error 404: Not Found",
        "E: Unmet dependencies",
    ],
)
def test_nothing_is_asked_about_the_reporters_network_or_machine(error):
    words = "I upgraded, and my search tool gives me this:\n"
    assert missing(plan_for(words + fenced(FRAME, "KeyError: 'label'"))) == {"reproduction", "heron"}
    assert missing(plan_for(words + fenced(FRAME, error))) == set()


@pytest.mark.parametrize(
    "version",
    [
        "heron 1.4.0",
        "I am running 1.4.dev on a laptop.",
        "This is the newest image (1.4).",
        "It began with 1.4.2 for me.",
        "Last week I upgraded it to 1.4.",
        "The version that I installed is 1.4.",
        "I checked out r1.4 today.",
        "With Python bindings 0.29.1, the import breaks.",
        "用的是0.7.1的源码。",
        "### Heron version\n\nmain",
        fenced("- Library: heron-slim[groq] = 0.1.9"),
        fenced("heron-core==0.1.9"),
        fenced("Debian 12", "Python 3.11", "installed today from the main branch"),
    ],
)
def test_a_version_counts_however_it_is_written(version):
    assert plan_for(f"{version}\n\n{UPDATED}").asks == ()


@pytest.mark.parametrize("line", ["pydantic-ai-slim[groq] = 0.1.9", "PydanticAI 0.1.9"])
def test_another_build_of_the_project_has_its_version(line):
    assert ask(line, repository="lab/pydantic-ai").report.version("pydantic-ai") == "0.1.9"


def test_a_long_story_with_nothing_to_run_is_asked_for_a_known_projects_version():
    error = fenced(FRAME.replace("heron", "vllm"), "RuntimeError: no rows at gather.cu:81")
    in_python = error.replace(" at gather.cu:81", "")
    assert ask(f"{STORY} Please help.\n{in_python}", repository="lab/vllm").plan.asks == ()
    assert ask(f"{STORY} Please help.\n{error}", repository="lab/vllm").plan.asks == ("vllm",)
    assert ask(f"Please help.\n{error}", repository="lab/vllm").plan.asks == ()
    assert ask(f"{STORY} Please help.\n{SCRIPT}\n{error}", repository="lab/vllm").plan.asks == ()


def test_a_developers_note_is_asked_for_no_version():
    assert plan_for(UPDATED).asks == ("heron",)
    assert plan_for(UPDATED.replace("I get this", "The loader breaks")).asks == ()


@pytest.mark.parametrize(
    ("title", "words", "expected"),
    [("Error in training", BARE, ("error",)), ("Error in training", "", ()), ("Training fails", BARE, ())],
)
def test_a_picture_with_no_lead_in_needs_an_error_in_title_and_words(title, words, expected):
    assert plan_for(f"{STORY} {words}\n{PICTURE}\nOther jobs are fine.", title).asks == expected


def test_a_title_that_is_the_whole_message_is_not_asked_for_again():
    title = "CUDA out of memory. Tried to allocate 64.00 MiB (GPU 0; 6.00 GiB total capacity; 5.10 GiB"
    assert "traceback" not in plan_for("What can I do?", title).asks


def test_where_the_repository_is_unknown_the_library_that_was_called_stands_in():
    frames = "".join(
        f'File "/env/site-packages/{name}/a.py", line 1, in f\n' for name in ("click", "heron", "torch")
    )
    body = f"It broke after I upgraded.\n$ heron train\n{frames}ImportError: cannot import name 'Row'"
    assert ask(body).plan.asks == ("heron",)
    assert ask(f"heron 1.4.0\n{body}").plan.asks == ()


def test_with_no_library_in_the_traceback_the_title_or_a_checkout_names_the_project():
    body = f"$ ./serve --port 80\nIt broke after I upgraded.\n{UNKNOWN}"
    assert ask(body, "vLLM fails to start").plan.asks == ("vllm",)
    assert ask(f"$ cd /src/llama.cpp/build\n{body}").plan.asks == ("llama.cpp",)
    assert ask(body, "CUDA run fails under Python").plan.asks == ()


@pytest.mark.parametrize(
    "stacks",
    [
        "The parent waits in `multiprocessing.connection.wait`, and both workers in `parquet.read_table`.",
        "Each worker sits in cv2.resize.",
        "According to gdb, they all hold the same lock.",
    ],
)
def test_a_hang_is_not_asked_for_stacks_that_it_describes(stacks):
    body = "With num_workers=2 the first batch never arrives."
    assert "stack-dump" in plan_for(body, HANG).asks
    plan = plan_for(f"{body} {stacks}", HANG)
    assert (plan.category, "stack-dump" in plan.asks) == ("parallel-map-hang", False)


def test_a_hang_with_a_script_gets_only_its_label():
    plan = plan_for(f"With num_workers=2 the first batch never arrives.\n{SCRIPT}", HANG)
    assert (plan.comment, [label.name for label in plan.labels]) == (None, ["parallel-map-hang"])


def test_a_framework_that_the_traceback_never_enters_is_not_asked_for():
    error = "OSError: /env/site-packages/heron/ops.so: undefined symbol: rows_open"
    assert plan_for(f"I also have torch.\n{fenced(FRAME, error)}").asks == ()
    assert plan_for(f"I also have torch.\n{fenced(FRAME.replace('heron', 'torch'), error)}").asks == (
        "torch",
    )


def test_only_the_packs_signatures_need_a_thin_report_to_ask():
    assert plan_for("It gets about halfway.", "Out of memory").asks == ("reproduction",)
    assert plan_for(STORY, "Out of memory").asks == ()
    rules = with_signatures(a=signature("when: [error: KeyError]", "needs: reproduction", advice=None))
    assert plan_for(f"{STORY}\n{UNKNOWN}", rules=rules).asks == ("reproduction",)


def test_what_a_repository_adds_to_ask_needs_no_thin_report():
    rules = own(
        {
            "config.yaml": "ask: [run-config, torch, heron-core]",
            "details.yaml": "run-config: {ask: your run.toml, ask-when: [error: KeyError]}",
        }
    )
    body = f"{STORY}\n{SCRIPT}\n{UNKNOWN}"
    assert plan_for(body, rules=rules).asks == ("run-config", "torch", "heron-core")
    assert plan_for(body.replace("KeyError", "IndexError"), rules=rules).asks == ("torch", "heron-core")


def test_a_comment_that_gives_nothing_leaves_the_request():
    assert plan_for(UPDATED, comments=(Comment(Person(), "Any news?"),)).asks == ("heron",)


@pytest.mark.parametrize(
    "listing",
    [
        "#define CUDNN_MAJOR 9\n#define CUDNN_MINOR 3\n#define CUDNN_PATCHLEVEL 0",
        "$ dpkg -l | grep -i dnn\nii  libcudnn9-cuda-12  9.3.0.17-1  amd64  cuDNN runtime for CUDA 12.6",
        "$ rpm -qa | grep dnn\nlibcudnn9-cuda-12-9.3.0.75-1.x86_64",
        "$ ls -l /usr/lib64\nlibcudnn.so.9 -> libcudnn.so.9.3.0",
        ">>> torch.backends.cudnn.version()\n90300",
    ],
)
def test_cudnns_version_is_read_from_what_tools_print(listing):
    error = fenced("ImportError: libcudnn.so.8: cannot open shared object file: No such file or directory")
    body = f"torch 2.2.1+cu121.\n\n{error}"
    assert "cudnn" in ask(body).plan.asks
    given = ask(f"{body}\n\n{fenced(listing)}")
    assert (given.report.version("cudnn"), given.plan.category) == ("9.3.0", "cuda-library")
    assert "cudnn" not in given.plan.asks


def test_a_missing_detail_that_is_not_asked_for_is_withheld_with_its_reason():
    plan = plan_for(f"{SCRIPT}\n{UNKNOWN}")
    assert [(it.subject, "needs it to start" in it.withheld) for it in plan.withheld] == [("heron", True)]
    rules = with_signatures(a=signature("when: [error: KeyError]", "needs: [python, torch, jax, numpy]"))
    plan = plan_for(UNKNOWN, rules=rules)
    assert [(it.subject, "at most 3" in it.withheld) for it in plan.withheld] == [("numpy", True)]
