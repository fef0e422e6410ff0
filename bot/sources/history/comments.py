"""Chooses the one comment of the linked issues that a reply points to. The reply never quotes it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.history.links import EarlierComment, Link
from bot.reply.section import Option, Role, Section
from bot.report.secrets import mask
from bot.sources.history.downloads import may_lead_to_a_download
from bot.sources.source import FeedbackRow
from bot.thread import Thread

SOURCE = "comments"  # stored in markers
LEAST_REACTIONS = 3
LEAST_FOR_EACH_THUMB_DOWN = 4
MOST_OFFERED = 30
LONGEST_COMMENT = 20_000  # characters; a longer one is a log

COMMENT_OPTION = Option(
    "comment",
    "The new issue looks like some earlier ones. Which one of their comments, quoted below in order, would "
    "help its reporter most?",
    "Pick a comment that gives a workaround, the version or change that has the fix, the cause, or a "
    "definite answer, if it probably applies to the new issue too. A question, a guess, a promise or another "
    "report of the problem is no help. Check two things. Does the new issue show that its reporter has "
    "already tried this, has that version or a later one, or has ruled it out? Does a later comment take it "
    'back, or say that it failed? If either is so, don\'t pick it. Answer "none" if no comment is left.',
    refusals=("none",),
    is_alternative=True,
)
ROW = FeedbackRow(
    SOURCE,
    title="Links to a comment",
    about="These point to one comment of an earlier issue. To lead later repeats to another, pin it, or "
    "mark it with `/triage answer`.",
    to_switch_off="**To link no earlier issue,** set this, in place of any `related` line.",
    setting="related: off",
    is_on=lambda rules: rules.settings.related != "off",
)

_ME_TOO = re.compile(
    r"^\W*(?:\+ ?1|same|ditto|bump|following|up\W*$)\b|\bme too\b|\bplease (?:fix|reopen|add|support)"
    r"|\b(?:same|similar) (?:\w+ )?(?:issue|problem|error|bug|thing|here)|同样|同问|一样的|相同"
    r"|\bany (?:updates?|news|progress|solution|fix|luck)|\b(?:this|it|that) (?:\w+ )?(?:too|as well)\b"
    r"|\b(?:also|still) (?:\w+ )?(?:hav|see|get|fac|hit|happen|experienc|broken|issue|problem|relevant)"
    r"|\b(?:hav|see|gett|fac|hitt|experienc|encounter)ing (?:this|it|the same)\b|\b(?:confirm|reproduc)"
    r"|\b(?:need|want|love)(?: to \w+)? this\b|\bnot stale\b|^[^.`\n]*\?\W{0,9}$|^\W*thank[\w ]{0,12}\W{0,9}$"
)
_HELPED = re.compile(
    r"\b(?:fixe[ds]|(?:re)?solve[ds]|work(?:ed|s|around)|help(?:ed|s)|(?:fix|solution) (?:is|was))\b"
    r"|did the trick|\b(?:set|use|run|try|install|pass|add) `|解决了"
)
_IN_VAIN = re.compile(r"\?|n['’]t\b|\b(?:not|no|nothing|none|never|please|hope)\b")
_OTHERS_WORDS = re.compile(r"(?m)^>.*$")
_CODE_BLOCK = re.compile(r"(?s)```.*?(?:```|$)")


class Pointer(NamedTuple):
    link: Link
    comment: EarlierComment
    claim: str  # all that the reply says of the comment
    is_picked: bool = False  # by a model


def pointer(links: Sequence[Link], thread: Thread, picks: Mapping[str, str]) -> Pointer | None:
    """Returns a maintainer's pin, or else the model's pick, or with no model the best-liked comment."""
    if any(link.answer for link in links):
        return None  # a marked answer is quoted instead
    if not (found := _pinned(links, thread)):
        pick = picks.get(COMMENT_OPTION.key)
        found = _picked(links, thread, pick) if pick else _best_liked(links, thread)
    return found if found and found.link.may_point_to in (None, found.comment.id) else None


def offered(links: Sequence[Link], thread: Thread) -> list[Section]:
    """Returns a section for each comment that a model may pick. A mark or a pin leaves it nothing to pick."""
    if any(link.answer for link in links) or _pinned(links, thread):
        return []
    usable = [(link, it) for link, it in _comments(links) if _has_words(it) and _is_safe(it, thread)]
    # Where there are too many, the later ones know more, and may take an earlier one back.
    ranked = sorted(usable, key=lambda it: (_likes(it[1]), it[1].author.is_maintainer, it[1].created_at))
    kept = {comment for _, comment in ranked[-MOST_OFFERED:]}
    liked = _best_liked(links, thread)
    return [_offer(link, it, bool(liked and it is liked.comment)) for link, it in usable if it in kept]


def _offer(link: Link, comment: EarlierComment, is_best_liked: bool) -> Section:
    title = f"in #{link.number}" + ", by a maintainer" * comment.author.is_maintainer
    meaning = _CODE_BLOCK.sub(
        lambda it: f"{it[0][:300]} […]```" if it[0][310:] else it[0], _own_words(comment)
    )
    option = COMMENT_OPTION._replace(answer=_name(link, comment), title=title, meaning=mask(meaning)[:2000])
    return Section(
        "fix", Role.LINK, withheld="" if is_best_liked else "too few like it", option=option, source=SOURCE
    )


def _pinned(links: Sequence[Link], thread: Thread) -> Pointer | None:
    pinned = ((link, it) for link, it in _comments(links) if it.pinned_by and it.pinned_by.is_maintainer)
    return next((Pointer(link, it, "is pinned") for link, it in pinned if _is_safe(it, thread)), None)


def _picked(links: Sequence[Link], thread: Thread, pick: str) -> Pointer | None:
    picked = ((link, it) for link, it in _comments(links) if _name(link, it) == pick and _is_safe(it, thread))
    return next((Pointer(link, comment, "may help", is_picked=True) for link, comment in picked), None)


def _best_liked(links: Sequence[Link], thread: Thread) -> Pointer | None:
    """The closest issue that has such a comment comes first, since threads differ in how many read them."""
    for link in links:
        for comment in sorted(link.comments, key=_likes, reverse=True):
            up, hooray, down = comment.reactions
            is_liked = _likes(comment) >= max(LEAST_REACTIONS, LEAST_FOR_EACH_THUMB_DOWN * down)
            if is_liked and not _is_me_too(comment) and _is_safe(comment, thread):
                counts = (f"{count:,} {emoji}" for count, emoji in ((up, "👍"), (hooray, "🎉")) if count)
                return Pointer(link, comment, f"got {' and '.join(counts)}")
    return None


def _comments(links: Sequence[Link]) -> Iterator[tuple[Link, EarlierComment]]:
    return ((link, comment) for link in links for comment in link.comments)


def _name(link: Link, comment: EarlierComment) -> str:
    return f"#{link.number} {comment.id}"


def _likes(comment: EarlierComment) -> int:
    return sum(comment.reactions[:2])


def _own_words(comment: EarlierComment) -> str:
    return _OTHERS_WORDS.sub("", comment.body[:LONGEST_COMMENT]).strip()


def _is_me_too(comment: EarlierComment) -> bool:
    """Whether the comment only reports the problem again, without saying that something helped."""
    words = _own_words(comment).lower()
    sentences = re.split(r"(?<=[.!?])\s|\n", words)
    has_helped = any(_HELPED.search(it) and not _IN_VAIN.search(it) for it in sentences)
    is_repeat = _ME_TOO.search(words) and not (has_helped or comment.author.is_maintainer)
    return bool(is_repeat) or not _has_words(comment)


def _has_words(comment: EarlierComment) -> bool:
    """Whether it has more than signs, numbers and emoji."""
    return re.search(r"[^\W\d_]", re.sub(r":[\w+-]+:", "", _own_words(comment))) is not None


def _is_safe(comment: EarlierComment, thread: Thread) -> bool:
    if comment.is_hidden or comment.author.is_bot or len(comment.body) > LONGEST_COMMENT:
        return False
    is_trusted = comment.author.is_maintainer
    return is_trusted or not may_lead_to_a_download(comment.body, thread.repository, thread.site)
