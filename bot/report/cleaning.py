"""Takes out of a post what nobody meant to say: colour codes, HTML, invisible characters and secrets."""

import html
import re

from bot.report.patterns import LazyPattern
from bot.report.secrets import mask

# Colour codes, also where the escape was pasted as a picture of itself or lost.
_COLOUR = LazyPattern(
    r"(?:\x1b|␛|�|\^\[|\\x1b|\\033|\\u001b)\[[\d;?]{0,20}[A-Za-z]|\[\d\d?(?:;\d{1,3}){0,4}m(?!s\b)"
)
_INVISIBLE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f\u200b-\u200f\u2028-\u202e\ud800-\udfff\ufeff]")
_ENTITY = re.compile(r"&(?:lt|gt|amp|quot|apos|nbsp|#3[49]|#x27);")
_COMMENT = re.compile(r"<!--.*?-->", re.DOTALL)
_LAYOUT_TAG = re.compile(
    r"</?(?:details|font|span|div|p|br|hr|code|blockquote|ul|ol|li|h\d)(?: [^<>\n]{0,200})?/?>"
)
_FENCE_TAG = re.compile(r"</?pre(?: [^<>\n]{0,200})?>")


def clean(post: str) -> str:
    """Returns the cleaned post, with every line at the same number as before."""
    post = post.replace("\r\n", "\n").replace("\r", "\n")
    if _COLOUR.may_match(post):
        post = _COLOUR.exact.sub("", post)
    post = _INVISIBLE.sub("", post).replace("\xa0", " ").replace("\u3000", " ")
    # Searching only up to the last `-->` keeps a run of unclosed comments linear.
    commented, closing, rest = post.rpartition("-->")
    post = _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), commented + closing) + rest
    return mask(_unescape(_without_tags(post)))


def _without_tags(post: str) -> str:
    """Between two fences, a tag is part of what was pasted. It stays, unless it could hide a secret."""
    parts = post.split("```")
    for at, part in enumerate(parts):
        bare = _FENCE_TAG.sub("```", _LAYOUT_TAG.sub("", part))
        is_fenced = at % 2 == 1 and at < len(parts) - 1
        if bare != part and (not is_fenced or _holds_a_secret(_unescape(bare))):
            parts[at] = bare
    return "```".join(parts)


def _holds_a_secret(text: str) -> bool:
    return mask(text) != text


def _unescape(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
