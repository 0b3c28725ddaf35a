"""Fits a procedure in progress to today's rules."""

from __future__ import annotations

from typing import Any

from rondel.language import types as t
from rondel.rules.model import Procedure
from rondel.storage.changes import Missing
from rondel.storage.stored_values import StoredValues


def migrate_frame(frame: dict[str, Any], values: StoredValues) -> dict[str, Any]:
    """Returns a stored stack frame updated to the current rules. Raises Missing if it no longer fits them."""
    rules, changes = values.rules, values.changes
    procedure = rules.procedures[changes.current("procedure", frame["procedure"], rules.procedures)]
    steps = {step.name: step for step in procedure.steps}
    step = None if frame.get("step") is None else steps[changes.current("step", frame["step"], steps)]
    items, repeats = frame.get("items"), frame.get("repeats")
    if (items is not None and not (step and step.each)) or (repeats is not None and not (step and step.repeat)):
        raise Missing(f"the loop in the step '{frame.get('step')}'")
    if step and items:
        items = values.value(items, t.list_of(step.item_type))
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
