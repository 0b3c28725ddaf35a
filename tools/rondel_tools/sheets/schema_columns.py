"""Columns for the keys of a section's entries, taken from its schema, so that a new key needs no code here."""

from __future__ import annotations

from collections.abc import Iterator

from rondel.packs.qualifying import named_under
from rondel.packs.schema.schemas import Schema
from rondel.packs.sections import sections
from rondel.rules.metrics import ACTIONS, WIN_RATE
from rondel.rules.scenarios import RANDOM
from rondel_tools.sheets.model import Column, Kind

_PREDEFINED = {"bot": (RANDOM,), "metric": (WIN_RATE, ACTIONS)}


def schema_columns(section: str) -> dict[str, Column]:
    """Returns a column for each key that holds a value or a list. One in a mapping is headed `outer.inner`."""
    return {column.key: column for column in _columns(section, sections()[section]["additionalProperties"], ())}


def _columns(section: str, schema: Schema, above: tuple[str, ...]) -> Iterator[Column]:
    for key, part in schema["properties"].items():
        below, types = (*above, key), _types(part)
        if types == {"object"}:
            yield from _columns(section, part, below) if "properties" in part else ()
            continue
        many = "array" in types
        one = part.get("items", {}) if many else part
        if _types(one) in ({"object"}, {"array"}):
            continue
        kind = _kind(one)
        namespace = (named_under((section, "", key)) or key) if kind == "word" and "enum" not in one else ""
        options = (*map(str, one.get("enum", ())), *_PREDEFINED.get(namespace, ()))
        note, nests = part["description"], many and "array" in _types(one)
        yield Column(".".join(below), kind, below, many, "", note, namespace, options, nests, since=2)


def _types(schema: Schema) -> set[str]:
    written = schema.get("type", [])
    return {written} if isinstance(written, str) else set(written)


def _kind(schema: Schema) -> Kind:
    types = _types(schema) - {"object"}
    if "x-number" in schema or types in ({"number"}, {"integer"}):
        return "number"
    if types == {"boolean"}:
        return "flag"
    if "enum" in schema or "pattern" in schema:
        return "word"
    return "setting" if "boolean" in types and schema.get("x-expected") != "a script" else "text"
