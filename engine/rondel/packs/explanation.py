"""Answers how a value came to be what it is."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from rondel.errors import RondelError
from rondel.packs.content import Content
from rondel.packs.lookup import find_all, keys_in
from rondel.packs.patching.definitions import Definitions
from rondel.packs.patching.history import Write, writes_to
from rondel.packs.patching.merge import operator_of
from rondel.packs.patching.switches import switched_on
from rondel.packs.tree import Tree
from rondel.source.nodes import KeyPath, Map, Node, descend
from rondel.source.spans import Place


class ExplainedWrite(NamedTuple):
    place: Place
    path: str  # the one asked for, or one below it
    operator: str
    operand: Node
    value: Node | None  # at that path, after this step
    ancestor: str | None  # the entry that it was written to, if the value is inherited
    mode: str | None
    setting: str | None  # the one whose patch it is


class Explanation(NamedTuple):
    path: str
    value: Node | None  # None if a patch removed it
    steps: list[ExplainedWrite]


def explain(content: Content, tree: Tree, path: str) -> list[Explanation]:
    """Returns an explanation for each value that the path selects, or for each entry if it names a section."""
    definitions, of_mods = tree.definitions, content.definitions
    keys = keys_in(tree, path)
    try:
        found = find_all(tree, ".".join((*keys, "*", "*")[: max(2, len(keys))]))
    except RondelError:
        steps = list(_steps(definitions, of_mods, tree.mode, keys)) if keys[1:] else []
        if not any(step.value for step in steps):
            raise
        return [Explanation(".".join(keys), None, steps)]
    return [
        Explanation(".".join(keys), value, list(_steps(definitions, of_mods, tree.mode, keys)))
        for keys, value in found.items()
    ]


def _steps(definitions: Definitions, of_mods: Definitions, mode: str | None, keys: KeyPath) -> Iterator[ExplainedWrite]:
    section, name, below = keys[0], keys[1], keys[2:]
    switches = switched_on(definitions)
    for write in writes_to(definitions, section, name):
        if write.touches(below):
            deepest = max(below, write.path, key=len)
            operand = write.node
            if isinstance(operand, Map) and operator_of(operand):
                operand = operand.entries[write.operator]
            setting = next((id_ for id_, patch in switches.items() if _has_key_at(patch, write.layer.place)), None)
            yield ExplainedWrite(
                write.place,
                ".".join((section, name, *deepest)),
                write.operator,
                operand,
                descend(write.after, deepest),
                None if write.owner == name else write.owner,
                mode if _is_of_the_mode(write, section, of_mods) and not setting else None,
                setting,
            )


def _has_key_at(patch: Map, place: Place) -> bool:
    return place in patch.key_places.values() or any(_has_key_at(inner, place) for _, inner in patch.maps())


def _is_of_the_mode(write: Write, section: str, of_mods: Definitions) -> bool:
    earlier = of_mods.ever_defined(section).get(write.owner)
    is_later = earlier is None or (write.is_patch and write.layer not in earlier.layers)
    return is_later and write.pack != write.place.source.file  # a --set is its own pack and file
