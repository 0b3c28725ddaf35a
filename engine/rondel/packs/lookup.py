"""Finds the value at a dotted path."""

from __future__ import annotations

from rondel.errors import RondelError
from rondel.packs.patching.selectors import is_selector, tags_of
from rondel.packs.qualifying import Qualifier
from rondel.packs.tree import Tree
from rondel.source.nodes import KeyPath, Map, Node
from rondel.source.report import Report
from rondel.source.spans import outside_packs
from rondel.source.spelling import suggestion


def split_path(path: str) -> KeyPath:
    return tuple(filter(None, path.strip().split(".")))


def keys_in(tree: Tree, path: str) -> KeyPath:
    """Splits a path into the keys that the tree has for it. Raises RondelError if an id needs its pack."""
    report = Report()
    keys = Qualifier(tree.names, report).path(split_path(path), outside_packs(path))
    for fault in report.diagnostics:
        raise RondelError(f"{path}: {fault.message} {fault.hint}")
    return keys


def look_up(tree: Tree, path: str) -> Node:
    """Returns the value at `path` or, if the path has a selector, a mapping from each matched path to its value."""
    found = find_all(tree, path)
    if any(map(is_selector, split_path(path))):
        return Map(tree.root.place, {".".join(keys): node for keys, node in found.items()})
    return next(iter(found.values()))


def find_all(tree: Tree, path: str) -> dict[KeyPath, Node]:
    """Returns every value that `path` matches, by full path. Raises RondelError if there is none."""
    found: dict[KeyPath, Node] = {(): tree.root}
    for key in keys_in(tree, path):
        answers = [
            ((*above, name), child, _names(above, name, node) if key.startswith("#") else [name])
            for above, node in found.items()
            if isinstance(node, Map)
            for name, child in node.entries.items()
        ]
        found = {keys: child for keys, child, names in answers if key == "*" or key in names}
        if not found:
            known = dict.fromkeys(name for _, _, names in answers for name in names)
            raise RondelError(f"The rules have no {path}: '{key}' is not there. {suggestion(key, known)}".strip())
    return found


def _names(above: KeyPath, name: str, entries: Map) -> list[str]:
    """Returns the `#tag` selectors that match an entry of a section, or just `name` for any other key."""
    if len(above) != 1:
        return [name]
    chain = [name]
    while (parent := entries.map(chain[-1]).text("extends")) and parent not in chain:
        chain.append(parent)
    return [f"#{tag}" for tag in tags_of(above[0], name, entries.entries[name], chain[1:])]
