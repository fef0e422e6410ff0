"""Keeps a reporter's text from becoming a mention, a link or markup."""

import re

# A zero-width space after one of these keeps GitHub from seeing a mention, a reference, a tag or a link.
_LIVE = re.compile(r"[@#<\]]|:(?=//)|www(?=\.)|(?<![a-z])gh(?=-\d)", re.IGNORECASE)
_MARKUP_OR_LIVE = re.compile(rf"([\\`*_~\[\]<>&$])|{_LIVE.pattern}", re.IGNORECASE)


def defused(text: str) -> str:
    """Makes text harmless where neither code nor a backslash is rendered, as in a check's annotation."""
    return _LIVE.sub("\\g<0>\u200b", text)


def as_text(text: str) -> str:
    """Returns Markdown that shows these very words, and links and notifies nothing."""
    return _MARKUP_OR_LIVE.sub(lambda found: f"\\{found[0]}" if found[1] else f"{found[0]}&#8203;", text)


def percent_encoded(path: str) -> str:
    """Does the work of `urllib.parse.quote`, since the pure core may import no part of urllib."""
    return re.sub(r"[^A-Za-z0-9_./~-]+", lambda found: "%" + found[0].encode().hex("%").upper(), path)


def code_span(text: str, longest: int = 160) -> str:
    """GitHub links and notifies nothing in code. Without backticks or line breaks, the span holds."""
    text = " ".join(text.replace("`", "'").split())
    if len(text) > longest:
        text = text[: longest - 1] + "…"
    return f"`{text}`" if text else ""


def code_block(text: str) -> str:
    """Markdown stops counting a fence at 255, so the text's own backticks are kept shorter instead."""
    return "````text\n{}\n````".format(re.sub("`{4,}", "```", text))


def without_backlinks(markdown: str, repository: str) -> str:
    """A plain link to another repository's issue would leave a "mentioned this" line there each time."""

    def redirect(link: re.Match[str]) -> str:
        return link[0] if link[1].lower() == repository.lower() else link[0].replace("//", "//redirect.")

    return re.sub(r"https://github\.com/([\w.-]+/[\w.-]+)/(?:issues|pull|discussions)/\d", redirect, markdown)


def one_line(text: str, longest: int = 100) -> str:
    """A reporter's text for a terminal, which would obey the control characters in it."""
    text = " ".join("".join(char if char.isprintable() else " " for char in text).split())
    return text if len(text) <= longest else text[: longest - 1] + "…"
