"""Parses a repository's issue forms and Markdown templates into the items that they ask for.

https://docs.github.com/communities/using-templates-to-encourage-useful-issues-and-pull-requests
"""

import re
from collections.abc import Iterable, Iterator
from typing import Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, TypeAdapter

from bot.report.layout import bare
from bot.rules.documents import Document, parse
from bot.rules.problems import Problem, RulesError
from bot.rules.schema import Many, Words

FORMS_FOLDER = ".github/ISSUE_TEMPLATE"
MOST_FORMS = 30  # any more are not read

_FRONT_MATTER = re.compile(r"\s*---[ \t]*\n.*?\n(?=---[ \t]*$)", re.DOTALL | re.MULTILINE)
_HEADING = re.compile(r"#{1,6} +(.+)|(?:\*\*|__)([^*_]+)(?:\*\*|__):?")
# A question in a list, such as `- OS: [e.g. Linux]`. A hint in brackets may hold a colon of its own.
_QUESTION = re.compile(
    r"(?:[-*+]|\d+[.)]) +(?!\[.\])((?:\([^()]*+\)|[^:：(])++)[:：][*_ ]*+((?:[(\[<]|e\.g).*)?"
)


class FormItem(NamedTuple):
    """Something that a form asks the reporter to write or choose."""

    label: str
    description: str = ""  # in Markdown


class IssueForm(NamedTuple):
    path: str
    name: str
    about: str  # its description, and the labels and the type that it gives an issue
    items: tuple[FormItem, ...]
    headings: frozenset[str]  # every label that it leaves in a post, as `bare` returns it
    own_text: frozenset[str]  # every other line that it leaves there, likewise


class _Model(BaseModel):
    model_config = ConfigDict(defer_build=True)  # most commands read no form


class _Checkbox(_Model):
    label: Words
    required: bool = False


class _Attributes(_Model):
    label: str = ""
    description: str = ""
    value: str = ""
    options: Many[_Checkbox | str] = ()


class _Element(_Model):
    type: Literal["markdown", "textarea", "input", "dropdown", "checkboxes", "upload"]
    id: str = ""
    attributes: _Attributes


class _Header(_Model):
    """Unknown keys are let through, since GitHub adds new ones."""

    name: Words
    labels: Many[str] = ()
    type: str = ""


class _Form(_Header):
    description: Words
    body: list[_Element]


class _Template(_Header):
    about: Words


_FORM, _TEMPLATE = TypeAdapter(_Form), TypeAdapter(_Template)


def forms_among(names: Iterable[str]) -> list[str]:
    """Returns those of the files in `FORMS_FOLDER` that are read."""
    return sorted(it for it in names if it.lower().endswith((".yml", ".yaml", ".md")))[:MOST_FORMS]


def is_form(path: str) -> bool:
    """The folder's config.yml only sets up GitHub's template chooser."""
    folder, _, name = path.rpartition("/")
    return folder == FORMS_FOLDER and name.lower() not in ("config.yml", "config.yaml")


def parse_form(path: str, text: str) -> IssueForm:
    """Raises `RulesError` for a file that GitHub would not offer to reporters."""
    text = text.replace("\r\n", "\n")
    return _parse_template(path, text) if path.lower().endswith(".md") else _parse_yaml(path, text)


def _parse_yaml(path: str, text: str) -> IssueForm:
    document = parse(path, text, allows_comments=True)
    form = document.validate(_FORM)
    if problem := next(_faults(form, document), None):
        raise RulesError(problem)
    items, headings, own_text = [], [], ["_No response_"]
    for element in (it for it in form.body if it.type != "markdown"):
        given = element.attributes
        headings.append(given.label)
        own_text += given.value.splitlines()
        own_text += (it.label for it in given.options if isinstance(it, _Checkbox) and it.required)
        if element.type != "checkboxes":
            items.append(FormItem(given.label.strip(), given.description.strip()))
    about = " ".join((form.description, form.type, *form.labels))
    return IssueForm(path, form.name, about, tuple(items), _bare_lines(headings), _bare_lines(own_text))


def _faults(form: _Form, document: Document) -> Iterator[Problem]:
    if all(element.type == "markdown" for element in form.body):
        yield document.problem(("body",), "`body` has no field to fill in")
    needs = {"markdown": ["value"], "dropdown": ["label", "options"], "checkboxes": ["options"]}
    seen = set()
    for index, element in enumerate(form.body):
        for key in needs.get(element.type, ["label"]):
            if not getattr(element.attributes, key):
                yield document.problem(("body", index), f"`{key}` is required")
        key, name = ("id", element.id) if element.id else ("label", element.attributes.label)
        if name and (key, name) in seen:
            yield document.problem(("body", index), f"two fields have the {key} `{name[:100]}`")
        seen.add((key, name))


def _parse_template(path: str, text: str) -> IssueForm:
    if not (front := _FRONT_MATTER.match(text)):
        raise RulesError(Problem(path, 1, "it must start with `name` and `about` between `---` lines"))
    header = parse(path, front[0], allows_comments=True).validate(_TEMPLATE)
    lines = text[front.end() :].splitlines()[1:]
    parts = _parts(lines)
    # A heading over a list of questions asks for nothing itself.
    items = tuple(
        FormItem(part.label, re.sub("<!--|-->", "", "\n".join(part.lines)).strip())
        for part, after in zip(parts, [*parts[1:], None], strict=False)
        if not (part.is_heading and after and not after.is_heading)
    )
    headings = _bare_lines(part.label for part in parts)
    about = " ".join((header.about, header.type, *header.labels))
    return IssueForm(path, header.name, about, items, headings, _bare_lines(lines) - headings)


class _Part(NamedTuple):
    label: str
    is_heading: bool
    lines: list[str]


def _parts(lines: list[str]) -> list[_Part]:
    """Splits a template at each heading or question that is outside a code block and a comment."""
    parts: list[_Part] = []
    is_fenced = is_comment = False
    for line in lines:
        text = "" if is_fenced or is_comment else line.partition("<!--")[0].strip()
        if heading := _HEADING.fullmatch(text):
            parts.append(_Part((heading[1] or heading[2]).strip(" :：#"), True, []))
        elif question := _QUESTION.fullmatch(text):
            parts.append(_Part(question[1].strip(), False, [question[2] or ""]))
        elif parts:
            parts[-1].lines.append(line)
        is_fenced ^= line.count("```") == 1
        if "<!--" in line or "-->" in line:
            is_comment = line.rfind("<!--") > line.rfind("-->")
    return parts


def _bare_lines(lines: Iterable[str]) -> frozenset[str]:
    return frozenset(map(bare, lines)) - {""}
