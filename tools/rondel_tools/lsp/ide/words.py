"""Says what each key and value of a file stands for in the rules, through `defaults`, patches and operators."""

from __future__ import annotations

from typing import NamedTuple

from rondel.packs.names import Names, unqualified
from rondel.packs.patching.merge import operator_of
from rondel.packs.qualifying import Qualifier
from rondel.packs.sections import sections
from rondel.source.nodes import KeyPath, Map, Node, Scalar, Seq
from rondel.source.report import Report
from rondel.source.spans import Place
from rondel_tools.lsp.ide.shapes import is_patch, schema_at


class Write(NamedTuple):
    """A definition, or a patch to one."""

    path: KeyPath
    node: Node
    place: Place
    is_patch: bool


class Word(NamedTuple):
    """A key, one part of a dotted key, or a value."""

    scalar: Scalar
    path: KeyPath  # a key's ends with the key; a value has that of its key
    holder: Map | None  # the mapping that a key is in; None for a value
    write: Write | None
    patch: KeyPath | None  # the path of the patch that it is in
    operator: str = ""  # the key of an operator, such as `add` or `after`, that it is or stands directly under
    is_dotted: bool = False  # it is part of a patch's path

    @property
    def place(self) -> Place:
        return self.scalar.place

    @property
    def is_key(self) -> bool:
        return self.holder is not None


class Words:
    def __init__(self, document: Map, names: Names | None = None) -> None:
        self.all: list[Word] = []
        self.writes: list[Write] = []
        self._qualifier = names and Qualifier(names, Report())
        self._visit(document, (), None, None)

    def at(self, line: int, column: int) -> Word | None:
        return next((word for word in self.all if word.place.start <= (line, column) <= word.place.end), None)

    def _visit(self, node: Node, path: KeyPath, write: Write | None, patch: KeyPath | None, operator: str = "") -> None:
        if isinstance(node, Scalar):
            self.all += [Word(node, path, None, write, patch, operator)] * bool(node.text)
        elif isinstance(node, Seq):
            for item in node.items:
                self._visit(item, path, write, patch, operator)
        elif path and operator_of(node):
            for key in node.key_nodes():
                self.all.append(Word(key, path, node, write, patch, key.text))
                self._visit(node.entries[key.text], path, write, patch, key.text)
        elif is_patch(schema_at(path)) or path[::2] == ("translations", "ids"):
            for key in node.key_nodes():
                self._visit_path(key, node, path)
        else:
            for key in node.key_nodes():
                child, below = node.entries[key.text], (*path, key.text)
                own = write or self._write(below, child, key.place, patch is not None and not operator)
                self.all.append(Word(key, below, node, own, patch))
                self._visit(child, () if below == ("defaults",) else below, own, patch)

    def _visit_path(self, key: Scalar, holder: Map, patch: KeyPath) -> None:
        """`patch` is the path of the mapping that has this dotted key."""
        parts, node = key.text.split("."), holder.entries[key.text]
        path = self._qualifier.path(tuple(parts), key.place) if self._qualifier else tuple(parts)
        write, index, start = self._write(path, node, key.place, True) if is_patch(schema_at(patch)) else None, 0, 0
        for length, name in enumerate(path, 1):
            if parts[index].lstrip("#") != unqualified(name.lstrip("#")) and parts[index + 1 :]:  # it is a pack's id
                index, start = index + 1, start + len(parts[index]) + 1
            part = Scalar(key.place_at(start, start + len(parts[index])), parts[index], parts[index])
            self.all.append(Word(part, path[:length], holder, write, patch, is_dotted=True))
            index, start = min(index + 1, len(parts) - 1), start + len(parts[index]) + 1
        if is_patch(schema_at(patch)):
            self._visit(node, path, write, patch)

    def _write(self, path: KeyPath, node: Node, place: Place, patches: bool) -> Write | None:
        if len(path) < 2 or path[0] not in sections():
            return None
        self.writes.append(Write(path, node, place, patches))
        return self.writes[-1]
