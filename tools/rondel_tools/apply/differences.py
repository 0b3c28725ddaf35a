"""Compares two resolved trees, value by value."""

from __future__ import annotations

from collections.abc import Iterator

from rondel.source.nodes import Map, Node, Scalar, Seq
from rondel_tools.apply.editor import Keys

_UNORDERED = ("stats", "loot", "points", "entries", "patch")


def differences(old: Node | None, new: Node | None, path: Keys = ()) -> Iterator[tuple[Keys, Node | None]]:
    """Each path at which they differ, with the value that `new` has there. A new section counts entry by entry."""
    if len(path) == 1 and (section := old or new):
        old, new = old or Map(section.place), new or Map(section.place)
    if isinstance(old, Map) and isinstance(new, Map) and not _is_patch_line(path):
        for key in {**old.entries, **new.entries}:
            yield from differences(old.entries.get(key), new.entries.get(key), (*path, key))
    elif not _same(old, new):
        yield path, new


def reordered(old: Node, new: Node, path: Keys = ()) -> Iterator[Keys]:
    """For trees of equal values: the mappings, such as steps and effects, whose order matters and differs."""
    if isinstance(old, Map) and isinstance(new, Map):
        if len(path) > 2 and path[-1] not in _UNORDERED and list(old.entries) != list(new.entries):
            yield path
        for key in old.entries.keys() & new.entries.keys():
            yield from reordered(old.entries[key], new.entries[key], (*path, key))


def _is_patch_line(path: Keys) -> bool:
    """Whether the path is one line of a mode's patch, which is compared as a single value."""
    return len(path) == 4 and path[2] == "patch"


def _same(old: Node | None, new: Node | None) -> bool:
    if isinstance(old, Scalar) and isinstance(new, Scalar):
        return old.value == new.value and isinstance(old.value, bool) == isinstance(new.value, bool)
    if isinstance(old, Seq) and isinstance(new, Seq):
        return len(old.items) == len(new.items) and all(map(_same, old.items, new.items))
    return isinstance(old, Map) and isinstance(new, Map) and old.plain() == new.plain()
