"""Reads the kinds of goal, and the tree of them that a map sets."""

from __future__ import annotations

from collections.abc import Iterator

from rondel.language import types as t
from rondel.language.checker.scope import ScriptContext
from rondel.rules.model import Goal, GoalRule
from rondel.rules.reader import Reader
from rondel.source.nodes import Map, Node, Seq

_CONTEXT = ScriptContext(role="A goal", needs_result=True).given(amount=t.NUMBER)
_JOINS = ("all", "any")


def read_goal_rule(reader: Reader) -> GoalRule:
    node = reader.entry.node
    progress, target = (reader.formula(node.scalar(key), t.NUMBER, _CONTEXT) for key in ("progress", "target"))
    return GoalRule(reader.template(node.scalar("text"), _CONTEXT), progress, target)


def read_goal(reader: Reader, node: Node) -> Goal:
    """Reads a goal tree. A mapping or list with several goals requires all of them."""
    parts = tuple(_parts(reader, node))
    return parts[0] if len(parts) == 1 else Goal("all", parts)


def _parts(reader: Reader, node: Node) -> Iterator[Goal]:
    if isinstance(node, Seq):
        yield from (read_goal(reader, item) for item in node.items)
        return
    assert isinstance(node, Map)
    for key, child in zip(node.key_nodes(), node.entries.values(), strict=True):
        if key.text in _JOINS:
            yield Goal(key.text, tuple(_parts(reader, child)))
        elif not reader.has("goal", reader.id_of("goal", key)):
            reader.unknown("goal", key.text, key.place, ["goal"], _JOINS)
        elif child.plain() is not False:
            yield Goal(key.text, rule=reader.use("goal", key), amount=+child.plain())
