"""Reads a kind's looks: the formulas for how each of its things is named and drawn."""

from __future__ import annotations

import re
from typing import Any

from rondel.language import types as t
from rondel.language.checker.scope import ScriptContext
from rondel.rules.model import Badge, Look
from rondel.rules.reader import Reader
from rondel.source.nodes import Map, Scalar

COLOUR = re.compile(r"#[0-9a-fA-F]{6}([0-9a-fA-F]{2})?")
_ABOUT_SELF = ScriptContext(role="A look").given(self=t.THING)
_BESIDE_COLOUR = ("sprite", "overlay", "name", "caption", "badge", "size")


def read_looks(reader: Reader) -> tuple[Look, ...]:
    nodes = [look for _, look in reader.entry.node.map("looks").maps()]
    if (name := reader.entry.node.scalar("name")) and re.search(r"\{self\b", name.text):
        hint = "For a name with formulas, write looks: {named: {name: ...}}"
        reader.report.warning("fixed-name", name.place, "A kind's name is printed as it is, braces included.", hint)
    if not (reader.lost or any(key in node for node in nodes for key in _BESIDE_COLOUR)):
        for node in nodes:
            if (colour := node.scalar("colour")) and ("when" in node or "{" in colour.text):
                message = "Only colour tells these things apart, and some players cannot see it."
                reader.report.warning("colour-only", colour.place, message, "Add a name, caption, badge or sprite.")
    return tuple(_look(reader, node) for node in nodes)


def _look(reader: Reader, node: Map) -> Look:
    if not (reader.lost or any(key in node for key in ("colour", *_BESIDE_COLOUR))):
        hint = f"Give it one of: {', '.join(_BESIDE_COLOUR)}, colour."
        reader.report.error("missing-key", node.place, "This look changes nothing.", hint)
    return Look(
        when=reader.formula(node.scalar("when"), t.FLAG, _ABOUT_SELF),
        sprite=reader.use("sprite", node.scalar("sprite")),
        overlay=reader.use("sprite", node.scalar("overlay")),
        name=reader.template(node.scalar("name"), _ABOUT_SELF),
        colour=read_colour_formula(reader, node.scalar("colour"), _ABOUT_SELF),
        caption=reader.template(node.scalar("caption"), _ABOUT_SELF),
        size=reader.formula(node.scalar("size"), t.NUMBER, _ABOUT_SELF),
        badge=_badge(reader, node.map("badge")) if "badge" in node else None,
    )


def read_colour_formula(reader: Reader, node: Scalar | None, context: ScriptContext) -> Any:
    """Reads a colour, or a formula in braces that gives one."""
    if node and "{" not in node.text and not COLOUR.fullmatch(node.text):
        hint = 'Write it in quotes, as "#c58cff", or give a formula in braces.'
        reader.report.error("bad-value", node.place, f"'{node.text}' is not a colour.", hint)
    return reader.template(node, context)


def _badge(reader: Reader, node: Map) -> Badge:
    text, tooltip = (reader.template(node.scalar(key), _ABOUT_SELF) for key in ("text", "tooltip"))
    return Badge(reader.use("sprite", node.scalar("sprite")), text, tooltip)
