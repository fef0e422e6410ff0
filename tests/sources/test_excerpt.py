"""The quote of a maintainer's answer."""

import re

import pyromark
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.reply.commands import split_answer
from bot.sources.history.excerpt import quote

TOKEN = "a1B2" * 9
PIECES = ["@ana", "@lab/team", "`", "```", "\n", "\n\n", "    ", "> ", "- ", "<details>", "<!--", "-->", "\\"]
PIECES += [
    "&#64;ana",
    "[x](https://example.org)",
    "![x](y)",
    "**",
    "_",
    "word ",
    "|",
    "# ",
    "~~~",
    "\r",
    "\t",
]
PIECES += ["[rest]: https://example.org", "1. "]


@pytest.mark.parametrize(
    "comment",
    [
        "Set `max_len` to **half**\nof it.",
        "Run:\n```sh\nheron index\n\n@cache\n```",
        "~~Delete the cache.~~ Upgrade, and use `@heron.jit`.",
        "pip install git+https://example.org/heron.git@v1.2.3",
        "See https://example.org/~ana/_static/a?b=1&c=2 and [the guide](https://example.org/guide).",
        "1. Back up.\n2. Annotate `shards: list[int]:` there.",
        "    rm -r *cache*",
        "请先升级驱动程序。" * 48,
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_a_quote_is_the_whole_comment_as_it_was_written(comment, line_end):
    text = split_answer(f"/triage answer\n\n{comment}\n".replace("\n", line_end))[1]
    assert quote(text) == "\n".join(f"> {line}".rstrip() for line in comment.split("\n"))


@pytest.mark.parametrize(
    "comment",
    [
        "",
        "<del>Delete the cache.</del> Upgrade.",
        "> [!WARNING]\n> Back up first.\n\n`heron reset`",
        "[!WARNING]\nThis is no alert until it is quoted.",
        "> Their words\n\nMine.",
        "Run `heron reset`. " + "It takes a while. " * 60 + "Back up first.",
        "Ask @ana.",
        "Do as ![this](https://example.org/a.png) shows.",
        "See [above](#issuecomment-1).",
        "Read [it].\n\n[it]: https://example.org",
        "```\n\tindented by a tab, which a quote would move\n```\n\n\tand here",
        "Run `heron \u202etser`.",
        f"Use hf_{TOKEN}",
        f"Use hf\\_{TOKEN}",
        f"Use hf&#95;{TOKEN}",
        f"Use hf_**{TOKEN}**",
        f"Use [this](https://example.org/hf&#95;{TOKEN})",
    ],
)
def test_what_cannot_be_quoted_faithfully_and_safely_is_not_quoted(comment):
    assert quote(comment) == ""


@settings(max_examples=500, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_a_quote_mentions_nobody_and_leaves_the_rest_alone(comment):
    page = pyromark.html(f"{quote(comment)}\n\nThe [rest].")
    live = re.sub(r"<code.*?</code>", "", page, flags=re.DOTALL)
    assert not re.search(r"(?<![a-z0-9])@\w|<details|<!--|<img", live)
    assert page.endswith("<p>The [rest].</p>\n")
