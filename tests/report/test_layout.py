"""What is prose, code, output or a template's text, however the post is laid out."""

import pytest

ERROR = "ValueError: expected <3> dims"
LOG = f'Traceback (most recent call last):\n  File "a.py", line 1, in <module>\n    run()\n{ERROR}'


def indented(prefix):
    return "\n".join(prefix + line for line in f"```\n{LOG}\n```".splitlines())


LAYOUTS = {
    "fenced": f"```python\n{LOG}\n```",
    "tildes": f"~~~\n{LOG}\n~~~",
    "no fence": LOG,
    "unclosed": f"```\n{LOG}",
    "fences on the log's lines": f"```{LOG}```",
    "in a quote": indented("> "),
    "in a list": f"1. Run it:\n{indented('   ')}",
    "in details": f"<details><summary>Log</summary>\n\n```\n{LOG}\n```\n</details>",
    "in pre": f"<pre>{LOG}</pre>",
    "inline code": f"`{LOG}`",
    "entities": LOG.replace("<", "&lt;").replace(">", "&gt;").replace('"', "&quot;"),
    "crlf": f"```\n{LOG}\n```".replace("\n", "\r\n"),
    "double spaced": LOG.replace("\n", "\n\n"),
    "among Chinese": f"运行时报错如下：\n{LOG}",
}


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_a_log_reads_the_same_in_every_layout(read, layout):
    report = read(f"{layout}\n\nThen my program hangs.")
    assert report.error.text == ERROR
    assert [frame.path for frame in report.error.frames] == ["a.py"]
    assert report.prose.text.endswith("Then my program hangs.")
    assert "ValueError" not in report.prose.text


@pytest.mark.parametrize("tag", ["</pre>", "<pre>", "<br>", '<div class="row">'])
def test_a_tag_inside_a_fence_is_text(read, tag):
    error = f"ParseError: found {tag} where a row should start"
    assert read(f"<p>It fails:</p>\n\n```\n{error}\n```\n<br>").error.text == error


def test_tags_after_an_unclosed_fence_come_off(read):
    assert read(f"```\n{ERROR}<br>").error.text == ERROR


def test_a_sentence_that_ends_in_a_version_is_no_package_list(read):
    report = read("Running 1.4.dev.\n\nnumpy 2.1.0")
    assert (report.prose.text, report.log.text) == ("Running 1.4.dev.", "numpy 2.1.0")


def test_line_numbers_survive_comments_and_crlf(read):
    assert read(f"<!-- one\r\ntwo -->\r\n\r\n{ERROR}").error.line == 4


@pytest.mark.parametrize(
    "template",
    [
        "<!-- If it hangs, attach a stack dump.\nFor example: RuntimeError: hangs -->",
        "- [ ] It hangs",
        "- [x] I have read the page on what to do when it hangs",
        "### Does it hang or crash?\n\n_No response_",
        "Please describe whether it hangs, and\nwhether it hangs again after a restart of the machine.",
        "### Before submitting\n1. If it hangs, read the FAQ.\n2. Reports of hangs need a stack dump.",
    ],
)
def test_a_templates_text_is_not_the_reporters(read, template):
    report = read(f"{template}\n\n### Problem\nThe loss is NaN.")
    assert (report.prose.text, report.error) == ("The loss is NaN.", None)


def test_a_form_may_put_prose_in_a_fence(read):
    report = read("### Current behaviour\n\n```shell\nThe second epoch never finishes at all.\n```")
    assert report.prose.text == "The second epoch never finishes at all."


def test_unfenced_code_is_code(read):
    report = read(
        "This is all it takes:\nimport torch\nloader = DataLoader(rows, num_workers=2)\nWhy is that?"
    )
    assert report.code.text == "import torch\nloader = DataLoader(rows, num_workers=2)"


def test_only_answered_questions_count(read):
    report = read(
        "### Steps to reproduce\n\n_No response_\n\n### Logs\n\n```shell\n```\n\n### GPU\n\nT4\n\n- OS: N/A"
    )
    assert report.answered.text == "gpu"


def test_pictures_and_attachments_are_facts(read):
    picture = read("![shot](https://github.com/user-attachments/assets/0000)")
    log = read("[run.log](https://github.com/user-attachments/files/1/run.log)")
    assert (picture.has_picture, picture.has_attachment) == (True, False)
    assert (log.has_picture, log.has_attachment) == (False, True)


@pytest.mark.parametrize(
    ("body", "system"),
    [
        ('File "C:\\Users\\lab\\a.py", line 1, in f', "windows"),
        ('File "/Users/lab/a.py", line 1, in f', "macos"),
        ("- OS (e.g., Linux Ubuntu 22.04): Windows 11", "windows"),
        ('I use Docker on Windows.\nFile "/usr/lib/python3.11/json/decoder.py", line 1, in f', "linux"),
        ("I use Windows 11 with WSL2.", "linux"),
        ("It works on Linux and fails on macOS.", None),
    ],
)
def test_operating_system(read, body, system):
    assert read(body).system == system
