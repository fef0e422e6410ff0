"""Quotes a maintainer's comment whole and as it was written, or not at all.

Whatever is cut or reworded may be the warning that goes with a command.
"""

import html
import re
import unicodedata

import pyromark

from bot.report.secrets import mask

_LONGEST = 1000  # characters of Markdown
_DIALECT = (
    pyromark.Options.ENABLE_GFM | pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_STRIKETHROUGH
)
_MENTION = re.compile(r"(?<![A-Za-z0-9])@")
_DEFINITION = re.compile(r"^[-+*.)\d \t]*\[(?:\\.|[^\]\\])*\]:", re.MULTILINE | re.DOTALL)
_UNSEEN = ("Cc", "Cf", "Co")  # control, formatting and private-use characters


def quote(markdown: str) -> str:
    """Returns an empty string unless the quote reads as the comment does, and is harmless."""
    lines = re.split(r"\r\n?|\n", markdown)
    markdown, quoted = "\n".join(lines), "\n".join(f"> {line}" if line else ">" for line in lines)
    if not markdown or len(markdown) > _LONGEST or not _can_stand_in_a_reply(markdown):
        return ""
    page = _rendered(markdown)
    # An escape, an entity or emphasis hides a secret in the source, and not from the reader.
    readings = (markdown, html.unescape(page), html.unescape(re.sub("<.*?>", "", page)))
    if any(mask(text) != text for text in readings):
        return ""
    return quoted if _rendered(quoted) == f"<blockquote>\n{page}</blockquote>\n" else ""


def _can_stand_in_a_reply(markdown: str) -> bool:
    if _DEFINITION.search(markdown):
        return False  # the definition of a link or a footnote would hold for the whole reply
    if any(unicodedata.category(char) in _UNSEEN and char not in "\n\t" for char in markdown):
        return False
    is_code = False
    for event in pyromark.events(markdown, options=_DIALECT):
        match event:
            case {"Start": {"CodeBlock": _}} | {"End": "CodeBlock"}:
                is_code = not is_code
            case {"Text": str(text)} if not is_code and _MENTION.search(text):
                return False
            case {"Start": {"Link": {"dest_url": str(url)}}} if not url.startswith(("https://", "http://")):
                return False  # it may be relative to the comment's own page
            # A quotation holds somebody else's words, or is an alert, which GitHub doesn't show when nested.
            case {"Html": _} | {"InlineHtml": _} | {"Start": {"BlockQuote": _} | {"Image": _}}:
                return False
    return True


def _rendered(markdown: str) -> str:
    return pyromark.html(f"{markdown}\n", options=_DIALECT)
