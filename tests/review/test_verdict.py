"""A fork's files may hold anything, and in the check's output it all stays text."""

import json
import re

import pyromark
import pytest

from bot.decide.gathering import SavedIssues
from bot.review.verdict import describe_replies, judge_effect, reject
from bot.rules import Problem
from bot.thread import Thread
from tests.authoring import own, pack

LIVE = "@someone [a](https://example.com) www.example.com <img src=x> other/repo#1"
TOKEN = "ghp_" + "a1B2" * 9


def outside_code(markdown):
    return re.sub(r"<code.*?</code>", "", pyromark.html(markdown), flags=re.DOTALL)


@pytest.mark.parametrize("escape", ["", "`", "\n```\n", "\n````\n", f"\n{'`' * 300}\n", "\r````\r", "</pre>"])
def test_whatever_the_files_say_is_shown_as_code(escape):
    text = f"x {escape} {LIVE} {TOKEN}"
    signature = f"""
        title: A cause
        when: [{{error: gear is jammed}}]
        advice: {json.dumps(text)}
        must-match: "RuntimeError: gear is jammed"
    """
    rules = own({"signatures/gears/a.yaml": signature, "config.yaml": "labels: {gears: '` @someone'}"})
    thread = Thread(text, "RuntimeError: gear is jammed", number=7)
    verdict = reject(
        [Problem(f"{text}.yaml", 1, text)],
        describe_replies(pack(), rules),
        judge_effect([thread], pack(), rules, SavedIssues()).summary,
    )
    for markdown in (verdict.summary, verdict.details):
        assert "@someone" in markdown
        assert not re.search(r"someone|example|img|repo#", outside_code(markdown))
    assert "#7" in outside_code(verdict.summary)
    assert not re.search(r"@\w|://|www\.|<img|#1|\]\(", verdict.annotations[0].message)
    assert TOKEN not in verdict.summary + verdict.details + verdict.annotations[0].message


def test_an_output_that_would_overflow_is_cut_between_blocks():
    verdict = reject([Problem("a.yaml", line, "@someone " + "語" * 1000) for line in range(500)])
    assert len(verdict.summary.encode()) < 65_535
    assert re.search(r"no room for \d+ more", outside_code(verdict.summary))
    assert "someone" not in outside_code(verdict.summary)
