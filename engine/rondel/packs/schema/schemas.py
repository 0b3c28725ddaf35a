"""Reads the JSON Schemas, and checks nodes against them."""

from __future__ import annotations

import json
import re
from functools import cache
from typing import Any

import jsonschema_rs

from rondel.shipped import SCHEMAS
from rondel.source.nodes import Node

Schema = dict[str, Any]
_validators: dict[int, tuple[Schema, jsonschema_rs.Draft202012Validator]] = {}  # holds schemas so id() stays unique


@cache
def _schema_files() -> dict[str, Schema]:
    files = {path.name: json.loads(path.read_text(encoding="utf-8")) for path in SCHEMAS.glob("*.schema.json")}
    for schema in files.values():
        del schema["$schema"]
    references = [(name, part) for name, schema in files.items() for part in _parts(schema) if "$ref" in part]
    # A schema that holds itself keeps its reference, or it would have no end.
    references = [(name, part) for name, part in references if part["$ref"] != "#"]
    # The schemas allow "30%" as text for editors' sake. Our reader has made it a number, unless it was quoted.
    for part in (part for schema in files.values() for part in _parts(schema) if "x-number" in part):
        part["pattern"] = f"(?!.*%){part['pattern']}"
    for name, part in references:
        _inline(name, part, files)
    return files


def _parts(schema: Any) -> list[Schema]:
    children = schema.values() if isinstance(schema, dict) else schema if isinstance(schema, list) else ()
    return [*([schema] if isinstance(schema, dict) else []), *(part for child in children for part in _parts(child))]


def _inline(name: str, part: Schema, files: dict[str, Schema]) -> None:
    """Replaces a reference by its target: following them costs more than all the checks together."""
    if "$ref" not in part:
        return
    file, _, pointer = part.pop("$ref").partition("#")
    target = files[file or name]
    for key in pointer.split("/")[1:]:
        target = target[key]
    _inline(file or name, target, files)
    part.update({key: value for key, value in target.items() if key not in part and not key.startswith("$")})


def load_schema(name: str) -> Schema:
    return _schema_files()[f"{name}.schema.json"]


def is_valid(node: Node, schema: Schema) -> bool:
    if id(schema) not in _validators:
        validator = jsonschema_rs.Draft202012Validator(_untied(schema, "#", {}), keywords={"pattern": _Pattern})
        _validators[id(schema)] = schema, validator
    try:
        return _validators[id(schema)][1].is_valid(node.plain())
    except ValueError:  # a value that Rust cannot hold, such as half of a surrogate pair
        return False


def _untied(part: Any, pointer: str, around: dict[int, str]) -> Any:
    """Returns a copy of a schema in which the cycles made by inlining are replaced by `$ref`."""
    if isinstance(part, list):
        return [_untied(item, f"{pointer}/{index}", around) for index, item in enumerate(part)]
    if not isinstance(part, dict):
        return part
    if id(part) in around:
        return {"$ref": around[id(part)]}
    if not pointer.endswith("/properties"):  # which is no schema, so no reference can stand for it
        around = {**around, id(part): pointer}
    return {key: _untied(child, f"{pointer}/{key}", around) for key, child in part.items() if key != "$defs"}


class _Pattern:
    """Checks `pattern` with Python's `re`. Rust defines whitespace differently, and both validators must agree."""

    def __init__(self, parent_schema: Schema, value: Any, schema_path: list[str | int]) -> None:
        self.pattern = value

    def validate(self, instance: Any) -> None:
        if isinstance(instance, str) and not re.search(self.pattern, instance):
            raise ValueError(self.pattern)
