"""Reports where a node breaks its JSON Schema, and mends it so that later checks can go on."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import islice
from typing import Any

from jsonschema import Draft202012Validator, ValidationError, validators

from rondel import limits
from rondel.packs.schema.errors import report_fault
from rondel.source.diagnostics import Report, nearest
from rondel.source.nodes import Map, Node, Seq, words_in

_Path = tuple[str | int, ...]
_ABSENCES = ("required", "dependentRequired", "minItems", "minProperties")
_MOST_MENDS = 20  # each costs a check of the whole node
_LARGE = 200  # keys in a mapping
_KEYWORDS: dict[str, Any] = dict(Draft202012Validator.VALIDATORS)


def _values(validator: Any, wanted: Any, instance: Any, schema: dict[str, Any]) -> Iterator[ValidationError]:
    """A large mapping, such as a map's things by position, repeats a few values. Each sound one is checked once."""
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


_Validator = validators.extend(Draft202012Validator, {"additionalProperties": _values, "propertyNames": _keys})  # type: ignore[no-untyped-call]


def without_faults(node: Node, schema: dict[str, Any], report: Report) -> Node | None:
    """The node without its faulty parts, each reported; None if too little is left of it."""
    validator = _Validator(schema)
    mended: Node | None = node
    emptied: set[_Path] = set()
    while mended is not None and (errors := list(islice(validator.iter_errors(mended.plain()), limits.ERRORS + 1))):
        if len(errors) > _MOST_MENDS:
            for error in errors:
                report_fault(error, _at(mended, tuple(error.path)), tuple(error.path), report)
            report.excuse(words_in(mended))
            return None
        # One mend at a time, unknown keys first: a misspelt key also shows as a missing one.
        error = min(errors, key=lambda error: (error.validator != "additionalProperties", -len(error.path)))
        path = tuple(error.path)
        faulty = _at(mended, path)
        if not (error.validator in _ABSENCES and path in emptied):
            report_fault(error, faulty, path, report)
        replacement = _mend(error, faulty, report)
        if replacement is None:
            report.excuse(map(str, path[-1:]))
        emptied.add(path if replacement is not None else path[:-1])
        mended = _replace(mended, path, replacement)
    return mended


def _mend(error: ValidationError, faulty: Node, report: Report) -> Node | None:
    schema: Any = error.schema
    if not isinstance(faulty, Map):
        report.excuse(words_in(faulty))
        return None
    if "propertyNames" in error.schema_path:
        report.excuse([str(error.instance)])
        return faulty.without(str(error.instance))
    if error.validator != "additionalProperties":
        report.excuse(words_in(faulty))
        return None
    mended = Map(faulty.place)
    for key, child in faulty.entries.items():
        known = schema["properties"]
        meant = key if key in known else nearest(key, known, 0.7)
        if meant == key or (meant and meant not in faulty):
            mended.put(meant, child, faulty.key_places[key])
        else:
            report.excuse([key, nearest(key, known) or key, *words_in(child)])
    return mended


def _at(node: Node, path: _Path) -> Node:
    for step in path:
        node = (
            node.items[int(step)]
            if isinstance(node, Seq)
            else node.entries[str(step)]
            if isinstance(node, Map)
            else node
        )
    return node


def _replace(node: Node, path: _Path, replacement: Node | None) -> Node | None:
    if not path:
        return replacement
    child = _replace(_at(node, path[:1]), path[1:], replacement)
    if isinstance(node, Seq):
        index = int(path[0])
        return Seq(node.place, [*node.items[:index], *([child] if child else []), *node.items[index + 1 :]])
    assert isinstance(node, Map)
    if child is None:
        return node.without(str(path[0]))
    return Map(node.place, {**node.entries, str(path[0]): child}, node.key_places)
