"""Reads marks: what the board shows of things that have not happened yet."""

from __future__ import annotations

from typing import Any, NamedTuple

from rondel.language import types as t
from rondel.language.checker.scope import ScriptContext
from rondel.rules.model import Function
from rondel.rules.presentation.looks import read_colour_formula
from rondel.rules.reader import Reader

ALWAYS, POINTED, TARGETS = "always", "pointed", "targets"
_PLAIN = ScriptContext(role="A mark")


class Mark(NamedTuple):
    """Its scripts take `it` and `cell`, unless it is always shown and has no `each`."""

    show: str
    each: Function | None  # takes nothing
    when: Function | None
    cells: Function | None  # gives cells or things; without it, `cell` is marked
    style: str  # outline, fill or line
    sprite: str | None
    colour: Function | None  # this and the next two also take the marked cell
    text: Function | None
    tooltip: Function | None


def read_mark(reader: Reader) -> Mark:
    node = reader.entry.node
    show = node.text("show", ALWAYS)
    has_subject = show != ALWAYS or "each" in node
    if not reader.lost:
        _check_keys(reader, show, has_subject)
    context = _PLAIN.given(it=t.THING, cell=t.CELL) if has_subject or reader.lost else _PLAIN
    about_marked = context.given(marked=t.CELL)
    return Mark(
        show,
        reader.formula(node.scalar("each"), t.list_of(t.THING), _PLAIN),
        reader.formula(node.scalar("when"), t.FLAG, context),
        _cells(reader, context),
        node.text("style", "outline"),
        reader.use("sprite", node.scalar("sprite")),
        read_colour_formula(reader, node.scalar("colour"), about_marked),
        reader.template(node.scalar("text"), about_marked),
        reader.template(node.scalar("tooltip"), about_marked),
    )


def _check_keys(reader: Reader, show: str, has_subject: bool) -> None:
    node, report = reader.entry.node, reader.report
    if "each" in node and show != ALWAYS:
        report.error("bad-value", node.key_places["each"], f"With show: {show}, the pointer gives 'it', not 'each'.")
    if "cells" in node and show == TARGETS:
        message = "With show: targets, the legal cells are marked, so there is no 'cells'."
        report.error("bad-value", node.key_places["cells"], message, "Choose among them with 'when'.")
    if "cells" not in node and not has_subject:
        report.error("missing-key", reader.entry.place, "This mark has no cells.", "Give it 'cells' or 'each'.")
    elif node.text("style") == "line" and not (has_subject and "cells" in node):
        hint = "Give it 'cells', and either 'each' or show: pointed."
        report.error("bad-value", node.entries["style"].place, "A line runs from 'cell' to each of 'cells'.", hint)


def _cells(reader: Reader, context: ScriptContext) -> Any:
    node = reader.entry.node.scalar("cells")
    if node is None:
        return None
    item, script = reader.listing(node, context)
    if item not in (t.CELL, t.THING, t.NONE, t.FAULTY):
        reader.report.error("bad-value", node.place, f"A mark needs a list of cells or things, not of {item.name}.")
    return script
