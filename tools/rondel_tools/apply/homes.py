"""Decides in which file, and under which keys, a value belongs."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from rondel.maps.imports.reading import located
from rondel.packs.names import prefix_of
from rondel.packs.pack import Pack
from rondel.packs.patching.merge import operator_of
from rondel.packs.qualifying import Qualifier
from rondel.packs.tree import Tree
from rondel.source.nodes import Map, Node, descend, words_in
from rondel.source.report import Report
from rondel.source.spans import Place
from rondel_tools.apply.editor import Keys


class Document(NamedTuple):
    pack: Pack
    rank: int  # of the pack, in load order
    name: str
    root: Map


class Edit(NamedTuple):
    document: Document
    keys: Keys
    node: Node | None


class _Write(NamedTuple):
    document: Document
    keys: Keys
    path: Keys  # what the keys address, which may hold selectors


class Homes:
    def __init__(self, tree: Tree) -> None:
        self.tree = tree
        self.documents = list(_documents(tree))
        # The files were read again, and names are known by the sources that the tree was made from.
        sources, qualifier = {source.file: source for source in tree.visible}, Qualifier(tree.names, Report())
        self.patches = [
            _Write(document, ("patch", line), qualifier.path(tuple(line.split(".")), Place(sources[place.source.file])))
            for document in self.documents
            for line, place in document.root.map("patch").key_places.items()
        ]
        by_file = {document.root.place.source.file: document for document in self.documents}
        self.definers: dict[Keys, Document] = {
            (section, name): by_file[place.source.file]
            for section, entries in tree.root.maps()
            for name, place in entries.key_places.items()
        }
        latest_first = sorted(self.definers.items(), key=lambda pair: -pair[1].rank)
        self.first_uses = {name: document for (_, name), document in latest_first}
        games = [rank for rank, pack in enumerate(tree.packs) if pack.is_game]
        self.lowest_rank = games[-1] if games[1:] else 0  # what is folded into an expansion leaves its base alone
        own = (each for each in self.documents if each.rank >= self.lowest_rank and "only_with" not in each.root)
        self._lowest = next(own, self.documents[0]) if self.lowest_rank else self.documents[0]

    def edit(self, path: Keys, node: Node | None) -> Edit:
        """Returns the edit for a value: at its last write, or in a later pack if it uses a name from that pack."""
        words = [*path[2:], *(words_in(node) if node else ())]
        named = [self.first_uses[word] for word in words if word in self.first_uses]
        needed = max([*named, self._lowest], key=lambda document: document.rank)
        definer = self.definers.get(path[:2])
        if definer is None:
            return Edit(self._for_new_entry(path[0], node, needed), path, node)
        written_as = _spelt(definer, path)
        prefix = () if descend(definer.root, written_as[:2]) else ("defaults",)
        own = _Write(definer, (*prefix, *written_as[:2]), path[:2])
        last = [own, *(write for write in self.patches if self._touches(write, path))][-1]
        if needed.rank > last.document.rank:
            return self._patch_line(needed, path, node)
        if last.path != path[: len(last.path)]:
            return self._patch_line(last.document, path, node)
        keys = (*last.keys, *_spelt(last.document, path)[len(last.path) :])
        operators = (descend(last.document.root, keys[:depth]) for depth in range(2, len(keys)))
        if any(above and operator_of(above) for above in operators):
            return self._patch_line(last.document, path, node)
        if node and last is own and path[0] == "tuning" and descend(definer.root, (*keys, "value")):
            keys += ("value",)
        written = descend(last.document.root, keys) is not None
        parent = descend(self.tree.root, (*path[:2], "extends"))
        inherited = parent and path[2:] not in ((), ("extends",)) and self._value(path, str(parent.plain()))
        if node is None and (
            inherited or not written or (last is not own and descend(definer.root, (*prefix, *written_as)))
        ):
            node = _removal(last.document)
        return Edit(last.document, keys, node)

    def _value(self, path: Keys, of_entry: str) -> Node | None:
        return descend(self.tree.root, (path[0], of_entry, *path[2:]))

    def _for_new_entry(self, section: str, node: Node | None, needed: Document) -> Document:
        """Picks the file for a new entry: its parent's, or else the first suitable pack's with most of that section."""
        parent = self.definers.get((section, node.text("extends"))) if isinstance(node, Map) else None
        if parent and parent.rank >= needed.rank:
            return parent
        able = [
            document for document in self.documents if document.rank >= needed.rank and "only_with" not in document.root
        ]
        with_section = [document for document in able if section in document.root]
        games = [document for document in able if document.pack.is_game]
        choices = [document for document in games if section in document.root] or games or with_section or [needed]
        first = [document for document in choices if document.rank == choices[0].rank]
        return max(first, key=lambda document: len(document.root.map(section).entries))

    def _touches(self, write: _Write, path: Keys) -> bool:
        entry = next((each for each in self.tree.entries.get(path[0], ()) if each.id == path[1]), None)
        selectors = {"*", *(f"#{tag}" for tag in (entry.tags if entry else ()))}
        if not all(part == wanted or part in selectors for part, wanted in zip(write.path, path, strict=False)):
            return False
        node = descend(write.document.root, write.keys)
        for key in path[len(write.path) :]:
            if isinstance(node, Map) and (operator := operator_of(node)):
                return operator == "set" or key in words_in(node)
            node = descend(node, (key,))
        return node is not None

    def _patch_line(self, document: Document, path: Keys, node: Node | None) -> Edit:
        """Returns an edit to the file's `patch`. A new key goes in a mapping, so it is not taken for a typo."""
        joins = len(path) > 3 and (descend(self.tree.root, path) is None or "." in path[-1])
        keys = (".".join(path[:-1]), path[-1]) if joins else (".".join(path),)
        return Edit(document, ("patch", *keys), node or _removal(document))


def _spelt(document: Document, path: Keys) -> Keys:
    """Returns a path as a pack writes it, which is without its own name before its ids."""
    return tuple(key.removeprefix(f"{prefix_of(document.pack.id)}.") for key in path)


def _removal(document: Document) -> Node:
    return located({"remove": True}, document.root.place)


def _documents(tree: Tree) -> Iterator[Document]:
    """Yields every pack's documents, except those whose `only_with` names a pack that is not loaded."""
    loaded = {pack.id for pack in tree.packs}
    for rank, pack in enumerate(tree.packs):
        names = {pack.files.shown(name): name for name in pack.files.readers}
        for root in pack.documents(Report()):
            if all(wanted.text in loaded for wanted in root.scalars("only_with")):
                yield Document(pack, rank, names[root.place.source.file], root)
