"""Reads tuning values, loot and curves. The section `tables` is read in `lookups.py`."""

from __future__ import annotations

from typing import Any

from rondel.language import types as t
from rondel.language.checker.conversions import check_chance
from rondel.language.signatures import TuningSignature, Use
from rondel.packs.tree import Entry
from rondel.rules.curves import Curve
from rondel.rules.model import Loot
from rondel.rules.reader import Reader, scalar_items
from rondel.rules.stats import check_size
from rondel.source.scalars import is_number, read_range


def read_tuning_signature(reader: Reader) -> TuningSignature:
    value = reader.entry.node.value("value")
    if read_range(value):
        return TuningSignature(t.RANGE, False)
    type_ = t.list_of(t.NUMBER) if isinstance(value, list) else t.FLAG if isinstance(value, bool) else t.NUMBER
    return TuningSignature(type_, is_number(value) and 0 <= value <= 1)


def read_tuning(reader: Reader) -> Any:
    node = reader.entry.node.entries["value"]
    value = node.plain()
    if ends := read_range(value):
        if ends[0] > ends[1]:
            reader.report.error("bad-value", node.place, "A range starts with its lower end.")
        return range(ends[0], ends[1] + 1)
    for number in filter(is_number, value if isinstance(value, list) else [value]):
        check_size(number, node, reader.report)
    return tuple(value) if isinstance(value, list) else value


def read_loot(reader: Reader) -> Loot:
    """Reads a loot table with the entries that it lists. The linker adds the kinds that name it under `loot`."""
    entry = reader.entry
    table = Loot(entry.id, entry.name, entry.node.text("roll") == "one")
    for kind, share in scalar_items(entry.node.map("entries")):
        table.entries[reader.use("kind", kind, Use.JOINS)] = share.plain()
        if not table.picks_one and not entry.lost:
            check_chance(share.plain(), share.text, share.place, reader.report)
    return table


def read_curve(reader: Reader) -> Curve:
    return curve_of(reader.entry)


def curve_of(entry: Entry) -> Curve:
    node = entry.node
    points = sorted((int(x), y) for x, y in node.value("points").items())
    numbers = (node.value("growth", 1), node.value("step", 0), node.value("scale", 1))
    return Curve(entry.id, entry.name, points, *numbers, node.text("round"))
