"""Lookup tables: a value for each key or pair of keys. They share the namespace of functions, and are called alike."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from itertools import product
from typing import Any

from rondel.language import types as t
from rondel.language.operations import whole
from rondel.language.signatures import Parameter, Signature, StatSignature
from rondel.language.types import Type
from rondel.rules.reader import Reader
from rondel.rules.stats import ONLY_IN_PLAY, default_of, read_value
from rondel.source.nodes import Map, Node, Scalar, describe

TABLES = "tables"
WHOLE_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,8}")  # one spelling of each, so that a path names one cell
BY_TAG = (t.THING, t.KIND, t.STATUS, t.ACTION)  # such a key matches every row or column that it `is`
_NO_KEYS = (t.FLAG, t.TEXT, t.RANGE, t.CELL, t.CONTAINER, t.INTENT)


@dataclass(eq=False)
class Axis:
    """The rows or the columns of a table."""

    type: Type
    order: dict[Any, int] = field(default_factory=dict)  # each key, with its position as first written

    def matches(self, value: Any) -> list[Any]:
        """The keys to try for an argument: its own, and then its other tags in the table's order."""
        if value is None:
            return []
        if self.type not in BY_TAG:
            return [whole(value) if self.type == t.NUMBER else value]
        own = value.kind.id if self.type == t.THING else value.id
        return [own, *sorted((tag for tag in value.tags if tag in self.order), key=self.order.__getitem__)]


@dataclass(eq=False)
class Lookup:
    axes: tuple[Axis, ...]
    cells: dict[tuple[Any, ...], Any]
    default: Any

    def __post_init__(self) -> None:
        self._known: dict[tuple[Any, ...], Any] = {}  # for keys that are definitions, of which there are only so many
        self._keeps = all(axis.type not in (t.THING, t.NUMBER) for axis in self.axes)

    def __call__(self, _runtime: object, *arguments: Any) -> Any:
        if not self._keeps:
            return self._look_up(arguments)
        if arguments not in self._known:
            self._known[arguments] = self._look_up(arguments)
        return self._known[arguments]

    def _look_up(self, arguments: tuple[Any, ...]) -> Any:
        for keys in product(*map(Axis.matches, self.axes, arguments)):
            if keys in self.cells:
                return self.cells[keys]
        return self.default


def read_signature(reader: Reader) -> Signature | None:
    entry, parameters, report = reader.entry, reader.parameters(), reader.report
    if "params" in entry.lost:
        return None
    params = entry.node.map("params")
    if len(parameters) not in (1, 2):
        message = f"A table has one or two keys, not {len(parameters)}."
        report.error("bad-value", entry.node.key_places["params"], message, "A function can take any number.")
        return None
    keys = tuple(_key_parameter(reader, each, params.entries[each.name]) for each in parameters)
    return Signature(entry.id, keys, _cell_type(reader))


def _key_parameter(reader: Reader, parameter: Parameter, written: Node) -> Parameter:
    if parameter.type not in _NO_KEYS and not parameter.type.item:
        return parameter
    hint = "Use an enum stat's name, number, thing, kind, status, action, tag, direction, loot, curve, map or choice."
    reader.report.error("wrong-type", written.place, f"A table's key cannot be {parameter.type.with_article}.", hint)
    return parameter._replace(type=t.FAULTY)


def _cell_type(reader: Reader) -> Type:
    written = reader.entry.node.scalar("type")
    if written is None or written.text == "chance":
        return t.FAULTY if written is None and "type" in reader.lost else t.NUMBER
    type_ = reader.type_named(written, "chance")
    if (type_.item or type_) in ONLY_IN_PLAY or type_.item == t.RANGE:
        reader.report.error("wrong-type", written.place, f"A table's cell cannot be {type_.with_article}.")
        return t.FAULTY
    return type_


def read_lookup(reader: Reader) -> Lookup | None:
    entry, node = reader.entry, reader.entry.node
    if (symbol := reader.symbol("function", entry.id)) and symbol.entry and symbol.entry.section != TABLES:
        message = f"'{entry.id}' is also a function."
        reader.report.error("duplicate-name", entry.place, message, "Rename one.", ("the function", symbol.place))
    if (signature := reader.own_signature()) is None:
        return None
    cell = StatSignature(signature.returns, is_chance=node.text("type") == "chance")
    written = node.entries.get("default")
    default = read_value(reader, written, entry.id, cell) if written else default_of(cell.type)
    table = Lookup(tuple(Axis(parameter.type) for parameter in signature.parameters), {}, default)
    _read_cells(reader, table, node.map("rows"), (), cell)
    return table


def _read_cells(reader: Reader, table: Lookup, written: Map, above: tuple[Any, ...], cell: StatSignature) -> None:
    axis, name = table.axes[len(above)], reader.entry.id
    for key_node in written.key_nodes():
        key, node = _read_key(reader, key_node, axis.type), written.entries[key_node.text]
        axis.order.setdefault(key, len(axis.order))
        keys = (*above, key)
        if len(keys) == len(table.axes):
            table.cells[keys] = read_value(reader, node, name, cell)
        elif isinstance(node, Map):
            _read_cells(reader, table, node, keys, cell)
        else:
            message = f"'{name}' has two keys, so a row is a mapping, not {describe(node)}."
            reader.report.error("wrong-type", node.place, message, f"Write {key_node.text}: {{COLUMN: VALUE}}.")


def _read_key(reader: Reader, key: Scalar, type_: Type) -> Any:
    if type_ == t.FAULTY:
        return None
    if type_ == t.NUMBER:
        if WHOLE_NUMBER.fullmatch(key.text):
            return int(key.text)
        hint = "Write up to nine digits, with no leading 0 or +."
        reader.report.error("wrong-type", key.place, f"This key is a whole number, not {describe(key)}.", hint)
        return None
    if type_ not in BY_TAG:
        return reader.use(type_.namespace, key)
    bearers = ("kind", "status") if type_ == t.THING else (type_.name,)
    if (tag := reader.use("tag", key)) and not any(reader.has("tag", tag.id, bearer) for bearer in bearers):
        reader.report.error("wrong-type", key.place, f"No {type_} is '{key.text}', so this key would never match.")
    return tag.id if tag else key.text
