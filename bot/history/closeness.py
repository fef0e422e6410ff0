"""Decides whether an earlier issue is close enough to link, and whether an error counts towards that."""

from collections.abc import Collection, Sequence
from itertools import repeat
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from bot.history.links import KNOWN_TO_REPORTER
from bot.history.postings import Floats
from bot.history.scoring import DAY, Table, coverage, scores
from bot.history.terms import (
    IN_ERROR,
    IN_TITLE,
    IS_NAME,
    TITLE_WEIGHT,
    WEIGHT,
    Facts,
    IndexedIssue,
    read_facts,
)

# A lower threshold links more issues, and more of them wrongly.
THRESHOLD = 3.3
_MARGIN = 0.25  # by which a link may fall short of the best one
_SAME_ERROR, _DISTINCTIVE, _DOUBT = 0.65, 1.4, -0.25  # what each adds
_RARE_WORDING = 4.0  # an error whose words add up to this much is distinctive, whichever frame raised it
_LIKE_TEXT, _SAME_TEXT = 0.7, 0.85  # cosines; errors of one shape may still list different things
_RELATED = 1.6  # posts that are less close than this without their error share nothing else
_OUTBREAK_DAYS = 60  # an error that returns this soon often has the same cause, such as a bad release
_MANY_TITLES = 4  # an error that was reported under this many unlike titles is commonplace
_LIKE_TITLES = 0.2  # the least cosine of two titles that may describe one problem
_LEAST_SHARED = 1.0  # two empty posts with a one-word title have less in common
_RARE = 0.6  # a word of this rarity may be a name, however it is spelled
_ALIKE = 0.4  # the cosine of two bodies that were written from one pattern
_SERIES_DAYS = 30
_LEAST_REPEATED = 3  # a body repeats this many words of a title that a reporter wrote

Mask = NDArray[np.bool_]


class Overlap(NamedTuple):
    """What two posts have in common. Each term counts by its rarity."""

    shared: float  # the sum of the squared rarities of the terms that both hold
    of_error: float  # the part of that sum that comes from the new post's error
    errors: float  # the cosine of the errors' words, or -1 unless both posts have an error
    bodies: float  # the cosine of the terms outside the titles and errors, or -1 likewise
    share_only_title: bool  # the titles are equal, and neither body repeats much of them
    differ_in_word: bool  # each title has a word that the other lacks
    differ_in_name: bool  # the titles are one sentence around two names


class Pair(NamedTuple):
    new: Facts
    old: Facts
    number: int  # of the earlier issue
    days: float  # between the two
    words: float  # how close their words make them
    other_words: float  # the same, without the words of the new post's error
    overlap: Overlap

    @property
    def has_same_shape(self) -> bool:
        """Whether the errors read alike. A comment says "the same error" only for equal fingerprints."""
        return self.new.shape == self.old.shape != 0


def has_many_titles(table: Table) -> bool:
    """Whether these posts, which report one error, describe so many problems that it is commonplace."""
    marks, rarities = table.in_titles()
    titles = (marks & IN_TITLE > 0) * rarities
    titles /= np.sqrt((titles**2).sum(1, keepdims=True)) + 1e-9
    is_like_a_row_above = np.tril(titles @ titles.T >= _LIKE_TITLES, -1).any(1)
    return bool((~is_like_a_row_above).sum() >= _MANY_TITLES)


def objections(
    post: IndexedIssue,
    earlier: Sequence[IndexedIssue],
    table: Table,
    answered: Collection[int],
    is_commonplace: bool,
) -> list[str]:
    """Returns why each earlier issue should not be linked, or an empty string where it may be."""
    new = read_facts(post.profile)
    days = (post.created_at - np.array([old.created_at for old in earlier])) / DAY
    words = _by_words(table, days)
    other_words = np.minimum(words, _by_words(table.without(table.marks[0] & IN_ERROR > 0), days))
    facts, numbers = [read_facts(old.profile) for old in earlier], [old.number for old in earlier]
    pairs = list(map(Pair, repeat(new), facts, numbers, days, words, other_words, _overlaps(table)))
    ruled_out = [_reason_to_rule_out(pair) for pair in pairs]
    figures = [0 if ruled_out[at] else _closeness(pair, is_commonplace) for at, pair in enumerate(pairs)]
    least = max(THRESHOLD, max(figures) - _MARGIN)
    # An issue with a marked answer is worth a link even beside its repeats, which make its words common.
    for_answers = THRESHOLD - _MARGIN * (max(figures) >= THRESHOLD)

    def objection(pair: Pair, figure: float) -> str:
        if figure >= (for_answers if pair.number in answered else least):
            return ""
        return "another issue is much closer" if figure >= THRESHOLD else "it is not close enough"

    return [ruled_out[at] or objection(pair, figures[at]) for at, pair in enumerate(pairs)]


def _closeness(pair: Pair, is_commonplace: bool) -> float:
    """Returns about 2 for posts on one topic, and 4 or more for the same report twice."""
    new, old, overlap = pair.new, pair.old, pair.overlap
    lack_same_name = new.missing == old.missing != 0
    if is_commonplace or new.is_symptom or old.is_symptom:
        # Many problems end in this error, so the posts have to be close without its words.
        return pair.other_words + (_SAME_ERROR if pair.has_same_shape or lack_same_name else _DOUBT)
    # A short history has seen even a stock error only once or twice, so something else has to agree.
    is_rare = overlap.of_error >= _RARE_WORDING and overlap.errors >= _SAME_TEXT
    if pair.has_same_shape and (is_rare or new.calls == old.calls != 0):
        return pair.words + _DISTINCTIVE
    is_related = pair.other_words >= _RELATED
    is_like = pair.has_same_shape or (overlap.errors >= _LIKE_TEXT and overlap.of_error >= _LEAST_SHARED)
    if lack_same_name or (is_like and is_related and pair.days <= _OUTBREAK_DAYS):
        return pair.words + _SAME_ERROR
    if pair.has_same_shape:
        is_contradicted = overlap.differ_in_word and not is_related
        return max(pair.other_words + _SAME_ERROR, 0 if is_contradicted else pair.words)
    return pair.words + (_DOUBT if overlap.errors == 0 else 0)


def _by_words(table: Table, days: Floats) -> Floats:
    """Returns how close each earlier post is to the new one by their titles, errors and rare words."""
    subjects = _cosines((table.marks & (IN_TITLE | IN_ERROR) > 0) * table.rarities)
    result: Floats = coverage(table.in_titles()) + subjects + np.log1p(_shared(table)) / 2
    return result + scores(table, days)


def _reason_to_rule_out(pair: Pair) -> str:
    if pair.number in pair.new.cited:
        return KNOWN_TO_REPORTER
    if pair.new.is_test or pair.old.is_test or pair.overlap.shared < _LEAST_SHARED:
        return "the two posts have too little in common"
    if pair.overlap.share_only_title and pair.overlap.errors <= 0 <= pair.overlap.bodies < _SAME_TEXT:
        return "the two posts share a title that may be a template's"
    if _is_series(pair):
        has_authors = pair.new.author and pair.old.author
        return KNOWN_TO_REPORTER if has_authors else "the two look like one person's series"
    return "it is about another model, library or name" if _is_about_another_name(pair) else ""


def _is_series(pair: Pair) -> bool:
    """Whether one person filed both.

    Where authors are unknown, it assumes so for like posts under different titles, filed close together.
    """
    if pair.new.author and pair.old.author:
        return pair.new.author == pair.old.author
    overlap = pair.overlap
    if pair.has_same_shape or pair.days > _SERIES_DAYS:
        return False
    return overlap.differ_in_word and (pair.days < 1 or overlap.bodies > _ALIKE)


def _is_about_another_name(pair: Pair) -> bool:
    """Whether the errors lack different names, or else the titles differ only in a name, such as a GPU's."""
    if pair.new.missing and pair.old.missing:
        return pair.new.missing != pair.old.missing
    return pair.overlap.differ_in_name and not pair.has_same_shape


def _overlaps(table: Table) -> list[Overlap]:
    """Compares the new post with each of the earlier ones."""
    marks, rarities = table
    subject = marks & (IN_TITLE | IN_ERROR) > 0
    of_titles, in_error = table.in_titles(), marks & IN_ERROR > 0
    title, holds_word = of_titles.marks & IN_TITLE > 0, of_titles.marks > 0
    repeated = title & (of_titles.marks & WEIGHT > TITLE_WEIGHT)
    figures = (
        _shared(table),
        _shared(table.without(~in_error[0])),
        _cosines(in_error * rarities, if_empty=-1),
        _cosines(~subject * (marks & WEIGHT) * rarities, if_empty=-1),
        (title[0] == title[1:]).all(1) & ((repeated[0] | repeated[1:]).sum(1) < _LEAST_REPEATED),
        _both(title[0] & ~title[1:], title[1:] & ~title[0]),
        _differ_in_name(title[0] & ~holds_word[1:], title[1:] & ~holds_word[0], of_titles),
    )
    return [Overlap(*row) for row in zip(*(figure.tolist() for figure in figures), strict=True)]


def _differ_in_name(new_only: Mask, old_only: Mask, table: Table) -> Mask:
    """Whether the titles differ only in a name. Each mask has a title's words that the other post lacks."""
    is_name, is_rare = (table.marks & IS_NAME).any(0), table.rarities > _RARE
    other_words = ((new_only | old_only) & ~is_name).sum(1)
    by_spelling = _both(new_only & is_name, old_only & is_name) & (other_words <= 1)
    by_rarity = _both(new_only & is_rare, old_only & is_rare) & ((new_only | old_only).sum(1) == 2)
    result: Mask = by_spelling | by_rarity
    return result


def _shared(table: Table) -> Floats:
    held = table.marks > 0
    result: Floats = ((held[0] & held[1:]) * table.rarities**2).sum(1)
    return result


def _cosines(vectors: Floats, if_empty: float = 0) -> Floats:
    lengths = np.sqrt((vectors**2).sum(1)) + 1e-9
    cosines = (vectors[1:] * vectors[0]).sum(1) / lengths[1:] / lengths[0]
    return np.where(vectors[0].any() & vectors[1:].any(1), cosines, if_empty)


def _both(first: Mask, second: Mask) -> Mask:
    result: Mask = np.logical_and(first.any(1), second.any(1))
    return result
