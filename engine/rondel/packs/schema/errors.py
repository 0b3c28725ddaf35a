"""Finds where a node breaks its schema, and says so in plain words."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators

from rondel.source.diagnostics import EmptyValue
from rondel.source.fixes import did_you_mean
from rondel.source.nodes import Map, Node, describe
from rondel.source.report import Report
from rondel.source.scalars import hint_for
from rondel.source.spelling import suggestion

_TYPE_WORDS = {
    "object": "a mapping (key: value lines)",
    "array": "a list",
    "string": "text",
    "number": "a number",
    "integer": "a whole number",
    "boolean": "true or false",
}
_BOUNDS = {
    "minimum": "at least {}",
    "maximum": "at most {}",
    "exclusiveMinimum": "more than {}",
    "minItems": "a list of at least {}",
    "maxItems": "a list of at most {}",
    "minProperties": "a mapping of at least {}",
    "maxProperties": "a mapping of at most {}",
}
_LARGE = 200  # keys in a mapping
_KEYWORDS: dict[str, Any] = dict(Draft202012Validator.VALIDATORS)


def _values(validator: Any, wanted: Any, instance: Any, schema: dict[str, Any]) -> Iterator[ValidationError]:
    """A large mapping, such as a map's things by position, repeats a few values. Each valid one is checked once."""
    if not (isinstance(instance, dict) and len(instance) > _LARGE and isinstance(wanted, dict)):
        yield from _KEYWORDS["additionalProperties"](validator, wanted, instance, schema)
        return
    sound: set[str] = set()
    for key, value in instance.items():
        if repr(value) not in sound:
            for error in _KEYWORDS["additionalProperties"](validator, wanted, {key: value}, schema):
                yield error
                break
            else:
                sound.update([] if key in schema.get("properties", ()) else [repr(value)])


def _keys(validator: Any, wanted: dict[str, Any], instance: Any, schema: dict[str, Any]) -> Iterator[ValidationError]:
    """Where a pattern is the only rule for keys, those that match it need no validator each."""
    if isinstance(instance, dict) and wanted.keys() & _KEYWORDS.keys() == {"pattern"}:
        instance = {key: None for key in instance if not re.search(wanted["pattern"], key)}
    yield from _KEYWORDS["propertyNames"](validator, wanted, instance, schema)


Validator = validators.extend(Draft202012Validator, {"additionalProperties": _values, "propertyNames": _keys})  # type: ignore[no-untyped-call]


def report_fault(error: ValidationError, node: Node, path: tuple[str | int, ...], report: Report) -> None:
    schema: Any = error.schema
    wanted: Any = error.validator_value
    keyword = str(error.validator)
    if isinstance(node, Map) and "propertyNames" in error.schema_path:
        key = str(error.instance)
        report.error("bad-id", node.key_places[key], f"'{key}' is not {schema['title']}.", _pattern_hint(key, schema))
    elif isinstance(node, Map) and keyword == "additionalProperties":
        for key in node.entries:
            if key not in schema["properties"]:
                hint = _key_hint(key) or suggestion(key, schema["properties"])
                report.error("unknown-key", node.key_places[key], f"Unknown key '{key}'.", hint)
    elif isinstance(node, Map) and keyword == "required":
        for key in wanted:
            if key not in node:
                report.error(
                    "missing-key", node.place, f"'{key}' is missing.", schema["properties"][key]["description"]
                )
    elif keyword == "type":
        types = [wanted] if isinstance(wanted, str) else wanted
        expected = schema.get("x-expected") or " or ".join(_TYPE_WORDS[name] for name in types)
        hint = hint_for(node, types[0]) or schema.get("description", "")
        facts = EmptyValue() if node.plain() is None else None
        report.error("wrong-type", node.place, f"Expected {expected}, not {describe(node)}.", hint, facts=facts)
    elif keyword == "enum":
        message = f"{describe(node)} is not a choice for '{path[-1] if path else 'this'}'."
        report.error("bad-value", node.place, message, suggestion(str(node.plain()), map(str, wanted)))
    elif keyword == "pattern":
        message = f"{describe(node)} is not {schema['title']}."
        hint = hint_for(node, "number") if schema.get("x-number") else _pattern_hint(str(error.instance), schema)
        report.error("bad-value", node.place, message, hint)
    elif keyword == "dependentRequired":
        report.error(
            "missing-key", node.place, f"{' and '.join(map(repr, wanted))} go together.", "Give both or neither."
        )
    else:
        expected = _BOUNDS.get(keyword, "something else").format(wanted)
        report.error(
            "bad-value", node.place, f"Expected {expected}, not {describe(node)}.", schema.get("description", "")
        )


def _key_hint(key: str) -> str:
    if key == "<<":
        return "To take over another entry's keys, write extends: ID."
    return "Dotted paths work only under 'patch:'. Here, indent each key under the one before." if "." in key else ""


def _pattern_hint(text: str, schema: dict[str, Any]) -> str:
    tidied = re.sub(r"\W+", "_", text.strip().lower())
    if re.search(schema["pattern"], tidied):
        return did_you_mean(text, tidied)
    return f"Write one such as {schema['examples'][0]}."
