"""Text → Report, one step after another: lines, zones, fields, the error, versions."""

from collections.abc import Sequence

from bot.report.candidates import find_candidates
from bot.report.errors import Error, read_error
from bot.report.fields import Field, read_fields
from bot.report.layout import lay_out
from bot.report.lines import Line, split
from bot.report.report import Report
from bot.report.severity import Severity
from bot.report.title import Title
from bot.report.versions import Support, Version, correct_versions, read_versions
from bot.report.vocabulary import Vocabulary


def read(title: str, posts: Sequence[str], vocabulary: Vocabulary) -> Report:
    """Reads an issue's title, its body, and any later posts by its reporter. Lines are numbered through."""
    subject = Title(title)
    heading = [
        Line(0, line.raw, line.raw.strip()) for line in split(" ".join(title.split()), vocabulary.formats)
    ]
    lines: list[Line] = []
    fields: list[Field] = []
    versions: dict[str, Version] = {}
    errors: list[Error] = []
    failures: list[Line] = []
    starts: list[int] = []
    first_number = 1
    for post in posts:
        starts.append(first_number)
        body = lay_out(split(post, vocabulary.formats, first_number), vocabulary.form_text)
        own_lines, own_fields = heading + body, read_fields(body)
        candidates = find_candidates(own_lines, vocabulary, subject)
        if error := read_error(candidates, own_lines, subject):
            errors.append(error)
        # The title comes last here: it abbreviates what the body states in full.
        correct_versions(versions, read_versions(body + heading, own_fields, vocabulary))
        lines += own_lines
        fields += own_fields
        failures += [found.line for found in candidates if found.severity is not Severity.COMPLAINT]
        heading, first_number = [], first_number + (len(post.splitlines()) or 1)
    first, later = next(iter(errors), None), tuple(errors[:0:-1])
    report = Report(
        lines, fields, versions, first, later, failures, subject, vocabulary.project, tuple(starts)
    )
    for package, number in vocabulary.spelled_versions(report.whole):
        versions.setdefault(package, Version(package, number, Support.STATED))
    return report
