"""Reads stats, and the values that definitions give them."""

from __future__ import annotations

from typing import Any

from rondel import limits
from rondel.language import types as t
from rondel.language.checker.conversions import check_chance
from rondel.language.operations import show
from rondel.language.signatures import MEMBERS, Ref, StatSignature, Use
from rondel.language.types import Type
from rondel.rules.model import Stat, StatValues
from rondel.rules.reader import Reader
from rondel.rules.symbols import Symbol
from rondel.source.diagnostics import Loss, Misfit
from rondel.source.nodes import Map, Node, Scalar, Seq, describe
from rondel.source.report import Report
from rondel.source.scalars import hint_for, is_number, read_range

_DEFAULTS: dict[Type, Any] = {t.NUMBER: 0, t.FLAG: False, t.TEXT: "", t.RANGE: range(1)}
ONLY_IN_PLAY = (t.THING, t.CELL, t.CONTAINER, t.INTENT)


def read_signature(reader: Reader) -> StatSignature:
    entry, node, report = reader.entry, reader.entry.node, reader.report
    written, is_chance = node.scalar("type"), node.text("type") == "chance"
    if written is None or is_chance:
        type_ = t.FAULTY if written is None and "type" in entry.lost else t.NUMBER
    elif written.text == "enum":
        type_ = Type(entry.id)
        if type_ in t.NAMED:
            report.error("duplicate-name", entry.place, f"'{entry.id}' is a type.", "Pick another name.")
    else:
        type_ = reader.type_named(written, "chance", "enum")
    if t.CONTAINER in (type_, type_.item) or type_.item in (t.RANGE, t.INTENT):
        report.error("wrong-type", entry.place, f"A stat cannot be {type_.with_article}.")
        type_ = t.FAULTY
    if type_ == t.FAULTY:
        report.lose(Loss("option", option.text) for option in node.scalars("options"))
    is_vital, maximum = bool(node.value("vital")), node.text("maximum")
    if (is_vital or maximum) and type_ not in (t.NUMBER, t.FAULTY):
        report.error("wrong-type", entry.place, "Only a number can be vital or have a maximum.")
    if (in_profile := entry.section == "profile") and (type_.item or type_) in ONLY_IN_PLAY:
        hint = "Keep its kind, a number or a flag."
        report.error("wrong-type", entry.place, f"{type_.with_article.capitalize()} cannot outlive its game.", hint)
    if "combine" in node and type_ not in (t.NUMBER, t.FAULTY):
        report.error("wrong-type", node.key_places["combine"], "Only a number has a 'combine'.", "Remove this line.")
    stored = bool(node.value("stored") or is_vital or maximum or in_profile) or (None if entry.lost else False)
    lowest, highest = (
        _bound(node.scalar(key), end if is_chance else None, report) for key, end in (("min", 0), ("max", 1))
    )
    return StatSignature(type_, stored, maximum, is_chance, lowest, highest, in_profile)


def signature_of_stat(symbol: Symbol, of_its_entry: StatSignature | None) -> StatSignature | None:
    """Returns a stat's signature. Containers and maxima have no entry of their own, so theirs are implied."""
    if "container" in symbol.traits and not symbol.owner:
        return StatSignature(t.CONTAINER)
    return of_its_entry if symbol.entry and symbol.entry.id == symbol.id else StatSignature(t.NUMBER)


def _bound(node: Scalar | None, default: float | None, report: Report) -> float | None:
    return node.plain() if node and is_number(node.value) and check_size(node.value, node, report) else default


def check_size(number: float, node: Node, report: Report) -> bool:
    if abs(number) >= limits.NUMBER:
        report.error("bad-value", node.place, f"A number must be below {limits.NUMBER:.0e}.")
    return abs(number) < limits.NUMBER


def check_stat_name(reader: Reader, name: Scalar, owner: str) -> None:
    """Reports a stat name that is taken. `owner` is its definition's path, or "" for a container, which is shared."""
    symbol = reader.symbol("stat", name.text)
    if name.text in MEMBERS[t.THING] or (symbol and symbol.owner != owner):
        reader.report.error("duplicate-name", name.place, f"Things already have a '{name.text}'.", "Pick another name.")


def read_stat(reader: Reader) -> Stat | None:
    entry, node = reader.entry, reader.entry.node
    for name in (Scalar(entry.place, entry.id, entry.id), *node.scalars("maximum")):
        check_stat_name(reader, name, entry.path if name.text != entry.id or name.place is entry.place else "")
    if (signature := reader.own_signature()) is None:
        return None
    type_, stored, maximum, is_chance, lowest, highest, in_profile = signature
    default = default_of(type_)
    if "default" in node:
        default = read_value(reader, node.entries["default"], entry.id, signature)
    capped_by: Any = Ref("stat", maximum) if maximum else None
    is_vital, is_shown, about = bool(node.value("vital")), bool(node.value("shown")), node.text("description")
    stat = Stat(
        entry.id, entry.name, type_, default, stored, is_vital, is_chance, is_shown, lowest, highest, capped_by, about
    )
    stat.in_profile, stat.unlocked, stat.combine = in_profile, default, node.text("combine", "add")
    if "unlocked" in node:
        stat.unlocked = read_value(reader, node.entries["unlocked"], entry.id, signature)
    return stat


def default_of(type_: Type) -> Any:
    return () if type_.item else _DEFAULTS.get(type_)


def read_stats(reader: Reader, written: Map) -> StatValues:
    """Reads a `stats` mapping. A capped stat's value also sets its maximum, unless that is given too."""
    values: list[tuple[Any, Any]] = []
    for key in written.key_nodes():
        if (stat := reader.use("stat", key, Use.GIVES)) and (signature := reader.signature(stat)):
            if signature.in_profile:
                message, hint = f"'{key.text}' is in the profile, so no thing has it.", "Give it a 'default' there."
                reader.report.error("bad-value", key.place, message, hint)
            values.append((stat, read_value(reader, written.entries[key.text], key.text, signature)))
            if signature.maximum and signature.maximum not in written:
                values.append((Ref("stat", signature.maximum), values[-1][1]))
    return tuple(values)


def read_value(reader: Reader, node: Node, name: str, stat: StatSignature) -> Any:
    if stat.type.item is None:
        return _read_one(reader, node, name, stat)
    items = node.items if isinstance(node, Seq) else [node]
    return tuple(_read_one(reader, item, name, stat._replace(type=stat.type.item)) for item in items)


def _read_one(reader: Reader, node: Node, name: str, stat: StatSignature) -> Any:
    value, type_, hint = node.plain(), stat.type, ""
    if type_ == t.FAULTY or (type_.may_be_none and value == "none"):
        return None
    if type_ == t.NUMBER and is_number(value):
        _check_bounds(value, node, name, stat, reader.report)
        return value
    if type_ == t.FLAG and isinstance(value, bool):
        return value
    if type_ == t.RANGE:
        low, high = read_range(value) or ((value, value) if type(value) is int else (1, 0))
        if low <= high:
            for end in (low, high):
                _check_bounds(end, node, name, stat, reader.report)
            return range(low, high + 1)
        hint = "Write a whole number, or two such as 8..10, the lower first."
    elif type_ in ONLY_IN_PLAY:
        hint = f"Only a script can give this stat {type_.with_article}."
    elif isinstance(node, Scalar) and value is not None and type_ not in (t.NUMBER, t.FLAG):
        return node.text if type_ == t.TEXT else reader.use(type_.namespace, node)
    hint = hint or hint_for(node, {t.NUMBER: "number", t.FLAG: "boolean"}.get(type_, "string"))
    message = f"'{name}' is {type_.with_article}, not {describe(node)}."
    reader.report.error("wrong-type", node.place, message, hint, facts=Misfit((name,)))
    return _DEFAULTS.get(type_)


def _check_bounds(value: float, node: Node, name: str, stat: StatSignature, report: Report) -> None:
    if stat.is_chance and not 0 <= value <= 1:
        check_chance(value, node.text if isinstance(node, Scalar) else str(value), node.place, report)
    elif not check_size(value, node, report):
        return
    elif stat.lowest is not None and value < stat.lowest:
        hint = f"Did you mean {show(-value)}?" if value < 0 and _is_as_typed(node) else ""
        report.error("bad-value", node.place, f"'{name}' is at least {stat.lowest}, not {describe(node)}.", hint)
    elif stat.highest is not None and value > stat.highest:
        report.error("bad-value", node.place, f"'{name}' is at most {stat.highest}, not {describe(node)}.")


def _is_as_typed(node: Node) -> bool:
    """Whether the node's text appears at its place in the source, which a value computed by a patch may not."""
    line = node.place.source.line(node.place.line)
    return isinstance(node, Scalar) and line.startswith(node.text, node.place.column - 1)
