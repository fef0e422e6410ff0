import random

import pytest

from bot.history.index import Index

DAY = 24 * 3600


@pytest.fixture(scope="module")
def posts(post):
    """Many share a day or an error, some share their text, and their numbers don't follow their dates."""
    chance = random.Random(0)
    vocabulary = ["".join(chance.choices("bcdfgklmnp", k=5)) for _ in range(150)]

    def text(length):
        return " ".join(chance.choices(vocabulary, [1 / rank for rank in range(1, 151)], k=length))

    errors = ["", *(f"\n\nRuntimeError: {text(5)}" for _ in range(2))]
    texts = [(text(4), text(chance.randrange(30)) + chance.choice(errors)) for _ in range(70)]
    return [post(number, *chance.choice(texts), day=chance.randrange(30)) for number in range(1, 101)]


@pytest.fixture(scope="module")
def crowd(post):
    """So many share so many words that a query can't read all their postings."""
    chance = random.Random(0)
    vocabulary = ["".join(chance.choices("bcdfgklmnp", k=5)) for _ in range(60)]
    texts = [[" ".join(chance.sample(vocabulary, length)) for length in (4, 50)] for _ in range(70)]
    alike = [post(1, *text) for text in texts]
    return [
        chance.choice(alike)._replace(number=number, created_at=chance.randrange(30) * DAY)
        for number in range(1, 1001)
    ]


@pytest.mark.parametrize("history", ["posts", "crowd"])
def test_only_the_past_counts(request, history):
    posts = request.getfixturevalue(history)
    whole = Index(posts)
    for new in posts[-100:]:
        past = [old for old in posts if (old.created_at, old.number) < (new.created_at, new.number)]
        ranking = whole.rank(new)
        assert ranking == Index(past).rank(new)
        assert {candidate.number for candidate in ranking} <= {old.number for old in past}


@pytest.mark.parametrize(("history", "changes", "between_checks"), [("posts", 450, 1), ("crowd", 600, 10)])
def test_puts_and_removes_give_what_one_build_gives(request, history, changes, between_checks):
    """The crowd gets enough changes for the index to build itself again on the way."""
    posts, chance = request.getfixturevalue(history), random.Random(0)
    current = {post.number: post for post in chance.sample(posts, len(posts) * 9 // 10)}
    index = Index(current.values())
    for change in range(changes):
        number = chance.choice(posts).number
        if chance.random() < 0.3:
            index.remove(number)
            current.pop(number, None)
        else:
            current[number] = chance.choice(posts)._replace(number=number)
            index.put(current[number])
        assert len(index) == len(current)
        if change % between_checks == 0:
            new = chance.choice(posts)
            assert index.rank(new) == Index(current.values()).rank(new)


def test_the_best_ten_come_first(posts):
    scores = [
        candidate.score for candidate in Index(posts).rank(posts[0]._replace(number=10**6, created_at=1e9))
    ]
    assert len(scores) == 10
    assert scores == sorted(scores, reverse=True)


def test_among_equals_the_later_issue_wins(post):
    index = Index(post(number, "Export to ONNX", day=day) for number, day in [(1, 5), (2, 5), (3, 1)])
    assert [candidate.number for candidate in index.rank(post(4, "ONNX export", day=9))] == [2, 1, 3]


def test_an_issue_is_not_its_own_candidate_whatever_its_date(post):
    assert Index([post(1, "Export to ONNX", day=1)]).rank(post(1, "Export to ONNX", day=2)) == []


def test_an_empty_index(post):
    index = Index([])
    index.remove(1)
    assert (len(index), index.nbytes, index.rank(post(1, "Export to ONNX"))) == (0, 0, [])


def test_the_size_follows_the_posts(posts):
    index = Index(posts[1:])
    before = index.nbytes
    index.put(posts[0])
    assert index.nbytes > before > 0
    index.remove(posts[0].number)
    assert index.nbytes == before
