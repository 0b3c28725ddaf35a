"""The quick schema check must agree with the one that words the faults."""

import json

import pytest
from jsonschema import Draft202012Validator

from rondel.packs.schema.schemas import is_valid, load_schema
from rondel.packs.sections import sections
from rondel.source.report import Report
from rondel.source.spans import Source
from rondel.source.yaml_reader import read_yaml

ODD_VALUES = [None, True, 0, 1, -1, 0.5, 1e30, "", "a", "a\n", "\x1c", "\x85", "é", "5%", "1..2", [], [1], ["a"], {}]


def node_of(value):
    return read_yaml(Source("", "file", json.dumps({"value": value})), Report()).entries["value"]


@pytest.mark.parametrize("section", sections())
def test_both_passes_agree_on_odd_values_and_keys(section):
    schema = sections()[section]
    entry = schema if "properties" in schema else schema["additionalProperties"]
    values = [*ODD_VALUES, *({key: "a"} for key in ODD_VALUES if isinstance(key, str))]
    nodes = [node_of(value) for value in values]
    for part in (entry, *entry.get("properties", {}).values()):
        thorough = Draft202012Validator(part)
        assert [is_valid(node, part) for node in nodes] == [thorough.is_valid(node.plain()) for node in nodes]


def test_a_schema_that_holds_itself_is_followed_to_any_depth():
    schema = load_schema("map")["properties"]["goal"]
    sound, faulty = {"all": [{"gold": 1}]}, {"all": [{"gold": "much"}]}
    for _ in range(5):
        sound, faulty = {"any": [sound]}, {"any": [faulty]}
    assert is_valid(node_of(sound), schema)
    assert not is_valid(node_of(faulty), schema)
