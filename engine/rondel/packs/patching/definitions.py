"""Every entry of every section, with the patches laid on it, and inheritance between entries."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from rondel import limits
from rondel.packs.losses import losses_of_entry
from rondel.packs.names import Names
from rondel.packs.patching.merge import merge, merge_at, operator_of
from rondel.packs.schema.entries import with_keys_mended
from rondel.source.memo import Memo
from rondel.source.nodes import KeyPath, Map, Node, Scalar, descend, describe
from rondel.source.report import Report
from rondel.source.spans import Place, outside_packs


class Layer(NamedTuple):
    """One patch as applied to one entry."""

    path: KeyPath  # below the entry
    node: Node
    place: Place
    selected: frozenset[str] = frozenset()  # every entry that its selector hit
    written: Node | None = None  # the operator, where `node` is its result

    @property
    def redefines(self) -> bool:
        """Whether it replaces the whole entry by one that extends another."""
        return not self.path and operator_of(self.node) == "set" and bool(descend(self.node, ("set", "extends")))

    def onto(self, entry: Node | None, inherited: Node | None, report: Report) -> Node | None:
        if self.redefines and isinstance(self.node, Map):
            return merge(inherited, self.node.entries["set"], report)
        return merge_at(entry, self.path, self.node, self.place, report)

    @property
    def is_simple(self) -> bool:
        """Whether it is one value or one operator that removes nothing, at a key that has no special meaning."""
        if not self.path or self.path[0] == "extends" or "patch" in self.path:
            return False
        return not isinstance(self.node, Map) or operator_of(self.node) not in (None, "remove")

    def overlaps(self, other: Layer) -> bool:
        return self.path[: len(other.path)] == other.path[: len(self.path)]


@dataclass(frozen=True, eq=False)
class Definition:
    place: Place  # of its id
    node: Node
    extends: Node | None  # as the patches have left it
    yields: bool = False
    layers: tuple[Layer, ...] = ()
    squashed: tuple[Layer, ...] = ()  # an equivalent, shorter list, reapplied when an ancestor changes
    long_form: Map | None = None  # of a tuning value: the mapping that holds `node` and its description

    def under(self, layer: Layer) -> Definition:
        link = self.extends
        if layer.path == ("extends",) or layer.redefines or (not layer.path and descend(layer.node, ("extends",))):
            stub = Map(self.place, {"extends": link} if link else {})
            link = descend(layer.onto(stub, None, Report()), ("extends",))
        layers, squashed = (*self.layers, layer), self._squashed_with(layer)
        return Definition(self.place, self.node, link, self.yields, layers, squashed, self.long_form)

    def _squashed_with(self, layer: Layer) -> tuple[Layer, ...]:
        """Returns `squashed` plus `layer`, folding changes to a value that is not inherited into one layer."""
        layers = self.squashed
        if layer.is_simple:
            last = next((index for index in reversed(range(len(layers))) if layers[index].overlaps(layer)), None)
            if last is None:
                if value := _own_result(self._written_at(layer.path), layer):
                    return (*layers, Layer(layer.path, value, layer.place))
            elif layers[last].path == layer.path and (value := _own_result(layers[last].node, layer)):
                return (*layers[:last], Layer(layer.path, value, layers[last].place), *layers[last + 1 :])
        return (*layers, layer)

    def _written_at(self, path: KeyPath) -> Node | None:
        node: Node | None = self.node
        for key in path:
            node = node.entries.get(key) if isinstance(node, Map) and not operator_of(node) else None
        return node


def _own_result(old: Node | None, layer: Layer) -> Node | None:
    """Returns the scalar or list from applying `layer` to `old`. None for a missing value, a mapping or an error."""
    if old is None or isinstance(old, Map):
        return None
    report = Report()
    new = merge(old, layer.node, report)
    return None if report.failed or isinstance(new, Map) else new


def written_definition(section: str, node: Node, place: Place, yields: bool, report: Report) -> Definition:
    node = with_keys_mended(section, node, report)
    if section == "tuning" and isinstance(node, Map) and "value" in node:  # so that `tuning.ID` names the value
        return Definition(place, node.entries["value"], None, yields, long_form=node)
    return Definition(place, node, descend(node, ("extends",)), yields)


def _under(definition: Definition, *parts: Any) -> Definition:
    """`Definition.under` for the memo. The leading `parts` serve only as the cache key."""
    return definition.under(parts[-2])


def _laid_on(entry: Node, path: KeyPath, node: Node, place: Place, _: Report) -> Node | None:
    """Returns the patched entry, or None on an error. `resolve` reports it, unless a later patch removes the entry."""
    trial = Report()
    result = merge_at(entry, path, node, place, trial)
    return None if trial.failed else result


def _resolved(definition: Definition, parent: Map | None, report: Report) -> Node | None:
    inherited = parent and parent.without("abstract")
    node = merge(inherited, definition.node, report)
    for layer in definition.squashed:
        node = layer.onto(node, inherited, report)
    return node


class Definitions:
    def __init__(self, report: Report, memo: Memo, names: Names) -> None:
        self.report, self.memo, self.names = report, memo, names
        self.sections: dict[str, dict[str, Definition]] = {}
        self.removed: dict[str, dict[str, Definition]] = {}  # the last layer of each is its removal
        self.removed_paths: set[KeyPath] = set()
        self.changed: set[str] = set()  # the sections that differ from those that this is a copy of
        self._resolved: dict[str, dict[str, Node | None]] = {}
        self._heirs: dict[tuple[str, str], set[str]] = {}  # all that ever inherited from each entry, in any copy
        self._broken: set[str] = set()  # the sections in which an ancestry was ever faulty, in any copy
        self._steps = 0

    def copy(self, report: Report) -> Definitions:
        twin = Definitions(report, self.memo, self.names)
        twin.sections = {section: dict(entries) for section, entries in self.sections.items()}
        twin.removed = {section: dict(entries) for section, entries in self.removed.items()}
        twin.removed_paths = set(self.removed_paths)
        twin._resolved = {section: dict(entries) for section, entries in self._resolved.items()}
        twin._heirs, twin._broken, twin._steps = self._heirs, self._broken, self._steps
        return twin

    def spend(self, steps: int, place: Place) -> None:
        self._steps += steps
        if self._steps > limits.PATCH_STEPS:
            message = f"The patches take more than {limits.PATCH_STEPS:,} steps."
            self.report.give_up(place, message, "Patch a parent in place of its children, or use fewer selectors.")

    def define(self, section: str, name: str, new: Definition) -> None:
        entries = self.sections.setdefault(section, {})
        old = entries.get(name)
        if old and new.yields:
            return
        if old and not old.yields:
            hint = f"To change it, use a patch: {section}.{name}. To share it, put one of the two under 'defaults'."
            first = ("first defined here", old.place)
            self.report.error("duplicate-id", new.place, f"{section}.{name} is defined twice.", hint, first)
            return
        # A patch that named the default was meant for whatever bears that id.
        for layer in old.layers if old else ():
            new = new if layer.selected else self._under(new, layer)
        entries[name] = new
        self.changed.add(section)
        if old or section in self._broken:  # only then can an entry that is resolved already extend this one
            self._resolved.pop(section, None)

    def _under(self, definition: Definition, layer: Layer) -> Definition:
        parts = (layer.path, layer.node, layer.place, hash(layer.selected))
        return self.memo.get(self.report, _under, definition, *parts, extra=[layer])

    def ever_defined(self, section: str) -> dict[str, Definition]:
        return {**self.removed.get(section, {}), **self.sections.get(section, {})}

    def definition_of(self, section: str, name: str) -> Definition | None:
        """Returns an entry's definition, even if a patch has removed the entry."""
        return self.sections.get(section, {}).get(name) or self.removed.get(section, {}).get(name)

    def arrange(self, section: str, names: Iterable[str]) -> None:
        self.sections[section] = {name: self.sections[section][name] for name in names}

    def remove(self, section: str, name: str, layer: Layer) -> None:
        self.removed.setdefault(section, {})[name] = self.sections[section].pop(name).under(layer)
        self._resolved.pop(section, None)
        self.changed.add(section)

    def lay(self, section: str, name: str, layer: Layer) -> None:
        self.sections[section][name] = self._under(self.sections[section][name], layer)
        self.changed.add(section)
        # Entries that the change cannot reach keep their nodes, and so are not checked again.
        resolved = self._resolved.get(section, {})
        old = resolved.pop(name, None)
        if old and layer.is_simple and (new := self.memo.get(self.report, _laid_on, old, *layer[:3])):
            resolved[name] = new
        heirs = self._heirs.get((section, name), set())
        self.spend(1 + len(heirs), layer.place)
        for heir in heirs:
            if heir in resolved and name in self.ancestors(section, heir):
                del resolved[heir]

    def ancestors(self, section: str, name: str) -> tuple[str, ...]:
        """Returns the ids of an entry's ancestors, nearest first, stopping at an unknown parent or a cycle."""
        entries, chain = self.sections[section], [name]
        while (link := entries[chain[-1]].extends) and len(chain) <= limits.INHERITANCE_DEPTH:
            parent = link.value if isinstance(link, Scalar) else None
            if not isinstance(parent, str) or parent not in entries or parent in chain:
                break
            chain.append(parent)
        return tuple(chain[1:])

    def resolve(self, section: str, name: str) -> Node | None:
        """The entry with all it inherits and all its patches; None if its ancestry is broken."""
        cache = self._resolved.setdefault(section, {})
        if name not in cache:
            cache[name] = self._resolve(section, name)
        return cache[name]

    def resolve_all(self, section: str) -> Map:
        defined = self.sections[section]
        nodes = {name: node for name in defined if (node := self.resolve(section, name))}
        place = next((definition.place for definition in defined.values()), outside_packs(section))
        return Map(place, nodes, {name: defined[name].place for name in nodes})

    def _resolve(self, section: str, name: str) -> Node | None:
        definition = self.sections[section][name]
        inherited: Node | None = None
        if definition.extends:
            ancestors = self.ancestors(section, name)
            for ancestor in ancestors:
                self._heirs.setdefault((section, ancestor), set()).add(name)
            if self._has_valid_ancestry(section, [name, *ancestors]):
                inherited = self.resolve(section, ancestors[0])
            if not isinstance(inherited, Map):
                self._broken.add(section)
                self.report.lose(losses_of_entry(section, name, definition.node))
                return None
        if definition.squashed:
            self.spend(len(definition.squashed), definition.squashed[-1].place)
        return self.memo.get(self.report, _resolved, definition, inherited)

    def _has_valid_ancestry(self, section: str, chain: list[str]) -> bool:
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
        elif section not in self._broken:  # once, and not for each entry further down
            self.report.error("limit", link.place, f"Inheritance is more than {limits.INHERITANCE_DEPTH} levels deep.")
        return False

    def _report_cycle(self, entries: dict[str, Definition], cycle: list[str]) -> None:
        # Start at the same member whichever one led here, so that the cycle is reported once.
        start = cycle.index(min(cycle))
        cycle = cycle[start:] + cycle[:start]
        links = [(f"'{name}' extends the next", link.place) for name in cycle if (link := entries[name].extends)]
        message = f"These entries extend each other: {' -> '.join([*cycle, cycle[0]])}."
        self.report.error("inheritance-cycle", links[0][1], message, "Remove one 'extends'.", *links[1:])
