"""The sources, which propose the sections of a reply. CONTRIBUTING.md shows how to add one."""

from bot.sources.areas import Areas
from bot.sources.classes import Classes
from bot.sources.details import Details
from bot.sources.history import EarlierIssues
from bot.sources.release import LatestRelease
from bot.sources.signatures import Signatures
from bot.sources.source import Source
from bot.sources.topics import Topics

# Sections that have the same role stand in the order of their sources.
SOURCES: list[type[Source]] = [
    EarlierIssues,
    Signatures,
    LatestRelease,
    Classes,
    Details,
    Topics,
    Areas,
]
