"""Reads the packs' functions. Result type and purity are inferred from the script, so the signature holds it."""

from __future__ import annotations

from dataclasses import replace
from typing import Any

from rondel.language import types as t
from rondel.language.checker.scope import ScriptContext
from rondel.language.signatures import Purity, Signature
from rondel.language.syntax.parser import parse_formula, parse_script
from rondel.rules import lookups
from rondel.rules.reader import Reader


def read_signature(reader: Reader) -> Signature | None:
    if reader.entry.section == lookups.TABLES:
        return lookups.read_signature(reader)
    entry, parameters = reader.entry, reader.parameters()
    script, formula, declared = (entry.node.scalar(key) for key in ("do", "value", "returns"))
    node = script or formula
    if node is None or (script and (formula or declared)):
        if not entry.lost:
            hint = "A 'do' acts and gives nothing back. A 'value' is a formula."
            reader.report.error("missing-key", entry.place, "A function has either 'do' or 'value'.", hint)
        return None
    checker = reader.checker(node, ScriptContext(parameters, Purity.WRITES))
    if statements := reader.parse(script, parse_script):
        body, returns = checker.script(statements.statements), t.NOTHING
    elif syntax := reader.parse(formula, parse_formula):
        wanted = reader.type_named(declared) if declared else None
        body = checker.formula(syntax, wanted)
        returns = wanted or (body.result.type if body.result else t.FAULTY)
    else:
        return None
    if "params" in entry.lost:
        return None
    metered, depth = replace(body, is_metered=True), checker.call_depth + 1
    return Signature(entry.id, parameters, returns, checker.needed, depth=depth, body=metered)


def read_function(reader: Reader) -> Any:
    if reader.entry.section == lookups.TABLES:
        return lookups.read_lookup(reader)
    signature = reader.own_signature()
    return signature and signature.body
