"""The schemas and the loader agree, on files as an editor's YAML parser reads them."""

import pytest
import yaml
from jsonschema import Draft202012Validator

from bot.disk import PACK
from bot.rules import RulesError
from bot.workshop.schemas import schemas
from tests.authoring import own, pack

VALIDATORS = {kind: Draft202012Validator(schema) for kind, schema in schemas(pack().details).items()}
PATHS = {
    "config": "config.yaml",
    "details": "details.yaml",
    "reading": "reading.yaml",
    "signature": "signatures/local/a.yaml",
}
START = "title: A cause\nwhen: {error: boom}\n"


def is_valid(kind, text):
    return VALIDATORS[kind].is_valid(yaml.load(text, yaml.CSafeLoader))


def loads(kind, text):
    try:
        return not own({PATHS[kind]: text}).problems
    except RulesError:
        return False


def test_the_whole_pack_is_valid():
    for validator in VALIDATORS.values():
        validator.check_schema(validator.schema)
    assert is_valid("details", (PACK / "details.yaml").read_text(encoding="utf-8"))
    assert is_valid("reading", (PACK / "reading.yaml").read_text(encoding="utf-8"))
    assert [
        id for id, rule in pack().signatures.items() if not is_valid("signature", rule.document.text)
    ] == []


@pytest.mark.parametrize(
    ("kind", "text", "is_right"),
    [
        ("config", "# nothing yet", True),
        ("config", "mode: Shadow\ndisable: distributed\nask:\nskip: {labels: 2024}", True),
        ("config", "mode: quiet", False),
        ("config", "mod: shadow", False),
        ("config", "labels: [install]", False),
        ("details", "seed: {ask: your seed, command: heron seed}", True),
        ("details", "seed: {command: heron seed}", False),
        ("details", "cuda: {command: heron env}", True),
        ("signature", START + "must-match: 404\nadvice: [One., {say: Two., when: {os: Linux}}]", True),
        ("signature", START + "must-match: [a, {title: b}]\nmust-not-match: {near: {body: c}, far: d}", True),
        ("reading", "fatal: {pattern: GIVING UP, example: GIVING UP}", True),
        ("reading", "fatal: [{pattern: GIVING UP}]", False),
        ("signature", START, False),
        ("signature", START + "must-match: a\nunless: {eror: b}", False),
        ("signature", START + "must-match: a\nfix: {text: a link}", False),
    ],
)
def test_a_schema_accepts_what_the_loader_does(kind, text, is_right):
    assert (loads(kind, text), is_valid(kind, text)) == (is_right, is_right)
