"""A report: what the reporter's title and posts say, as facts that remember their lines."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from bot.report.errors import Candidate, choose, find_candidates, message
from bot.report.form import Field, read_fields
from bot.report.forms import Rare
from bot.report.frames import Frame
from bot.report.layout import lay_out
from bot.report.lines import Line, Zone, split
from bot.report.memory import read_memory
from bot.report.origins import read_origins
from bot.report.ownership import belongs_to, calling_frame
from bot.report.passage import Passage
from bot.report.severity import Severity
from bot.report.shapes import QUOTATION
from bot.report.symbols import Symbol, failed_library, missing_symbol
from bot.report.system import System, read_system
from bot.report.title import Title
from bot.report.versions import Support, Version, read_versions
from bot.report.vocabulary import Vocabulary

_LONGEST_ERROR = 1000
_LONGEST_PARAGRAPH = 3000
_LONGEST_PROSE = 30_000
_PICTURE = Rare(
    r"!\[[^\]\n]{0,200}\]\(|<img |user-attachments/assets/|user-images\.githubusercontent|imgur\.com/"
)
_ATTACHMENT = Rare(
    r"/files/\d+/|gist\.github|pastebin\.|paste\.\w+\.|hastebin|dpaste|/actions/runs/|buildkite\.com/|drive\.google"
    r"|colab\.(?:research|sandbox)\.google|\.(?:log|txt|ipynb|zip)\)"
)
_PACKAGE_ROOT = re.compile(r"(.*)[/\\](?:site|dist)-packages[/\\]")


@dataclass(frozen=True)
class Error:
    text: str
    line: int
    severity: Severity
    message: Passage  # the whole of it, with the lines that continue it
    frames: tuple[Frame, ...]

    @property
    def is_fatal(self) -> bool:
        return self.severity >= Severity.WRAPPER

    @property
    def crosses_environments(self) -> bool:
        roots = {root[1].lower() for frame in self.frames if (root := _PACKAGE_ROOT.match(frame.path))}
        # Debian spreads one Python over several folders; only a private environment can be left.
        return len(roots) > 1 and not all(root.startswith("/usr/") or ".local" in root for root in roots)


@dataclass(frozen=True)
class Report:
    lines: list[Line]  # the title's first
    fields: list[Field]
    versions: dict[str, Version]
    error: Error | None  # the first that the reporter gave
    later_errors: tuple[Error, ...]  # from follow-ups, the newest first
    failures: list[Line]  # every line that looks like an error or a warning
    subject: Title
    project: str  # the repository's own package; empty for a bare file
    main_package: str = ""  # the project, else the library that the reporter called
    is_project_known: bool = False  # the rules name it as a package, so it has versions

    @cached_property
    def symbol(self) -> Symbol | None:
        return missing_symbol(self.error.message.text) if self.error else None

    @cached_property
    def library(self) -> str | None:
        return failed_library(self.error.message.text) if self.error else None

    @cached_property
    def memory(self) -> dict[str, float]:
        return read_memory(self.error.message.text) if self.error else {}

    @cached_property
    def title(self) -> Passage:
        return Passage((0, line.text) for line in self.lines if line.number == 0)

    @cached_property
    def prose(self) -> Passage:
        """Past the length that anyone writes, it is output that the layout took for words."""
        lines = self._in("prose")
        ends = accumulate(len(line.text[:_LONGEST_PARAGRAPH]) + 1 for line in lines)
        kept = (line for line, end in zip(lines, ends, strict=True) if end < _LONGEST_PROSE)
        return Passage((line.number, line.text[:_LONGEST_PARAGRAPH]) for line in kept)

    @cached_property
    def code(self) -> Passage:
        return Passage([*((line.number, line.text) for line in self._in("code")), *self._quotations])

    @cached_property
    def log(self) -> Passage:
        lines = [*self._in("log"), *(line for line in self.failures if line.zone != "log")]
        return Passage([*((line.number, line.raw.strip()) for line in lines), *self._quotations])

    @cached_property
    def answered(self) -> Passage:
        """The questions of the form or template that the reporter answered."""
        return Passage((field.line, field.label) for field in self.fields if field.answer)

    @cached_property
    def frames(self) -> Passage:
        """Those of the error's traceback or, in a hang, of whatever stack the reporter captured."""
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
        return bool(self._in("code"))

    @property
    def has_pasted_error(self) -> bool:
        return any(line.number for line in self.failures) or bool(self.error and self.error.line)

    @property
    def has_picture(self) -> bool:
        return _PICTURE.search(self.whole.text) is not None

    @property
    def has_attachment(self) -> bool:
        """A log or script that is attached or linked counts as given, though it is never fetched."""
        return _ATTACHMENT.search(self.whole.text) is not None

    @property
    def uses_project_as_package(self) -> bool:
        name = re.escape(self.main_package).replace(r"\-", "[-_]")
        use = rf"(?:-packages[/\\]|\nimport |\nfrom |pip3? install (?:-\S+ )?){name}\b(?!-)"
        return bool(self.main_package and re.search(use, "\n" + self.whole.text.lower()))

    @property
    def leaves_out_project_version(self) -> bool:
        """The form asks for it, and the answer is blank, "latest" or a placeholder."""
        labels = "version", f"{self.main_package} version"
        asked = [field for field in self.fields if field.label in labels]
        return bool(self.main_package and asked) and not any(
            re.search(r"\d", field.answer) for field in asked
        )

    @property
    def fails_in_own_code(self) -> bool:
        """The failing call is the project's, not the reporter's or another package's."""
        caller = calling_frame(self.error.frames) if self.error else None
        return bool(caller and self.project and belongs_to(caller, self.project))

    def version(self, package: str) -> str | None:
        return self.versions[package].number if package in self.versions else None

    def origins(self, package: str) -> set[str]:
        return read_origins(package, self.version(package) or "", self.whole.text.lower())

    @cached_property
    def _quotations(self) -> list[tuple[int, str]]:
        """Inline code and quoted text, which may be either code or output."""
        lines = self._in("prose")
        return [
            (line.number, found[1] or found[2]) for line in lines for found in QUOTATION.finditer(line.text)
        ]

    def _in(self, zone: Zone) -> list[Line]:
        return [line for line in self.lines if line.zone == zone and line.text]


def read(title: str, posts: Sequence[str], vocabulary: Vocabulary) -> Report:
    """Reads an issue's title, its body, and any later posts by its reporter. Lines are numbered through."""
    heading = [Line(0, line.raw, line.raw.strip()) for line in split(" ".join(title.split()))]
    subject = Title(title)
    lines: list[Line] = []
    fields: list[Field] = []
    versions: dict[str, Version] = {}
    errors: list[Error] = []
    failures: list[Line] = []
    first_number = 1
    for post in posts:
        own = lay_out(split(post, first_number)) if lines else heading + lay_out(split(post))
        first_number += len(post.splitlines()) or 1
        own_fields = read_fields([line for line in own if line.number])
        candidates = find_candidates(own, vocabulary)
        if found := choose(candidates, subject):
            errors.append(_error(found, own))
        # The title comes last here: it abbreviates what the body states in full.
        _update(
            versions, read_versions(sorted(own, key=lambda line: not line.number), own_fields, vocabulary)
        )
        lines += own
        fields += own_fields
        failures += [found.line for found in candidates if found.severity is not Severity.COMPLAINT]
    error = errors[0] if errors else None
    later = tuple(errors[:0:-1])
    return Report(lines, fields, versions, error, later, failures, subject, vocabulary.project)


def _error(found: Candidate, lines: list[Line]) -> Error:
    parts = message(found, lines)
    # "CMake Error at …:" and its kind say nothing until the next line.
    text = " ".join(text for _, text in parts[: 2 if found.text.endswith(":") else 1])
    parts += [part for cause in found.causes for part in message(cause, lines)]
    return Error(
        text[:_LONGEST_ERROR], found.line.number, found.severity, Passage(parts), tuple(found.frames)
    )


def _update(versions: dict[str, Version], later: dict[str, Version]) -> None:
    """A later post corrects an earlier one, unless it only hints at what that one stated."""
    for package, version in later.items():
        if package not in versions or version.support >= min(versions[package].support, Support.MENTIONED):
            versions[package] = version
