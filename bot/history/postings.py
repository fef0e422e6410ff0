"""An inverted index of a fixed set of posts, which can be read as of any moment."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence

import numpy as np
from numpy.typing import NDArray

from bot.history.terms import WEIGHT, IndexedIssue, packed_terms

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]

_TERM = np.dtype([("hash", "<i4"), ("marks", "u1")])
_BATCH = 1000  # posts; building in batches needs little more memory than the result


def order(post: IndexedIssue) -> tuple[float, int]:
    return post.created_at, post.number


def read_terms(posts: Sequence[IndexedIssue]) -> tuple[Integers, Integers, Integers]:
    """Returns three arrays over all the posts' terms: the post's position, the hash, and the marks."""
    packed = [packed_terms(post.profile) for post in posts]
    terms = np.frombuffer(b"".join(packed), _TERM)
    positions = np.repeat(np.arange(len(posts)), [len(each) // _TERM.itemsize for each in packed])
    return positions, terms["hash"].astype(np.int64), terms["marks"].astype(np.int64)


class Postings:
    """Each posting is one integer: 32 bits of hash, 24 of the post's position in time, and 8 of weight.

    Once those are sorted, a term's postings before any moment are one slice.
    """

    def __init__(self, posts: Iterable[IndexedIssue] = ()) -> None:
        self.posts = sorted(posts, key=order)
        self.numbers = np.array([post.number for post in self.posts], np.int64)
        self.dates = np.array([post.created_at for post in self.posts], np.float64)
        self.is_current = np.ones(len(self.posts), np.bool_)
        # These lengths ignore rarity, so that later posts don't change them.
        self.lengths = np.empty(len(self.posts))
        total = sum(len(packed_terms(post.profile)) for post in self.posts) // _TERM.itemsize
        self._keys = np.empty(total, np.int64)
        filled = 0
        for start in range(0, len(self.posts), _BATCH):
            batch = self.posts[start : start + _BATCH]
            positions, hashes, marks = read_terms(batch)
            weights = marks & WEIGHT
            self._keys[filled : filled + len(hashes)] = hashes << 32 | (positions + start) << 8 | weights
            self.lengths[start : start + _BATCH] = np.sqrt(np.bincount(positions, weights**2, len(batch)))
            filled += len(hashes)
        self._keys.sort()

    @property
    def nbytes(self) -> int:
        return sum(
            each.nbytes for each in (self._keys, self.numbers, self.dates, self.is_current, self.lengths)
        )

    def count_before(self, post: IndexedIssue) -> int:
        return bisect_left(self.posts, order(post), key=order)

    def frequencies(self, hashes: Integers, post: IndexedIssue) -> Integers:
        """Returns how many of the posts before this one have each term."""
        return self._slices(hashes, post)[1] if self.posts else np.zeros_like(hashes)

    def holders(self, term: int, post: IndexedIssue) -> Integers:
        """Returns the positions of the posts before this one that have the term, oldest first."""
        (start,), (size,) = self._slices(np.array([term]), post)
        return self._keys[start : start + size] >> 8 & 0xFFFFFF

    def products(self, hashes: Integers, weights: Floats, post: IndexedIssue) -> tuple[Integers, Floats]:
        """Returns the positions of the earlier posts that have any of the terms, and their dot products."""
        starts, sizes = self._slices(hashes, post)
        keys = self._keys[np.repeat(starts - sizes.cumsum() + sizes, sizes) + np.arange(sizes.sum())]
        sums = np.bincount(keys >> 8 & 0xFFFFFF, np.repeat(weights, sizes) * (keys & WEIGHT))
        positions = np.flatnonzero(sums > 0)
        return positions, sums[positions].astype(np.float64)

    def _slices(self, hashes: Integers, post: IndexedIssue) -> tuple[Integers, Integers]:
        """Returns where each term's postings start, and how many there are before the post."""
        bounds = hashes[:, None] << 32 | np.array([0, self.count_before(post) << 8])
        starts, ends = self._keys.searchsorted(bounds).T
        return starts, ends - starts
