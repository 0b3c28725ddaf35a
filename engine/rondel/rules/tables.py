"""Reads plain tables: tuning values and loot."""

from __future__ import annotations

from rondel import limits
from rondel.language import types as t
from rondel.language.vocabulary import Typed
from rondel.packs.tree import Tree
from rondel.rules.model import Kind, Loot
from rondel.rules.scripts import Scripts
from rondel.rules.stats import check_chance
from rondel.source.nodes import Node
from rondel.source.scalars import is_number, read_range


def read_tuning(tree: Tree, scripts: Scripts) -> None:
    for name, node in tree.root.map("tuning").entries.items():
        value = node.plain()
        if ends := read_range(value):
            if ends[0] > ends[1]:
                scripts.report.error("bad-value", node.place, "A range starts with its lower end.")
            typed = Typed(t.RANGE, range(ends[0], ends[1] + 1), node.place)
        elif isinstance(value, list):
            typed = Typed(t.list_of(t.NUMBER), tuple(value), node.place)
        else:
            typed = Typed(t.FLAG if isinstance(value, bool) else t.NUMBER, value, node.place)
        numbers = value if isinstance(value, list) else [value]
        if any(is_number(number) and abs(number) >= limits.NUMBER for number in numbers):
            scripts.report.error("bad-value", node.place, f"A number must be below {limits.NUMBER:.0e}.")
        scripts.vocabulary.tuning[name] = typed


def fill_loot(tree: Tree, scripts: Scripts) -> None:
    """A table lists its own entries first, then every kind that names the table under `loot`."""
    vocabulary = scripts.vocabulary
    for entry in tree.of("loot"):
        table, written = vocabulary.symbols[entry.id][t.LOOT], entry.node.map("entries")
        vocabulary.roll_names.add(entry.id)
        for name, share in written.entries.items():
            if kind := vocabulary.symbols.get(name, {}).get(t.KIND):
                _enter(table, kind, share, scripts)
            else:
                scripts.report.unknown("kind", name, written.key_places[name], vocabulary.names_of(t.KIND))
    for entry in tree.of("thing"):
        written = entry.node.map("loot")
        for name, share in written.entries.items():
            table = vocabulary.symbols.get(name, {}).get(t.LOOT)
            if table is None:
                scripts.report.unknown("loot", name, written.key_places[name], vocabulary.names_of(t.LOOT))
            elif kind := vocabulary.symbols[entry.id].get(t.KIND):
                _enter(table, kind, share, scripts)


def _enter(table: Loot, kind: Kind, share: Node, scripts: Scripts) -> None:
    if not table.picks_one:
        check_chance(share.plain(), share, scripts)
    table.entries.setdefault(kind, share.plain())
