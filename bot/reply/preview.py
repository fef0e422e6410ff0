"""A reply as GitHub would show it, for pages."""

import nh3
import pyromark

_DIALECT = pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_STRIKETHROUGH
# A repository's own advice may hold any HTML. A picture would be fetched from another site.
_CLEANER = nh3.Cleaner(
    tags=nh3.ALLOWED_TAGS - {"img", "area", "map", "nav", "header", "footer", "article", "aside"},
    url_schemes={"http", "https", "mailto"},
    url_relative="deny",
)


def as_html(markdown: str) -> str:
    """Safe to put in a page: no script, style, form or picture, and no hidden marker."""
    return _CLEANER.clean(pyromark.html(markdown, options=_DIALECT))
