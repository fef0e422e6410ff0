"""A screen or a sieve may pass too much, and must never hold back a match."""

import pytest
import regex
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.report.passage import Passage
from bot.report.prefilter import Prefilter, PrefilterSet
from tests.authoring import pack

ATOMS = [*"abK1 .^$é", "oom", r"\w", r"\W", r"\s", r"\S", r"\d", r"\b", r"\B", r"\.", r"\n", "[^a]", r"[\w-]"]
RARE_ATOMS = [r"\A", r"\Z", r"\p{L}", "[[:alpha:]]", "a{,2}", "(?:ab){e<=1}", r"(a)\1", "(?s:.)"]
GROUPS = ["(%s)", "(?:%s)", "(?>%s)", "(?=%s)", "(?!%s)", "(?<=%s)", "(?<!%s)", "(?-i:%s)", "(?P<name>%s)"]
REPEATS = ["?", "*", "+", "+?", "*+", "{2}", "{0,12}", "{9,}", "{10}"]

patterns = st.recursive(
    st.sampled_from(ATOMS * 4 + RARE_ATOMS),
    lambda inner: st.one_of(
        st.lists(inner, min_size=2, max_size=3).map("".join),
        st.lists(inner, min_size=2, max_size=2).map("|".join),
        st.builds(str.__mod__, st.sampled_from(GROUPS), inner),
        st.builds("(?:{}){}".format, inner, st.sampled_from(REPEATS)),
    ),
    max_leaves=6,
)
texts = st.lists(st.sampled_from([*"abAk1 .-\néÉ内", "OOM", "a" * 10]), max_size=8).map("".join)


@settings(max_examples=400, derandomize=True, deadline=None)
@given(patterns, st.lists(texts, min_size=5, max_size=5))
def test_no_match_is_held_back(pattern, samples):
    exact = regex.compile(pattern, regex.IGNORECASE | regex.MULTILINE)
    screen = Prefilter(pattern, ignore_case=True)
    for text in filter(exact.search, samples):
        assert screen.may_match(text)
        assert PrefilterSet([screen]).may_match(text) == [screen]


@pytest.mark.parametrize("pattern", ["out of memory", r"(?<!not )\bout\s++of memory", r"out.{0,40}memory"])
def test_text_that_cannot_match_is_held_back(pattern):
    screen = Prefilter(pattern)
    lines = ["a full disk", "out of memory", "", "a lost key", "ran out of memory"]
    assert [screen.may_match(line) for line in lines] == [False, True, False, False, True]
    assert PrefilterSet([screen]).may_match("a full disk, 磁盘") == []
    assert not screen.may_match("a full disk, 磁盘")


def test_a_pattern_that_re2_refuses_always_passes():
    too_large = Prefilter("(?:(?:(?:a{8}){8}){8}){8}")
    assert too_large.may_match("b")
    assert PrefilterSet([too_large, Prefilter("c")]).may_match("b") == [too_large]


def test_the_pack_finds_in_its_examples_whatever_a_plain_search_would():
    for rule in pack().signatures.values():
        signature = rule.signature
        examples = (*signature.must_match.values(), *signature.must_not_match.values())
        for _, pattern in (found for condition in signature.conditions for found in condition.patterns()):
            for body in (example.body for example in examples):
                screened = [found.span() for found in pattern.find(Passage([(1, body)]))]
                assert screened == [found.span() for found in pattern.exact.finditer(body) if body], rule.id
