"""Fits a procedure in progress to today's rules."""

from __future__ import annotations

from typing import Any

from rondel.language import types as t
from rondel.language.syntax.parser import parse_formula
from rondel.language.signatures import Purity
from rondel.rules.model import Procedure, Step
from rondel.language.checker.scope import ScriptContext
from rondel.rules.scripts import Scripts
from rondel.runtime.ruleset import Ruleset
from rondel.source.report import Report
from rondel.storage.changes import Missing
from rondel.storage.stored_values import StoredValues


def migrate_frame(frame: dict[str, Any], values: StoredValues) -> dict[str, Any]:
    """Raises Missing."""
    rules, changes = values.rules, values.changes
    procedure = rules.procedures[changes.current("procedure", frame["procedure"], rules.procedures)]
    steps = {step.name: step for step in procedure.steps}
    step = None if frame.get("step") is None else steps[changes.current("step", frame["step"], steps)]
    items, repeats = frame.get("items"), frame.get("repeats")
    if (items is not None and not (step and step.each)) or (repeats is not None and not (step and step.repeat)):
        raise Missing(f"the loop in the step '{frame.get('step')}'")
    if step and items:
        items = values.value(items, t.list_of(_item_type(rules, procedure, step)))
    return {
        "procedure": procedure.id,
        "step": step and step.name,
        "locals": _locals(frame["locals"], procedure, values),
        "items": items,
        "repeats": repeats,
    }


def _locals(stored: dict[str, Any], procedure: Procedure, values: StoredValues) -> dict[str, Any]:
    types = {parameter.name: parameter.type for parameter in procedure.parameters}
    given = {values.changes.current("parameter", name, types): value for name, value in stored.items()}
    if new := [name for name in types if name not in given]:
        raise Missing(f"a value for the parameter '{new[0]}'")
    return {name: values.passed(given[name], type_) for name, type_ in types.items()}


def _item_type(ruleset: Ruleset, procedure: Procedure, step: Step) -> t.Type:
    """Of what an `each` visits. A compiled step does not keep it."""
    node = ruleset.tree.root.map("procedures").map(procedure.id).map("steps").map(step.name).scalar("each")
    assert node
    formula = parse_formula(node.text.split(maxsplit=1)[1].removeprefix("in"))
    return Scripts(ruleset.vocabulary, Report()).listing(
        node, ScriptContext(procedure.parameters, Purity.ROLLS), formula
    )[0]
