"""Quotes the start of a maintainer's comment, so that it mentions nobody and can't disturb the rest."""

import re
from collections.abc import Iterator
from typing import NamedTuple

import pyromark

from bot.reply.quoting import code_block, code_span
from bot.report.secrets import mask

_LONGEST = 400  # characters of text
_LONGEST_SOURCE = 20_000
_MENTION = re.compile(r"(@[\w/-]+)")


class _Piece(NamedTuple):
    kind: str  # "text", "code", "block", or "break" between two paragraphs
    text: str = ""


def quote_start(markdown: str) -> str:
    """The comment is rebuilt from its words and code, so that cutting it short leaves no markup open."""
    paragraphs, room = [""], _LONGEST
    for kind, text in _pieces(mask(markdown)[:_LONGEST_SOURCE]):
        is_cut = len(text) > room
        if is_cut:  # half of a command could do harm, so only words are cut in the middle
            kind, text = "text", (text[:room].rpartition(" ")[0] if kind == "text" else "") + " …"
        room -= len(text)
        match kind:
            case "text":
                paragraphs[-1] += _escaped(text)
            case "code":
                paragraphs[-1] += " " * paragraphs[-1].endswith("`") + code_span(text, _LONGEST)
            case "block":
                paragraphs += [code_block(text.rstrip()), ""]
            case "break":
                paragraphs.append("")
        if is_cut:
            break
    quoted = "\n\n".join(filter(None, map(str.strip, paragraphs)))
    return "\n".join(f"> {line}".rstrip() for line in quoted.splitlines())


def _pieces(markdown: str) -> Iterator[_Piece]:
    """Leaves out HTML, and whatever the maintainer quoted, since that is somebody else's."""
    quotations, words = 0, ""
    for event in pyromark.events(markdown):
        match event:
            case {"Start": {"BlockQuote": _}}:
                quotations += 1
            case {"End": {"BlockQuote": _}}:
                quotations -= 1
            case _ if quotations:
                pass
            case {"Text": str(text)}:
                words += text
            case "SoftBreak" | "HardBreak":
                words += " "
            case {"Code": str(code)}:
                yield from (_Piece("text", words), _Piece("code", code))
                words = ""
            case {"Start": {"CodeBlock": _} | {"List": _}} | {
                "End": "Paragraph" | "Item" | "CodeBlock" | {"Heading": _}
            }:
                kind = "block" if event == {"End": "CodeBlock"} else "text"
                yield from (_Piece(kind, words), _Piece("break"))
                words = ""


def _escaped(text: str) -> str:
    """GitHub finds mentions after rendering, so a backslash doesn't stop one, and only a code span does."""
    parts = _MENTION.split(re.sub(r"\s+", " ", text))
    parts[::2] = [
        re.sub(r"[\\`*\[\]<>~|$&]|(?<!\w)_|_(?!\w)|^ *[#+-]", _backslashed, part) for part in parts[::2]
    ]
    parts[1::2] = [f" {code_span(mention)} " for mention in parts[1::2]]
    return re.sub(" +", " ", "".join(parts))


def _backslashed(found: re.Match[str]) -> str:
    return f"{found[0][:-1]}\\{found[0][-1]}"
