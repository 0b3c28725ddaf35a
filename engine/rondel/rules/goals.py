"""Reads the kinds of goal, and the tree of them that a map sets."""

from __future__ import annotations

from collections.abc import Iterator

from rondel.language import types as t
from rondel.packs.tree import Tree
from rondel.rules.model import Goal, GoalRule
from rondel.rules.scripts import ScriptContext, Scripts
from rondel.source.nodes import Map, Node, Seq


def read_goal_rules(tree: Tree, scripts: Scripts) -> dict[str, GoalRule]:
    setting, rules = ScriptContext(role="A goal").given(amount=t.NUMBER), {}
    for entry in tree.of("goals"):
        text = scripts.template(entry.node.scalar("text"), setting)
        progress = scripts.formula(entry.node.scalar("progress"), setting, t.NUMBER)
        target = scripts.formula(entry.node.scalar("target"), setting, t.NUMBER)
        assert text and progress
        rules[entry.id] = GoalRule(text, progress, target or (lambda _, amount: amount))
    return rules


def read_goal(node: Node, rules: dict[str, GoalRule], scripts: Scripts) -> Goal:
    """A mapping means all of its entries."""
    parts = tuple(_parts(node, rules, scripts))
    return parts[0] if len(parts) == 1 else Goal("all", parts)


def _parts(node: Node, rules: dict[str, GoalRule], scripts: Scripts) -> Iterator[Goal]:
    if isinstance(node, Seq):
        yield from (read_goal(item, rules, scripts) for item in node.items)
        return
    assert isinstance(node, Map)
    for name, child in node.entries.items():
        if name in ("all", "any"):
            yield Goal(name, tuple(_parts(child, rules, scripts)))
        elif name not in rules:
            scripts.report.unknown("goal", name, node.key_places[name], [*rules, "all", "any"])
        elif child.plain() is not False:
            yield Goal(name, rule=rules[name], amount=+child.plain())
