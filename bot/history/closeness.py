"""When an earlier issue is close enough to link."""

import math
from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.history.links import KNOWN_TO_REPORTER
from bot.history.postings import Floats
from bot.history.scoring import DAY, Table, coverage, recency
from bot.history.terms import IN_ERROR, IN_TITLE, IS_NAME, WEIGHT, Facts, IndexedIssue, read_facts

# A lower threshold links more issues, and more of them wrongly.
THRESHOLD = 3.3
_MARGIN = 0.25  # by which a link may fall short of the best one
_SAME_SHAPE, _SYMPTOM = 1.4, -0.25  # what each adds
_LEAST_SHARED = 1.0  # two empty posts with a one-word title have less in common
_RARE = 0.6  # a word of this rarity may be a name, however it is spelled
_ALIKE = 0.4  # the cosine of two bodies that were written from one pattern
_SERIES_DAYS = 30

Mask = NDArray[np.bool_]


class Overlap(NamedTuple):
    """What two posts have in common. Each term counts by its rarity."""

    coverage: float  # the share of each title that the other post holds, added up
    shared: float  # the sum of the squared rarities of the terms that both hold
    subjects: float  # the cosine of the titles and errors
    bodies: float  # the cosine of the rest
    differ_in_word: bool  # each title has a word that the other lacks
    differ_in_name: bool  # the titles are one sentence around two names


class Pair(NamedTuple):
    new: Facts
    old: Facts
    number: int  # of the earlier issue
    days: float  # between the two
    score: float
    overlap: Overlap

    @property
    def has_same_shape(self) -> bool:
        """The errors read alike. That is less than a comment's "same error", which needs one fingerprint."""
        return self.new.shape == self.old.shape != 0


def objections(
    post: IndexedIssue,
    earlier: Sequence[IndexedIssue],
    scores: Sequence[float],
    table: Table,
    answered: Collection[int],
) -> list[str]:
    """Returns why each earlier issue should not be linked, or an empty string where it may be."""
    new = read_facts(post.profile)
    pairs = [
        Pair(
            new, read_facts(old.profile), old.number, (post.created_at - old.created_at) / DAY, score, overlap
        )
        for old, score, overlap in zip(earlier, scores, _overlaps(table), strict=True)
    ]
    return _choose(pairs, answered)


def _choose(pairs: list[Pair], answered: Collection[int]) -> list[str]:
    ruled_out = [_reason_to_rule_out(pair) for pair in pairs]
    figures = [0 if reason else _closeness(pair) for pair, reason in zip(pairs, ruled_out, strict=True)]
    least = max(THRESHOLD, max(figures) - _MARGIN)
    # An issue with a marked answer is worth a link even beside its repeats, which make its words common.
    for_answers = THRESHOLD - _MARGIN * (max(figures) >= THRESHOLD)

    def objection(pair: Pair, figure: float) -> str:
        if figure >= (for_answers if pair.number in answered else least):
            return ""
        return "another issue is much closer" if figure >= THRESHOLD else "it is not close enough"

    return [ruled_out[at] or objection(pair, figures[at]) for at, pair in enumerate(pairs)]


def _closeness(pair: Pair) -> float:
    """It is about 2 for posts on one topic, and 4 or more for the same report twice."""
    overlap = pair.overlap
    words = overlap.coverage + overlap.subjects + math.log1p(overlap.shared) / 2 + pair.score
    if pair.new.is_symptom or pair.old.is_symptom:
        return words + _SYMPTOM
    if not pair.has_same_shape:
        return words
    # Over the years one message comes to have many causes, unless a name or a frame pins it down.
    has_same_origin = pair.new.missing or pair.new.place == pair.old.place != 0
    return words + _SAME_SHAPE * (1 if has_same_origin else recency(pair.days))


def _reason_to_rule_out(pair: Pair) -> str:
    if pair.number in pair.new.cited:
        return KNOWN_TO_REPORTER
    if pair.new.is_test or pair.old.is_test or pair.overlap.shared < _LEAST_SHARED:
        return "the two posts have too little in common"
    if _is_series(pair):
        has_authors = pair.new.author and pair.old.author
        return KNOWN_TO_REPORTER if has_authors else "the two look like one person's series"
    return "it is about another model, library or name" if _is_about_another_name(pair) else ""


def _is_series(pair: Pair) -> bool:
    """Without authors, a series shows as like posts under different titles, filed close together."""
    if pair.new.author and pair.old.author:
        return pair.new.author == pair.old.author
    overlap = pair.overlap
    if pair.has_same_shape or pair.days > _SERIES_DAYS:
        return False
    return overlap.differ_in_word and (pair.days < 1 or overlap.bodies > _ALIKE)


def _is_about_another_name(pair: Pair) -> bool:
    """The same error on another GPU is still the same, unless it lacks another library."""
    if pair.new.missing and pair.old.missing:
        return pair.new.missing != pair.old.missing
    return pair.overlap.differ_in_name and not pair.has_same_shape


def _overlaps(table: Table) -> list[Overlap]:
    """Between the new post and each of the others."""
    marks, rarities = table
    held, subject = marks > 0, marks & (IN_TITLE | IN_ERROR) > 0
    of_titles = table.in_titles()
    title, holds_word = of_titles.marks & IN_TITLE > 0, of_titles.marks > 0
    figures = (
        coverage(of_titles),
        ((held[0] & held[1:]) * rarities**2).sum(1),
        _cosines(subject * rarities),
        _cosines(~subject * (marks & WEIGHT) * rarities),
        _both(title[0] & ~title[1:], title[1:] & ~title[0]),
        _differ_in_name(title[0] & ~holds_word[1:], title[1:] & ~holds_word[0], of_titles),
    )
    return [Overlap(*row) for row in zip(*(figure.tolist() for figure in figures), strict=True)]


def _differ_in_name(new_only: Mask, old_only: Mask, table: Table) -> Mask:
    """The masks hold each title's words that the other post lacks."""
    is_name, is_rare = (table.marks & IS_NAME).any(0), table.rarities > _RARE
    other_words = ((new_only | old_only) & ~is_name).sum(1)
    by_spelling = _both(new_only & is_name, old_only & is_name) & (other_words <= 1)
    by_rarity = _both(new_only & is_rare, old_only & is_rare) & ((new_only | old_only).sum(1) == 2)
    result: Mask = by_spelling | by_rarity
    return result


def _cosines(vectors: Floats) -> Floats:
    lengths = np.sqrt((vectors**2).sum(1)) + 1e-9
    result: Floats = (vectors[1:] * vectors[0]).sum(1) / lengths[1:] / lengths[0]
    return result


def _both(first: Mask, second: Mask) -> Mask:
    result: Mask = np.logical_and(first.any(1), second.any(1))
    return result
