"""Every write that went into an entry, from its furthest ancestor's definition to its own last patch."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from rondel.packs.patching.definitions import Definition, Definitions, Layer
from rondel.packs.patching.merge import operator_of, removes_all
from rondel.source.nodes import KeyPath, Map, Node, descend
from rondel.source.report import Report
from rondel.source.spans import Place


@dataclass(frozen=True, eq=False)
class Write:
    """One value or operator, at one path below an entry."""

    owner: str  # the entry that it was written to: this one or an ancestor
    path: KeyPath
    node: Node
    place: Place
    layer: Layer
    is_patch: bool
    before: Node | None  # the whole entry before and after the definition or patch that holds this write
    after: Node | None

    @property
    def pack(self) -> str:
        return self.place.source.pack

    @cached_property
    def operator(self) -> str:
        return operator_of(self.node) or "set"

    @cached_property
    def replaces(self) -> bool:
        """Whether what stood there before no longer matters."""
        return self.operator == "set" or removes_all(self.node)

    def covers(self, path: KeyPath) -> bool:
        return path[: len(self.path)] == self.path

    def touches(self, path: KeyPath) -> bool:
        if self.path[: len(path)] == path:
            return True
        old, new = descend(self.before, path), descend(self.after, path)
        return self.covers(path) and old is not new and (self.replaces or not (old and new))


class History:
    """Works out the writes to an ancestor once, for all that extend it."""

    def __init__(self, definitions: Definitions) -> None:
        self.definitions = definitions
        self._ancestral: dict[tuple[str, ...], tuple[list[Write], Node | None]] = {}

    def writes_to(self, section: str, name: str) -> list[Write]:
        """Returns the writes that built an entry, in order. For a removed entry, the last is the removal."""
        present = name in self.definitions.sections.get(section, ())
        return self._replay(section, name, *(self.definitions.ancestors(section, name) if present else ()))[0]

    def _replay(self, section: str, name: str, *ancestors: str) -> tuple[list[Write], Node | None]:
        definition = self.definitions.definition_of(section, name)
        if definition is None:
            return [], None
        key = (section, *ancestors)
        if ancestors and key not in self._ancestral:
            self._ancestral[key] = self._replay(*key)
        earlier, parent = self._ancestral.get(key, ([], None))
        inherited = parent.without("abstract") if isinstance(parent, Map) else None
        node: Node | None = inherited
        writes = [write for write in earlier if write.path != ("abstract",)]
        for index, layer in enumerate(_layers(definition)):
            before, node = node, layer.onto(node, inherited, Report())
            parts = _parts(layer.path, layer.written or layer.node, layer.place)
            writes += [Write(name, *part, layer, index > 0, before, node) for part in parts]
        return writes, node


def writes_to(definitions: Definitions, section: str, name: str) -> list[Write]:
    return History(definitions).writes_to(section, name)


def _layers(definition: Definition) -> tuple[Layer, ...]:
    return (Layer((), definition.node, definition.place), *definition.layers)


def _parts(path: KeyPath, node: Node, place: Place) -> Iterator[tuple[KeyPath, Node, Place]]:
    if not isinstance(node, Map) or operator_of(node):
        yield path, node, place
        return
    for key, child in node.entries.items():
        if path == ("patch",) or path[::2] == ("options", "patch"):  # data here; it applies with its mode or option
            yield (*path, key), Map(child.place, {"set": child}, {"set": child.place}), node.key_places[key]
        else:
            yield from _parts((*path, key), child, node.key_places[key])
