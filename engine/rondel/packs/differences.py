"""Compares two trees of rules, value by value."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal, NamedTuple

from rondel.source.nodes import KeyPath, Map, Node, Scalar, Seq


class Difference(NamedTuple):
    change: Literal["added", "removed", "changed", "reordered"]
    path: KeyPath
    old: Node | None  # for "reordered", these are lists of the keys
    new: Node | None


def differences(old: Node | None, new: Node | None, path: KeyPath = ()) -> Iterator[Difference]:
    """An entry or mapping that is new or gone counts as one difference."""
    if len(path) == 1 and (section := old or new):  # an absent section is an empty one
        old, new = old or Map(section.place), new or Map(section.place)
    if old is None or new is None:
        yield Difference("added" if old is None else "removed", path, old, new)
    elif isinstance(old, Map) and isinstance(new, Map):
        for key in {**old.entries, **new.entries}:
            yield from differences(old.entries.get(key), new.entries.get(key), (*path, key))
        if path and _is_reordered(list(old.entries), list(new.entries)):
            yield Difference("reordered", path, _keys(old), _keys(new))
    elif old.plain() != new.plain() or isinstance(old.plain(), bool) != isinstance(new.plain(), bool):
        yield Difference("changed", path, old, new)


def _is_reordered(old: list[str], new: list[str]) -> bool:
    kept = set(old) & set(new)
    return [key for key in old if key in kept] != [key for key in new if key in kept]


def _keys(node: Map) -> Seq:
    return Seq(node.place, [Scalar(node.place, key, key) for key in node.entries])
