"""Reads procedures and their steps."""

from __future__ import annotations

import re
from typing import Any

from rondel.language import ir
from rondel.language import types as t
from rondel.language.checker.scope import ScriptContext
from rondel.language.signatures import Purity, Ref, Signature
from rondel.language.syntax import nodes as s
from rondel.language.syntax.parser import parse_formula
from rondel.rules.model import Procedure, Step
from rondel.rules.reader import Reader
from rondel.source.nodes import Map, Node, Scalar

_EXCLUSIVE = (("do", "call", "choose"), ("each", "repeat"))


def read_signature(reader: Reader) -> Signature | None:
    parameters = reader.parameters()
    return None if "params" in reader.lost else Signature(reader.entry.id, parameters)


def read_procedure(reader: Reader) -> Procedure | None:
    if (signature := reader.own_signature()) is None:
        return None
    steps, context = reader.entry.node.map("steps"), ScriptContext(signature.parameters, Purity.ROLLS)
    read = (_step(reader, Step(name, steps.key_places[name]), node, context) for name, node in steps.entries.items())
    return Procedure(reader.entry.id, signature.parameters, tuple(read))


def _step(reader: Reader, step: Step, node: Node, context: ScriptContext) -> Step:
    if isinstance(node, Scalar):
        step.run = reader.script(node, context)
        return step
    assert isinstance(node, Map)
    _check_keys(reader, node, step)
    step.repeat = reader.formula(node.scalar("repeat"), t.NUMBER, context._replace(needs_result=True))
    step.goes_on = reader.formula(node.scalar("while"), t.FLAG, context)
    if each := node.scalar("each"):
        if (inner := _each(reader, step, each, context)) is None:
            return step
        context = inner
    step.when = reader.formula(node.scalar("when"), t.FLAG, context)
    step.run = reader.script(node.scalar("do"), context)
    step.choice = node.text("choose") or None
    step.chooser = reader.formula(node.scalar("by"), t.THING, context)
    step.event, step.event_arguments = _call(reader, node.scalar("emit"), "event", context)
    step.call, step.call_arguments = _call(reader, node.scalar("call"), "procedure", context)
    return step


def _check_keys(reader: Reader, node: Map, step: Step) -> None:
    for group in _EXCLUSIVE:
        present = [key for key in group if key in node]
        if len(present) > 1:
            message = f"A step cannot have both '{present[0]}' and '{present[1]}'."
            reader.report.error(
                "bad-step", node.key_places[present[1]], message, "Make two steps, or call a procedure."
            )
    if reader.entry.lost:  # the missing key may have been dropped for a schema error
        return
    if not any(key in node for key in (*_EXCLUSIVE[0], "emit")):
        reader.report.error("bad-step", step.place, "This step does nothing.", "Give it do, call, choose or emit.")
    if "while" in node and "each" not in node and "repeat" not in node:
        reader.report.error(
            "bad-step", node.key_places["while"], "Every loop needs a limit.", "Add repeat: MOST_TIMES."
        )


def _each(reader: Reader, step: Step, node: Scalar, context: ScriptContext) -> ScriptContext | None:
    """Reads a step's `each: NAME in LIST`. Returns the context with NAME added, or None on an error."""
    head = re.match(r"\s*([A-Za-z_]\w*)\s+in\b", node.text, re.ASCII)
    if head is None:
        hint = "Write, say, each: thing in player.cell.things"
        reader.report.error("bad-step", node.place, "Expected NAME in LIST.", hint)
        return None
    name = Scalar(node.place_at(*head.span(1)), head[1], head[1])
    if any(parameter.name == name.text for parameter in context.parameters):
        reader.report.error(
            "duplicate-name", name.place, f"'{name.text}' already has a meaning here.", "Pick another name."
        )
        return None
    items: Any
    step.item_type, items = reader.listing(node, context, head.end())
    step.each = items
    origin = Ref("parameter", f"{reader.entry.path}.steps.{step.name}.each")
    return context.given(reader.parameter(name, step.item_type)._replace(origin=origin))


def _call(reader: Reader, node: Scalar | None, namespace: str, context: ScriptContext) -> tuple[Any, Any]:
    """What is called, and the script that gives its arguments."""
    if node is None or (formula := reader.parse(node, parse_formula)) is None:
        return None, None
    call = (
        s.Call(formula.result.span, formula.result.name, []) if isinstance(formula.result, s.Name) else formula.result
    )
    if not isinstance(call, s.Call) or formula.lets:
        message = f"Expected the name of {t.Type(namespace).with_article}, with its arguments if it has any."
        reader.report.error("bad-step", node.place, message)
        return None, None
    checker = reader.checker(node, context)
    arguments = ir.Items(call.span, t.list_of(t.ANY), checker.arguments_of(namespace, call))
    return checker.ref(namespace, call), checker.script([], arguments)
