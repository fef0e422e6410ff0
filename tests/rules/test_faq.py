"""Reading an FAQ's headings, and the anchors that GitHub gives them."""

import pytest

from bot.rules.faq import likely_faq_files, read_faq
from bot.rules.loading import Folder, lay_over
from tests.authoring import pack


def anchors(markdown):
    return [entry.anchor for entry in read_faq("FAQ.md", markdown)]


@pytest.mark.parametrize(
    ("heading", "anchor"),
    [
        ("Why won't it start?", "why-wont-it-start"),
        ("C++ / CUDA (12.x) errors", "c--cuda-12x-errors"),
        ("`heron.fly(to=<place>)` hangs", "heronflytoplace-hangs"),
        ("Set **HERON_HOME** or `--home`", "set-heron_home-or---home"),
        ("See [the guide](https://example.com/a-b)", "see-the-guide"),
        ("Q&amp;A &ndash; nests", "qa--nests"),
        ("🚀 Launching", "-launching"),
        ("⚠️ Limits", "\ufe0f-limits"),
        (":rocket: Launching", "rocket-launching"),
        ("![a badge](b.svg) Builds", "-builds"),
        ("Größe des Caches ½", "größe-des-caches-"),
        ("如何安装\uff1f", "如何安装"),
        ("कैसे चलाएँ?", "कैसे-चलाएँ"),
        ('<a name="old"></a>Nests <!-- rename me -->', "nests-"),
        ("Nests {#custom}", "nests-custom"),
        ("Nests ##", "nests"),
    ],
)
def test_an_anchor_is_the_one_that_github_makes(heading, anchor):
    assert anchors(f"## {heading}\nText") == [anchor]


def test_repeated_headings_are_numbered_past_any_anchor_that_is_taken():
    page = "# Linux\n## Linux\n## Linux 1\n<h3 align='center'>Linux</h3>\n\nLinux\n---\n"
    assert anchors(page) == ["linux-1", "linux-1-1", "linux-2", "linux-3"]


def test_only_what_github_shows_as_a_heading_counts():
    page = (
        "---\ntitle: Help\n---\n```sh\n# a comment\n<summary>code</summary>\n```\n"
        "<!--\n<h2>Hidden</h2>\n-->\n\n    ## indented\n\n> ## Quoted\n"
    )
    assert anchors(page) == ["quoted"]


def test_a_summary_goes_by_the_heading_above_it():
    page = (
        "<details><summary>First</summary>Before any heading</details>\n\n## Errors\n"
        "<details>\n<summary>\n<b>No GPU</b>\nis found\n</summary>\n\nInstall the *driver*.\n</details>\n"
        "<details><summary>No GPU is found</summary>Again</details>\n"
        "<details><summary><h3>Errors</h3></summary>With an anchor</details>\n"
    )
    assert [(it.anchor, it.title, it.opening) for it in read_faq("FAQ.md", page)] == [
        ("", "First", "Before any heading"),
        ("errors", "Errors", ""),
        ("errors", "No GPU is found", "Install the driver."),
        ("errors-1", "Errors", "With an anchor"),
    ]


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_line_endings_make_no_difference(ending):
    page = "---\ntitle: Help\n---\nNests\n=====\nOne\ntwo\n## Eggs\n"
    assert read_faq("FAQ.md", page.replace("\n", ending)) == read_faq("FAQ.md", page)


@pytest.mark.parametrize("piece", ["<a ", "<!--", "<![", "<h2 ", "<summary>", "&#", "9"])
def test_broken_html_is_read_without_an_error(piece):
    assert anchors("## Nests\n<div>\n&#" + piece * 20_000) == ["nests"]


def test_files_are_suggested_by_their_names():
    likely = ["FAQ.md", "docs/source/en/troubleshooting.md", "doc/Known_Issues.md"]
    others = ["README.md", "vendor/lib/FAQ.md", "docs/faq.rst", "docs/faq.md.bak"]
    assert likely_faq_files([*others, *likely]) == sorted(likely)


@pytest.mark.parametrize(
    ("content", "problem"),
    [
        (None, "own/config.yaml:3: faq: the repository has no file `b.md`"),
        (b"# Help", "own/config.yaml:3: faq: `b.md` has no section"),
        (
            b"## A question\n" * 200,
            "own/config.yaml:3: faq: `b.md` is left out: with it the headings take 5,2",
        ),
        (b"## Caf\xe9", "b.md:1: not saved as UTF-8"),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_the_others_count(content, problem):
    files = {"a.md": b"\xef\xbb\xbf## First", "c.md": b"## Last"} | ({"b.md": content} if content else {})
    config = b"faq:\n- a.md\n- b.md\n- c.md\n- ./a.md"
    rules = lay_over(pack(), Folder("own", {"config.yaml": config}), files)
    assert [entry.anchor for entry in rules.faq] == ["first", "last"]
    assert [str(it)[: len(problem)] for it in rules.problems] == [problem]
