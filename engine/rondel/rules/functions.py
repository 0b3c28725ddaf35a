"""Reads the packs' functions. Each is checked on first use, so a caller knows its result and what it may do."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from rondel import limits
from rondel.language import types as t
from rondel.language.syntax.parser import parse_formula, parse_script
from rondel.language.vocabulary import Purity, Signature
from rondel.packs.tree import Entry, Tree
from rondel.rules.scripts import ScriptContext, Scripts


class OnDemand:
    """Builds each signature once. A circle is an error: without recursion, every script ends."""

    def __init__(self, scripts: Scripts) -> None:
        self.report = scripts.report
        self._built: dict[str, Signature | None] = {}
        self._building: list[Entry] = []

    def get(self, entry: Entry, build: Callable[[Entry], Signature | None]) -> Signature | None:
        if entry.path in self._built:
            return self._built[entry.path]
        if entry in self._building:
            circle = [each.id for each in self._building[self._building.index(entry) :]]
            message = f"These call each other without end: {' -> '.join([*circle, entry.id])}."
            self.report.error("recursion", entry.place, message, "Go through a list with 'for' instead.")
            return None
        if len(self._building) >= limits.FUNCTION_DEPTH:
            self.report.error("limit", entry.place, f"Functions call functions more than {limits.FUNCTION_DEPTH} deep.")
            return None
        self._building.append(entry)
        self._built[entry.path] = build(entry)
        self._building.pop()
        return self._built[entry.path]


def declare_functions(tree: Tree, scripts: Scripts, on_demand: OnDemand) -> None:
    for entry in tree.of("functions"):
        scripts.vocabulary.functions[entry.id] = partial(on_demand.get, entry, partial(_build, scripts))


def _build(scripts: Scripts, entry: Entry) -> Signature | None:
    parameters = scripts.parameters(entry.node.map("params"))
    script, formula, declared = (entry.node.scalar(key) for key in ("do", "value", "returns"))
    node = script or formula
    if node is None or (script and (formula or declared)):
        hint = "A 'do' acts and gives nothing back. A 'value' is a formula."
        if not scripts.report.failed_in(entry.place) and (node or not scripts.report.excuses("do", "value")):
            scripts.report.error("missing-key", entry.place, "A function has either 'do' or 'value'.", hint)
        return None
    checker = scripts.checker(node, ScriptContext(parameters, Purity.WRITES))
    if script:
        returns, steps = t.NOTHING, checker.statements(scripts.parse(node, parse_script) or [])
    elif parsed := scripts.parse(node, parse_formula):
        returns, steps = checker.formula(parsed, scripts.type_named(declared) if declared else None)
    else:
        return None
    run = scripts.compile(node, steps, parameters, metered=True)
    return Signature(entry.id, parameters, returns, checker.needed, run, entry.node.text("description"))
