"""How a value of the rules shows in a cell."""

from __future__ import annotations

from rondel.language import types as t
from rondel.source.nodes import Node, Scalar, Seq
from rondel_tools.sheets.model import Cell, Column, Kind

_KINDS: dict[t.Type, Kind] = {t.NUMBER: "number", t.RANGE: "range", t.FLAG: "flag", t.TEXT: "text"}


def kind_of(type_: t.Type, *, is_chance: bool = False) -> Kind:
    return "chance" if is_chance else _KINDS.get(type_.item or type_, "word")


def namespace_of_type(type_: t.Type) -> str:
    """Returns the namespace of the ids that a cell of this type holds, or "" if it holds none."""
    return (type_.item or type_).namespace if kind_of(type_) == "word" else ""


def cell_of(node: Node, column: Column, *, derived: bool = False) -> Cell:
    first = node.items[0] if isinstance(node, Seq) and node.items else node
    percent = column.kind == "chance" or (isinstance(first, Scalar) and first.text.endswith("%"))
    value = node.text.strip() if isinstance(node, Scalar) and column.kind == "text" else node.plain()
    if column.many and not isinstance(value, list):
        value = [value]
    return Cell(None if value == "" else value, percent, derived)
