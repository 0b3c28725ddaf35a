"""Reads the things that a file places, and the fields that become their stats."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rondel.maps.imports.names import Names, fold, words
from rondel.maps.imports.reading import Reading, as_object, folded, located, name_in, number_in, point_in, required
from rondel.maps.roads import Point, spell
from rondel.source.nodes import Map, Node, Scalar, describe
from rondel.source.spans import Place

_OWN_KEYS = ("type", "x", "y")


class Placed(NamedTuple):
    kind: str
    point: Point
    stats: dict[str, Node]
    place: Place

    def __str__(self) -> str:
        return f"'{self.kind}' at {spell(self.point)}"


def read_things(nodes: Iterable[Node], reading: Reading) -> list[Placed]:
    fields = _Fields(reading)
    things = []
    for node in nodes:
        written = as_object(node, "a thing")
        parts = folded(written)
        type_ = required(parts, "type", "thing")
        kind = _kind(name_in(type_), type_.place, reading)
        stats = fields.read(written, kind, name_in(type_))
        if kind:
            things.append(Placed(kind, point_in(parts, "thing"), stats, node.place))
    fields.check(things)
    return things


def _kind(name: str, place: Place, reading: Reading) -> str | None:
    kind = reading.kinds.find(name) or (reading.kinds.find_prefix(name) if reading.format.value("prefixes") else None)
    if kind is None:
        reading.unknown("type", name, place, reading.kinds.ids)
    return kind


class _Fields:
    def __init__(self, reading: Reading) -> None:
        self.reading = reading
        self.declared = {entry.id: entry.node for entry in reading.tree.of("stats")}
        self.rules = {stat: rule for stat, rule in reading.format.map("fields").maps() if stat in self.declared}
        self.stats = {
            fold(name): stat
            for stat, rule in self.rules.items()
            for name in (stat, *(alias.text for alias in rule.scalars("aliases")))
        }

    def belongs(self, stat: str, kind: str) -> bool:
        return self.reading.is_among(kind, self.rules[stat].scalars("of"))

    def read(self, written: Map, kind: str | None, type_: str) -> dict[str, Node]:
        stats = {}
        for key, node in written.entries.items():
            if fold(key) in _OWN_KEYS or (isinstance(node, Scalar) and node.value in (None, "")):
                continue
            stat = self.stats.get(fold(key))
            if stat is None or (kind and not self.belongs(stat, kind)):
                self.reading.unknown("field", key, written.key_places[key], of=f"'{type_}'")
            elif kind and (value := self.value(stat, node)) is not None:
                stats[stat] = located(value, node.place)
            elif kind:
                message = f"'{key}' cannot be {describe(node)}; it is ignored."
                self.reading.report.warning("bad-value", node.place, message)
        return stats

    def value(self, stat: str, node: Node) -> str | float | None:
        declared = self.declared[stat]
        type_ = declared.text("type", "number")
        if type_ in ("number", "chance") or not isinstance(node, Scalar):
            return number_in(node)
        if type_ == "flag":
            return {"true": True, "false": False}.get(fold(node.text))
        if type_ == "enum":
            options = (option.text for option in declared.scalars("options"))
            return Names(options, self.rules[stat].map("values")).find(node.text)
        return "_".join(words(node.text)) or None

    def check(self, things: Sequence[Placed]) -> None:
        for stat, rule in self.rules.items():
            bearers = [thing for thing in things if self.belongs(stat, thing.kind)]
            for thing in bearers if rule.value("expected") else ():
                if stat not in thing.stats:
                    message = f"The {thing} has no value for '{stat}'."
                    self.reading.report.warning("missing-field", thing.place, message)
            if rule.value("paired"):
                self.check_pairs(stat, bearers)

    def check_pairs(self, stat: str, bearers: Sequence[Placed]) -> None:
        groups = defaultdict(list)
        for thing in bearers:
            groups[thing.stats[stat].plain() if stat in thing.stats else None].append(thing)
        for value, group in groups.items():
            if len(group) % 2:
                shared = f"no {stat}" if value is None else f"the {stat} '{value}'"
                self.reading.report.warning("no-twin", group[-1].place, f"The {group[-1]}, with {shared}, has no twin.")
