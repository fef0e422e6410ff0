"""A report: what the reporter's title and posts say, as facts that remember their lines."""

import re
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from bot.report.errors import Error
from bot.report.fields import Field
from bot.report.frames import Frame, belongs_to, calling_frame
from bot.report.lines import Line, Zone
from bot.report.memory import read_memory
from bot.report.origins import read_origins
from bot.report.passage import Passage
from bot.report.patterns import LazyPattern
from bot.report.shapes import COMMAND, QUOTATION, STATEMENT
from bot.report.symbols import Symbol, failed_library, missing_symbol
from bot.report.system import System, read_system
from bot.report.title import Title
from bot.report.versions import Version
from bot.report.vocabulary import Project
from bot.report.words import read_words

_LONGEST_PARAGRAPH = 3000
_LONGEST_PROSE = 30_000
_IMPORT = re.compile(r"(?:-+> \d+ +)?(?:import|from) \w")
_PICTURE = LazyPattern(
    r"!\[[^\]\n]{0,200}\]\(|<img |user-attachments/assets/|user-images\.githubusercontent|imgur\.com/"
)
_ATTACHMENT = LazyPattern(
    r"/files/\d+/|gist\.github|pastebin\.|paste\.\w+\.|hastebin|dpaste|/actions/runs/|buildkite\.com/|drive\.google"
    r"|colab\.(?:research|sandbox)\.google|\.(?:log|txt|ipynb|zip)\)"
)
# A notebook in a repository or on a documentation site shows what was run, but holds nothing of this run.
_PUBLISHED = LazyPattern(
    r"https?://(?:colab\.(?:research|sandbox)\.google\.com/github|(?:www\.)?(?:github\.com|huggingface\.co|nbviewer\.\w+)"
    r"(?=\S{1,200}?/(?:blob|tree|raw|resolve)/))/\S{1,500}?\.ipynb"
)


@dataclass(frozen=True)
class Report:
    lines: list[Line]  # the title's first
    fields: list[Field]
    versions: dict[str, Version]
    error: Error | None  # the first that the reporter gave
    later_errors: tuple[Error, ...]  # from follow-ups, the newest first
    failures: list[Line]  # every line that looks like an error or a warning
    subject: Title
    project: Project
    post_starts: tuple[int, ...]  # the number of each post's first line

    @cached_property
    def symbol(self) -> Symbol | None:
        return missing_symbol(self.error.message.text) if self.error else None

    @cached_property
    def library(self) -> str | None:
        return failed_library(self.error.message.text) if self.error else None

    @cached_property
    def memory(self) -> dict[str, float]:
        return read_memory(self.error.message.text, self.log.text) if self.error else {}

    @cached_property
    def title(self) -> Passage:
        return Passage((0, line.text) for line in self.lines if line.number == 0)

    @cached_property
    def prose(self) -> Passage:
        """The reporter's prose, cut at a length beyond which it must be output that was taken for words."""
        lines = self._in("prose")
        ends = accumulate(len(line.text[:_LONGEST_PARAGRAPH]) + 1 for line in lines)
        kept = (line for line, end in zip(lines, ends, strict=True) if end < _LONGEST_PROSE)
        return Passage((line.number, line.text[:_LONGEST_PARAGRAPH]) for line in kept)

    @cached_property
    def words(self) -> Passage:
        """The reporter's own words. If a follow-up brings the error, earlier posts are left out."""
        start = 0
        if self.error and self.error in self.later_errors:
            start = max((first for first in self.post_starts if first <= self.error.line), default=0)
        return read_words([line for line in self.lines if line.number >= start], self.error)

    @cached_property
    def commands(self) -> Passage:
        """The reporter's code and commands, without quotations, which may be a program's own advice."""
        return Passage((line.number, line.text) for line in self._in("code"))

    @cached_property
    def code(self) -> Passage:
        return Passage([*((line.number, line.text) for line in self._in("code")), *self._quotations])

    @cached_property
    def log(self) -> Passage:
        """The pasted output. It includes the imports that a traceback quotes, which name what failed."""
        imports = (line for line in self._in("source") if _IMPORT.match(line.text))
        lines = [*self._in("log"), *(line for line in self.failures if line.zone != "log"), *imports]
        return Passage([*((line.number, line.raw.strip()) for line in lines), *self._quotations])

    @cached_property
    def answered(self) -> Passage:
        """The questions of the form or template that the reporter answered."""
        return Passage((field.line, field.label) for field in self.fields if field.answer)

    @cached_property
    def frames(self) -> Passage:
        """The frames of the error's traceback or, in a hang, of whatever stack the reporter captured."""
        if self.error and self.error.is_fatal:
            frames: Sequence[Frame | None] = self.error.frames
        else:
            frames = [line.frame for line in self.lines]
        return Passage(
            (frame.line, f"{frame.path} {frame.function}".replace("\\", "/")) for frame in frames if frame
        )

    @cached_property
    def system(self) -> System | None:
        output = "\n".join(line.text for line in self.lines if line.zone in ("log", "code"))
        return read_system(output, self.fields, self.prose.text, self.whole.text)

    @cached_property
    def whole(self) -> Passage:
        return Passage([(line.number, line.text) for line in self.lines if line.zone != "template"])

    @property
    def has_code(self) -> bool:
        openings = (line.text[1:400].partition("`")[0] for line in self._in("prose") if line.text[0] == "`")
        return bool(self._in("code")) or any(
            COMMAND.match(text) or STATEMENT.match(text) for text in openings
        )

    @property
    def has_pasted_error(self) -> bool:
        return any(line.number for line in self.failures) or bool(self.error and self.error.line)

    @property
    def has_picture(self) -> bool:
        return _PICTURE.search(self.whole.text) is not None

    @property
    def has_attachment(self) -> bool:
        """A log or script that is attached or linked counts as given, though it is never fetched."""
        text = self.whole.text
        return _ATTACHMENT.search(_PUBLISHED.exact.sub("", text) if self.links_notebook else text) is not None

    @property
    def links_notebook(self) -> bool:
        return _PUBLISHED.search(self.whole.text) is not None

    @property
    def uses_project_as_package(self) -> bool:
        name = re.escape(self.project.main_package).replace(r"\-", "[-_]")
        use = rf"(?:-packages[/\\]|\nimport |\nfrom |pip3? install (?:-\S+ )?){name}\b(?!-)"
        return bool(self.project.main_package and re.search(use, "\n" + self.whole.text.lower()))

    @property
    def leaves_out_project_version(self) -> bool:
        """Tells whether the form asks for the project's version, and the answer has no number."""
        package = self.project.main_package
        answers = [field.answer for field in self.fields if field.label in ("version", f"{package} version")]
        return bool(package and answers) and not re.search(r"\d", "".join(answers))

    @property
    def fails_in_own_code(self) -> bool:
        """Tells whether the failing call is the project's, and not the reporter's or another package's."""
        caller = calling_frame(self.error.frames) if self.error else None
        return bool(caller and self.project.package and belongs_to(caller, self.project.package))

    def version(self, package: str) -> str | None:
        return self.versions[package].number if package in self.versions else None

    def origins(self, package: str) -> set[str]:
        return read_origins(package, self.version(package) or "", self.whole.text.lower())

    @cached_property
    def _quotations(self) -> list[tuple[int, str]]:
        """Inline code and quoted text, which may be either code or output."""
        lines = [line for line in self._in("prose") if "`" in line.text or '"' in line.text]
        return [
            (line.number, found[1] or found[2]) for line in lines for found in QUOTATION.finditer(line.text)
        ]

    def _in(self, zone: Zone) -> list[Line]:
        return self._zones[zone]

    @cached_property
    def _zones(self) -> dict[Zone, list[Line]]:
        zones: dict[Zone, list[Line]] = defaultdict(list)
        for line in self.lines:
            if line.text:
                zones[line.zone].append(line)
        return zones
