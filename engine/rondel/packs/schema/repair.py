"""Drops the parts of a node that break its schema, so that later checks can go on."""

from __future__ import annotations

from itertools import islice
from typing import TYPE_CHECKING, Any

from rondel import limits
from rondel.packs.schema.schemas import Schema, is_valid
from rondel.source.nodes import Map, Node, Seq
from rondel.source.report import Report
from rondel.source.spelling import nearest

if TYPE_CHECKING:
    from jsonschema import ValidationError

_Path = tuple[str | int, ...]
_ABSENCES = ("required", "dependentRequired", "minItems", "minProperties")
_MOST_MENDS = 20  # each costs a check of the whole node


def conform(node: Node, schema: Schema, report: Report) -> Node | None:
    """The node without its faulty parts, each reported; None if too little is left of it."""
    if is_valid(node, schema):
        return node
    from rondel.packs.schema.errors import Validator, report_fault  # slow to import and to run, so valid packs skip it

    validator = Validator(schema)
    mended: Node | None = node
    emptied: set[_Path] = set()
    while mended is not None and (errors := list(islice(validator.iter_errors(mended.plain()), limits.ERRORS + 1))):
        if len(errors) > _MOST_MENDS:
            for error in errors:
                report_fault(error, _at(mended, tuple(error.path)), tuple(error.path), report)
            return None
        # One mend at a time, unknown keys first: a misspelt key also shows as a missing one.
        error = min(errors, key=lambda error: (error.validator != "additionalProperties", -len(error.path)))
        path = tuple(error.path)
        faulty = _at(mended, path)
        if not (error.validator in _ABSENCES and path in emptied):
            report_fault(error, faulty, path, report)
        replacement = _mend(error, faulty)
        emptied.add(path if replacement is not None else path[:-1])
        mended = _replace(mended, path, replacement)
    return mended


def _mend(error: ValidationError, faulty: Node) -> Node | None:
    schema: Any = error.schema
    if not isinstance(faulty, Map):
        return None
    if "propertyNames" in error.schema_path:
        return faulty.without(str(error.instance))
    if error.validator != "additionalProperties":
        return None
    mended = Map(faulty.place)
    for key, child in faulty.entries.items():
        known = schema["properties"]
        meant = key if key in known else nearest(key, known, 0.7)
        if meant == key or (meant and meant not in faulty):
            mended.put(meant, child, faulty.key_places[key])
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
