"""Takes an error out of what a program packed it in: an escaped string, or a pair of fields."""

import re

from bot.report.cleaning import clean

_KEY = r"(?i:err(?:or)?|message|msg|details?|reason|exception|trace(?:back)?|stack|stderr|output|logs?)"
# A string that stands alone, or is the value of such a key in JSON, a dictionary or a Go program's log.
_STRING = re.compile(
    rf"""(?:^[\s`]*+b?|{_KEY}(?:["']: ?\[?|=))(["'])((?:\\.|(?!\1)[^\\])*+)(?:\1|$)""",
)
_ESCAPE = re.compile(r"\\(u[\da-fA-F]{4}|.)")
_ESCAPED = {"n": "\n", "r": "", "t": "\t", **{mark: mark for mark in "\"'\\/"}}
_FLATTENED = re.compile(r"Traceback \(most recent call last\):(?:\\r)?\\n")
_NAMED_ERROR = re.compile(r"(?:Error|Exception)(?: code)?: ")
_DRIVE = re.compile(r"(?<![\w.])[A-Za-z]:\\[nrt]")

_FIELD = re.compile(
    r"""[-*`"'| \t]*+(?i:(?:exception|error)[ _](type|message|value))[*`"']*+ ?[:|][*| ]*+(.+)"""
)
_EXCEPTION_NAME = re.compile(r"[\w.]*(?:Error|Exception)")


def unescape(raw: str) -> tuple[str, list[str], str] | None:
    """Returns the text before an escaped message, the message's lines, and the text after it."""
    for found in _STRING.finditer(raw):
        # After an exception's name, the string is one part of a longer message.
        is_part = _NAMED_ERROR.search(raw, 0, found.start()) and not _FLATTENED.search(found[2])
        if is_part:
            break
        if lines := _lines_of(found[2]):
            return raw[: found.start(1)], lines, raw[found.end() :]
    return ("", lines, "") if _FLATTENED.search(raw) and (lines := _lines_of(raw)) else None


def _lines_of(text: str) -> list[str]:
    """Returns the unescaped lines, or none unless every escape is JSON's, unlike a Windows path's."""
    escapes = set(_ESCAPE.findall(text))
    if not escapes or _DRIVE.search(text) or any(len(each) == 1 and each not in _ESCAPED for each in escapes):
        return []
    plain = _ESCAPE.sub(
        lambda found: _ESCAPED[found[1]] if len(found[1]) == 1 else chr(int(found[1][1:], 16)), text
    )
    return clean(plain).split("\n")  # an escape can hide a colour code or a secret


def join_fields(raws: list[str]) -> dict[int, str]:
    """Returns `Type: message` for each error given as two fields, by the index of the message's line."""
    fields = {at: found for at, raw in enumerate(raws) if (found := _FIELD.match(raw))}
    joined = {}
    for at, message in fields.items():
        neighbours = (fields.get(at + step) for step in (-1, 1, -2, 2))
        names = (
            _EXCEPTION_NAME.search(found[2][:200])
            for found in neighbours
            if found and found[1].lower() == "type"
        )
        if message[1].lower() != "type" and (name := next(filter(None, names), None)):
            text = message[2].rstrip(",| ")
            if text[:1] in '`"' and text[:1] == text[-1:]:
                text = text[1:-1].replace("\\n", " ").strip()
            joined[at] = f"{name[0]}: {text}"
    return joined
