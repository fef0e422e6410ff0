"""Text → Report. Nothing here knows what a failure means; signatures do."""

from bot.report.errors import Error
from bot.report.passage import Evidence, Passage
from bot.report.reader import read
from bot.report.report import Report
from bot.report.vocabulary import Project, Vocabulary

__all__ = ["Error", "Evidence", "Passage", "Project", "Report", "Vocabulary", "read"]
