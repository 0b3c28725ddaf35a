"""What the loaded packs usually write. A game has hundreds of stats, and only a few of them make sense in one place."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator

from rondel.analysis.analysis import Analysis
from rondel.packs.tree import Entry, Tree
from rondel.source.nodes import KeyPath, Map, Node, Scalar, Seq, descend

Precedents = dict[str, list[tuple[Entry, Node]]]


def uses_in(analysis: Analysis) -> Counter[tuple[str, str]]:
    """How many places name each namespace and id. What several heirs inherit counts once."""
    places = {(each.target, each.node) for result in analysis.played for each in result.references}
    return Counter((namespace, id_) for (namespace, id_), _ in places)


def precedents(tree: Tree, path: KeyPath, parent: str, *, of_keys: bool) -> Precedents:
    """The keys, or else the values, that entries like this one write at the same place, each with where it stands.

    Those are its parent's other heirs, or the rest of its section if no heir has anything there.
    """
    section, own, *below = path
    others = [each for each in tree.entries.get(section, ()) if each.id != own]
    found: Precedents = {}
    for peers in ([each for each in others if parent in each.ancestors], others):
        for peer in peers:
            definition = tree.definitions.sections[section].get(peer.id)
            for word, node in _words(descend(definition.node if definition else None, tuple(below)), of_keys):
                found.setdefault(word, []).append((peer, node))
        if found:
            break
    return found


def _words(node: Node | None, of_keys: bool) -> Iterator[tuple[str, Node]]:
    if isinstance(node, Seq):
        yield from (each for item in node.items for each in _words(item, of_keys))
    elif isinstance(node, Map) and of_keys:
        yield from node.entries.items()
    elif isinstance(node, Scalar) and not of_keys:
        yield node.text, node
