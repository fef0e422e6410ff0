"""JSON Schemas for editors, made from the models that the loader uses.

The loader is more lenient than its models show: it reads every scalar as text, takes one value for a list,
and ignores the case of a keyword. The schemas allow the same, so that an editor marks only real mistakes.
"""

from collections.abc import Iterable
from typing import Any

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema

from bot.rules.schema import Command, Detail, Example, Paragraph, Reading, Route, Settings, Signature, Topic

_TEXT = ["string", "number", "boolean"]
_WRITTEN_AS_TEXT_TOO = (Command, Example, Paragraph, Route)


def schemas(built_in_details: Iterable[str]) -> dict[str, JsonSchemaValue]:
    """Returns a schema for each kind of file: `config`, `details`, `reading`, `signature` and `topic`."""
    details = _schema(dict[str, Detail], may_be_empty=True)
    addition = details["additionalProperties"]
    details["properties"] = dict.fromkeys(built_in_details, addition)
    details["additionalProperties"] = {"allOf": [addition], "required": ["ask"]}
    by_patterns, by_a_model = {"required": ["when", "must-match"]}, {"required": ["applies-to", "advice"]}
    return {
        "config": _schema(Settings, may_be_empty=True),
        "details": details,
        "reading": _schema(Reading, may_be_empty=True),
        "signature": _schema(Signature) | {"anyOf": [by_patterns, by_a_model]},
        "topic": _schema(Topic),
    }


def _schema(model: Any, *, may_be_empty: bool = False) -> JsonSchemaValue:
    schema = TypeAdapter(model).json_schema(schema_generator=_Lenient)
    kinds = ["object", "null"] if may_be_empty else "object"
    return {"$schema": _Lenient.schema_dialect, **schema, "type": kinds}


def _one_or_many(item: JsonSchemaValue) -> list[JsonSchemaValue]:
    return [item, {"type": "array", "items": item}]


class _Lenient(GenerateJsonSchema):
    def str_schema(self, schema: core_schema.StringSchema) -> JsonSchemaValue:
        return {**super().str_schema(schema), "type": _TEXT}

    def literal_schema(self, schema: core_schema.LiteralSchema) -> JsonSchemaValue:
        words = ("".join(f"[{letter}{letter.upper()}]" for letter in word) for word in schema["expected"])
        in_any_case = {"type": "string", "pattern": f"^({'|'.join(words)})$"}
        return {"anyOf": [{"enum": schema["expected"]}, in_any_case]}

    def tuple_schema(self, schema: core_schema.TupleSchema) -> JsonSchemaValue:
        return {"anyOf": [*_one_or_many(self.generate_inner(schema["items_schema"][0])), {"type": "null"}]}

    def dict_schema(self, schema: core_schema.DictSchema) -> JsonSchemaValue:
        values = self.generate_inner(schema["values_schema"])
        named = {"type": "object", "additionalProperties": values}
        is_examples = str(values.get("$ref")).count(Example.__name__)
        return {"anyOf": [*_one_or_many(values), named, {"type": "null"}]} if is_examples else named

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        model = super().model_schema(schema)
        return {**model, "type": ["object", *_TEXT]} if schema["cls"] in _WRITTEN_AS_TEXT_TOO else model

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False
