"""Finds the value at a dotted path."""

from __future__ import annotations

from rondel.diagnostics import suggestion
from rondel.errors import RondelError
from rondel.packs.nodes import Map, Node


def look_up(root: Map, path: str) -> Node:
    """With a * in the path, a mapping from each full path to its value."""
    found: dict[str, Node] = {"": root}
    for key in filter(None, path.strip().split(".")):
        maps = {above: node for above, node in found.items() if isinstance(node, Map)}
        found = {
            f"{above}.{name}".lstrip("."): child
            for above, node in maps.items()
            for name, child in node.entries.items()
            if key in ("*", name)
        }
        if not found:
            known = dict.fromkeys(name for node in maps.values() for name in node.entries)
            raise RondelError(f"The rules have no {path}: '{key}' is not there. {suggestion(key, known)}".strip())
    return Map(root.place, found) if "*" in path else next(iter(found.values()))
