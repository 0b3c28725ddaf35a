"""Reads a file's tree of goals."""

from __future__ import annotations

from rondel.maps.imports.names import Names, fold
from rondel.maps.imports.reading import Reading, folded, listed, located, name_in, number_in, required
from rondel.source.json_reader import refuse
from rondel.source.nodes import Map, Node, Scalar, describe
from rondel.source.spelling import suggestion

_JOINS = {"and": "all", "or": "any"}


def read_goal(nodes: list[Node], reading: Reading) -> Node | None:
    """Returns one goal that requires all of `nodes`, ignoring empty ones. None if there are no others."""
    goals = [_goal(node, reading) for node in nodes if node.plain() not in ({}, "")]
    return _joined("all", goals) if goals else None


def _joined(join: str, goals: list[Node]) -> Node:
    return goals[0] if len(goals) == 1 else located({join: goals}, goals[0].place)


def _goal(node: Node, reading: Reading) -> Node:
    if isinstance(node, Scalar):
        node = located({"goal": node}, node.place)
    rules = reading.format.map("goals")
    join = _JOINS.get(fold(folded(node).text("goal"))) if isinstance(node, Map) else None
    extras = ["subgoals"] if join else ["quantity"] if "counted" in rules else []
    parts = reading.parts(node, "a goal", "goal", *extras)
    written = required(parts, "goal", "goal")
    if join:
        subgoals = listed(required(parts, "subgoals", "goal"))
        if not subgoals:
            refuse("missing-key", node.place, f"This {name_in(written)} has no subgoals.")
        return _joined(join, [_goal(subgoal, reading) for subgoal in subgoals])
    names = Names((entry.id for entry in reading.tree.of("goals")), rules.map("aliases"))
    goal = names.find(name_in(written))
    if goal is None:
        refuse(
            "unknown-goal", written.place, f"Unknown goal {describe(written)}.", suggestion(name_in(written), names.ids)
        )
    counted = rules.map("counted").text(goal)
    if "quantity" in parts and extras:
        return located({counted or goal: _amount(parts.entries["quantity"])}, written.place)
    if counted == goal:
        refuse("missing-key", node.place, f"The goal {describe(written)} has no 'quantity'.")
    return located({goal: True}, written.place)


def _amount(node: Node) -> float:
    amount = number_in(node)
    if amount is None or amount < 0:
        refuse("wrong-type", node.place, f"'quantity' is a number of 0 or more, such as 1200, not {describe(node)}.")
    return amount
