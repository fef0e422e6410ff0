"""Tells whether a stranger's comment could lead its reader to run a stranger's code.

Comments that offer a "fix" to download are a known way of spreading malware, so any doubt counts against one.
"""

import html
import re

import pyromark

# Only their owners publish on these hosts and their subdomains, unlike on github.io or readthedocs.io.
_KNOWN_HOST = re.compile(
    r"(?:[\w-]+\.)*(?:(?:python|pytorch|tensorflow|numpy|scikit-learn|kernel|debian|apache|arxiv)\.org"
    r"|jax\.dev|(?:nvidia|amd|radeon|intel|ubuntu|redhat|stackoverflow|askubuntu)\.com|(?:keras|kubernetes)\.io)"
    r"|docs\.(?:github|docker)\.com|learn\.microsoft\.com|localhost|127\.0\.0\.1|0\.0\.0\.0"
)
_ADDRESS = re.compile(
    r"(?:(?::|\]\(|=[\"']?)//|\b(?=www\.)|git@)(?P<host>[^\s/\"'<>)`\]?#]*)(?P<path>[^\s\"'<>)`\]]*)"
    # An address that is not a link still tells the reader where to go.
    r"|(?<![\w./@-])(?P<bare>(?:[\w-]{1,63}\.){1,5}(?:(?:com|org|ly|gg|nz|ru|cn|xyz)\b"
    r"|(?:net|io|ai|dev|gd|gy|me|co|cc|top|site|app|link|info)(?=/\w)))(?P<rest>/[^\s\"'<>)`\]]*)?"
)
_DOWNLOAD = re.compile(
    r"\.(?:zip|rar|7z|tar|t?gz|bz2|xz|zst|exe|msi|dll|so|bat|cmd|ps1|sh|run|bin|whl|deb|rpm|dmg|pkg|apk|jar|iso)"
    r"\W*(?:$|[?#])|/(?:files?\d*|assets|raw|archive|(?:zip|tar)ball|(?:down|up)loads?|(?:user-)?attachments?)/"
    # These lead elsewhere: to another folder or host, or to a fork's commit under its parent's name.
    r"|[?&]raw=|\.\.|%2[ef]|://|@(?:refs/|[\da-f]{7})"
)
_ANY_PROJECTS_THREAD = re.compile(r"/[\w.-]+/[\w.-]+/(?:issues|pull|discussions)/\d+(?:$|[\W])")
_PIPED_SCRIPT = re.compile(
    r"\|[\s\\]*(?:\S{0,20}(?:sudo|env|xargs)\s.{0,40}?)?[\w/]{0,20}?\b"
    r"(?:(?:ba|z|da|k|fi)?sh|python[\d.]*|perl|ruby|node|pwsh|source)\b"
    r"|\b(?:curl|wget|iwr|irm) +(?:-|\S{0,200}[./$])(?!.{0,100}(?:localhost|127\.0\.0\.1|0\.0\.0\.0))"
    r"|[<$]\(\s*(?:curl|wget)|\b(?:iex|invoke-\w+|mshta|certutil|bitsadmin)\b|powershell\S* .{0,60}-e[nc]"
)
# GitHub's editor starts each link with the address `url`, which people often leave there.
_NOT_A_WEB_ADDRESS = re.compile(r"<img\b|(?:href|src)\s*=\s*(?![\"']?(?:https?://|#|url[\"']))")


def may_lead_to_a_download(markdown: str, repository: str, site: str) -> bool:
    """Whether the text has an attachment, a piped script, or a link to a download or to an unknown host."""
    # An escape or an entity hides an address in the source, and not from the reader.
    text = f"{markdown}\n{html.unescape(pyromark.html(markdown))}".lower()
    text = re.sub(r" ?[\[(](?:\.|dot)[\])] ?", ".", text)  # as in `host[.]com`
    if _PIPED_SCRIPT.search(text) or _NOT_A_WEB_ADDRESS.search(text):
        return True
    github, owner = site.lower().partition("//")[2], f"/{repository.lower().partition('/')[0]}/"
    for found in _ADDRESS.finditer(text):
        host, path = found["bare"] or found["host"], found["rest"] or found["path"] or ""
        if host.removeprefix("www.") in (github, "github.com"):
            is_known = bool(path.startswith(owner) or _ANY_PROJECTS_THREAD.match(path))
        else:
            is_known = bool(_KNOWN_HOST.fullmatch(re.sub(r":\d+$", "", host.rstrip(".,;:!*"))))
        if not is_known or _DOWNLOAD.search(path):
            return True
    return False
