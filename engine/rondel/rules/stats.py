"""Declares stats, and reads the values that definitions give them."""

from __future__ import annotations

from typing import Any

from rondel import limits
from rondel.language import types as t
from rondel.language.checker.names import MEMBERS
from rondel.language.checker.odds import check_odds
from rondel.language.operations import show
from rondel.language.types import Type
from rondel.language.vocabulary import Hook, Parameter, Stat
from rondel.packs.tree import Entry, Tree
from rondel.rules.model import WithStats
from rondel.rules.scripts import Scripts
from rondel.source.diagnostics import Place
from rondel.source.nodes import Map, Node, Scalar, Seq, describe
from rondel.source.scalars import hint_for, is_number, read_range

STAGES = ("base", "add", "multiply", "reduce", "floor")
_DEFAULTS: dict[Type, Any] = {t.NUMBER: 0, t.FLAG: False, t.TEXT: "", t.RANGE: range(1)}
_ONLY_IN_PLAY = (t.THING, t.CELL, t.CONTAINER, t.INTENT)


def declare_stats(tree: Tree, scripts: Scripts) -> None:
    vocabulary = scripts.vocabulary
    for entry in tree.of("stats"):
        is_enum = entry.node.text("type") == "enum"
        if is_enum and scripts.report.failed_in(entry.place):  # which may have cost it an option
            scripts.report.excuse_unknown_names()
        elif not is_enum:
            scripts.report.excuse(option.text for option in entry.node.scalars("options"))  # its type may be the fault
        if is_enum:
            if entry.id in vocabulary.types:
                scripts.report.error("duplicate-name", entry.place, f"'{entry.id}' is a type.", "Pick another name.")
                continue
            vocabulary.types[entry.id] = Type(entry.id)
            for option in entry.node.scalars("options"):
                vocabulary.add_symbol(option.text, Type(entry.id), option.text)
    for entry in tree.of("stats"):
        _declare(entry, scripts)
    for entry in tree.of("thing"):
        for name, place in entry.node.map("containers").key_places.items():
            if name not in vocabulary.stats or vocabulary.stats[name].type != t.CONTAINER:
                _add(scripts, name, name.replace("_", " ").capitalize(), t.CONTAINER, place)


def _declare(entry: Entry, scripts: Scripts) -> None:
    node = entry.node
    written = node.scalar("type")
    is_chance = node.text("type") == "chance"
    if written is None and scripts.report.excuses("type") and scripts.report.failed_in(entry.place):
        type_ = t.FAULTY
    elif written is None or is_chance:
        type_ = t.NUMBER
    else:
        type_ = Type(entry.id) if written.text == "enum" else scripts.type_named(written)
    if t.CONTAINER in (type_, type_.item) or type_.item in (t.RANGE, t.INTENT):
        scripts.report.error("wrong-type", entry.place, f"A stat cannot be {type_.with_article}.")
        type_ = t.FAULTY
    stat = _add(scripts, entry.id, entry.name, type_, entry.place)
    stat.description, stat.is_chance = node.text("description"), is_chance
    stat.lowest = _bound(node.scalar("min"), 0 if is_chance else None, scripts)
    stat.highest = _bound(node.scalar("max"), 1 if is_chance else None, scripts)
    stat.vital, stat.shown = bool(node.value("vital")), bool(node.value("shown"))
    maximum = node.scalar("maximum")
    stat.stored = bool(node.value("stored")) or stat.vital or maximum is not None
    if (stat.vital or maximum) and type_ not in (t.NUMBER, t.FAULTY):
        scripts.report.error("wrong-type", entry.place, "Only a number can be vital or have a maximum.")
    if maximum:
        stat.maximum = _add(scripts, maximum.text, entry.name, t.NUMBER, maximum.place)
        _derive(stat.maximum)
    if not stat.stored:
        _derive(stat)


def _bound(node: Scalar | None, default: float | None, scripts: Scripts) -> float | None:
    if node is None or not is_number(node.value):
        return default
    if abs(node.value) >= limits.NUMBER:
        scripts.report.error("bad-value", node.place, f"A number must be below {limits.NUMBER:.0e}.")
        return default
    return node.value


def _add(scripts: Scripts, name: str, label: str, type_: Type, place: Place) -> Stat:
    stats = scripts.vocabulary.stats
    if name in stats or name in MEMBERS[t.THING]:
        scripts.report.error("duplicate-name", place, f"Things already have a '{name}'.", "Pick another name.")
    stat = Stat(name, label, type_, len(stats), () if type_.item else _DEFAULTS.get(type_))
    return stats.setdefault(name, stat)


def _derive(stat: Stat) -> None:
    index = stat.index
    stat.hook = Hook(
        stat.name, (Parameter("subject", t.THING),), stat.type, STAGES, lambda _, thing: thing.slots[index]
    )


def read_defaults(tree: Tree, scripts: Scripts) -> None:
    for entry in tree.of("stats"):
        stat = scripts.vocabulary.stats[entry.id]
        if "default" in entry.node:
            stat.default = read_value(entry.node.entries["default"], stat, scripts)


def fill_slots(definition: WithStats, entry: Entry, scripts: Scripts) -> None:
    definition.slots = [stat.default for stat in scripts.vocabulary.stats.values()]
    values = read_stats(entry.node.map("stats"), scripts)
    for stat, value in values:
        definition.slots[stat.index] = value
    definition.given = tuple(dict.fromkeys(stat for stat, _ in values))


def read_stats(written: Map, scripts: Scripts) -> tuple[tuple[Stat, Any], ...]:
    """A capped stat also gives its maximum, unless that is written too."""
    stats, values = scripts.vocabulary.stats, []
    for name, node in written.entries.items():
        if name not in stats:
            scripts.report.unknown("stat", name, written.key_places[name], stats)
            continue
        stat = stats[name]
        values.append((stat, read_value(node, stat, scripts)))
        if stat.maximum and stat.maximum.name not in written:
            values.append((stat.maximum, values[-1][1]))
    return tuple(values)


def read_value(node: Node, stat: Stat, scripts: Scripts) -> Any:
    if stat.type.item is None:
        return _read_one(node, stat.type, stat, scripts)
    items = node.items if isinstance(node, Seq) else [node]
    return tuple(_read_one(item, stat.type.item, stat, scripts) for item in items)


def _read_one(node: Node, type_: Type, stat: Stat, scripts: Scripts) -> Any:
    value, hint = node.plain(), ""
    if type_ == t.FAULTY or (type_.may_be_none and value == "none"):
        return None
    if type_ == t.NUMBER and is_number(value):
        return _within_bounds(value, node, stat, scripts)
    if type_ == t.FLAG and isinstance(value, bool):
        return value
    if type_ == t.RANGE:
        low, high = read_range(value) or ((value, value) if type(value) is int else (1, 0))
        if low <= high:
            return range(
                int(_within_bounds(low, node, stat, scripts)), int(_within_bounds(high, node, stat, scripts)) + 1
            )
        hint = "Write a whole number, or two such as 8..10, the lower first."
    elif type_ in _ONLY_IN_PLAY:
        hint = f"Only a script can give this stat {type_.with_article}."
    elif isinstance(node, Scalar) and value is not None and type_ not in (t.NUMBER, t.FLAG):
        return node.text if type_ == t.TEXT else scripts.symbol(node, type_)
    hint = hint or hint_for(node, {t.NUMBER: "number", t.FLAG: "boolean"}.get(type_, "string"))
    scripts.report.error(
        "wrong-type", node.place, f"'{stat.name}' is {type_.with_article}, not {describe(node)}.", hint
    )
    return _DEFAULTS.get(type_)


def _within_bounds(value: float, node: Node, stat: Stat, scripts: Scripts) -> float:
    if stat.is_chance and not 0 <= value <= 1:
        check_chance(value, node, scripts)
    elif abs(value) >= limits.NUMBER:
        scripts.report.error("bad-value", node.place, f"A number must be below {limits.NUMBER:.0e}.")
    elif stat.lowest is not None and value < stat.lowest:
        hint = f"Did you mean {show(-value)}?" if value < 0 and _is_as_typed(node) else ""
        scripts.report.error(
            "bad-value", node.place, f"'{stat.name}' is at least {stat.lowest}, not {describe(node)}.", hint
        )
    elif stat.highest is not None and value > stat.highest:
        scripts.report.error("bad-value", node.place, f"'{stat.name}' is at most {stat.highest}, not {describe(node)}.")
    return value


def _is_as_typed(node: Node) -> bool:
    """Not so for what a patch has worked out."""
    return isinstance(node, Scalar) and node.place.source.line(node.place.line).startswith(
        node.text, node.place.column - 1
    )


def check_chance(value: float, node: Node, scripts: Scripts) -> None:
    check_odds(value, node.text if isinstance(node, Scalar) else str(value), node.place, scripts.report)
