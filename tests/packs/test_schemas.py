import json

import pytest
from jsonschema import Draft202012Validator

from support import ROOT

every_schema = pytest.mark.parametrize("path", sorted((ROOT / "schemas").glob("*.json")), ids=lambda path: path.name)


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def parts(schema, where=""):
    """Every subschema, with a pointer to it."""
    yield where, schema
    for key in ("properties", "$defs"):
        for name, part in schema.get(key, {}).items():
            yield from parts(part, f"{where}/{key}/{name}")
    for index, case in enumerate(schema.get("allOf", [])):
        yield from parts(case.get("then", case), f"{where}/allOf/{index}")
    for key in ("items", "additionalProperties"):
        if isinstance(schema.get(key), dict):
            yield from parts(schema[key], f"{where}/{key}")


@every_schema
def test_a_schema_is_valid_json_schema(path):
    validator = Draft202012Validator(Draft202012Validator.META_SCHEMA)
    assert [error.message for error in validator.iter_errors(read(path))] == []


@every_schema
def test_a_schema_is_closed_to_unknown_keys(path):
    """A mapping whose keys depend on its type is closed by each case of its `allOf`."""
    mappings = [(where, part) for where, part in parts(read(path)) if "properties" in part and "allOf" not in part]
    assert [where for where, part in mappings if part.get("additionalProperties", True) is True] == []


@every_schema
def test_a_schema_describes_itself_and_every_field(path):
    fields = [(where, part) for where, part in parts(read(path)) if where.split("/")[-2:-1] in ([], ["properties"])]
    assert [where for where, part in fields if not part.get("description")] == []
