"""The quoted start of a maintainer's answer."""

import re

import pyromark
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.sources.history.excerpt import quote_start

PIECES = [
    "@ana",
    "@lab/team",
    "`",
    "```",
    "\n",
    "\n\n",
    "    ",
    "> ",
    "- ",
    "<details>",
    "<!--",
    "-->",
    "\\",
    "&#64;ana",
]
PIECES += ["[x](https://example.org)", "![x](y)", "**", "_", "word ", "long " * 90, "|", "# ", "~~~", "\r"]


@pytest.mark.parametrize(
    ("comment", "quote"),
    [
        ("Set `max_len` to **half**\nof it.", "> Set `max_len` to half of it."),
        ("Run:\n```sh\nheron index\n```", "> Run:\n>\n> ````text\n> heron index\n> ````"),
        ("> Their words\n\nMine, with my_name.", "> Mine, with my_name."),
        ("Use hf_" + "a1B2" * 9, "> Use \\[masked\\]"),
        ("word " * 200, "> " + "word " * 80 + "…"),
        (f"Run:\n```\nrm -r {'build/' * 90}\n```", "> Run:\n>\n> …"),
        ("<img src=x>", ""),
    ],
)
def test_the_quote(comment, quote):
    assert quote_start(comment) == quote


@settings(max_examples=500, derandomize=True, deadline=None)
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_a_quote_mentions_nobody_and_ends_where_it_should(comment):
    page = pyromark.html(f"{quote_start(comment)}\n\nThe rest.")
    live = re.sub(r"<code.*?</code>", "", page, flags=re.DOTALL)
    assert not re.search(r"@\w|<details|<!--|<img", live)
    assert page.endswith("<p>The rest.</p>\n")
