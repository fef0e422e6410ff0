"""Renders the manual's pages on signatures and topics as one page, with links that work there."""

import posixpath
import re

import pyromark
from markupsafe import Markup

PAGES = ("signatures", "topics")

_HEADING = re.compile(r"<(h\d)>(.*?)</\1>")
_RELATIVE_LINK = re.compile(
    r'<a href="(?!https?:)(?P<file>[^"#]*)#?(?P<anchor>[^"]*)">(?P<text>.*?)</a>', re.DOTALL
)


def sections_of(page: str, markdown: str) -> list[Markup]:
    """Renders a page as HTML, split at its headings. It is the project's own text, and needs no cleaning."""

    def with_id(heading: re.Match[str]) -> str:
        anchor = re.sub(r"<.*?>|&\w+;|[^\w -]", "", heading[2]).lower().replace(" ", "-")
        return f'<{heading[1]} id="{page}-{anchor}">{heading[2]}</{heading[1]}>'

    def relinked(link: re.Match[str]) -> str:
        target = link["file"].removesuffix(".md") or page
        if target in PAGES:  # each page's first heading is its name
            return f'<a href="#{target}-{link["anchor"] or target}">{link["text"]}</a>'
        path = posixpath.normpath(f"docs/{link['file']}")
        names_the_file = link["file"].rpartition("/")[2] in link["text"]
        return link["text"] if names_the_file else f"{link['text']} (<code>{path}</code>)"

    html = pyromark.html(markdown, options=pyromark.Options.ENABLE_TABLES)
    html = _RELATIVE_LINK.sub(relinked, _HEADING.sub(with_id, html))
    return [Markup(section) for section in re.split(r"(?=<h2 )", html)]
