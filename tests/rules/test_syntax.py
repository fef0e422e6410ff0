"""A mistake in YAML is blamed on its own line."""

import pytest

from tests.authoring import own

SOUND = """\
title: A cause
when:
  - error: 'gear: jammed'
    frame: [a.py, b.py]
  - {log: "low oil"}
advice: Oil the gear.
fix:
  - url: https://example.org/oil
    text: the guide
    status: background
must-match: 'OSError: gear: jammed'
"""


@pytest.mark.parametrize(
    ("right", "wrong", "line", "hint"),
    [
        ("title:", "title", 1, "colon"),
        ("when:", "when", 2, "colon"),
        ("frame:", "frame", 4, "colon"),
        ("advice:", "advice", 6, "colon"),
        ("advice: ", "advice:", 6, "colon"),
        ("url:", "url", 8, "colon"),
        ("text:", "text", 9, "colon"),
        ("'gear: jammed'", "'gear: jammed", 3, "quote is not closed"),
        ("'gear: jammed'", "gear: jammed'", 3, "single quotes"),
        ('oil"}', "oil}", 5, "quote is not closed"),
        ("gear: jammed'\nX", "gear: jammed\nX", 11, "quote is not closed"),
        ("b.py]", "b.py", 4, "bracket"),
        ('oil"}', 'oil"', 5, "bracket"),
        ("Oil the", "Then: oil the", 6, "single quotes"),
        ("title:", " title:", 1, "line up with line 2"),
        ("title:", "  title:", 1, "line up with line 2"),
        ("when:", "  when:", 2, "indentation"),
        ("  - error", "   - error", 3, "line up"),
        ("  - error", "- error", 3, "line up"),
        ("  - error", "  -error", 3, "line up"),
        ("  - error", "  error", 3, "line up"),
        ("  - error", "    error", 3, "line up with line 5"),
        ('  - {log: "low oil"}', "   - log: low oil", 5, "indentation"),
        ("    status", "   status", 10, "indentation"),
        ("    frame", "      frame", 4, "indentation is wrong"),
        ("advice:", "  advice:", 6, "indentation is wrong"),
        ("Oil the", "@ana oils the", 6, "starts with `@`"),
        ("Oil the", "> Oil the", 6, "starts with `>`"),
        ("b.py]", "@ana]", 4, "starts with `@`"),
        ('"low oil"', "@oil", 5, "starts with `@`"),
        ("'gear: jammed'", "'gear can't turn'", 3, "apostrophe"),
        ("'gear: jammed'", "'no module 'gear''", 3, "apostrophe"),
        ("b.py]", "'it's.py']", 4, "apostrophe"),
        ("Oil the", '"Oil" the', 6, "all in single quotes"),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_the_line_is_named_and_quoted(right, wrong, line, hint, line_end):
    text = (SOUND + "X").replace(right, wrong).removesuffix("X")
    (problem,) = own({"signatures/a/b.yaml": text.replace("\n", line_end).encode()}).problems
    assert (problem.line, hint in problem.message) == (line, True), problem
    assert problem.message.endswith(text.splitlines()[line - 1].strip())


def test_a_misspelt_key_is_one_problem():
    (problem,) = own({"signatures/a/b.yaml": SOUND.replace("must-match", "must_mach")}).problems
    assert (problem.line, "did you mean `must-match`" in problem.message) == (11, True)


@pytest.mark.parametrize(
    ("advice", "is_refused"),
    [
        ("Restart {node.", True),
        ("Restart {node and {node}.", True),
        ("Restart {nod now.", True),
        ("Run `ping {node`.", True),
        ("Restart {node}. Its file starts with `{hosts`, or is `{hosts: []}` or `${HOME`.", False),
    ],
)
def test_a_placeholder_needs_its_closing_brace(advice, is_refused):
    text = SOUND.replace("'gear: jammed'", "/(?P<node>gear)/").replace("Oil the gear.", f"'{advice}'")
    problems = own({"signatures/a/b.yaml": text}).problems
    assert ["closing brace" in problem.message for problem in problems] == [True] * is_refused
