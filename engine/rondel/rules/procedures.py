"""Reads procedures and their steps."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TypeVar

from rondel.language import checked as c
from rondel.language import types as t
from rondel.language.checker.calls import check_arguments
from rondel.language.syntax import nodes as s
from rondel.language.syntax.parser import parse_formula
from rondel.language.vocabulary import Function, Hook, Purity
from rondel.packs.tree import Tree
from rondel.rules.model import Procedure, Step
from rondel.rules.scripts import ScriptContext, Scripts
from rondel.source.nodes import Map, Node, Scalar

Callee = TypeVar("Callee", Procedure, Hook)
_EXCLUSIVE = (("do", "call", "choose"), ("each", "repeat"))


def declare_choices(tree: Tree, scripts: Scripts) -> None:
    for entry in tree.of("procedures"):
        for _, step in entry.node.map("steps").maps():
            if choice := step.text("choose"):
                scripts.vocabulary.add_symbol(choice, t.CHOICE, choice)


def read_procedures(tree: Tree, scripts: Scripts) -> dict[str, Procedure]:
    entries = list(tree.of("procedures"))
    procedures = {entry.id: Procedure(entry.id, scripts.parameters(entry.node.map("params"))) for entry in entries}
    for entry in entries:
        procedure, steps = procedures[entry.id], entry.node.map("steps")
        setting = ScriptContext(procedure.parameters, Purity.ROLLS)
        procedure.steps = tuple(
            _step(Step(name, steps.key_places[name]), node, setting, procedures, scripts)
            for name, node in steps.entries.items()
        )
    return procedures


def _step(step: Step, node: Node, setting: ScriptContext, procedures: dict[str, Procedure], scripts: Scripts) -> Step:
    if isinstance(node, Scalar):
        step.run = scripts.script(node, setting)
        return step
    assert isinstance(node, Map)
    _check_keys(node, step, scripts)
    step.repeat = scripts.formula(node.scalar("repeat"), setting, t.NUMBER)
    step.goes_on = scripts.formula(node.scalar("while"), setting, t.FLAG)
    if each := node.scalar("each"):
        step.each, setting = _each(each, setting, scripts)
        if step.each is None:
            return step
    step.when = scripts.formula(node.scalar("when"), setting, t.FLAG)
    step.run = scripts.script(node.scalar("do"), setting)
    step.choice = node.text("choose") or None
    step.chooser = scripts.formula(node.scalar("by"), setting, t.THING)
    if emit := node.scalar("emit"):
        step.event, step.event_arguments = _call(emit, "event", scripts.vocabulary.events, setting, scripts)
    if call := node.scalar("call"):
        step.call, step.call_arguments = _call(call, "procedure", procedures, setting, scripts)
    return step


def _check_keys(node: Map, step: Step, scripts: Scripts) -> None:
    for group in _EXCLUSIVE:
        present = [key for key in group if key in node]
        if len(present) > 1:
            message = f"A step cannot have both '{present[0]}' and '{present[1]}'."
            scripts.report.error(
                "bad-step", node.key_places[present[1]], message, "Make two steps, or call a procedure."
            )
    bodies = (*_EXCLUSIVE[0], "emit")
    emptied = not node.entries and scripts.report.failed  # its keys were all refused
    if not any(key in node for key in bodies) and not (emptied or scripts.report.excuses(*bodies)):
        scripts.report.error("bad-step", step.place, "This step does nothing.", "Give it do, call, choose or emit.")
    if "while" in node and "each" not in node and "repeat" not in node and not scripts.report.excuses("each", "repeat"):
        scripts.report.error(
            "bad-step", node.key_places["while"], "Every loop needs a limit.", "Add repeat: MOST_TIMES."
        )


def _each(node: Scalar, setting: ScriptContext, scripts: Scripts) -> tuple[Function | None, ScriptContext]:
    head = re.match(r"\s*([A-Za-z_]\w*)\s+in\b", node.text, re.ASCII)
    if head is None:
        scripts.report.error(
            "bad-step", node.place, "Expected NAME in LIST.", "Write, say, each: thing in player.cell.things"
        )
        return None, setting
    name = head[1]
    scripts.check_names(Map(node.place, {name: node}, {name: node.place}))
    if any(parameter.name == name for parameter in setting.parameters):
        scripts.report.error(
            "duplicate-name", node.place, f"'{name}' already has a meaning here.", "Pick another name."
        )
        return None, setting
    # Blanks in place of "NAME in" keep the offsets true.
    formula = scripts.parse(node, parse_formula, head.end())
    if formula is None:
        return None, setting
    item, items = scripts.listing(node, setting, formula)
    return items, setting.given(**{name: item})


def _call(
    node: Scalar, what: str, known: Mapping[str, Callee], setting: ScriptContext, scripts: Scripts
) -> tuple[Callee | None, Function | None]:
    formula = scripts.parse(node, parse_formula)
    if formula is None:
        return None, None
    call = s.Call(formula.result.at, formula.result.name, []) if isinstance(formula.result, s.Name) else formula.result
    if not isinstance(call, s.Call) or formula.lets:
        scripts.report.error(
            "bad-step", node.place, f"Expected the name of a {what}, with its arguments if it has any."
        )
        return None, None
    if call.name not in known:
        scripts.report.unknown(what, call.name, node.place_at(call.at), known)
        return None, None
    arguments = check_arguments(scripts.checker(node, setting), call, known[call.name].parameters)[0]
    return known[call.name], scripts.compile(node, [c.Return(c.Items(arguments))], setting.parameters)
