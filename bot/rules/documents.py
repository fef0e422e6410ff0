"""YAML as maintainers mean it: every scalar is a string, and every mistake has a line."""

import re
from dataclasses import dataclass
from difflib import get_close_matches
from functools import cache, reduce
from operator import getitem
from typing import Any, TypeVar

import yaml
from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from bot.rules.problems import Problem, RulesError, unknown
from bot.rules.syntax import QUOTE_IT, explain_syntax

T = TypeVar("T")
Path = tuple[str | int, ...]

_DEEPEST = 20
_MOST_VALUES = 4000
_MOST_PROBLEMS = 20
_ADDS_UP = ("disable",)  # the Signatures page offers one such line for each signature
_CUT_BY_COMMENT = re.compile(r" +#[^\s#]")


@dataclass(frozen=True)
class Document:
    file: str
    text: str
    data: Any
    lines: dict[Path, int]

    def problem(self, path: Path, message: str) -> Problem:
        """A problem at the deepest part of the path that the file has."""
        reached: Path = ()
        for step in path:
            reached = (*reached, step) if (*reached, step) in self.lines else reached
        return Problem(self.file, self.lines.get(reached, 1), message)

    def problem_with(self, text: str, message: str) -> Problem:
        """A problem at the first value that is this text."""
        paths = (path for path in self.lines if str(reduce(getitem, path, self.data)).strip() == text)
        return self.problem(next(paths, ()), message)

    def validate(self, schema: TypeAdapter[T], *, is_trusted: bool = False) -> T:
        try:
            return schema.validate_python(self.data, context={"is_trusted": is_trusted, "document": self})
        except ValidationError as invalid:
            errors = _without_echoes(invalid.errors()[:_MOST_PROBLEMS])
            problems = (self.problem(error["loc"], _explain(error, schema)) for error in errors)
            raise RulesError(*dict.fromkeys(problems)) from None


def parse(file: str, text: str, *, is_trusted: bool = False, allows_comments: bool = False) -> Document:
    """Unless `allows_comments` is set, a value that ` #1` cuts short is taken for a mistake."""
    try:
        if not is_trusted:
            _refuse_hazards(file, text, allows_comments)
        root = yaml.compose(text, yaml.CBaseLoader)
    except yaml.MarkedYAMLError as error:
        raise RulesError(Problem(file, *explain_syntax(text, error))) from None
    except yaml.reader.ReaderError as error:
        line = text.encode().count(b"\n", 0, error.position) + 1
        raise RulesError(Problem(file, line, f"not valid YAML: {error.reason}")) from None
    lines: dict[Path, int] = {}
    return Document(file, text, (_plain(file, root, (), lines) if root else None) or {}, lines)


def _refuse_hazards(file: str, text: str, allows_comments: bool) -> None:
    """A few hundred bytes of aliases can expand without end, and deep nesting overflows the stack."""
    depth = 0
    for count, event in enumerate(yaml.parse(text, yaml.CBaseLoader)):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        start, end = event.start_mark, event.end_mark
        assert start and end
        if isinstance(event, yaml.AliasEvent) or getattr(event, "tag", None):
            message = f"YAML aliases and tags are not supported ({QUOTE_IT})"
        elif count > _MOST_VALUES:
            message = f"holds more than the limit of {_MOST_VALUES:,} keys and values"
        elif depth > _DEEPEST:
            message = f"nested more than {_DEEPEST} levels deep, which is the limit"
        elif (
            not allows_comments
            and isinstance(event, yaml.ScalarEvent)
            and not event.style
            and _CUT_BY_COMMENT.match(text, end.index)
        ):
            message = "YAML drops the rest of the line from ` #`; put the text in single quotes"
        else:
            continue
        raise RulesError(Problem(file, start.line + 1, message))


def _plain(file: str, node: yaml.Node, path: Path, lines: dict[Path, int]) -> Any:
    lines.setdefault(path, node.start_mark.line + 1)
    if isinstance(node, yaml.ScalarNode):
        return node.value
    if isinstance(node, yaml.SequenceNode):
        return [_plain(file, item, (*path, index), lines) for index, item in enumerate(node.value)]
    mapping: dict[str, Any] = {}
    for key, value in node.value:
        line = key.start_mark.line + 1
        if not isinstance(key, yaml.ScalarNode):
            raise RulesError(Problem(file, line, f"a key must be text ({QUOTE_IT})"))
        lines.setdefault(inner := (*path, key.value), line)
        given = _plain(file, value, inner, lines)
        earlier = mapping.setdefault(key.value, given)
        if inner == _ADDS_UP and earlier != given:
            mapping[key.value] = [*_listed(earlier), *_listed(given)]
        elif earlier != given:
            raise RulesError(Problem(file, line, f"`{key.value}` is given twice"))
    return mapping


def _listed(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value] if value else []


def _without_echoes(errors: list[ErrorDetails]) -> list[ErrorDetails]:
    """A misspelt key is one mistake, though it also leaves the right key missing."""
    unknown_keys = [error["loc"] for error in errors if error["type"] == "extra_forbidden"]

    def is_misspelt(path: Path) -> bool:
        beside = [str(other[-1]).lower() for other in unknown_keys if other[:-1] == path[:-1]]
        return bool(get_close_matches(str(path[-1]), beside))

    return [error for error in errors if not (error["type"] == "missing" and is_misspelt(error["loc"]))]


def _explain(error: ErrorDetails, schema: TypeAdapter[Any]) -> str:
    key = next((step for step in reversed(error["loc"]) if isinstance(step, str)), "the file")
    match error["type"]:
        case "missing":
            return f"`{key}` is required"
        case "extra_forbidden" if key in _keys(schema):
            return f"`{key}` doesn't belong here; check its indentation"
        case "extra_forbidden":
            hint = f" ({QUOTE_IT})" if " " in key or error["input"] == "" else ""
            return unknown("key", key, _keys(schema)) + hint
        case "string_type":
            return f"`{key}` must be text ({QUOTE_IT})"
        case "model_type" | "dict_type":
            return f"expected `key: value` in {key}"
        case "too_short" | "string_too_short":
            return f"`{key}` is empty"
    key = "advice" if key == "say" and error["type"] == "value_error" else key
    return f"{key}: {error['msg'].removeprefix('Value error, ')}"


@cache
def _keys(schema: TypeAdapter[Any]) -> set[str]:
    root = schema.json_schema()
    return {key for model in (root, *root.get("$defs", {}).values()) for key in model.get("properties", ())}
