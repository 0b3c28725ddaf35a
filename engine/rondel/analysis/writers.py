"""Finds who last wrote a kind's stat, even if that write took the stat away."""

from __future__ import annotations

from rondel.packs.patching.history import writes_to
from rondel.packs.tree import Entry, Tree
from rondel.source.nodes import descend
from rondel.source.spans import Place


def last_writer(tree: Tree, kind: Entry, stat: str) -> Place | None:
    """Returns the place of the stat's value or, if it has none, of the patch that removed it or changed the parent."""
    path = ("stats", stat)
    if node := descend(kind.node, path):
        return node.place
    writes = writes_to(tree.definitions, kind.section, kind.id)
    removals = [write for write in writes if write.touches(path) and descend(write.before, path)]
    parents = [write for write in writes if write.path == ("extends",) and write.is_patch]
    return max((write.place for write in reversed(parents + removals)), key=tree.rank, default=None)
