"""Text → Report. Nothing here knows what a failure means; signatures do."""

from bot.report.passage import Evidence, Passage
from bot.report.report import Error, Report, read
from bot.report.vocabulary import Vocabulary

__all__ = ["Error", "Evidence", "Passage", "Report", "Vocabulary", "read"]
