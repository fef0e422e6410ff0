"""Chooses the earlier issues to link. Every form of history chooses here, so all give the same links."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from typing import NamedTuple

from bot.history.terms import IndexedIssue, read_facts
from bot.thread import Person, State, Thread

KNOWN_TO_REPORTER = "the reporter filed it or cites it"

MOST_LINKS = 3
TOO_MANY = f"a comment links at most {MOST_LINKS} issues"
_MOST_CHOSEN = 2 * MOST_LINKS  # some may turn out to be gone, or to be duplicates of the others
FIRST_COMMENTS, LAST_COMMENTS = 40, 60  # of a long thread, those that are read
MOST_PROPOSED = 5  # of the closest issues, beside those that are linked

# Among equally close issues, a thread that reached an end is a better read than one that was given up.
_PREFERENCE = {State.COMPLETED: 0, State.DUPLICATE: 1, State.OPEN: 1, State.UNKNOWN: 1, State.NOT_PLANNED: 2}


class Candidate(NamedTuple):
    number: int
    score: float  # comparable only within one ranking
    objection: str  # why it should not be linked

    @property
    def is_close(self) -> bool:
        return not self.objection


class Mark(NamedTuple):
    """What history keeps of a comment that its author marked with `/triage answer`."""

    comment_id: int
    digest: str = ""  # of its text while its author was a maintainer; empty if an earlier release kept it


@dataclass(frozen=True)
class Answer:
    mark: Mark
    # `bot.github.answers` asks GitHub for the rest.
    url: str = ""
    text: str = ""
    edited_node: str = ""  # the comment's id in GraphQL, if it may have been edited
    created_at: datetime | None = None


@dataclass(frozen=True)
class EarlierComment:
    """A comment in the thread of an issue that is linked."""

    author: Person
    body: str
    created_at: datetime
    url: str = ""  # a file of issues may not give it
    is_hidden: bool = False
    reactions: tuple[int, int, int] = 0, 0, 0  # 👍, 🎉 and 👎
    pinned_by: Person | None = None
    # A dry run goes by these, to see the thread as it stood.
    changed_at: datetime | None = None
    pinned_at: datetime | None = None

    @property
    def id(self) -> str:
        return self.url.rpartition("#")[2] or self.created_at.isoformat()


class Release(NamedTuple):
    published_at: datetime
    tag: str


@dataclass(frozen=True)
class Fix:
    """The pull request or commit that closed an issue."""

    reference: str  # as GitHub writes one
    commit: str
    merged_at: datetime
    releases: tuple[Release, ...] = ()  # the repository's newest, in the order of their publication
    release: str = ""  # the tag of one that was found to contain the commit


@dataclass(frozen=True)
class Link:
    number: int
    state: State = State.UNKNOWN
    has_same_error: bool = False  # by its fingerprint
    answer: Answer | None = None
    objection: str = ""  # why the rules would not link it
    # History doesn't keep the rest. `bot.github.endings` asks GitHub for it.
    original: int | None = None  # the issue that this one is a duplicate of
    fix: Fix | None = None
    post: Thread | None = None  # its title and body, for a model
    is_posted: bool = False  # the bot's comment already links it
    comments: tuple[EarlierComment, ...] = ()  # oldest first
    may_point_to: str | None = None  # once links stand, the id of the comment that they point to, or ""


class CloseIssues(NamedTuple):
    """What history knows about a new issue."""

    similar: tuple[int, ...] = ()  # the numbers of the ten closest earlier issues, best first
    links: tuple[Link, ...] = ()  # those that the rules would link, and then the runners-up

    @property
    def for_a_model(self) -> list[Link]:
        """An issue that the reporter knows of is never linked, whoever chooses."""
        return [link for link in self.links if link.objection != KNOWN_TO_REPORTER][:MOST_PROPOSED]

    @property
    def may_be_linked(self) -> bool:
        """Whether the rules could link any. With `related: errors`, the same error outweighs an objection."""
        return any(link.has_same_error or not link.objection for link in self.links)


def choose(
    own: IndexedIssue, ranked: Sequence[Candidate], first: IndexedIssue | None, known: Mapping[int, Link]
) -> CloseIssues:
    """`first` is the first issue with the same error, and `known` has links for it and the ranked ones."""
    links = {it.number: known[it.number] for it in ranked if it.is_close}
    if first:
        objection = "" if first.number in links else _objection_to_first(first, own)
        links[first.number] = replace(known[first.number], has_same_error=True, objection=objection)
    best = sorted(links.values(), key=lambda it: (bool(it.objection), not it.answer, _PREFERENCE[it.state]))
    best[_MOST_CHOSEN:] = (replace(it, objection=it.objection or TOO_MANY) for it in best[_MOST_CHOSEN:])
    unknown = [it for it in ranked if it.objection != KNOWN_TO_REPORTER]
    closest = (it for it in ranked if it in ranked[:MOST_PROPOSED] or it in unknown[:MOST_PROPOSED])
    others = (replace(known[it.number], objection=it.objection) for it in closest if it.number not in links)
    return CloseIssues(tuple(it.number for it in ranked[:10]), (*best, *others))


def _objection_to_first(first: IndexedIssue, own: IndexedIssue) -> str:
    """Returns why the same error is not enough to link this issue, or an empty string if it is."""
    new, old = read_facts(own.profile), read_facts(first.profile) if first.profile else None
    if first.number in new.cited or (old and new.author == old.author != 0):
        return KNOWN_TO_REPORTER
    # The shapes differ where an error came from a comment, whose calls no profile holds.
    has_other_calls = old and new.shape == old.shape != 0 and new.calls != old.calls
    return "other calls led to its error" if has_other_calls and not new.missing else ""
