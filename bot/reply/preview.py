"""A reply as GitHub would show it, for pages."""

import html
import re

import nh3
import pyromark

MOST_TAGS = 2000  # cleaning takes time by the square of their depth, and a real reply has dozens

_CODE_SPAN = re.compile(r"(?<!`)(``?)(?!`)(.+?)(?<!`)\1(?!`)")
_DIALECT = pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_STRIKETHROUGH
# A repository's own advice may hold any HTML. A picture would be fetched from another site.
_CLEANER = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS - {"img", "area", "map", "nav", "header", "footer", "article", "aside"},
    url_schemes={"http", "https", "mailto"},
    url_relative="deny",
)


def as_html(markdown: str) -> str:
    """Safe to put in a page: no script, style, form or picture, and no hidden marker."""
    rendered = pyromark.html(markdown, options=_DIALECT)
    if rendered.count("<") > MOST_TAGS:
        return f"<pre>{html.escape(markdown)}</pre>"
    return _CLEANER.clean(rendered)


def with_code(message: str) -> str:
    """Returns a reason or a problem as HTML. It may quote a pattern, so code spans are its only markup."""
    return _CODE_SPAN.sub(r"<code>\2</code>", html.escape(message))
