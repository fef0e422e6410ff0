"""One repository's issues, ranked against a new one by what was known when it was filed."""

from collections.abc import Collection, Iterable, Sequence

import numpy as np

from bot.history.closeness import has_many_titles, objections
from bot.history.links import Candidate
from bot.history.postings import Floats, Integers, Postings, order, read_terms
from bot.history.scoring import DAY, Table, rarity, recency, scores
from bot.history.terms import WEIGHT, IndexedIssue, read_facts

_MOST_CANDIDATES = 10
_MOST_SCORED = 20
_MOST_ANSWERED = 3  # that are scored beside those
_MOST_SIGHTINGS = 20  # the newest issues with an error, whose titles show whether it is commonplace
_MOST_POSTINGS = 20_000  # that one query reads
_MOST_CHANGES = 256  # before the index is built again
_BYTES_PER_POST = 220  # in Python's objects, beside the profile


class Index:
    """Keeps changes apart from the posts that it was built from, so that each is cheap. Not thread-safe."""

    _built: Postings
    _added: Postings
    _removed: Postings  # those of the built posts that have since been removed or replaced

    def __init__(self, posts: Iterable[IndexedIssue] = ()) -> None:
        self._posts = {post.number: post for post in posts}
        self._build()

    def __len__(self) -> int:
        return len(self._posts)

    @property
    def nbytes(self) -> int:
        arrays = self._built.nbytes + self._added.nbytes + self._removed.nbytes
        return arrays + self._profile_bytes + _BYTES_PER_POST * len(self)

    def put(self, post: IndexedIssue) -> None:
        """Adds the post, in place of any with its number."""
        if self._posts.get(post.number) == post:
            return
        self.remove(post.number)
        self._posts[post.number] = post
        self._profile_bytes += len(post.profile)
        self._added = Postings([*self._added.posts, post])
        self._build_if_due()

    def remove(self, number: int) -> None:
        """Removes the post with this number, if there is one."""
        post = self._posts.pop(number, None)
        if not post:
            return
        self._profile_bytes -= len(post.profile)
        if number in self._added.numbers:
            self._added = Postings(other for other in self._added.posts if other.number != number)
        else:
            self._built.is_current[self._built.count_before(post)] = False
            self._removed = Postings([*self._removed.posts, post])
        self._build_if_due()

    def update(self, posts: Sequence[IndexedIssue]) -> None:
        """Puts each post, or builds the index again where that is quicker."""
        if len(posts) > _MOST_CHANGES:
            self._posts |= {post.number: post for post in posts}
            self._build()
        else:
            for post in posts:
                self.put(post)

    def keep_only(self, numbers: Collection[int]) -> None:
        for number in [number for number in self._posts if number not in numbers]:
            self.remove(number)

    def rank(self, post: IndexedIssue, answered: Collection[int] = ()) -> list[Candidate]:
        """Returns the ten earlier issues that are most like the post, best first.

        Later repeats would crowd out the issue that holds the answer, so `answered` ones may follow the ten.
        """
        numbers = self._gather(post, answered)
        if not len(numbers):
            return []
        earlier = [self._posts[number] for number in numbers.tolist()]
        table = self._table(post, earlier)
        found = scores(table, (post.created_at - np.array([other.created_at for other in earlier])) / DAY)
        best = _best(numbers, found, _MOST_CANDIDATES)
        if answered:
            with_answer = np.flatnonzero(np.isin(numbers, list(answered)))
            best = np.concatenate([best, np.setdiff1d(with_answer, best)])
        is_commonplace = self.is_commonplace(read_facts(post.profile).shape, post)
        reasons = objections(post, [earlier[at] for at in best], table.of(best), answered, is_commonplace)
        return list(map(Candidate, numbers[best].tolist(), found[best].tolist(), reasons))

    def is_commonplace(self, shape: int, post: IndexedIssue) -> bool:
        """Whether this post and the earlier ones with an error of this shape have many unlike titles."""
        found: list[IndexedIssue] = []
        for part in (self._built, self._added) if shape else ():
            at = part.holders(shape, post)
            at = at[part.is_current[at] & (part.numbers[at] < post.number)]
            found += [part.posts[each] for each in at[-_MOST_SIGHTINGS:]]
        return bool(found) and has_many_titles(self._table(post, sorted(found, key=order)[-_MOST_SIGHTINGS:]))

    def _gather(self, post: IndexedIssue, answered: Collection[int]) -> Integers:
        """Returns the issues worth scoring, found by as many of the post's rarest terms as can be read."""
        _, hashes, marks = read_terms([post])
        frequencies = self._frequencies(hashes, post)
        # A posting's weight has no rarity in it, so this side of the product has it twice.
        weights = (marks & WEIGHT) * rarity(frequencies, self._count_before(post)) ** 2
        rarest = frequencies.argsort(kind="stable")
        rarest = rarest[frequencies[rarest].cumsum() <= _MOST_POSTINGS]
        numbers, estimates = [], []
        for part in self._built, self._added:
            at, products = part.products(hashes[rarest], weights[rarest], post)
            # A transferred issue keeps its date, but its number shows that it arrived later.
            kept = part.is_current[at] & (part.numbers[at] < post.number)
            at, products = at[kept], products[kept]
            numbers.append(part.numbers[at])
            estimates.append(products / part.lengths[at] * recency((post.created_at - part.dates[at]) / DAY))
        gathered, figures = np.concatenate(numbers), np.concatenate(estimates)
        best = gathered[_best(gathered, figures, _MOST_SCORED)]
        if not answered:
            return best
        at = np.flatnonzero(np.isin(gathered, list(answered)))
        return np.union1d(best, gathered[at][_best(gathered[at], figures[at], _MOST_ANSWERED)])

    def _table(self, post: IndexedIssue, earlier: list[IndexedIssue]) -> Table:
        rows, hashes, marks = read_terms([post, *earlier])
        terms, columns = np.unique(hashes, return_inverse=True)
        cells = np.zeros((1 + len(earlier), len(terms)), np.uint8)
        cells[rows, columns] = marks
        return Table(cells, rarity(self._frequencies(terms, post), self._count_before(post)))

    def _count_before(self, post: IndexedIssue) -> int:
        built, added, removed = (part.count_before(post) for part in self._parts)
        return built + added - removed

    def _frequencies(self, hashes: Integers, post: IndexedIssue) -> Integers:
        built, added, removed = (part.frequencies(hashes, post) for part in self._parts)
        return built + added - removed

    @property
    def _parts(self) -> tuple[Postings, Postings, Postings]:
        return self._built, self._added, self._removed

    def _build_if_due(self) -> None:
        if len(self._added.posts) + len(self._removed.posts) > _MOST_CHANGES:
            self._build()

    def _build(self) -> None:
        # The old postings go first, so that memory never holds both.
        self._built = self._added = self._removed = Postings()
        self._built = Postings(self._posts.values())
        self._profile_bytes = sum(len(post.profile) for post in self._posts.values())


def _best(numbers: Integers, figures: Floats, most: int) -> Integers:
    """Returns the positions of the highest figures, best first. Among equals, the higher number wins."""
    least = np.partition(figures, -most)[-most] if len(figures) > most else 0
    at = np.flatnonzero(figures >= least)
    return at[np.lexsort((-numbers[at], -figures[at]))[:most]]
