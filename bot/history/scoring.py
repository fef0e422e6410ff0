"""How alike two posts are: by their TF-IDF vectors and their titles, less for the time between them."""

import math
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from bot.history.postings import Floats, Integers
from bot.history.terms import IN_TITLE, WEIGHT

Days = TypeVar("Days", float, Floats)

DAY = 24 * 3600

_UNSEEN = 20  # posts; without them, whatever a repository's first two issues share would count as common
_USUAL_LENGTH = 15


class Table(NamedTuple):
    """Some posts, with a row for each post and a column for each term. The new post is the first row."""

    marks: NDArray[np.uint8]  # the term's weight and flags in that post, or 0
    rarities: Floats

    def of(self, rows: Integers) -> "Table":
        """Returns the table of the new post and these earlier posts."""
        marks = self.marks[[0, *(rows + 1)]]
        used = marks.any(0)
        return Table(marks[:, used], self.rarities[used])

    def without(self, terms: NDArray[np.bool_]) -> "Table":
        """Returns the table with these terms counting for nothing."""
        return Table(self.marks, np.where(terms, 0, self.rarities))

    def in_titles(self) -> "Table":
        """Returns the table with only the terms that some post has in its title."""
        used = (self.marks & IN_TITLE).any(0)
        return Table(self.marks[:, used], self.rarities[used])


def rarity(frequencies: Integers, count: int) -> Floats:
    """The inverse document frequency, from near 0 for a term that every post has to 1 for a new one."""
    total = count + _UNSEEN
    return np.log(total / (frequencies + 1)) / math.log(total)


def scores(table: Table, days: Floats) -> Floats:
    """Scores each earlier post against the new one. `days` says how much earlier each was filed."""
    vectors = (table.marks & WEIGHT) * table.rarities
    lengths = np.sqrt((vectors**2).sum(1)) + 1e-9
    # A plain cosine favours short posts, so each length is pulled towards the usual one.
    cosines = (vectors[1:] * vectors[0]).sum(1) / lengths[0] / (0.7 * lengths[1:] + 0.3 * _USUAL_LENGTH)
    result: Floats = (cosines + 0.1 * coverage(table.in_titles())) * recency(days)
    return result


def coverage(of_titles: Table) -> Floats:
    """The share of the new title that each earlier post holds, plus the share of its title in the new one."""
    marks, rarities = of_titles
    held, titles = marks > 0, (marks & IN_TITLE > 0) * rarities
    # Almost any post holds all of a title like "Install error", so each title counts as a little longer.
    shares = titles / (titles.sum(1, keepdims=True) + 0.5)
    result: Floats = (shares[0] * held[1:] + shares[1:] * held[0]).sum(1)
    return result


def recency(days: Days) -> Days:
    """A post from a month before counts 0.6 times as much as today's, and one from a year before 0.4."""
    result: Days = (1 + days) ** -0.15
    return result
