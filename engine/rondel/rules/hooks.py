"""Reads the events and values that packs declare."""

from __future__ import annotations

from rondel.language import types as t
from rondel.language.checker.scope import ScriptContext
from rondel.language.signatures import STAGES, Signature
from rondel.language.types import Type
from rondel.rules.model import Hook
from rondel.rules.reader import Reader


def read_signature(reader: Reader) -> Signature | None:
    entry, node, parameters = reader.entry, reader.entry.node, reader.parameters()
    if "params" in entry.lost:
        return None
    if entry.namespace == "event":
        return Signature(entry.id, parameters)
    written = node.scalar("type")
    returns = reader.type_named(written) if written else t.FAULTY if "type" in entry.lost else t.NUMBER
    return Signature(
        entry.id, parameters, returns, stages=tuple(each.text for each in node.scalars("stages")) or STAGES
    )


def _own_signature(reader: Reader) -> Signature | None:
    entry = reader.entry
    if (symbol := reader.symbol(entry.namespace, entry.id)) and symbol.entry is None:
        reader.report.error("duplicate-name", entry.place, f"'{entry.id}' is built in.", "Pick another name.")
    signature: Signature | None = reader.own_signature()
    return signature


def read_event(reader: Reader) -> Hook | None:
    if (signature := _own_signature(reader)) is None:
        return None
    return Hook(signature, reader.script(reader.entry.node.scalar("do"), ScriptContext(signature.parameters)))


def read_value(reader: Reader) -> Hook | None:
    entry, node = reader.entry, reader.entry.node
    if reader.has("stat", entry.id) or reader.has("function", entry.id):
        reader.report.error("duplicate-name", entry.place, f"'{entry.id}' is also a stat or function.", "Rename one.")
    if (signature := _own_signature(reader)) is None:
        return None
    context, returns = ScriptContext(signature.parameters, role="A value"), signature.returns
    base = reader.formula(node.scalar("base"), returns, context)
    return Hook(signature, base, reader.formula(node.scalar("result"), returns, context.given(value=returns)))


def subject_type(hook: Signature) -> Type | None:
    """Returns the type of a hook's subject, its first parameter. None unless that is a thing or a cell."""
    first = hook.parameters[0].type if hook.parameters else None
    return first if first in (t.THING, t.CELL, t.FAULTY) else None
