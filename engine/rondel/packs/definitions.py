"""Every entry of every section, with the patches laid on it, and inheritance between entries."""

from __future__ import annotations

from dataclasses import dataclass, replace
from typing import NamedTuple

from rondel import limits
from rondel.diagnostics import Place, Report
from rondel.packs.merge import merge, merge_at
from rondel.packs.nodes import Map, Node, describe, words_in


class Layer(NamedTuple):
    path: tuple[str, ...]  # below the entry
    node: Node
    place: Place


@dataclass(frozen=True)
class Definition:
    place: Place  # of its id
    node: Node
    layers: tuple[Layer, ...] = ()

    @property
    def extends(self) -> Node | None:
        return self.node.entries.get("extends") if isinstance(self.node, Map) else None


class Definitions:
    def __init__(self, report: Report) -> None:
        self.report = report
        self.sections: dict[str, dict[str, Definition]] = {}
        self._resolved: dict[str, dict[str, Node | None]] = {}

    def copy(self, report: Report) -> Definitions:
        twin = Definitions(report)
        twin.sections = {section: dict(entries) for section, entries in self.sections.items()}
        twin._resolved = {section: dict(entries) for section, entries in self._resolved.items()}
        return twin

    def define(self, section: str, name: str, node: Node, place: Place) -> None:
        entries = self.sections.setdefault(section, {})
        if name in entries:
            hint = f"To change it, use a patch: {section}.{name}"
            first = ("first defined here", entries[name].place)
            self.report.error("duplicate-id", place, f"{section}.{name} is defined twice.", hint, first)
        else:
            entries[name] = Definition(place, node)
            self._resolved.pop(section, None)

    def remove(self, section: str, name: str, place: Place) -> None:
        del self.sections[section][name]
        self._resolved.pop(section, None)
        self.report.note_removal(name, place)

    def lay(self, section: str, name: str, layer: Layer) -> None:
        old = self.sections[section][name]
        if layer.path == ("extends",):
            new = replace(old, node=merge_at(old.node, *layer, self.report) or old.node)
        else:
            new = replace(old, layers=(*old.layers, layer))
        self.sections[section][name] = new
        # Entries that the change cannot reach keep their nodes, and so are not checked again.
        resolved = self._resolved.get(section, {})
        for other in [other for other in resolved if other == name or name in self.ancestors(section, other)]:
            del resolved[other]

    def ancestors(self, section: str, name: str) -> list[str]:
        """Nearest first, up to a fault in the chain."""
        entries, chain = self.sections[section], [name]
        while (link := entries[chain[-1]].extends) and len(chain) <= limits.INHERITANCE_DEPTH:
            parent = link.plain()
            if not isinstance(parent, str) or parent not in entries or parent in chain:
                break
            chain.append(parent)
        return chain[1:]

    def resolve(self, section: str, name: str) -> Node | None:
        """The entry with all it inherits and all its patches; None if its ancestry is broken."""
        cache = self._resolved.setdefault(section, {})
        if name not in cache:
            cache[name] = self._resolve(section, name)
        return cache[name]

    def _resolve(self, section: str, name: str) -> Node | None:
        definition = self.sections[section][name]
        inherited: Node | None = None
        if definition.extends:
            ancestors = self.ancestors(section, name)
            if self._sound(section, [name, *ancestors]):
                inherited = self.resolve(section, ancestors[0])
            if not isinstance(inherited, Map):
                self.report.excuse([name, *words_in(definition.node)])
                return None
            inherited = inherited.without("abstract")
        node = merge(inherited, definition.node, self.report)
        for layer in definition.layers:
            node = merge_at(node, *layer, self.report)
        return node

    def _sound(self, section: str, chain: list[str]) -> bool:
        entries = self.sections[section]
        link = entries[chain[-1]].extends
        if link is None:
            return True
        parent = link.plain()
        if not isinstance(parent, str):
            self.report.error("wrong-type", link.place, f"'extends' takes one id, not {describe(link)}.")
        elif parent not in entries:
            self.report.unknown("id", parent, link.place, (name for name in entries if name not in chain))
        elif parent in chain:
            self._report_cycle(entries, chain[chain.index(parent) :])
        elif not self.report.excuses(*chain):
            self.report.error("limit", link.place, f"Inheritance is more than {limits.INHERITANCE_DEPTH} levels deep.")
            self.report.excuse(chain)
        return False

    def _report_cycle(self, entries: dict[str, Definition], cycle: list[str]) -> None:
        # Start at the same member whichever one led here, so that the cycle is reported once.
        start = cycle.index(min(cycle))
        cycle = cycle[start:] + cycle[:start]
        links = [(f"'{name}' extends the next", link.place) for name in cycle if (link := entries[name].extends)]
        message = f"These entries extend each other: {' -> '.join([*cycle, cycle[0]])}."
        self.report.error("inheritance-cycle", links[0][1], message, "Remove one 'extends'.", *links[1:])
